//! Withholds the final places from the public until the prize-giving is over.

use super::PublicTournament;
use crate::facts::rounds_for;
use crate::standings::{AsOf, Standings};
use crate::values::{Refusal, round_robin_rounds};

impl PublicTournament {
    /// Whether this copy is withholding any places at present.
    pub fn holds_places_back(&self) -> bool {
        let last = self.shown.stages.len() - 1;
        let (groups, paired) = (self.shown.stages[last].groups(), self.shown.rounds_of(last).len());
        self.withholds_places
            && (self.shown.in_last_round()
                || self.has_settled_places()
                || groups.iter().any(|(_, teams)| self.has_ended(teams.len(), paired)))
    }

    /// Whether this copy is of a finished tournament whose prizes have not all been revealed. Its
    /// last round is then not to be shown either, since a final's result is two final places.
    pub fn awaits_prizes(&self) -> bool {
        self.withholds_places && self.shown.is_finished()
    }

    /// Whether some teams are out with their final places, so that a table with them could reveal a
    /// prize. Before the last stage, that is so only if fewer teams go on than there are prizes.
    fn has_settled_places(&self) -> bool {
        let last = self.shown.stages.len() - 1;
        let too_few_go_on = || {
            self.shown.next_stage() == Some(last)
                && self
                    .shown
                    .next_stage_entries()
                    .is_some_and(|(on, _)| on.len() < self.shown.settings.prizes as usize)
        };
        match self.shown.stages[last].has_started() {
            true => last > 0 || self.shown.stages[last].plan.system.is_knockout(),
            false => too_few_go_on(),
        }
    }

    /// The public standings. While places are withheld they leave out the last round, eliminated
    /// teams, a class or final that has ended early, and a knockout's table, which is all places.
    pub fn standings(&self, as_of: AsOf) -> Result<Standings, Refusal> {
        if !self.withholds_places {
            return self.shown.standings(as_of);
        }
        let after = self.shown.last_round_counted(as_of)?;
        let latest = self.shown.paired_rounds() - u32::from(self.shown.in_last_round());
        if after > latest && matches!(as_of, AsOf::After(_)) {
            return Err(Refusal::PlacesHeldBack);
        }
        let mut standings = self.shown.standings_through(after.min(latest));
        let last = self.shown.stages.len() - 1;
        let played =
            self.shown.rounds_of(last).partition_point(|round| round.number <= standings.after);
        let some_are_out = self.has_settled_places();
        standings.tables.retain(|table| match table.stage == last && !table.system.is_knockout() {
            true => table.group.is_none() || !self.has_ended(table.rows.len(), played),
            false => !some_are_out,
        });
        Ok(standings)
    }

    /// Whether a group of this size in the last stage has finished after `played` rounds.
    fn has_ended(&self, teams: usize, played: usize) -> bool {
        self.shown.stages.last().is_some_and(|stage| {
            let (plan, played) = (&stage.plan, played as u32);
            // A class that is paired by score stops once all in it have met.
            let all_met = plan.system.pairs_by_score() && played >= round_robin_rounds(teams);
            let ended = match plan.system.is_round_robin() {
                true => played >= rounds_for(plan, &[teams]),
                false => all_met && !plan.classes.is_empty(),
            };
            ended && played > 0 && stage.has_groups()
        })
    }
}
