//! Deletes a tournament file together with its backups.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::Backups;
use super::erase::remove;
use super::folder::{BackupFolder, hash_of};
use super::restore::put_aside_from;
use crate::disk::{Stamp, absolute};
use crate::error::{Error, Fault, shown};
use crate::open_file::{LOCK_TIMEOUT, connect};

/// All that goes when a tournament is deleted.
pub struct Deletion {
    /// The file, if it is still there, and those that restores have put aside from it.
    pub files: Vec<PathBuf>,
    pub backups: usize,
    /// The folders of its backups and its helpers.
    folders: Vec<PathBuf>,
}

impl Backups {
    /// A copy has backups of its own, and those that it shares with a file that is still there stay.
    pub fn deletion(&self, path: &Path) -> Result<Deletion, Error> {
        let path = absolute(path)?;
        let (own, here) = (self.of_file(&path), hash_of(&path));
        match crate::read(&path) {
            Err(error @ Error::Newer { .. }) => return Err(error),
            // What is damaged or gone is known for a tournament by its backups, or else its name.
            Err(Error::Missing { .. }) if !own.is_empty() => {}
            Err(error)
                if error.is_damaged() && path.extension().is_some_and(|own| own == "chock") => {}
            read => drop(read?),
        }
        let names: BTreeSet<_> =
            own.iter().filter_map(|backup| backup.path.parent()?.file_name()).collect();
        let is_own = |folder: &BackupFolder| {
            let original = folder.original();
            // A file on a stick that is not plugged in only seems to be gone.
            let has_moved = !original.exists() && original.parent().is_some_and(Path::exists);
            folder.path.file_name().is_some_and(|name| names.contains(name))
                && (folder.path_hash == here || has_moved)
        };
        let folders: Vec<_> = self.folders().into_iter().filter(is_own).collect();
        let helpers =
            folders.iter().map(|folder| self.helpers(&folder.id, &folder.original()).folder);
        Ok(Deletion {
            backups: folders.iter().map(|folder| folder.backups().len()).sum(),
            folders: folders.iter().map(|folder| folder.path.clone()).chain(helpers).collect(),
            files: path
                .exists()
                .then(|| path.clone())
                .into_iter()
                .chain(put_aside_from(&path))
                .collect(),
        })
    }
}

impl Deletion {
    /// The file goes first, so its backups stay if it cannot be deleted.
    pub fn carry_out(&self) -> Result<(), Error> {
        for file in &self.files {
            if Stamp::of(file)?.read_only {
                return Err(Error::ReadOnly { path: shown(file) });
            }
            // Unix would delete a file that another program is writing to.
            let locked = connect(file, LOCK_TIMEOUT)
                .and_then(|own| Ok(own.execute_batch("BEGIN EXCLUSIVE; COMMIT")?));
            if let Err(error @ Error::Locked { .. }) = locked.map_err(|fault| fault.at(file)) {
                return Err(error);
            }
        }
        self.files.iter().try_for_each(|file| remove(file))?;
        let mut folders = self.folders.iter().filter(|folder| folder.exists());
        folders.try_for_each(|folder| {
            fs::remove_dir_all(folder).map_err(|error| Fault::Io(error).at(folder))
        })
    }
}
