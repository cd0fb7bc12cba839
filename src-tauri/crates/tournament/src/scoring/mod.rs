//! What follows from the results: each match's winner, each team's points, and the next step.

mod check;
mod games;
mod ledger;
mod progress;
mod team_round;
mod verdict;

pub use check::*;
pub(crate) use ledger::*;
pub use progress::*;
pub use team_round::*;
pub use verdict::*;
