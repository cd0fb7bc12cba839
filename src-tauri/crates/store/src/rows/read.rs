//! Turns rows into a checked tournament.

use tournament::{
    AnyPrize, Category, CategoryId, Criterion, Entrant, Entry, Facts, Group, ImportedLists,
    JuryPrize, Pair, Participation, Person, PersonId, PlayerForm, Playoff, Presence, Prize,
    Recipient, Settings, Stage, StagePlan, Tournament,
};

use super::cell::{Cells, instalment, team_index};
use super::older;
use super::read_rounds::read_rounds;
use super::tables::*;
use crate::error::Fault;

pub(crate) fn read_tournament(file: &mut Reader) -> Result<Tournament, Fault> {
    let mut facts = file.only_row(SETTINGS, settings)?.ok_or(Fault::Row(SETTINGS.name))?;
    facts.logo = file.only_row(LOGO, |row| row.take::<Vec<u8>>())?.map(Into::into);
    file.each_row(CATEGORIES, |row| {
        let by_position = CategoryId(facts.categories.len() as u32 + 1);
        row.push(&mut facts.categories, |row| category(row, by_position))
    })?;
    file.each_row(JURY_PRIZES, |row| row.push(&mut facts.jury_prizes, jury_prize))?;
    file.each_row(REVEALED_PRIZES, |row| row.push(&mut facts.revealed, revealed_prize))?;
    facts.stages = read_stages(file, &facts.categories)?;
    facts.rounds = read_rounds(file)?;
    facts.lists = read_lists(file)?.into();
    read_roster(file, &mut facts)?;
    Tournament::from_facts(facts).map_err(Fault::Flaw)
}

fn settings(row: &mut Cells<'_>) -> Option<Facts> {
    let mut facts = Facts::new(Settings::default(), 0);
    facts.fill(row).map(|()| facts)
}

fn category(row: &mut Cells<'_>, by_position: CategoryId) -> Option<Category> {
    let (name, prizes) = (row.text()?, row.take()?);
    let criterion = match (row.take()?, row.take()?, row.take()?) {
        (Some(tag), None, None) => Criterion::Tag { tag },
        (None, Some(year), None) => Criterion::BornFrom { year },
        (None, None, Some(rating)) => Criterion::RatingBelow { rating },
        _ => return None,
    };
    let id = row.take::<Option<_>>()?.unwrap_or(by_position);
    Some(Category { id, ..Category::new(name, criterion, row.take::<bool>()?.then_some(prizes)) })
}

fn jury_prize(row: &mut Cells<'_>) -> Option<JuryPrize> {
    let (name, team, player): (_, Option<_>, Option<_>) = (row.take()?, row.take()?, row.take()?);
    Some(JuryPrize { name, winner: team.map(Recipient::Team).xor(player.map(Recipient::Person))? })
}

fn revealed_prize(row: &mut Cells<'_>) -> Option<AnyPrize> {
    Some(match row.take()? {
        Some(place) => AnyPrize::Place(Prize { place, category: row.take()?, team: row.take()? }),
        None => AnyPrize::Jury(jury_prize(row)?),
    })
}

fn read_roster(file: &mut Reader, facts: &mut Facts) -> Result<(), Fault> {
    file.has_older_rows = file.only_row(ROW_FORMAT, |row| row.take::<u32>())?.is_none();
    file.each_row(PLAYERS, |row| {
        let (id, mut form) = (row.take()?, PlayerForm::named(row.text()?));
        form.club = row.take::<Option<String>>()?.unwrap_or_default();
        (form.rating, form.birth_year) = (row.take()?, row.take()?);
        form.tag = row.take::<Option<String>>()?.unwrap_or_default();
        let mut person = Person::new(id, &form).ok()?;
        person.fill(row).map(|()| facts.people.push(person))
    })?;
    let mut seats = Vec::new();
    file.each_row(TEAMS, |row| {
        let (id, first, second): (_, PersonId, _) = (row.take()?, row.take()?, row.take()?);
        // Somebody who has entered alone is in both of the first columns.
        let members = [Some(first), Some(second).filter(|&own| own != first), row.take()?];
        let mut team = Entrant::new(id, members.into_iter().flatten().collect());
        let (checked_in, awaited, first_round) = (row.take()?, row.take()?, row.take::<u8>()?);
        team.missed.extend((1..first_round.into()).map(|round| (round, Presence::NotEntered)));
        team.status = match (awaited, row.take()?) {
            (Some(true), _) if !facts.rounds.is_empty() => Participation::Awaited,
            (Some(true), _) => Participation::Withdrawn { from: 1 },
            (_, Some(from)) => Participation::Withdrawn { from },
            (_, None) => Participation::Active,
        };
        seats.push(older::TeamRow { members, checked_in, awaited, substitutions: Vec::new() });
        team.fill(row).map(|()| facts.entrants.push(team))
    })?;
    file.each_row(MISSED_ROUNDS, |row| {
        let (team, round, code) = (team_index(row, facts)?, row.take()?, row.text()?);
        let (_, why) = AWAY.into_iter().find(|(own, _)| *own == code)?;
        facts.entrants[team].missed.entry(round).or_insert(why);
        Some(())
    })?;
    file.each_row(ABSENCES, |row| {
        let (team, round, award) = (team_index(row, facts)?, row.take()?, row.take()?);
        facts.entrants[team].missed.entry(round).or_insert(Presence::Absent { award });
        Some(())
    })?;
    file.each_row(KEPT_APART, |row| {
        facts.apart.insert(Pair::new(row.take()?, row.take()?)?).then_some(())
    })?;
    file.each_row(INSTALMENTS, |row| {
        let payment = facts.payments.entry(row.take()?).or_default();
        row.push(&mut payment.instalments, instalment)
    })?;
    if file.has_older_rows { older::read(file, facts, seats) } else { Ok(()) }
}

fn read_stages(file: &mut Reader, categories: &[Category]) -> Result<Vec<Stage>, Fault> {
    let mut stages = Vec::new();
    file.each_row(STAGES, |row| row.push(&mut stages, stage))?;
    file.each_row(CLASSES, |row| {
        let Stage { plan, round_robins, .. } = stages.first_mut()?;
        let group = Group::new(plan.classes.len() as u32)?;
        row.push(&mut plan.classes, |row| Some(Category::find(row.text()?, categories).ok()?.id))?;
        row.take().map(|yes: bool| round_robins.extend(yes.then_some(group)))
    })?;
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
    file.each_row(IMPORTED_ANSWERS, |row| {
        row.push(&mut lists.answers, |row| Some((row.take()?, row.take()?)))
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
