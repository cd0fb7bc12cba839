//! The facts of a tournament as rows of tables, and back.

mod cell;
pub(crate) mod digest;
mod erase;
mod older;
mod patch;
mod read;
mod read_rounds;
mod tables;
mod write;

pub use erase::Erasure;
pub(crate) use patch::Patch;
pub(crate) use read::read_tournament;
pub(crate) use tables::*;
