//! The evening's times: how long rounds take, when they will end, and how long teams are called to
//! a table. The crate has no clock, so callers pass the time in.

mod fit;
mod forecast;
mod plan;

use chrono::{DateTime, TimeDelta, Utc};

pub use forecast::{Advice, Forecast, RunningBreak, TimedRound};
pub use plan::{PlannedRound, Timetable};

use crate::facts::{Match, MatchResult, Seating};

/// The time allowed from the last result of a round to the first move of the next.
const BREAK_MINUTES: u32 = 5;

/// A change that is undone within this time counts as a slip that nobody has acted on yet.
const GRACE_PERIOD: TimeDelta = TimeDelta::minutes(3);

pub(crate) fn is_recent(then: DateTime<Utc>, now: DateTime<Utc>) -> bool {
    (TimeDelta::zero()..GRACE_PERIOD).contains(&(now - then))
}

impl Match {
    /// When the call to the table ends, for a match that has just been sent to one.
    pub fn called_until(&self, now: DateTime<Utc>) -> Option<DateTime<Utc>> {
        let Seating::Sent { at, .. } = self.seating else { return None };
        (self.result == MatchResult::NotStarted && is_recent(at, now)).then(|| at + GRACE_PERIOD)
    }
}
