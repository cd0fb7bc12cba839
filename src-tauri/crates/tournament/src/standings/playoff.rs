//! Play-offs, each of which settles one tie of teams that have had their rounds.

use std::collections::{BTreeSet, HashMap};

use crate::facts::{EntrantId, Entry, Playoff, Stage, Tournament};
use crate::values::{Points, TieBreak};

impl Tournament {
    /// The tied teams' places in their own play-off, if one holds after round `through`.
    pub(super) fn playoff_places(
        &self,
        index: usize,
        tied: &[EntrantId],
        through: u32,
    ) -> Option<HashMap<EntrantId, u64>> {
        let stage = &self.stages[index];
        let played =
            stage.entry(*tied.first()?).filter(|entry| entry.playoff.is_some())?.played_off;
        let took_part = |entry: &&Entry| match played {
            Some(_) => entry.played_off == played,
            // File format 1 stores only the places, so they must show that the tie is the same.
            None => entry.played_off.is_none() && tied.contains(&entry.team),
        };
        let places = stage.entries.iter().filter(took_part);
        let places: HashMap<_, _> =
            places.filter_map(|entry| Some((entry.team, u64::from(entry.playoff?)))).collect();
        let same_teams = tied.iter().all(|team| places.contains_key(team))
            && BTreeSet::from_iter(places.values().copied()).into_iter().eq(1..=tied.len() as u64)
            && places.len() == tied.len();
        let last = self.last_round_of(index, tied).min(self.paired_rounds());
        let after = played.map_or(u32::MAX, |playoff| playoff.after);
        (same_teams && through.min(last) == after.min(last)).then_some(places)
    }

    /// The last round of any of these teams' divisions in a stage.
    pub(crate) fn last_round_of(&self, stage: usize, teams: &[EntrantId]) -> u32 {
        let theirs = self.divisions(stage).into_iter();
        let theirs = theirs.filter(|division| teams.iter().any(|id| division.teams.contains(id)));
        theirs.map(|division| division.last_round).max().unwrap_or(0)
    }

    /// The teams of each play-off that settles a tie, best first.
    pub(crate) fn playoffs_that_hold(&self) -> Vec<Vec<EntrantId>> {
        (0..self.stages.len()).flat_map(|index| self.playoffs_that_hold_in(index)).collect()
    }

    pub(crate) fn playoffs_that_hold_in(&self, index: usize) -> Vec<Vec<EntrantId>> {
        let mut playoffs = Vec::<Vec<_>>::new();
        if self.stages[index].entries.iter().all(|entry| entry.playoff.is_none()) {
            return playoffs;
        }
        for row in self.stage_tables(index, self.paired_rounds()).iter().flat_map(|t| &t.rows) {
            let figure = row.figures.iter().find(|figure| figure.tiebreak == TieBreak::Playoff);
            match (figure.and_then(|figure| figure.value), playoffs.last_mut()) {
                (None, _) => {}
                (Some(place), Some(teams)) if place > Points::whole(1) => teams.push(row.team),
                (Some(_), _) => playoffs.push(vec![row.team]),
            }
        }
        if index + 1 < self.stages.len() {
            let onward = self.later_entries(index + 1, self.first_round_of(index + 1));
            playoffs.extend(onward.unwrap_or_default().played_off);
        }
        playoffs
    }
}

impl Stage {
    /// Records a play-off. A team has one in a stage, so these teams' earlier ones are dropped.
    pub(crate) fn enter_playoff(&mut self, order: &[EntrantId], after: u32) {
        let earlier: Vec<_> = order.iter().filter_map(|&t| self.entry(t)?.played_off).collect();
        self.forget_playoffs(|playoff| earlier.contains(&playoff));
        let used = self.entries.iter().filter_map(|entry| Some(entry.played_off?.number));
        let playoff = Playoff { number: used.max().unwrap_or(0).saturating_add(1), after };
        for entry in &mut self.entries {
            if let Some(place) = order.iter().position(|&team| team == entry.team) {
                (entry.playoff, entry.played_off) = (Some(place as u32 + 1), Some(playoff));
            }
        }
    }

    pub(crate) fn forget_playoffs(&mut self, forget: impl Fn(Playoff) -> bool) {
        for entry in self.entries.iter_mut().filter(|entry| entry.played_off.is_some_and(&forget)) {
            (entry.playoff, entry.played_off) = (None, None);
        }
    }
}
