//! Reads people and rounds as formats 1 and 2 store them. Undo can bring such rows back at any time.
//!
//! There a row of `players` is a seat in a team, so that one person can have several. A team has the
//! check-in and a list of its substitutions, and a payment has a copy of its payer. A match is in
//! its teams' group, and only a bye's reasons say whether it was asked for.

use std::collections::HashMap;

use tournament::{
    Facts, Name, Participation, Partner, Payment, Person, PersonId, PlayerForm, Reason,
};

use super::cell::{instalment, team_index};
use super::tables::{PAYMENTS, Reader, SUBSTITUTIONS};
use crate::error::Fault;

/// What the rows say of a team, beyond what an `Entrant` holds.
pub(super) struct TeamRow {
    pub members: [Option<PersonId>; 3],
    pub checked_in: bool,
    pub awaited: Option<bool>,
    /// From each round on, the seat no longer has this player. The oldest is first.
    pub substitutions: Vec<(u32, usize, Option<PersonId>)>,
}

/// Completes the facts. `teams` has a row for each of their entrants.
pub(super) fn read(
    file: &mut Reader,
    facts: &mut Facts,
    mut teams: Vec<TeamRow>,
) -> Result<(), Fault> {
    file.each_row(SUBSTITUTIONS, |row| {
        let team = team_index(row, facts)?;
        row.push(&mut teams[team].substitutions, |row| {
            Some((row.take()?, row.take().filter(|&seat| seat < 3)?, row.take()?))
        })
    })?;
    file.each_row(PAYMENTS, |row| {
        let (id, mut form) = (row.take()?, PlayerForm::named(row.text()?));
        form.club = row.take::<Option<String>>()?.unwrap_or_default();
        (form.birth_year, _) = (row.take()?, row.take::<bool>()?);
        if let Err(at) = facts.people.binary_search_by_key(&id, |person| person.id) {
            facts.people.insert(at, Person::new(id, &form).ok()?);
        }
        facts.payments.insert(id, Payment { instalments: vec![instalment(row)?] });
        Some(())
    })?;
    for team in &teams {
        let former = team.substitutions.iter().map(|&(_, _, before)| before);
        for id in team.members.into_iter().chain(former).flatten() {
            let person = facts.person_mut(id).map_err(|_| Fault::Row(SUBSTITUTIONS.name))?;
            (person.checked_in, person.partner) = (team.checked_in, Partner::NotWanted);
        }
    }
    mark_awaited(facts, &teams);
    fill_lineups(facts, &teams);
    fill_groups(facts);
    merge_twins(facts);
    Ok(())
}

/// Format 1 stores a team that had not come by round 1 as withdrawn from it and not checked in.
fn mark_awaited(facts: &mut Facts, rows: &[TeamRow]) {
    let mut early = facts.entrants.iter().zip(rows).filter(|(team, _)| team.first_round() == 1);
    let is_in_use = early.any(|(_, row)| row.checked_in) && !facts.rounds.is_empty();
    for (team, row) in facts.entrants.iter_mut().zip(rows) {
        if is_in_use && row.awaited.is_none() && team.has_left_by(1) && !row.checked_in {
            team.status = Participation::Awaited;
        }
    }
}

fn fill_groups(facts: &mut Facts) {
    for round in &mut facts.rounds {
        let entries = facts.stages.get(round.stage).into_iter().flat_map(|stage| &stage.entries);
        let groups: HashMap<_, _> = entries.map(|entry| (entry.team, entry.group)).collect();
        let group = |team| groups.get(&team).copied().unwrap_or_default();
        round.matches.iter_mut().for_each(|meeting| meeting.group = group(meeting.white()));
        for bye in &mut round.byes {
            let is_choice = |why: &Reason| {
                matches!(why, Reason::ByeByHand | Reason::TeamsSwapped { .. } | Reason::Volunteer)
            };
            (bye.group, bye.by_choice) = (group(bye.team), bye.reasons.iter().any(is_choice));
        }
    }
}

fn fill_lineups(facts: &mut Facts, rows: &[TeamRow]) {
    let rows: HashMap<_, _> = facts.entrants.iter().map(|team| team.id).zip(rows).collect();
    for round in &mut facts.rounds {
        for side in round.matches.iter_mut().flat_map(|meeting| &mut meeting.sides.0) {
            let people = side.entrants().filter_map(|id| rows.get(&id)).flat_map(|row| {
                let mut seats = row.members;
                let later =
                    row.substitutions.iter().rev().filter(|(from, ..)| *from > round.number);
                later.for_each(|&(_, seat, before)| seats[seat] = before);
                seats
            });
            side.people = people.flatten().take(3).collect();
        }
    }
    // The tag of somebody who has entered alone is the person's.
    facts.entrants.iter_mut().filter(|own| !own.is_team()).for_each(|own| own.tag = None);
}

/// Makes one person of two rows that plainly are one: nothing tells them apart, nobody else could
/// be either of them, and they are not both still in.
fn merge_twins(facts: &mut Facts) {
    let mut by_name = HashMap::<_, Vec<_>>::new();
    facts
        .people
        .iter()
        .for_each(|own| by_name.entry(Name::key(&own.name)).or_default().push(own.clone()));
    for namesakes in by_name.into_values().filter(|namesakes| namesakes.len() > 1) {
        for (nth, later) in namesakes.iter().enumerate() {
            let alike: Vec<_> = namesakes.iter().filter(|other| other.may_be(later)).collect();
            let is_plain = alike.iter().all(|a| alike.iter().all(|b| a.may_be(b)));
            let is_in = |id| {
                let mut teams =
                    facts.entrants.iter().filter(|own| !own.has_withdrawn() || !own.is_team());
                teams.any(|own| own.members.contains(&id))
                    || facts.person(id).is_ok_and(Person::is_unteamed)
            };
            let earlier = namesakes[..nth].iter().map(|own| own.id).find(|&id| {
                facts.person(id).is_ok_and(|own| own.may_be(later))
                    && !(is_in(id) && is_in(later.id))
                    && facts.can_be_one(id, later.id)
            });
            if let Some(earlier) = earlier.filter(|_| is_plain) {
                facts.merge_people(later.id, earlier);
            }
        }
    }
}
