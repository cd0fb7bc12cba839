//! Reads a file without touching it or its folder.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, ffi};
use tournament::Tournament;

use crate::Store;
use crate::contents::Covered;
use crate::disk::{Stamp, absolute, resolved};
use crate::error::{Error, Fault, shown};
use crate::format::Format;
use crate::history::LATEST_RESTORE;
use crate::open_file::{check_pages, copy_in_memory, distrust, migrate};

/// The wait for a lock lets another program finish a save, but does not stall a folder of files.
const TIMEOUT: Duration = Duration::from_millis(250);
/// Where SQLite's header says whether the file has a write-ahead log, and the value that says so.
const LOG_MARK: (usize, u8) = (19, 2);

/// A tournament that is read but not opened, with what tells one copy of its file from another.
pub struct FileSummary {
    /// See [`Store::id`].
    pub id: String,
    pub tournament: Tournament,
    pub history: HistorySpan,
}

/// How far a history reaches. The times are text, which sorts in order of time. Erasing a name is
/// left out, since it is done to all copies and must not change which of them counts.
#[derive(Clone, Debug, Default)]
pub struct HistorySpan {
    pub created: String,
    pub changed: String,
    /// The time of the latest change, undo or redo, or empty. A restore does not count as one.
    pub edited: String,
    /// The time of the latest restore that discarded changes, or empty.
    pub restored: String,
    pub lines: i64,
}

impl FileSummary {
    /// Reads a file of any format. Unlike [`read`](crate::read), it does not even roll back an
    /// interrupted save: such a file is [`Error::ReadOnly`].
    pub fn at(path: &Path) -> Result<Self, Error> {
        let path = absolute(path)?;
        Stamp::of(&path)?;
        Format::CURRENT.check_header(&path)?;
        Self::read(&path).map_err(|fault| match fault {
            Fault::Sql(rusqlite::Error::SqliteFailure(error, _))
                if error.extended_code == ffi::SQLITE_READONLY_ROLLBACK =>
            {
                Error::ReadOnly { path: shown(&path) }
            }
            fault => fault.at(&path),
        })
    }

    fn read(path: &Path) -> Result<Self, Fault> {
        let mut connection = connect(path)?;
        let snapshot = connection.transaction()?;
        if Format::CURRENT.is_met_by(&snapshot, path)? {
            check_pages(&snapshot)?;
            return Self::with(Covered::checked(&snapshot)?, &snapshot);
        }
        let copy = copy_in_memory(&snapshot)?;
        check_pages(&copy)?;
        migrate(&copy, Format::CURRENT, Self::with)
    }

    fn with(Covered { id, tournament, .. }: Covered, file: &Connection) -> Result<Self, Fault> {
        Ok(Self { id, tournament, history: history(file)? })
    }
}

impl Store {
    /// The summary of an open file. On Unix, [`FileSummary::at`] would let go of this store's locks.
    pub fn summary(&self) -> FileSummary {
        FileSummary {
            id: self.id().to_owned(),
            tournament: self.tournament().clone(),
            history: history(&self.file.connection).unwrap_or_default(),
        }
    }
}

fn history(connection: &Connection) -> rusqlite::Result<HistorySpan> {
    let query = format!(
        "SELECT coalesce(min(at), ''), coalesce(max(at), ''), count(*),
            coalesce(max(at) FILTER (WHERE line > 1 AND NOT instr(note, '\"code\":\"restored\"')), ''),
            coalesce((SELECT at FROM history WHERE line = ({LATEST_RESTORE})), '')
        FROM history WHERE NOT instr(note, '\"code\":\"name-erased\"')"
    );
    let (created, changed, lines, edited, restored) =
        connection.query_row(&query, [], |row| row.try_into())?;
    Ok(HistorySpan { created, changed, edited, restored, lines })
}

fn connect(path: &Path) -> Result<Connection, Fault> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut header = [0; LOG_MARK.0 + 1];
    File::open(path)?.read_exact(&mut header)?;
    let connection = if header[LOG_MARK.0] != LOG_MARK.1 {
        Connection::open_with_flags(path, flags)?
    } else if log_of(path).metadata().is_ok_and(|log| log.len() > 0) {
        return Err(Error::Locked { path: shown(path) }.into());
    } else {
        // Another tool has switched the log on, and even a reader would leave its files behind.
        let bytes = path.as_os_str().as_encoded_bytes();
        let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
        let address = format!("file:{escaped}?immutable=1");
        Connection::open_with_flags(address, flags | OpenFlags::SQLITE_OPEN_URI)?
    };
    connection.busy_timeout(TIMEOUT)?;
    distrust(&connection)?;
    Ok(connection)
}

fn log_of(path: &Path) -> PathBuf {
    let mut name = resolved(path).into_os_string();
    name.push("-wal");
    name.into()
}
