//! The time of day, for the rules and views that have no clock of their own.

use chrono::{Local, SubsecRound};

/// The time on this computer's clock.
pub fn now() -> views::Now {
    Local::now().fixed_offset().trunc_subsecs(3)
}
