//! The club's people, series and winners, from its tournament files.

mod change;
mod earlier;
mod earlier_line;
mod example;
mod paper;
mod screen;
mod spelling;

pub use ::club::*;

pub use change::{ClubChange, ClubOutcome};
pub use earlier::EarlierList;
pub use example::create_example_evenings;
pub use paper::{ClubPaper, ClubTable};
pub use screen::{ClubChoice, ClubView};

use crate::Session;

impl Session {
    /// The open tournament as one of the club's events.
    pub fn as_event(&self) -> Event {
        Event::of(self.path(), self.store.summary())
    }
}
