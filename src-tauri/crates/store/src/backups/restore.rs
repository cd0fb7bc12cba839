//! Puts a backup in the place of a file.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::Local;
use rusqlite::Connection;

use super::{Backups, Occasion};
use crate::contents::Contents;
use crate::copies::copy_pages;
use crate::disk::{Draft, absolute, journal_of, resolved};
use crate::error::{Error, Fault, shown};
use crate::format::Format;
use crate::link::{Link, Older, PATIENCE};

impl Backups {
    /// Makes the file at `path` what `backup` is. Whatever was there, sound or damaged, is kept
    /// beside it under the name that this gives.
    pub fn restore(
        &self,
        backup: impl AsRef<Path>,
        path: impl AsRef<Path>,
    ) -> Result<Option<PathBuf>, Error> {
        let (backup, path) = (absolute(backup.as_ref())?, absolute(path.as_ref())?);
        let (source, _) = Link::open(&backup, Format::CURRENT, Older::Leave, PATIENCE)?;
        if resolved(&backup) == resolved(&path) {
            return Err(Error::SameFile { path: shown(&path) });
        }
        let source = &source.connection;
        let older = Older::Migrate(&|| self.clone());
        let restored = match Link::open(&path, Format::CURRENT, older, PATIENCE) {
            Ok((link, _)) if link.stamp.read_only => {
                return Err(Error::ReadOnly { path: shown(&path) });
            }
            Ok((link, _)) => self.overwrite(source, link.connection, &path).map(Some),
            Err(error) if error.is_damaged() => displace(source, &path).map(Some),
            Err(Error::Missing { .. }) => {
                Draft::copy_of(source, &path).and_then(Draft::keep_as_new).map(|()| None)
            }
            Err(error) => return Err(error),
        };
        restored.map_err(|fault| fault.at(&path))
    }

    /// Writes through SQLite, so that programs with the file open see an ordinary change.
    fn overwrite(
        &self,
        source: &Connection,
        mut file: Connection,
        path: &Path,
    ) -> Result<PathBuf, Fault> {
        // The lock stays until the connection closes, so nothing is saved after the copy aside.
        file.execute_batch("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; COMMIT")?;
        let aside = name_aside(path);
        Draft::copy_of(&file, &aside)?.keep_as_new()?;
        // The copy aside is enough to go on with, should the backups fail.
        self.make_each(&file, &Contents::read(&file)?, path, Occasion::Restore);
        copy_pages(source, &mut file)?;
        Ok(aside)
    }
}

/// Moves a file that does not open out of the way, once its replacement is written.
fn displace(source: &Connection, path: &Path) -> Result<PathBuf, Fault> {
    let (draft, aside, journal) =
        (Draft::copy_of(source, path)?, name_aside(path), journal_of(path));
    fs::rename(path, &aside)?;
    if journal.exists() {
        fs::rename(journal, journal_of(&aside))?;
    }
    draft.keep_as_new().inspect_err(|_| drop(fs::rename(&aside, path)))?;
    Ok(aside)
}

/// `NAME.2026-12-13-190512.chock`, with a further number if that is taken.
fn name_aside(path: &Path) -> PathBuf {
    let time = Local::now().format("%Y-%m-%d-%H%M%S");
    let (mut aside, mut number) = (path.with_extension(format!("{time}.chock")), 1);
    while aside.symlink_metadata().is_ok() {
        number += 1;
        aside = path.with_extension(format!("{time}-{number}.chock"));
    }
    aside
}
