//! The folder that holds the backups of one tournament at one path.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::backup::{Backup, FileName};
use crate::disk::resolved;
use crate::error::shown;
use crate::token;

const LABEL: &str = "about.json";

/// A folder named `ID-HASH`, for the tournament's id and its path.
pub(super) struct BackupFolder {
    pub(super) path: PathBuf,
    pub(super) id: String,
    pub(super) path_hash: String,
}

/// What is known of the tournament without opening a backup.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Label {
    name: String,
    path: String,
}

impl BackupFolder {
    /// Finds or makes the folder. The one above `place` must exist.
    pub(super) fn make(place: &Path, id: &str, original: &Path, name: &str) -> io::Result<Self> {
        let path_hash = hash_of(original);
        let path = place.join(format!("{id}-{path_hash}"));
        for level in [place, &path] {
            fs::create_dir(level).or_else(|error| level.is_dir().then_some(()).ok_or(error))?;
        }
        let folder = Self { path, id: id.to_owned(), path_hash };
        folder.set_label(&Label { name: name.to_owned(), path: shown(original) }).map(|()| folder)
    }

    fn set_label(&self, label: &Label) -> io::Result<()> {
        if self.label() != *label {
            fs::write(self.path.join(LABEL), serde_json::to_vec(label)?)?;
        }
        Ok(())
    }

    /// The path of a file that is still there stays, since the file is found by it.
    pub(super) fn rename(&self, new: impl Fn(&str) -> String) -> io::Result<()> {
        let Label { name, path } = self.label();
        let path = if self.original_is_gone() { new(&path) } else { path };
        self.set_label(&Label { name: new(&name), path })
    }

    pub(super) fn all_in(place: &Path) -> Vec<Self> {
        let folder = |path: PathBuf| {
            let (id, path_hash) = path.file_name()?.to_str()?.split_once('-')?;
            let (id, path_hash) = (id.to_owned(), path_hash.to_owned());
            token::is_token(&id).then_some(Self { path, id, path_hash })
        };
        entries(place).filter_map(folder).collect()
    }

    /// Blank if it is lost, which must not hide the backups.
    fn label(&self) -> Label {
        let text = fs::read(self.path.join(LABEL)).unwrap_or_default();
        serde_json::from_slice(&text).unwrap_or_default()
    }

    pub(super) fn original_is_gone(&self) -> bool {
        !Path::new(&self.label().path).exists()
    }

    /// As the label and their file names describe them, in no order.
    pub(super) fn backups(&self) -> Vec<Backup> {
        let label = self.label();
        let backup = |path: PathBuf| {
            let FileName { at, round, occasion, .. } = FileName::of(&path)?;
            let (name, original) = (label.name.clone(), label.path.clone().into());
            Some(Backup { path, at, round, occasion, name, original, damaged: false })
        };
        entries(&self.path).filter_map(backup).collect()
    }

    pub(super) fn last_used(&self) -> Option<DateTime<Utc>> {
        self.backups().iter().map(|backup| backup.at).max()
    }
}

pub(super) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
pub(super) fn hash_of(path: &Path) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", shown(&resolved(path)).bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
