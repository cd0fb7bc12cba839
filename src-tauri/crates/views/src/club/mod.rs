//! What is shown of a club's events together: a series, the winners and the people.

mod event;
mod people;
mod series;
mod winners;

pub use event::{Audience, EventLabel};
pub use people::{KnownPerson, PersonEvent, PersonLine, PersonView, who};
pub use series::{SeriesCell, SeriesLine, SeriesView};
pub use winners::{EventWinners, WinnerLine, WinnersView};
