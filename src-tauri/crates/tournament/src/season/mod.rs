//! The rules that hold across a club's events: recognising a person, and adding up a series.

mod earlier;
mod mask;
mod people;
mod record;
mod series;
mod winner;

pub use mask::NameMask;
pub use people::{Identity, People, Turnout, Visit};
pub use record::{Appearance, EventRecord, Placing};
pub use series::{Series, SeriesResult, SeriesRow};
pub use winner::{EarlierWin, Winner, Won};
