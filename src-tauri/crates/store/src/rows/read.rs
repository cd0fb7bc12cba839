//! Turns rows into a checked tournament.

use std::collections::BTreeMap;

use rusqlite::Connection;
use tournament::{
    Category, Criterion, Entry, Facts, MatchPoints, Pair, Player, PlayerForm, PlayerId, Preset,
    Settings, Stage, StagePlan, Team, TeamId, Tournament,
};

use super::read_rounds::read_rounds;
use super::*;
use crate::error::Fault;

pub(crate) fn read_tournament(connection: &Connection) -> Result<Tournament, Fault> {
    let mut found = None;
    each_row(connection, SETTINGS, |row| {
        found = Some(settings(row)?);
        Some(())
    })?;
    let mut facts = found.ok_or(Fault::Row(SETTINGS.name))?;
    each_row(connection, LOGO, |row| {
        row.take::<u32>()?;
        facts.logo = Some(row.take::<Vec<u8>>()?.into());
        Some(())
    })?;
    each_row(connection, CATEGORIES, |row| {
        row.follows(&facts.categories)?;
        facts.categories.push(category(row)?);
        Some(())
    })?;
    read_roster(connection, &mut facts)?;
    facts.stages = read_stages(connection)?;
    facts.rounds = read_rounds(connection)?;
    Tournament::from_facts(facts).map_err(Fault::Flaw)
}

fn settings(row: &mut Cells<'_>) -> Option<Facts> {
    row.take::<u32>()?;
    let (edition, seed) = (row.take()?, row.take()?);
    let mut settings = Settings::new(row.text()?);
    settings.date = row.take()?;
    settings.place = row.take()?;
    settings.rules = row.take::<Preset>()?.into();
    settings.rules.target = row.take()?;
    settings.rules.minutes = row.take()?;
    settings.rules.two_flags = row.take()?;
    settings.rules.illegal_move = row.take()?;
    settings.points = MatchPoints { win: row.take()?, draw: row.take()?, loss: row.take()? };
    settings.bye = row.take()?;
    settings.rank_by = row.take()?;
    settings.order = row.take()?;
    settings.initial_colour = row.take()?;
    settings.lookahead = row.take()?;
    settings.keep_clubs_apart = row.take()?;
    settings.annul_early_leavers = row.take()?;
    settings.prizes = row.take()?;
    settings.one_prize_a_team = row.take()?;
    let mut facts = Facts::new(settings, seed);
    facts.edition = edition;
    Some(facts)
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

fn read_roster(connection: &Connection, facts: &mut Facts) -> Result<(), Fault> {
    let mut players = BTreeMap::<PlayerId, Player>::new();
    each_row(connection, PLAYERS, |row| {
        let (id, mut form) = (row.take()?, PlayerForm::named(row.text()?));
        form.club = row.take::<Option<String>>()?.unwrap_or_default();
        form.rating = row.take()?;
        form.birth_year = row.take()?;
        players.insert(id, Player::new(id, &form).ok()?);
        Some(())
    })?;
    each_row(connection, TEAMS, |row| {
        let id = row.take()?;
        let mut team =
            Team::new(id, [players.remove(&row.take()?)?, players.remove(&row.take()?)?]);
        team.number = row.take()?;
        team.own_name = row.take()?;
        team.tag = row.take()?;
        team.checked_in = row.take()?;
        team.group_wish = row.take()?;
        team.first_round = row.take()?;
        team.withdrawn_from = row.take()?;
        facts.teams.push(team);
        Some(())
    })?;
    facts.unteamed = players.into_values().collect();
    each_row(connection, ABSENCES, |row| {
        let id: TeamId = row.take()?;
        let position = facts.teams.binary_search_by_key(&id, |team| team.id).ok()?;
        facts.teams[position].absences.insert(row.take()?, row.take()?);
        Some(())
    })?;
    each_row(connection, KEPT_APART, |row| {
        facts.apart.insert(Pair::new(row.take()?, row.take()?)?).then_some(())
    })
}

fn read_stages(connection: &Connection) -> Result<Vec<Stage>, Fault> {
    let mut stages = Vec::new();
    each_row(connection, STAGES, |row| {
        row.follows(&stages)?;
        let mut plan = StagePlan::new(row.take()?);
        plan.rounds = row.take()?;
        plan.groups = row.take()?;
        plan.target = row.take()?;
        plan.tiebreaks = row.take::<bool>()?.then(Vec::new);
        plan.bronze = row.take()?;
        stages.push(Stage::new(plan));
        Some(())
    })?;
    each_row(connection, FINALS, |row| {
        let finals = &mut stages.get_mut(row.take::<usize>()?)?.plan.finals;
        row.follows(finals)?;
        finals.push(row.take()?);
        Some(())
    })?;
    each_row(connection, TIEBREAKS, |row| {
        let tiebreaks = stages.get_mut(row.take::<usize>()?)?.plan.tiebreaks.as_mut()?;
        row.follows(tiebreaks)?;
        tiebreaks.push(row.take()?);
        Some(())
    })?;
    each_row(connection, ENTRIES, |row| {
        let entries = &mut stages.get_mut(row.take::<usize>()?)?.entries;
        row.follows(entries)?;
        let mut entry = Entry::new(row.take()?, row.take()?);
        entry.playoff = row.take()?;
        entries.push(entry);
        Some(())
    })?;
    Ok(stages)
}
