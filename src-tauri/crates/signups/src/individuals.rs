//! Which players are new where partners rotate, so that everyone in a row enters alone.

use std::collections::{HashMap, HashSet};

use tournament::{PlayerForm, Tournament, Who};

use crate::entry::Entry;
use crate::person::{Listed, SignUps, fill};
use crate::reading::Additions;
use crate::{Choices, Remark, RowStatus};

/// Gives every entry its status.
pub(crate) fn merge(
    entries: &mut [Entry],
    tournament: &Tournament,
    choices: &Choices,
) -> Additions {
    let mut imported = SignUps::default();
    for player in tournament.lists.sign_ups.iter().flatten() {
        imported.add(&[Listed::new(player)]);
    }
    // Everyone so far, with the row of those who are new.
    let mut people: Vec<_> = tournament
        .entrants
        .iter()
        .flat_map(|own| tournament.members(own))
        .map(|player| (None, Listed::new(&player.form())))
        .collect();
    let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, (_, person)) in people.iter().enumerate() {
        by_name.entry(person.key.clone()).or_default().push(index);
    }

    // With `namesakes`, each name in the list is a person of its own, so each is found only once.
    let (mut listed, mut found) = (Vec::new(), HashSet::new());
    for entry in entries.iter_mut().filter(|entry| entry.status.is_none()) {
        let (row, mut passed) = (entry.row, Vec::new());
        for player in &entry.players {
            let mut person = Listed::new(player);
            fill(&mut person.form.tag, &entry.tag);
            let namesakes = by_name.entry(person.key.clone()).or_default();
            let same: Vec<_> =
                namesakes.iter().copied().filter(|&index| people[index].1.is(&person)).collect();
            person.form.who = if same.is_empty() { Who::ByName } else { Who::Namesake };
            if let Some(&index) =
                same.iter().find(|&&index| !choices.namesakes || found.insert(index))
            {
                let (first_row, known) = &mut people[index];
                known.form.learn(&person.form);
                passed.push((
                    player,
                    first_row.map_or(RowStatus::Known, |row| RowStatus::Repeated { row }),
                ));
            } else if !choices.accept.contains(&row)
                && same.is_empty()
                && imported.has(std::slice::from_ref(&person))
            {
                passed.push((player, RowStatus::ImportedBefore));
            } else {
                found.insert(people.len());
                namesakes.push(people.len());
                people.push((Some(row), person));
            }
        }
        let count = entry.players.len() - passed.len();
        let status = if count > 0 {
            let remark = |(player, _): &(&PlayerForm, _)| Remark::SignedUpBefore {
                player: player.name.clone(),
            };
            entry.remarks.extend(passed.iter().map(remark));
            Some(RowStatus::NewPlayers { count })
        } else {
            let statuses = passed.into_iter().map(|(_, status)| status);
            statuses.max_by_key(|status| *status == RowStatus::ImportedBefore)
        };
        entry.status = status;
        entry.team.clear();
        listed.extend(
            entry.players.iter().chain(&entry.as_written).map(|own| vec![Listed::new(own)]),
        );
    }
    let new = people.into_iter().filter(|(row, _)| row.is_some());
    Additions {
        players: new.map(|(_, person)| person.form).collect(),
        sign_ups: imported.add_all(listed),
        ..Additions::default()
    }
}
