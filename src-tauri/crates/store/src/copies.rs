//! Complete copies of an open tournament.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use crate::backups::{Backups, Occasion};
use crate::contents::Contents;
use crate::disk::{Draft, absolute, resolved};
use crate::error::{Error, Fault, shown};
use crate::history::Note;
use crate::open_file::{LOCK_TIMEOUT, check_pages, copy_in_memory};
use crate::store::{Store, new_database};

impl Store {
    /// Writes one complete file, history included. A file at `path` is replaced, or after a
    /// failure left as it was.
    pub fn save_copy(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let path = self.unless_own_file(path.as_ref())?;
        let copy = copy_in_memory(&self.file.connection).map_err(|fault| self.explain(fault))?;
        Draft::of(copy, &path).and_then(Draft::keep_replacing).map_err(|fault| fault.at(&path))
    }

    /// Carries on in a copy at `path`, for when the file cannot be written. If the file cannot be
    /// read either, the copy is made from memory, and its history starts over with `note`.
    /// Tells whether the history came along.
    pub fn continue_in(&mut self, path: impl AsRef<Path>, note: &Note) -> Result<bool, Error> {
        let path = self.unless_own_file(path.as_ref())?;
        let rescue = || -> Result<bool, Fault> {
            let whole = self.sound_copy().ok();
            let has_history = whole.is_some();
            let copy = whole.map_or_else(|| self.copy_from_memory(note), Ok)?;
            Draft::of(copy, &path)?.keep_replacing()?;
            Ok(has_history)
        };
        let has_history = rescue().map_err(|fault| fault.at(&path))?;
        *self = Self::open(path)?;
        Ok(has_history)
    }

    /// A copy of the file, if it can be read at once and still holds this tournament.
    fn sound_copy(&self) -> Result<Connection, Fault> {
        let original = &self.file.connection;
        original.busy_timeout(Duration::from_millis(500))?;
        let copied = copy_in_memory(original);
        original.busy_timeout(LOCK_TIMEOUT)?;
        let copy = copied?;
        check_pages(&copy)?;
        if Contents::read(&copy)?.id == self.id() {
            Ok(copy)
        } else {
            Err(Error::Replaced { path: shown(&self.path) }.into())
        }
    }

    fn copy_from_memory(&self, note: &Note) -> Result<Connection, Fault> {
        let copy = new_database(self.id(), self.tournament(), note)?;
        self.contents.slips.write(&copy)?;
        Ok(copy)
    }

    fn unless_own_file(&self, path: &Path) -> Result<PathBuf, Error> {
        let path = absolute(path)?;
        // A file that was deleted may be made again where it was.
        if path.exists() && resolved(&path) == resolved(&self.path) {
            return Err(Error::SameFile { path: shown(&path) });
        }
        Ok(path)
    }
}

impl Backups {
    /// Backs the file up in each place, thins out old backups, and gives an error for each place
    /// that failed.
    #[must_use]
    pub fn make(&self, store: &mut Store, occasion: Occasion) -> Vec<Error> {
        let made = self.make_each(&store.file.connection, &store.contents, &store.path, occasion);
        store.lacks_backup = false;
        made.into_iter().filter_map(Result::err).collect()
    }
}
