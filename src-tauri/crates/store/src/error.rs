//! Why a file could not be read or written.

use std::io::{self, ErrorKind};
use std::path::Path;

use rusqlite::{ErrorCode, ffi};
use serde::Serialize;
use tournament::Flaw;

/// The catalogues word each of these as `store-CODE`, with the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Error {
    #[error("{path} does not exist")]
    Missing { path: String },
    #[error("{path} already exists")]
    Exists { path: String },
    #[error("the folder of {path} does not exist")]
    NoSuchFolder { path: String },
    #[error("the folder {path} does not exist")]
    MissingFolder { path: String },
    #[error("{path} is not a file")]
    NotAFile { path: String },
    #[error("{path} is the tournament's own file")]
    SameFile { path: String },

    #[error("{path} is empty")]
    Empty { path: String },
    #[error("{path} is cut short")]
    Truncated { path: String },
    #[error("{path} is not a tournament file")]
    Foreign { path: String },
    #[error("{path} has format {version}, and this release reads up to {supported}")]
    Newer { path: String, version: u32, supported: u32 },
    #[error("{path} is damaged: {cause}")]
    Damaged { path: String, cause: String },
    #[error("{path} has an impossible row in {table}")]
    ImpossibleRow { path: String, table: &'static str },
    #[error("{path} holds an impossible tournament: {flaw:?}")]
    Impossible { path: String, flaw: Flaw },
    /// The rows make a tournament, but not the one that was saved.
    #[error("{path} does not match its digest")]
    Altered { path: String },

    #[error("the disk with {path} is full")]
    DiskFull { path: String },
    #[error("{path} is read-only")]
    ReadOnly { path: String },
    #[error("{path} may not be read")]
    Forbidden { path: String },
    #[error("{path} is locked")]
    Locked { path: String },
    #[error("{path} was moved or deleted while open")]
    Moved { path: String },
    #[error("{path} was replaced by another tournament while open")]
    Replaced { path: String },
    #[error("{path} is unavailable: {cause}")]
    Unavailable { path: String, cause: String },

    /// The change would have left a file that does not open.
    #[error("the change is impossible: {flaw:?}")]
    ImpossibleChange { flaw: Flaw },
    #[error("no unfinished match has this token")]
    UnknownToken,
    #[error("the match already has {most} different reports")]
    TooManyReports { most: usize },
    #[error("the tournament already has {most} helpers")]
    TooManyHelpers { most: usize },
}

impl Error {
    /// Whether a change failed to reach the disk, so that a retry or a copy may help.
    pub fn is_unsaved(&self) -> bool {
        matches!(
            self,
            Self::DiskFull { .. }
                | Self::ReadOnly { .. }
                | Self::Forbidden { .. }
                | Self::Locked { .. }
                | Self::Moved { .. }
                | Self::Replaced { .. }
                | Self::Unavailable { .. }
        )
    }

    /// Whether the file is refused for what it holds, so that the backups are the way out.
    pub fn is_damaged(&self) -> bool {
        matches!(
            self,
            Self::Empty { .. }
                | Self::Truncated { .. }
                | Self::Foreign { .. }
                | Self::Newer { .. }
                | Self::Damaged { .. }
                | Self::ImpossibleRow { .. }
                | Self::Impossible { .. }
                | Self::Altered { .. }
        )
    }
}

/// An [`Error`] that has yet to be told which file it is about.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Sql(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("an impossible row in {0}")]
    Row(&'static str),
    #[error("{0:?}")]
    Flaw(Flaw),
    #[error("{0}")]
    Damage(String),
    #[error("another digest")]
    Altered,
    #[error(transparent)]
    Known(#[from] Error),
}

impl Fault {
    pub(crate) fn at(self, path: &Path) -> Error {
        let (path, cause) = (shown(path), self.to_string());
        match self {
            Self::Known(error) => error,
            Self::Row(table) => Error::ImpossibleRow { path, table },
            Self::Flaw(flaw) => Error::Impossible { path, flaw },
            Self::Altered => Error::Altered { path },
            Self::Io(error) => of_io(&error, path, cause),
            Self::Sql(rusqlite::Error::SqliteFailure(error, _)) => of_sqlite(error, path, cause),
            Self::Sql(_) | Self::Json(_) | Self::Damage(_) => Error::Damaged { path, cause },
        }
    }
}

/// A path as people read it.
pub(crate) fn shown(path: &Path) -> String {
    path.display().to_string()
}

fn of_io(error: &io::Error, path: String, cause: String) -> Error {
    // ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION, which is how antivirus programs lock.
    if cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33)) {
        return Error::Locked { path };
    }
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => Error::NoSuchFolder { path },
        ErrorKind::IsADirectory => Error::NotAFile { path },
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Error::DiskFull { path },
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Error::ReadOnly { path },
        _ => Error::Unavailable { path, cause },
    }
}

fn of_sqlite(error: ffi::Error, path: String, cause: String) -> Error {
    use ErrorCode::*;
    match error.code {
        ReadOnly if error.extended_code == ffi::SQLITE_READONLY_DBMOVED => Error::Moved { path },
        ReadOnly | PermissionDenied => Error::ReadOnly { path },
        DiskFull => Error::DiskFull { path },
        DatabaseBusy | DatabaseLocked => Error::Locked { path },
        // `Unknown` is SQLite's plain error, which a missing table or column gives.
        DatabaseCorrupt | NotADatabase | ConstraintViolation | TypeMismatch | TooBig | Unknown => {
            Error::Damaged { path, cause }
        }
        _ => Error::Unavailable { path, cause },
    }
}
