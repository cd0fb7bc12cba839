//! The timetable, the forecast, breaks, and the matches that wait for a table.

mod clock;
mod seat;
mod timetable;

use chrono::{DateTime, FixedOffset, Utc};

use crate::Context;

pub use clock::{BreakView, ClockView, ForecastView, RoundsChange};
pub use seat::{Call, MatchSeat};
pub use timetable::{LineKind, TimetableLine, TimetableView};
pub(crate) use timetable::{idle_breaks, more_tables, overrun};

/// The time on the clock in the hall.
pub type Now = DateTime<FixedOffset>;

/// `time` as the clock that shows `now` has it.
fn on_the_clock(cx: Context, time: DateTime<Utc>, now: Now) -> String {
    cx.time(time.with_timezone(now.offset()).time())
}
