//! Backups: where they are kept, and how they are made.

mod restore;
mod shelf;
mod thinning;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use chrono::{DateTime, SubsecRound, Utc};
use rusqlite::Connection;
use serde::Serialize;

use self::shelf::Shelf;
use crate::contents::Contents;
use crate::disk::{Draft, absolute};
use crate::error::{Error, Fault, shown};
use crate::store::Store;

/// The folder for what the program keeps for this user: `CHOCK_DATA_DIR` if that is set, or else
/// `chock` in the system's folder for such data.
pub fn data_folder() -> PathBuf {
    let chosen = env::var_os("CHOCK_DATA_DIR").and_then(|folder| std::path::absolute(folder).ok());
    chosen.unwrap_or_else(|| dirs::data_dir().unwrap_or_else(env::temp_dir).join("chock"))
}

/// Why a backup was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Occasion {
    /// A round had just been paired.
    Paired,
    /// The last result had just come in.
    Finished,
    /// The file was about to get a newer format.
    Migration,
    /// The file was about to be replaced by a backup.
    Restore,
}

impl Occasion {
    const ALL: [Self; 4] = [Self::Paired, Self::Finished, Self::Migration, Self::Restore];

    /// The name that it has in file names and in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Paired => "paired",
            Self::Finished => "finished",
            Self::Migration => "migration",
            Self::Restore => "restore",
        }
    }
}

/// A complete tournament file, as it was at some moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Backup {
    pub path: PathBuf,
    pub at: DateTime<Utc>,
    /// How many rounds had been paired.
    pub round: u32,
    pub occasion: Occasion,
    /// The tournament's name.
    pub name: String,
    /// The file that it is a backup of.
    pub original: PathBuf,
}

/// One user's backups: in the data folder, and in a second place if the user has chosen one.
#[derive(Clone, Debug)]
pub struct Backups {
    data_folder: PathBuf,
}

impl Backups {
    /// Those in the [`data_folder`].
    pub fn of_user() -> Self {
        Self::in_folder(data_folder())
    }

    /// Those of a user with this data folder.
    pub fn in_folder(data_folder: impl Into<PathBuf>) -> Self {
        Self { data_folder: data_folder.into() }
    }

    /// The first place.
    pub fn folder(&self) -> PathBuf {
        self.data_folder.join("backups")
    }

    /// The folder, such as a USB stick, that also gets every backup.
    pub fn second_place(&self) -> Option<PathBuf> {
        serde_json::from_slice(&fs::read(self.second_place_file()).ok()?).ok()?
    }

    /// Chooses the second place, which must be a folder that can be written to, or none.
    pub fn set_second_place(&self, folder: Option<&Path>) -> Result<(), Error> {
        let folder = folder.map(absolute).transpose()?;
        if let Some(folder) = &folder {
            tempfile::tempfile_in(folder).map_err(|error| in_folder(error.into(), folder))?;
        }
        let file = self.second_place_file();
        let save = || -> io::Result<()> {
            fs::create_dir_all(&self.data_folder)?;
            fs::write(&file, serde_json::to_vec(&folder)?)
        };
        save().map_err(|error| Fault::Io(error).at(&file))
    }

    fn second_place_file(&self) -> PathBuf {
        self.data_folder.join("second-backup-place.json")
    }

    /// The folders that hold shelves, the first place first.
    fn places(&self) -> Vec<PathBuf> {
        let second = self.second_place().map(|folder| folder.join("chock-backups"));
        [self.folder()].into_iter().chain(second).collect()
    }

    /// Backs the file up in each place, thins out old backups, and gives an error for each place
    /// that failed.
    #[must_use]
    pub fn make(&self, store: &Store, occasion: Occasion) -> Vec<Error> {
        let made = self.make_each(&store.link.connection, &store.contents, &store.path, occasion);
        made.into_iter().filter_map(Result::err).collect()
    }

    /// Like [`make`](Self::make), for a step that must not be taken with no backup at all.
    pub(crate) fn require(
        &self,
        file: &Connection,
        contents: &Contents,
        path: &Path,
        occasion: Occasion,
    ) -> Result<(), Error> {
        let made = self.make_each(file, contents, path, occasion);
        made.into_iter().reduce(|first, second| second.or(first)).unwrap_or(Ok(()))
    }

    fn make_each(
        &self,
        file: &Connection,
        contents: &Contents,
        path: &Path,
        occasion: Occasion,
    ) -> Vec<Result<(), Error>> {
        let (now, tournament) = (Utc::now().trunc_subsecs(3), &contents.tournament);
        let make_in = |place: &Path| -> Result<(), Fault> {
            let shelf = Shelf::put_up(place, &contents.id, path, &tournament.settings.name)?;
            let backup = shelf.path_for(now, tournament.rounds.len(), occasion);
            Draft::copy_of(file, &backup)?.keep_replacing()?;
            thinning::thin(&shelf, &backup);
            thinning::sweep(place, now);
            Ok(())
        };
        // Only the data folder is made: a stick that is not plugged in must stay missing.
        let _ = fs::create_dir_all(&self.data_folder);
        let places = self.places();
        places.iter().map(|place| make_in(place).map_err(|fault| in_folder(fault, place))).collect()
    }

    /// The backups of the tournament at `path`, newest first, also those made while it had
    /// another path. If the file is missing or tells nothing, they are those of the last
    /// tournament that was backed up from there.
    pub fn of_file(&self, path: impl AsRef<Path>) -> Vec<Backup> {
        let shelves = self.shelves();
        let id = absolute(path.as_ref()).ok().and_then(|path| shelf::id_at(&path, &shelves));
        newest_first(shelves.iter().filter(|shelf| Some(shelf.id()) == id.as_deref()))
    }

    /// The backups of every tournament, newest first.
    pub fn all(&self) -> Vec<Backup> {
        newest_first(&self.shelves())
    }

    fn shelves(&self) -> Vec<Shelf> {
        self.places().iter().flat_map(|place| Shelf::all_in(place)).collect()
    }
}

/// A backup that is in both places is listed once.
fn newest_first<'a>(shelves: impl IntoIterator<Item = &'a Shelf>) -> Vec<Backup> {
    let mut backups: Vec<_> = shelves.into_iter().flat_map(Shelf::backups).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.at));
    backups.dedup_by(|a, b| (a.at, &a.original) == (b.at, &b.original));
    backups
}

fn in_folder(fault: Fault, folder: &Path) -> Error {
    match fault.at(folder) {
        Error::NoSuchFolder { .. } => Error::MissingFolder { path: shown(folder) },
        error => error,
    }
}
