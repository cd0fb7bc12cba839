//! One backup, and what its file name says.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::{DateTime, NaiveDateTime, Utc};
use tournament::{Coded, coded};

use crate::contents::Contents;
use crate::error::{Error, Fault};
use crate::format::Format;
use crate::open_file::{LOCK_TIMEOUT, Older, OpenFile};

const TIME: &str = "%Y-%m-%dT%H%M%S%.3fZ";

coded! {
    /// Why a backup was made.
    pub enum Occasion {
        /// A list had just been imported.
        Imported = "imported",
        /// The file was closed with changes that no backup had.
        Closed = "closed",
        /// A round had just been paired.
        Paired = "paired",
        /// The last result had just come in.
        Finished = "finished",
        /// The file was about to get a newer format.
        Migration = "migration",
        /// The file was about to be replaced by a backup.
        Restore = "restore",
    }
}

/// A complete tournament file, as it was at some moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub path: PathBuf,
    pub at: DateTime<Utc>,
    /// How many rounds had been paired.
    pub round: u32,
    pub occasion: Occasion,
    /// The name that the tournament then had.
    pub name: String,
    /// The file that it is a backup of.
    pub original: PathBuf,
    /// It does not open, or has changed since it was made, so it cannot be restored.
    pub damaged: bool,
}

/// `2026-12-13T180512.345Z_round-3_paired_CHECKSUM.chock`. Backups of format 1 have no checksum.
pub(super) struct FileName {
    pub(super) at: DateTime<Utc>,
    pub(super) round: u32,
    pub(super) occasion: Occasion,
    pub(super) checksum: Option<u32>,
}

impl FileName {
    pub(super) fn of(path: &Path) -> Option<Self> {
        let mut parts = path.file_name()?.to_str()?.strip_suffix(".chock")?.splitn(4, '_');
        let (at, round, code) = (parts.next()?, parts.next()?, parts.next()?);
        Some(Self {
            at: NaiveDateTime::parse_from_str(at, TIME).ok()?.and_utc(),
            round: round.strip_prefix("round-")?.parse().ok()?,
            occasion: Occasion::from_code(code)?,
            checksum: parts.next().map(|hex| u32::from_str_radix(hex, 16)).transpose().ok()?,
        })
    }

    pub(super) fn path_in(&self, folder: &Path) -> PathBuf {
        let (at, round, code) = (self.at.format(TIME), self.round, self.occasion.code());
        let checksum = self.checksum.map(|sum| format!("_{sum:08x}")).unwrap_or_default();
        folder.join(format!("{at}_round-{round}_{code}{checksum}.chock"))
    }
}

/// Opens any tournament file with every check, and leaves it as it is. One that is named as a
/// backup must also have the checksum in its name.
pub(super) fn open_unchanged(path: &Path) -> Result<(OpenFile, Contents), Error> {
    let opened = OpenFile::open(path, Format::CURRENT, Older::Leave, LOCK_TIMEOUT)?;
    if let Some(expected) = FileName::of(path).and_then(|name| name.checksum)
        && crc32fast::hash(&fs::read(path).map_err(|error| Fault::Io(error).at(path))?) != expected
    {
        return Err(Fault::Damage("wrong checksum".to_owned()).at(path));
    }
    Ok(opened)
}
