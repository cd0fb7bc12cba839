//! Every way to change a tournament, and what a change leads to.

mod again;
mod attendance;
mod by_hand;
mod caution;
mod door;
mod extra_match;
mod going_home;
mod lost;
mod members;
mod pair;
mod payments;
mod people;
mod people_cautions;
mod placing;
mod prizes;
mod results;
mod roster;
mod rulings;
mod seating;
mod setup;
mod stages;

pub use again::with_years_moved;
pub use caution::{Caution, Tagged};
pub use door::Partnering;
pub use lost::Lost;
pub use placing::Misfit;
