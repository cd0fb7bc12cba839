//! Turns rows into a checked tournament.

use std::collections::BTreeMap;

use tournament::{
    Category, Criterion, Entrant, EntrantId, Entry, Facts, ImportedLists, Instalment, Pair,
    Payment, Person, PersonId, PlayerForm, Playoff, Settings, Stage, StagePlan, Substitution,
    Tournament,
};

use super::cell::Cells;
use super::read_rounds::read_rounds;
use super::tables::*;
use crate::error::Fault;

pub(crate) fn read_tournament(file: &mut Reader) -> Result<Tournament, Fault> {
    let mut facts = file.only_row(SETTINGS, settings)?.ok_or(Fault::Row(SETTINGS.name))?;
    facts.logo = file.only_row(LOGO, |row| row.take::<Vec<u8>>())?.map(Into::into);
    file.each_row(CATEGORIES, |row| row.push(&mut facts.categories, category))?;
    file.each_row(REVEALED_PRIZES, |row| row.push(&mut facts.revealed, Record::read))?;
    facts.stages = read_stages(file)?;
    facts.rounds = read_rounds(file)?;
    facts.lists = read_lists(file)?.into();
    facts.payments = read_payments(file)?;
    read_roster(file, &mut facts)?;
    Tournament::from_facts(facts).map_err(Fault::Flaw)
}

fn settings(row: &mut Cells<'_>) -> Option<Facts> {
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
    let mut players = BTreeMap::<PersonId, Person>::new();
    file.each_row(PLAYERS, |row| {
        let (id, mut form) = (row.take()?, PlayerForm::named(row.text()?));
        form.club = row.take::<Option<String>>()?.unwrap_or_default();
        form.rating = row.take()?;
        form.birth_year = row.take()?;
        form.tag = row.take::<Option<String>>()?.unwrap_or_default();
        players.insert(id, Person::new(id, &form).ok()?);
        Some(())
    })?;
    let rotating = facts.stages.first().is_some_and(|stage| stage.plan.system.rotates_partners());
    let mut awaited = Vec::new();
    file.each_row(TEAMS, |row| {
        let id = row.take()?;
        let (first, second) = (players.remove(&row.take()?)?, row.take()?);
        let mut team = match rotating && first.id == second {
            true => Entrant::individual(id, first),
            false => Entrant::new(id, [first, players.remove(&second)?]),
        };
        team.third = any_player(row, &mut players)?;
        awaited.push(row.take()?);
        team.fill(row)?;
        facts.entrants.push(team);
        Some(())
    })?;
    mark_awaited(facts, awaited);
    file.each_row(SUBSTITUTIONS, |row| {
        let changes = &mut team_of(row, facts)?.substitutions;
        row.push(changes, |row| {
            let (round, seat) = (row.take()?, row.take()?);
            Some(Substitution { round, seat, before: any_player(row, &mut players)? })
        })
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

/// Takes the player that the next cell names, if it names one. Each can be taken only once.
fn any_player(
    row: &mut Cells<'_>,
    players: &mut BTreeMap<PersonId, Person>,
) -> Option<Option<Person>> {
    row.take::<Option<PersonId>>()?.map_or(Some(None), |id| players.remove(&id).map(Some))
}

fn team_of<'a>(row: &mut Cells<'_>, facts: &'a mut Facts) -> Option<&'a mut Entrant> {
    let id: EntrantId = row.take()?;
    let position = facts.entrants.binary_search_by_key(&id, |team| team.id).ok()?;
    facts.entrants.get_mut(position)
}

/// Format 1 stores a team that had not come by round 1 as withdrawn from it and not checked in.
/// Its undo patches can bring such rows back at any time, so they are read that way.
fn mark_awaited(facts: &mut Facts, stored: Vec<Option<bool>>) {
    let started = !facts.rounds.is_empty();
    let check_in_used = facts.entrants.iter().any(|team| team.checked_in && team.first_round == 1);
    for (team, stored) in facts.entrants.iter_mut().zip(stored) {
        let looks_so = check_in_used && team.withdrawn_from == Some(1) && !team.checked_in;
        if stored.unwrap_or(looks_so) {
            (team.awaited, team.withdrawn_from) = (started, (!started).then_some(1));
        }
    }
}

fn read_stages(file: &mut Reader) -> Result<Vec<Stage>, Fault> {
    let mut stages = Vec::new();
    file.each_row(STAGES, |row| row.push(&mut stages, stage))?;
    file.each_row(CLASSES, |row| row.push(&mut stages.first_mut()?.plan.classes, Cells::take))?;
    file.each_row(FINALS, |row| {
        let stage = stages.get_mut(row.take::<usize>()?)?;
        row.push(&mut stage.plan.finals, Cells::take)
    })?;
    file.each_row(TIEBREAKS, |row| {
        let stage = stages.get_mut(row.take::<usize>()?)?;
        row.push(stage.plan.tiebreaks.as_mut()?, Cells::take)
    })?;
    file.each_row(ENTRIES, |row| {
        let stage = stages.get_mut(row.take::<usize>()?)?;
        row.push(&mut stage.entries, entry)
    })?;
    Ok(stages)
}

fn stage(row: &mut Cells<'_>) -> Option<Stage> {
    let mut stage = Stage::new(StagePlan::new(row.take()?));
    stage.plan.tiebreaks = row.take::<bool>()?.then(Vec::new);
    stage.fill(row).map(|()| stage)
}

fn entry(row: &mut Cells<'_>) -> Option<Entry> {
    let (team, group, playoff) = (row.take()?, row.take()?, row.take()?);
    let played_off = row.take::<Option<u32>>()?.zip(row.take()?);
    let played_off = played_off.map(|(number, after)| Playoff { number, after });
    Some(Entry { team, group, playoff, played_off })
}

fn read_payments(file: &mut Reader) -> Result<BTreeMap<PersonId, Payment>, Fault> {
    let instalment = |row: &mut Cells| Some(Instalment { by: row.take()?, amount: row.take()? });
    let mut payments = BTreeMap::new();
    file.each_row(PAYMENTS, |row| {
        let (id, mut form) = (row.take()?, PlayerForm::named(row.text()?));
        form.club = row.take::<Option<String>>()?.unwrap_or_default();
        form.birth_year = row.take()?;
        let (payer, entered) = (Person::new(id, &form).ok()?, row.take()?);
        payments.insert(id, Payment { payer, entered, instalments: vec![instalment(row)?] });
        Some(())
    })?;
    file.each_row(LATER_PAYMENTS, |row| {
        let instalments = &mut payments.get_mut(&row.take()?)?.instalments;
        row.follows(&instalments[1..])?;
        instalments.push(instalment(row)?);
        Some(())
    })?;
    Ok(payments)
}

fn read_lists(file: &mut Reader) -> Result<ImportedLists, Fault> {
    let mut lists = ImportedLists::default();
    file.each_row(IMPORTED_PLAYERS, |row| {
        let players = group_of(row, &mut lists.sign_ups)?;
        row.push(players, |row| {
            let (name, club, birth_year) = (row.take()?, row.take()?, row.take()?);
            Some(PlayerForm { name, club, birth_year, ..PlayerForm::default() })
        })
    })?;
    file.each_row(IMPORTED_COLUMNS, |row| {
        let columns = group_of(row, &mut lists.layouts)?;
        row.push(columns, Record::read)
    })?;
    file.each_row(REMOVED_PAYMENTS, |row| {
        row.push(&mut lists.removed_payments, |row| Some((row.take()?, row.take()?)))
    })?;
    Ok(lists)
}

/// Takes the position of a group, which is added if it is the next one.
fn group_of<'a, T>(row: &mut Cells<'_>, groups: &'a mut Vec<Vec<T>>) -> Option<&'a mut Vec<T>> {
    let group: usize = row.take()?;
    if group == groups.len() {
        groups.push(Vec::new());
    }
    groups.get_mut(group)
}
