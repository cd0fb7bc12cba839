//! A connection to a file that has passed every check.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use crate::contents::{Contents, Covered};
use crate::disk::{Stamp, committed, copy_pages};
use crate::error::{Error, Fault};
use crate::format::{FIRST_WITH_DIGEST, Format, version_of};

/// How long to wait for another program to let go of the file.
pub(crate) const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

pub(crate) struct OpenFile {
    pub(crate) connection: Connection,
    /// The file as this connection last left it.
    pub(crate) stamp: Stamp,
    /// SQLite's count of other connections' commits, when the contents were read.
    pub(crate) commits_seen: i64,
}

/// What to do with a file of an older format.
#[derive(Clone, Copy)]
pub(crate) enum Older<'a> {
    /// Back it up with this and migrate it, unless it is read-only.
    Migrate(&'a dyn Fn(&Connection, &Contents) -> Result<(), Error>),
    /// Read it through a migrated copy in memory.
    Leave,
}

impl OpenFile {
    pub(crate) fn open(
        path: &Path,
        format: Format,
        older: Older<'_>,
        timeout: Duration,
    ) -> Result<(Self, Contents), Error> {
        let stamp = Stamp::of(path)?;
        format.check_header(path)?;
        let open = || -> Result<_, Fault> {
            let mut connection = connect(path, timeout)?;
            if !format.is_met_by(&connection, path)? {
                connection = upgraded(connection, path, format, older)?;
            }
            let snapshot = connection.transaction()?;
            check_pages(&snapshot)?;
            let (contents, commits_seen) = (Contents::read(&snapshot)?, commits(&snapshot)?);
            drop(snapshot);
            Ok((Self { connection, stamp, commits_seen }, contents))
        };
        open().map_err(|fault| fault.at(path))
    }
}

pub(crate) fn connect(path: &Path, timeout: Duration) -> Result<Connection, Fault> {
    // Without the flag to create; SQLite falls back to reading if it may not write.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(timeout)?;
    distrust(&connection)?;
    // EXTRA is FULL and also syncs the journal's removal, which is the moment of the commit.
    connection.execute_batch(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
    )?;
    Ok(connection)
}

/// Switches off triggers and views, since a file may come from anybody and nothing in it may run.
pub(crate) fn distrust(connection: &Connection) -> rusqlite::Result<()> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    connection.execute_batch("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON")
}

/// Finds damage in the pages that reading the contents does not visit, such as the history's.
pub(crate) fn check_pages(connection: &Connection) -> Result<(), Fault> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    let last_line = verdict.lines().last().unwrap_or_default();
    if verdict == "ok" { Ok(()) } else { Err(Fault::Damage(last_line.to_owned())) }
}

pub(crate) fn commits(connection: &Connection) -> rusqlite::Result<i64> {
    connection.pragma_query_value(None, "data_version", |row| row.get(0))
}

pub(crate) fn copy_in_memory(file: &Connection) -> Result<Connection, Fault> {
    let mut copy = Connection::open_in_memory()?;
    distrust(&copy)?;
    copy.pragma_update(None, "temp_store", "MEMORY")?;
    copy_pages(file, &mut copy)?;
    Ok(copy)
}

/// Tries the migration in memory first, so that a file that would be refused stays as it is.
fn upgraded(
    file: Connection,
    path: &Path,
    format: Format,
    older: Older<'_>,
) -> Result<Connection, Fault> {
    let trial = copy_in_memory(&file)?;
    check_pages(&trial)?;
    let contents = migrate(&trial, format, Contents::with)?;
    match older {
        Older::Migrate(back_up) if !Stamp::of(path)?.read_only && !file.is_readonly("main")? => {
            back_up(&file, &contents)?;
            migrate(&file, format, Contents::with)?;
            Ok(file)
        }
        Older::Migrate(_) | Older::Leave => {
            trial.pragma_update(None, "query_only", true)?;
            Ok(trial)
        }
    }
}

/// Brings a database up to date, and commits only if `read` accepts the result.
pub(crate) fn migrate<T>(
    connection: &Connection,
    format: Format,
    read: impl FnOnce(Covered, &Connection) -> Result<T, Fault>,
) -> Result<T, Fault> {
    // SQLite's way to rebuild a table needs this; reading the contents checks the references.
    connection.pragma_update(None, "foreign_keys", false)?;
    let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
    let had_digest = version_of(&transaction)? >= FIRST_WITH_DIGEST;
    format.migrate(&transaction)?;
    let covered = if had_digest { Covered::checked } else { Covered::sealed }(&transaction)?;
    let contents = read(covered, &transaction)?;
    committed(transaction.commit())?;
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(contents)
}
