//! Turns rows into a checked tournament.

use std::collections::BTreeMap;

use tournament::{
    Category, Criterion, Entry, Facts, Pair, Player, PlayerForm, PlayerId, Playoff, Prize,
    Settings, Stage, StagePlan, Substitution, Team, TeamId, Tournament,
};

use super::cell::Cells;
use super::lists::read_lists;
use super::payments::read_payments;
use super::read_rounds::read_rounds;
use super::tables::*;
use crate::error::Fault;

pub(crate) fn read_tournament(file: &mut Reader) -> Result<Tournament, Fault> {
    let mut found = None;
    file.each_row(SETTINGS, |row| {
        found = Some(settings(row)?);
        Some(())
    })?;
    let mut facts = found.ok_or(Fault::Row(SETTINGS.name))?;
    file.each_row(LOGO, |row| {
        row.take::<u32>()?;
        facts.logo = Some(row.take::<Vec<u8>>()?.into());
        Some(())
    })?;
    file.each_row(CATEGORIES, |row| {
        row.follows(&facts.categories)?;
        facts.categories.push(category(row)?);
        Some(())
    })?;

    file.each_row(REVEALED_PRIZES, |row| {
        row.follows(&facts.revealed)?;
        facts.revealed.push(Prize { category: row.take()?, place: row.take()?, team: row.take()? });
        Some(())
    })?;
    facts.stages = read_stages(file)?;
    facts.rounds = read_rounds(file)?;
    facts.lists = read_lists(file)?.into();
    facts.payments = read_payments(file)?;
    read_roster(file, &mut facts)?;
    Tournament::from_facts(facts).map_err(Fault::Flaw)
}

fn settings(row: &mut Cells<'_>) -> Option<Facts> {
    row.take::<u32>()?;
    let mut facts = Facts::new(Settings::default(), 0);
    facts.fill(row).map(|()| facts)
}

fn category(row: &mut Cells<'_>) -> Option<Category> {
    let (name, prizes) = (row.text()?, row.take()?);
    let criterion = match (row.take()?, row.take()?, row.take()?) {
        (Some(tag), None, None) => Criterion::Tag { tag },
        (None, Some(year), None) => Criterion::BornFrom { year },
        (None, None, Some(rating)) => Criterion::RatingBelow { rating },
        _ => return None,
    };
    Some(Category::new(name, criterion, prizes))
}

fn read_roster(file: &mut Reader, facts: &mut Facts) -> Result<(), Fault> {
    let mut players = BTreeMap::<PlayerId, Player>::new();
    file.each_row(PLAYERS, |row| {
        let (id, mut form) = (row.take()?, PlayerForm::named(row.text()?));
        form.club = row.take::<Option<String>>()?.unwrap_or_default();
        form.rating = row.take()?;
        form.birth_year = row.take()?;
        form.tag = row.take::<Option<String>>()?.unwrap_or_default();
        players.insert(id, Player::new(id, &form).ok()?);
        Some(())
    })?;
    let rotating = facts.stages.first().is_some_and(|stage| stage.plan.system.rotates_partners());
    let mut awaited = Vec::new();
    file.each_row(TEAMS, |row| {
        let id = row.take()?;
        let (first, second) = (players.remove(&row.take()?)?, row.take()?);
        let mut team = match rotating && first.id == second {
            true => Team::individual(id, first),
            false => Team::new(id, [first, players.remove(&second)?]),
        };
        team.third = any_player(row, &mut players)?;
        awaited.push(row.take()?);
        team.fill(row)?;
        facts.teams.push(team);
        Some(())
    })?;
    mark_awaited(facts, awaited);
    file.each_row(SUBSTITUTIONS, |row| {
        let changes = &mut team_of(row, facts)?.substitutions;
        row.follows(changes)?;
        let (round, seat) = (row.take()?, row.take()?);
        changes.push(Substitution { round, seat, before: any_player(row, &mut players)? });
        Some(())
    })?;
    facts.unteamed = players.into_values().collect();
    file.each_row(ABSENCES, |row| {
        team_of(row, facts)?.absences.insert(row.take()?, row.take()?);
        Some(())
    })?;
    file.each_row(MISSED_ROUNDS, |row| {
        team_of(row, facts)?.missed.insert(row.take()?, row.take()?);
        Some(())
    })?;
    file.each_row(KEPT_APART, |row| {
        facts.apart.insert(Pair::new(row.take()?, row.take()?)?).then_some(())
    })
}

/// Takes the player that the next cell names, if it names one. Nobody is in two places.
fn any_player(
    row: &mut Cells<'_>,
    players: &mut BTreeMap<PlayerId, Player>,
) -> Option<Option<Player>> {
    row.take::<Option<PlayerId>>()?.map_or(Some(None), |id| players.remove(&id).map(Some))
}

fn team_of<'a>(row: &mut Cells<'_>, facts: &'a mut Facts) -> Option<&'a mut Team> {
    let id: TeamId = row.take()?;
    let position = facts.teams.binary_search_by_key(&id, |team| team.id).ok()?;
    facts.teams.get_mut(position)
}

/// Format 1 has a team that round 1 was paired without as withdrawn from it, and not checked in.
/// Its undo patches can bring such rows back at any time, so they are read that way.
fn mark_awaited(facts: &mut Facts, stored: Vec<Option<bool>>) {
    let started = !facts.rounds.is_empty();
    let check_in_used = facts.teams.iter().any(|team| team.checked_in && team.first_round == 1);
    for (team, stored) in facts.teams.iter_mut().zip(stored) {
        let looks_so = check_in_used && team.withdrawn_from == Some(1) && !team.checked_in;
        if stored.unwrap_or(looks_so) {
            (team.awaited, team.withdrawn_from) = (started, (!started).then_some(1));
        }
    }
}

fn read_stages(file: &mut Reader) -> Result<Vec<Stage>, Fault> {
    let mut stages = Vec::new();
    file.each_row(STAGES, |row| {
        row.follows(&stages)?;
        let mut plan = StagePlan::new(row.take()?);
        plan.tiebreaks = row.take::<bool>()?.then(Vec::new);
        let mut stage = Stage::new(plan);
        stage.fill(row)?;
        stages.push(stage);
        Some(())
    })?;
    file.each_row(CLASSES, |row| {
        let classes = &mut stages.first_mut()?.plan.classes;
        row.follows(classes)?;
        classes.push(row.take()?);
        Some(())
    })?;
    file.each_row(FINALS, |row| {
        let finals = &mut stages.get_mut(row.take::<usize>()?)?.plan.finals;
        row.follows(finals)?;
        finals.push(row.take()?);
        Some(())
    })?;
    file.each_row(TIEBREAKS, |row| {
        let tiebreaks = stages.get_mut(row.take::<usize>()?)?.plan.tiebreaks.as_mut()?;
        row.follows(tiebreaks)?;
        tiebreaks.push(row.take()?);
        Some(())
    })?;
    file.each_row(ENTRIES, |row| {
        let entries = &mut stages.get_mut(row.take::<usize>()?)?.entries;
        row.follows(entries)?;
        let mut entry = Entry::new(row.take()?, row.take()?);
        entry.playoff = row.take()?;
        let playoff = row.take::<Option<u32>>()?.zip(row.take()?);
        entry.played_off = playoff.map(|(number, after)| Playoff { number, after });
        entries.push(entry);
        Some(())
    })?;
    Ok(stages)
}
