//! The folder that holds the backups of one tournament at one path.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use chrono::{DateTime, NaiveDateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{Backup, Occasion};
use crate::disk::{Stamp, resolved};
use crate::error::shown;
use crate::format::Format;
use crate::link::{Link, Older, PATIENCE};
use crate::token;

const LABEL: &str = "about.json";
const TIME: &str = "%Y-%m-%dT%H%M%S%.3fZ";

/// A folder named `ID-HASH`, for the tournament's id and its path.
pub(super) struct Shelf {
    pub(super) folder: PathBuf,
    id: String,
    path_hash: String,
}

/// What a list of backups says about the tournament, without opening any of them.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Label {
    name: String,
    pub(super) path: String,
}

impl Shelf {
    /// Finds or makes the shelf. The folder above `place` must exist.
    pub(super) fn put_up(place: &Path, id: &str, path: &Path, name: &str) -> io::Result<Self> {
        let path_hash = hash_of(path);
        let folder = place.join(format!("{id}-{path_hash}"));
        for level in [place, &folder] {
            fs::create_dir(level).or_else(|error| level.is_dir().then_some(()).ok_or(error))?;
        }
        let shelf = Self { folder, id: id.to_owned(), path_hash };
        let label = Label { name: name.to_owned(), path: shown(path) };
        if shelf.label() != label {
            fs::write(shelf.folder.join(LABEL), serde_json::to_vec(&label)?)?;
        }
        Ok(shelf)
    }

    pub(super) fn all_in(place: &Path) -> Vec<Self> {
        let shelf = |folder: PathBuf| {
            let (id, path_hash) = folder.file_name()?.to_str()?.split_once('-')?;
            let (id, path_hash) = (id.to_owned(), path_hash.to_owned());
            token::is_token(&id).then_some(Self { folder, id, path_hash })
        };
        entries(place).filter_map(shelf).collect()
    }

    pub(super) fn id(&self) -> &str {
        &self.id
    }

    /// Blank if it is lost, which must not hide the backups.
    pub(super) fn label(&self) -> Label {
        let text = fs::read(self.folder.join(LABEL)).unwrap_or_default();
        serde_json::from_slice(&text).unwrap_or_default()
    }

    pub(super) fn path_for(&self, at: DateTime<Utc>, round: usize, occasion: Occasion) -> PathBuf {
        self.folder.join(format!("{}_round-{round}_{}.chock", at.format(TIME), occasion.code()))
    }

    /// Newest first.
    pub(super) fn backups(&self) -> Vec<Backup> {
        let label = self.label();
        let backup = |path: PathBuf| {
            let stem = path.file_name()?.to_str()?.strip_suffix(".chock")?;
            let (at, rest) = stem.split_once("_round-")?;
            let (round, code) = rest.split_once('_')?;
            Some(Backup {
                at: NaiveDateTime::parse_from_str(at, TIME).ok()?.and_utc(),
                round: round.parse().ok()?,
                occasion: Occasion::ALL.into_iter().find(|occasion| occasion.code() == code)?,
                name: label.name.clone(),
                original: label.path.clone().into(),
                path,
            })
        };
        let mut backups: Vec<_> = entries(&self.folder).filter_map(backup).collect();
        backups.sort_by_key(|backup| std::cmp::Reverse(backup.at));
        backups
    }

    pub(super) fn last_used(&self) -> Option<DateTime<Utc>> {
        self.backups().first().map(|backup| backup.at)
    }

    /// Removes the folder if it holds nothing but its label.
    pub(super) fn take_down(&self) -> io::Result<()> {
        fs::remove_file(self.folder.join(LABEL)).and_then(|()| fs::remove_dir(&self.folder))
    }
}

pub(super) fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The id of the tournament that is, or last was, at `path`.
pub(super) fn id_at(path: &Path, shelves: &[Shelf]) -> Option<String> {
    if let Ok((_, contents)) = Link::open(path, Format::CURRENT, Older::Leave, PATIENCE / 10) {
        return Some(contents.id);
    }
    // The id stands as plain text near the start, so it outlives most damage.
    let mut start = Vec::new();
    if Stamp::of(path).is_ok() {
        let _ = File::open(path).and_then(|file| file.take(256 * 1024).read_to_end(&mut start));
    }
    let (start, hash) = (String::from_utf8_lossy(&start), hash_of(path));
    let by_path = || {
        let from_here = shelves.iter().filter(|shelf| shelf.path_hash == hash);
        from_here.max_by_key(|shelf| shelf.last_used())
    };
    let by_id = shelves.iter().find(|shelf| start.contains(&shelf.id));
    by_id.or_else(by_path).map(|shelf| shelf.id.clone())
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
fn hash_of(path: &Path) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", shown(&resolved(path)).bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
