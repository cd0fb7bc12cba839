//! What follows from the results: each match's winner, each team's points, and the next step.

mod check;
mod games;
mod ledger;
mod progress;
mod verdict;

pub use check::*;
pub use ledger::*;
pub use progress::*;
pub use verdict::*;
