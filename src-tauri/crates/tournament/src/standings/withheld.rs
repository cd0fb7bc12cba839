//! What [the room's copy](Tournament::for_the_room) leaves out of the standings.

use super::{AsOf, Standings};
use crate::format::rounds_for;
use crate::schedule::berger;
use crate::{Refusal, Tournament};

impl Tournament {
    /// Whether this copy now shows less than the results would tell.
    pub fn holds_places_back(&self) -> bool {
        let last = self.stages.len() - 1;
        let (groups, paired) = (self.stages[last].groups(), self.rounds_of(last).len());
        self.withholds_places
            && (self.in_last_round()
                || self.has_settled_places()
                || groups.iter().any(|(_, teams)| self.has_ended(teams.len(), paired)))
    }

    /// Whether this copy is of a finished tournament whose prizes have not all been revealed. Its
    /// last round is then not to be shown either, since a final's result is two final places.
    pub fn awaits_prizes(&self) -> bool {
        self.withholds_places && self.is_finished()
    }

    /// Whether some teams are out with their final places, so that any table that has them would
    /// tell of a prize. Before the last stage that is so only if fewer go on than there are prizes.
    fn has_settled_places(&self) -> bool {
        let last = self.stages.len() - 1;
        let too_few_go_on = || {
            self.next_stage() == Some(last)
                && self
                    .next_lineup()
                    .is_some_and(|(on, _)| on.len() < self.settings.prizes as usize)
        };
        match self.stages[last].has_started() {
            true => last > 0 || self.stages[last].plan.system.is_knockout(),
            false => too_few_go_on(),
        }
    }

    /// The last round is left out, and so are a class or a final that has ended before the others,
    /// and the teams that are out. A knockout's table has nothing else to tell.
    pub(super) fn withheld_standings(&self, as_of: AsOf, after: u32) -> Result<Standings, Refusal> {
        let shown = self.paired_rounds() - u32::from(self.in_last_round());
        if after > shown && matches!(as_of, AsOf::After(_)) {
            return Err(Refusal::PlacesHeldBack);
        }
        let mut standings = self.standings_through(after.min(shown));
        let last = self.stages.len() - 1;
        let played = self.rounds_of(last).partition_point(|round| round.number <= standings.after);
        let some_are_out = self.has_settled_places();
        standings.tables.retain(|table| match table.stage == last && !table.system.is_knockout() {
            true => table.group.is_none() || !self.has_ended(table.rows.len(), played),
            false => !some_are_out,
        });
        Ok(standings)
    }

    /// Whether a group of this size in the last stage has had all its rounds among those `played`.
    fn has_ended(&self, teams: usize, played: usize) -> bool {
        self.stages.last().is_some_and(|stage| {
            let (plan, played) = (&stage.plan, played as u32);
            // A class that is paired by score stops once all in it have met.
            let all_met = plan.system.pairs_by_score() && played >= berger::rounds(teams);
            let ended = match plan.system.is_round_robin() {
                true => played >= rounds_for(plan, &[teams]),
                false => all_met && !plan.classes.is_empty(),
            };
            ended && played > 0 && stage.has_groups()
        })
    }
}
