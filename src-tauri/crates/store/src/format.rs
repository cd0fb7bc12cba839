//! Tells a tournament file from any other, and knows the format's versions.

use std::path::Path;

use rusqlite::Connection;

use crate::disk::{Stamp, journal_of, read_start, unreadable};
use crate::error::{Error, Fault, shown};

/// "Chok".
const APPLICATION_ID: u32 = 0x4368_6f6b;
const MAGIC: &[u8] = b"SQLite format 3\0";
const HEADER_LENGTH: usize = 100;
pub(crate) const FIRST_WITH_DIGEST: u32 = 3;

/// The migrations in order. A file's version is the number of them that it has had.
#[derive(Clone, Copy)]
pub(crate) struct Format(pub(crate) &'static [&'static str]);

impl Format {
    pub(crate) const CURRENT: Self = Self(&[
        include_str!("../../../../migrations/0001-tournament.sql"),
        include_str!("../../../../migrations/0002-presence-and-club-nights.sql"),
        include_str!("../../../../migrations/0003-people.sql"),
    ]);

    fn version(self) -> u32 {
        self.0.len() as u32
    }

    /// Refuses a file by its header alone. SQLite must not get to open somebody else's database,
    /// since it would tidy up its journal or log.
    ///
    /// On Unix, closing the file drops the locks that this process holds on it, so this is never
    /// called within a transaction.
    pub(crate) fn check_header(self, path: &Path) -> Result<(), Error> {
        let header =
            read_start(path, HEADER_LENGTH as u64).map_err(|error| unreadable(error, path))?;
        if header.is_empty() {
            return Err(Error::Empty { path: shown(path) });
        } else if !header.starts_with(MAGIC) && !MAGIC.starts_with(&header) {
            return Err(Error::Foreign { path: shown(path) });
        } else if header.len() < HEADER_LENGTH {
            return Err(Error::Truncated { path: shown(path) });
        }
        // The offsets are those of SQLite's file format.
        let number = |at: usize, bytes: usize| {
            header[at..at + bytes].iter().fold(0, |number, &byte| number << 8 | u32::from(byte))
        };
        let (page_size, pages) = (number(16, 2), number(28, 4));
        if number(68, 4) != APPLICATION_ID {
            return Err(Error::Foreign { path: shown(path) });
        }
        self.check_version(number(60, 4), path)?;
        // With a journal, the file is in the middle of a write that SQLite will finish or undo.
        let length = u64::from(page_size) * u64::from(pages);
        if !journal_of(path).exists() && Stamp::of(path)?.length < length {
            return Err(Error::Truncated { path: shown(path) });
        }
        Ok(())
    }

    fn check_version(self, version: u32, path: &Path) -> Result<(), Error> {
        match version {
            0 => Err(Error::Foreign { path: shown(path) }),
            _ if version <= self.version() => Ok(()),
            _ => Err(Error::Newer { path: shown(path), version, supported: self.version() }),
        }
    }

    /// Whether the file has had every migration. A newer one is refused.
    pub(crate) fn is_met_by(self, connection: &Connection, path: &Path) -> Result<bool, Fault> {
        let version = version_of(connection)?;
        self.check_version(version, path)?;
        Ok(version == self.version())
    }

    /// Runs the migrations that the database lacks. The caller holds the transaction, so that two
    /// programs cannot both migrate, and so that it can check the result before it commits.
    pub(crate) fn migrate(self, connection: &Connection) -> Result<(), Fault> {
        for migration in self.0.iter().skip(version_of(connection)? as usize) {
            connection.execute_batch(migration)?;
            connection.pragma_update(None, "user_version", version_of(connection)? + 1)?;
        }
        Ok(connection.pragma_update(None, "application_id", APPLICATION_ID)?)
    }
}

pub(crate) fn version_of(connection: &Connection) -> rusqlite::Result<u32> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}
