//! Every command and view: the one way to change a tournament.
//!
//! The desktop app, the command line and the hall all hold a [`Session`]. A [`Command`] goes to
//! the `tournament` crate, which decides, and then to the `store`, which commits. A [`Query`] is
//! answered with a view whose sentences are already in the reader's language.

pub mod backups;
mod command;
mod deed;
mod entries;
mod error;
mod example;
mod execute;
pub mod import;
mod outcome;
pub mod paper;
pub mod published;
mod query;
mod reports;
mod session;
mod shared;
pub mod views;
mod wording;

pub use command::{Command, Given, ResultEntry};
pub use error::{Error, Failure};
pub use outcome::{Misplacement, Outcome, PlaceChange};
pub use query::{Answer, Query};
pub use reports::Snapshot;
pub use session::Session;
pub use shared::Shared;
