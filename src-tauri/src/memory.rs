//! What is remembered between launches, as one file in the user's configuration folder.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::protocol::{Preferences, RecentFile};

const MOST_RECENT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    #[serde(flatten)]
    pub preferences: Preferences,
    pub recent: Vec<RecentFile>,
    /// Where the last new tournament was put.
    pub folder: Option<PathBuf>,
    /// Where else the club's tournaments are.
    pub club_folders: Vec<PathBuf>,
    /// An earlier release kept the club's different people here. They are moved to its folder.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub told_apart: Vec<[String; 2]>,
}

impl Memory {
    /// Nothing here is worth refusing to start for, so an unreadable file gives the defaults.
    pub(crate) fn load(file: &Path) -> Self {
        serde_json::from_slice(&std::fs::read(file).unwrap_or_default()).unwrap_or_default()
    }

    pub(crate) fn save(&self, file: &Path) -> std::io::Result<()> {
        let folder = file.parent().unwrap_or(file);
        std::fs::create_dir_all(folder)?;
        app::NewFile::write(file, &serde_json::to_vec_pretty(self)?)?.keep_replacing()
    }

    pub(crate) fn note_recent(&mut self, file: RecentFile) {
        self.forget(&file.path);
        self.recent.insert(0, file);
        self.recent.truncate(MOST_RECENT);
    }

    pub(crate) fn forget(&mut self, path: &Path) {
        self.recent.retain(|file| file.path != path);
    }
}
