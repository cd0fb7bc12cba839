//! Recording results and play-offs.

use crate::facts::{EntrantId, MatchKey, MatchResult, Stage, Tournament};
use crate::values::{Refusal, TieBreak, limits};

impl Tournament {
    /// Replaces the results of these matches, in any round. Later pairings stay as drawn.
    pub fn set_results(&mut self, results: Vec<(MatchKey, MatchResult)>) -> Result<(), Refusal> {
        let results: Vec<_> =
            results.into_iter().map(|(key, result)| (key, result.tidied())).collect();
        let mut seen = std::collections::HashSet::new();
        for (key, result) in &results {
            let (round, meeting) = self.find_match(*key)?;
            let number = meeting.number;
            result
                .score(self.match_rules(round, meeting))
                .map_err(|problem| Refusal::BadResult { table: number, problem })?;
            // A file from before the limit may have more, so it is not a rule of scoring.
            if result.bouts().len() > 1 + limits::DECIDERS {
                return Err(Refusal::TooManyDeciders { table: number, most: limits::DECIDERS });
            } else if !seen.insert(key) {
                return Err(Refusal::TableTwice { table: number });
            }
        }
        for (key, result) in results {
            if !result.bouts().is_empty() {
                // A team that plays has come, whatever the check-in says.
                for team in self.find_match(key)?.1.entrants() {
                    self.arrive(team)?;
                }
            }
            self.match_mut(key)?.result = result;
        }
        Ok(())
    }

    /// Records a play-off between all the teams of a tie, best first, in the latest stage that
    /// they all played. `playoff` is added to its tie-breaks, before any lot, if it is not there.
    ///
    /// The play-off holds while exactly those teams are level, and until they have a new round.
    pub fn record_playoff(&mut self, order: &[EntrantId]) -> Result<(), Refusal> {
        self.check_distinct(order.iter().copied())?;
        let entered = |stage: &Stage| order.iter().all(|&team| stage.entry(team).is_some());
        let index = self.stages.iter().rposition(entered).filter(|_| order.len() > 1);
        let index = index.ok_or(Refusal::PlayoffNeedsTie)?;
        let mut theirs = order.iter().filter_map(|&team| self.division_of(index, team));
        if !theirs.all(|division| self.has_ended(&division)) {
            return Err(Refusal::PlayoffTooEarly);
        }
        let after = self.last_round_of(index, order);
        self.atomically(|tournament| {
            let stage = &mut tournament.facts.stages[index];
            stage.enter_playoff(order, after);
            stage.plan.tiebreaks.iter_mut().for_each(TieBreak::add_playoff);
            let holds = tournament.playoffs_that_hold_in(index).iter().any(|teams| teams == order);
            if holds { Ok(()) } else { Err(Refusal::PlayoffNeedsTie) }
        })
    }
}
