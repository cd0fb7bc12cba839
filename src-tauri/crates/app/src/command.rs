//! Everything that can be done to an open file.

use serde::Deserialize;

use crate::Change;

#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
#[serde(tag = "command", rename_all = "kebab-case")]
pub enum Command {
    /// It is refused if the latest change is a helper's, which has to be named to `Revert`.
    Undo,
    /// Takes back the change at this line of history, and keeps those made since.
    Revert {
        #[ts(type = "number")]
        line: i64,
    },
    Redo,
    /// Throws reports away. They are no part of the tournament, so this is not in the history.
    DismissReports {
        reports: Vec<u32>,
    },
    #[serde(untagged)]
    Change(Box<Change>),
}

impl From<Change> for Command {
    fn from(change: Change) -> Self {
        Self::Change(Box::new(change))
    }
}
