//! The systems whose matches follow from the seeding: round robin and knockout.

pub(crate) mod berger;
pub(crate) mod knockout;
mod lineup;

pub use berger::{Fixture, ScheduledRound};
pub use knockout::{Bracket, Column, KnockoutRound, Slot};
pub use lineup::Misplaced;
