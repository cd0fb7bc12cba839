//! How far a file's history has come, which orders backups whatever the clock has done.

use std::cmp::Reverse;
use std::path::Path;

use rusqlite::Connection;

use super::backup::Backup;
use crate::format::Format;
use crate::history::LATEST_RESTORE;
use crate::open_file::{LOCK_TIMEOUT, connect};

/// The fields are in the order of comparison, and none of the first three falls as a history grows.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Position {
    /// See [`LATEST_RESTORE`].
    pub(super) restored_at: i64,
    /// Parts two histories that have forked in any other way.
    latest_time: String,
    pub(super) last_line: i64,
    /// With its number, this tells the last line from that of any other fork.
    pub(super) last_time: String,
}

impl Position {
    pub(super) fn read(file: &Connection) -> Option<Self> {
        let query = format!(
            "SELECT ({LATEST_RESTORE}), (SELECT max(at) FROM history), line, at
            FROM history ORDER BY line DESC LIMIT 1"
        );
        let (restored_at, latest_time, last_line, last_time) =
            file.query_row(&query, [], |row| row.try_into()).ok()?;
        Some(Self { restored_at, latest_time, last_line, last_time })
    }

    /// Reads no more of the file than its history.
    pub(super) fn of_file(path: &Path) -> Option<Self> {
        Format::CURRENT.check_header(path).ok()?;
        Self::read(&connect(path, LOCK_TIMEOUT).ok()?)
    }

    /// Whether the history of `file` has come by way of this position.
    pub(super) fn leads_to(&self, file: &Connection) -> bool {
        let query = "SELECT 1 FROM history WHERE line = ? AND at = ?";
        file.query_row(query, (self.last_line, &self.last_time), |_| Ok(())).is_ok()
    }
}

/// A backup, and its position unless it is damaged.
pub(super) type Placed = (Backup, Option<Position>);

/// A damaged backup can only go by the round and the time in its name.
pub(super) fn latest_first(backups: impl IntoIterator<Item = Placed>) -> Vec<Placed> {
    let (mut sorted, damaged): (Vec<_>, Vec<_>) =
        backups.into_iter().partition(|(_, position)| position.is_some());
    sorted.sort_by_cached_key(|(backup, position)| Reverse((position.clone(), backup.at)));
    for (backup, _) in damaged {
        let is_earlier = |(other, _): &Placed| (other.round, other.at) < (backup.round, backup.at);
        let index = sorted.iter().position(is_earlier).unwrap_or(sorted.len());
        sorted.insert(index, (backup, None));
    }
    sorted
}
