//! Teams and single players, found by their players' names.

use std::collections::{HashMap, HashSet};

use tournament::PlayerForm;

use crate::RowStatus;
use crate::person::{Listed, fill, joined};
use crate::text::*;

/// A team, or one player without a partner.
#[derive(Clone, Default)]
pub(crate) struct Entry {
    /// `None` for one that is in the tournament, or was in an earlier list.
    pub(crate) row: Option<u32>,
    /// It has withdrawn, so its players are free for other teams.
    pub(crate) has_left: bool,
    pub(crate) name: String,
    pub(crate) tag: String,
    pub(crate) players: Vec<Listed>,
}

impl Entry {
    pub(crate) fn of(row: Option<u32>, players: impl IntoIterator<Item = Listed>) -> Self {
        Self { row, players: players.into_iter().collect(), ..Self::default() }
    }

    pub(crate) fn shown(&self) -> String {
        let players = self.players.iter().map(|player| &player.form);
        if self.name.is_empty() { joined(players) } else { self.name.clone() }
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.players.iter().map(|player| player.form.name.clone()).collect()
    }

    /// The status of a row that has the entry once more.
    pub(crate) fn again(&self) -> RowStatus {
        self.row.map_or(RowStatus::Known, |row| RowStatus::Repeated { row })
    }

    /// Partners who each send the form may each give their own club for both. A third player, whom
    /// one of them may lack, does not make another team.
    pub(crate) fn is_repeated_by(&self, new: &Self) -> bool {
        let is_apart = !self.name.is_empty() && !["", &key(&self.name)].contains(&&*key(&new.name));
        let is_one = |a: &Listed, b: &Listed| a.key == b.key && (!is_apart || a.is(b));
        let has = |a: &[_], b: &[_]| b.iter().all(|b| a.iter().any(|a| is_one(a, b)));
        let (own, new) = (&self.players, &new.players);
        (own.len() < new.len() || has(own, new)) && (own.len() > new.len() || has(new, own))
    }

    pub(crate) fn learn(&mut self, person: &Listed) {
        let is_team = self.players.len() > 1;
        if let Some(player) = self.players.iter_mut().find(|player| player.is(person)) {
            player.form.learn(&person.form);
            // A category belongs to a player only until there is a team to have it.
            if is_team {
                fill(&mut self.tag, &std::mem::take(&mut player.form.tag));
            }
        }
    }
}

#[derive(Default)]
pub(crate) struct Entries {
    pub(crate) all: Vec<Entry>,
    pub(crate) by_player: HashMap<String, Vec<usize>>,
}

impl Entries {
    pub(crate) fn add(&mut self, entry: Entry) -> usize {
        for key in entry.players.iter().map(|player| &player.key).unique() {
            self.by_player.entry(key.clone()).or_default().push(self.all.len());
        }
        self.all.push(entry);
        self.all.len() - 1
    }

    /// Returns the sign-ups that are new, with no more of each player than tells who it is.
    pub(crate) fn add_new(&mut self, sign_ups: Vec<Vec<Listed>>) -> Vec<Vec<PlayerForm>> {
        let identity = |Listed { form, .. }: &Listed| {
            let (club, birth_year) = (form.club.clone(), form.birth_year);
            PlayerForm { club, birth_year, ..PlayerForm::named(form.name.clone()) }
        };
        let before = self.all.len();
        for players in sign_ups {
            (!self.has(&players)).then(|| self.add(Entry::of(None, players)));
        }
        self.all[before..].iter().map(|own| own.players.iter().map(identity).collect()).collect()
    }

    /// Those with a player of the same name, and their indices.
    pub(crate) fn named(&self, player: &Listed) -> impl Iterator<Item = (usize, &Entry)> {
        self.by_player.get(&player.key).into_iter().flatten().map(|&at| (at, &self.all[at]))
    }

    /// Those with a player who may be this person.
    pub(crate) fn with(&self, player: &Listed) -> impl Iterator<Item = (usize, &Entry)> {
        self.named(player).filter(|(_, entry)| player.is_in(&entry.players))
    }

    pub(crate) fn has(&self, players: &[Listed]) -> bool {
        let is_in = |a: &[Listed], b: &[Listed]| a.len() == b.len() && a.iter().all(|a| a.is_in(b));
        let mut found = players.iter().take(1).flat_map(|first| self.named(first));
        found.any(|(_, own)| is_in(&own.players, players) && is_in(players, &own.players))
    }

    /// The earlier spelling of one of a team's players, if the list has corrected it: the others
    /// are the same, and none of the `listed` names is spelt the earlier way.
    pub(crate) fn respelt(&self, players: &[Listed], listed: &HashSet<String>) -> Option<String> {
        let named = players.iter().flat_map(|own| self.named(own)).map(|own| own.1);
        named.filter(|own| own.row.is_none()).find_map(|Entry { players: team, .. }| {
            let new = players.iter().filter(|player| !player.is_in(team)).exactly_one().ok()?;
            let old = team.iter().find(|own| !listed.contains(&own.key) && own.is_spelt_like(new));
            Some(old?.form.name.clone())
        })
    }
}
