//! Withholds the final places from the public until the prize-giving is over.

use super::PublicTournament;
use crate::standings::{AsOf, Standings};
use crate::values::Refusal;

impl PublicTournament {
    /// Whether this copy is withholding any places at present.
    pub fn holds_places_back(&self) -> bool {
        let (last, paired) = (self.shown.stages.len() - 1, self.shown.paired_rounds());
        self.withholds_places
            && (self.shown.in_last_round()
                || self.has_settled_places()
                || self.shown.divisions(last).iter().any(|division| division.last_round <= paired))
    }

    /// Whether the jury's prizes are a secret, as they are from when they are given.
    pub fn hides_jury_prizes(&self) -> bool {
        self.withholds_places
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
                    .is_some_and(|on| on.entries.len() < self.shown.settings.prizes as usize)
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
        let some_are_out = self.has_settled_places();
        standings.tables.retain(|table| match table.stage == last && !table.system.is_knockout() {
            true => !table.has_had_its_rounds,
            false => !some_are_out,
        });
        Ok(standings)
    }
}
