//! An erasure that has begun. It is kept in the data folder, so that the next run gives the same
//! label to the same entries, although the details that told them apart are gone. Of a finished one
//! only the number is kept, so that nobody else gets its label.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use store::{Backups, NewFile};
use tournament::{Name, PersonId};

use crate::Error;

/// A person in one event, which its copies and backups share. The event is its id and its date.
pub(super) type Seat = (String, PersonId);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Job {
    /// The [`fingerprint`]s of the name, and of how the person was told from namesakes.
    pub name: Option<u16>,
    pub choice: u16,
    pub number: u32,
    pub label: String,
    pub seats: BTreeSet<Seat>,
    /// The namesakes' seats.
    pub spared: BTreeSet<Seat>,
}

/// Enough to tell a few jobs apart, and too little to tell a name by.
pub(super) fn fingerprint(text: &str) -> u16 {
    crc32fast::hash(Name::key(text).as_bytes()) as u16
}

fn folder() -> PathBuf {
    Backups::of_user().data("erasures")
}

impl Job {
    pub(super) fn all() -> Vec<Self> {
        let files = std::fs::read_dir(folder()).into_iter().flatten().flatten();
        files
            .filter_map(|file| serde_json::from_slice(&std::fs::read(file.path()).ok()?).ok())
            .collect()
    }

    fn file(&self) -> PathBuf {
        folder().join(format!("{}.json", self.number))
    }

    pub(super) fn is_begun(&self) -> bool {
        self.file().exists()
    }

    pub(super) fn save(&self) -> Result<(), Error> {
        let save = || -> std::io::Result<()> {
            std::fs::create_dir_all(folder())?;
            NewFile::write(&self.file(), &serde_json::to_vec(self)?)?.keep_replacing()
        };
        let path = folder().display().to_string();
        Ok(save().map_err(|error| store::Error::Unavailable { path, cause: error.to_string() })?)
    }

    pub(super) fn finish(&self) -> Result<(), Error> {
        Self { number: self.number, ..Self::default() }.save()
    }
}
