//! Every way to change a tournament, and what a change leads to.

mod again;
mod attendance;
mod by_hand;
mod caution;
mod extra_match;
mod individuals;
mod lost;
mod members;
mod pair;
mod payments;
mod results;
mod roster;
mod rulings;
mod seating;
mod setup;

pub use caution::{Caution, Tagged};
pub use lost::Lost;
pub use roster::Partnering;
