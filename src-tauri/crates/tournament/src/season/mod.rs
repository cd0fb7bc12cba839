//! The rules that hold across a club's events: recognising a person, and adding up a series.

mod people;
mod record;
mod series;

pub use people::{Identity, People, Visit};
pub use record::{Appearance, EventRecord, Placing, Winner};
pub use series::{Series, SeriesResult, SeriesRow};
