//! Every command and view: the one way to change a tournament.
//!
//! The desktop app, the command line and the hall all hold a [`Session`]. A [`Command`] goes to
//! the `tournament` crate, which decides, and then to the `store`, which commits. A [`Query`] is
//! answered with a view whose sentences are already in the reader's language.

mod again;
pub mod backups;
mod change;
mod clock;
pub mod club;
mod command;
mod differences;
pub mod erase;
mod error;
mod example;
mod helpers;
mod history_entry;
pub mod import;
mod junior_example;
mod next_series;
mod outcome;
pub mod paper;
mod payments;
mod people;
pub mod published;
mod query;
mod reports;
mod results;
mod revert;
mod seen;
mod session;
mod shared;
mod views;

pub use again::{Again, LastTime};
pub use change::Change;
pub use clock::now;
pub use command::Command;
pub use error::{Error, Failure};
pub use helpers::{HelperRequest, HelperView, digest};
pub use outcome::{Misplacement, Outcome, PlaceChange};
pub use query::{Answer, Query};
pub use reports::Snapshot;
pub use results::{Given, ResultEntry};
pub use revert::{Revertible, UndoChoices};
pub use seen::Seen;
pub use session::Session;
pub use shared::Shared;
pub use store::{Helper, Helpers, NewFile};

pub use self::views::{HistoryLine, Overview, round_view};
