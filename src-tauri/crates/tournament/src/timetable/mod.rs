//! The evening in time and space: how long rounds take, when they will end, and which matches
//! wait for a table. Whoever asks passes the time in.

mod fit;
mod forecast;
mod plan;
mod seating;

use chrono::{DateTime, TimeDelta, Utc};

pub use forecast::{Advice, Forecast, Pause, Timed};
pub use plan::{PlannedRound, Timetable};

use crate::{Caution, Tournament};

/// What is taken back within this time was a slip of the finger: nobody has acted on it yet.
const MOMENT: TimeDelta = TimeDelta::minutes(3);

fn is_recent(then: DateTime<Utc>, now: DateTime<Utc>) -> bool {
    (TimeDelta::zero()..MOMENT).contains(&(now - then))
}

impl Tournament {
    /// Completes a change that was made to `before` at the time `now`: notes when the latest round
    /// was paired or finished, and sends waiting matches to the tables that are free.
    pub fn follow_up(&mut self, before: &Self, now: DateTime<Utc>) -> Vec<Caution> {
        let Some(round) = self.rounds.last() else { return Vec::new() };
        let was = before.round(round.number).ok();
        if was == Some(round) && before.settings.tables == self.settings.tables {
            return Vec::new();
        }
        let is_over = self.open_matches(round).next().is_none();
        let was_over = was.is_some_and(|was| before.open_matches(was).next().is_none());
        let mut round = round.clone();
        if was.is_none() {
            round.paired_at = Some(now);
        }
        if is_over && !was_over {
            round.finished_at.get_or_insert(now);
        } else if was_over && !is_over {
            // A later correction must not start the break over.
            let grown = was.is_some_and(|was| was.matches.len() < round.matches.len());
            round.finished_at.take_if(|at| grown || is_recent(*at, now));
        }
        let cautions = self.seat(&mut round, before, now);
        self.facts.rounds.pop();
        self.facts.rounds.push(round);
        cautions
    }
}
