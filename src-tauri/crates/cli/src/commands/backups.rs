//! Backups and copies.

use std::path::{Path, PathBuf};

use app::backups::{self, BackupView};
use language::{Language, say};
use serde_json::json;

use crate::arguments::File;
use crate::console::{Console, Done, Stop};
use crate::table::{Align, Table};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// List backups by round and time, or choose a second place for them
    Backups {
        /// The tournament file, which may be damaged or gone [default: every tournament]
        file: Option<PathBuf>,
        /// From now on, also put every backup in this folder, such as a USB stick
        #[arg(long, value_name = "FOLDER")]
        second_place: Option<PathBuf>,
        /// Stop using the second place
        #[arg(long, conflicts_with = "second_place")]
        no_second_place: bool,
    },
    /// Go back to the latest backup, or another; the replaced file is kept beside the new one
    Restore {
        #[command(flatten)]
        file: File,
        /// Take the latest backup from this round
        #[arg(long, value_name = "N")]
        round: Option<u32>,
        /// Take this file; `chock backups --json` gives the path of each backup
        #[arg(long, value_name = "BACKUP", conflicts_with = "round")]
        from: Option<PathBuf>,
    },
    /// Save a copy: one complete file, with the history
    Copy {
        #[command(flatten)]
        file: File,
        /// The new file
        copy: PathBuf,
        /// Overwrite COPY if it exists
        #[arg(long)]
        replace: bool,
    },
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Done {
        let language = console.language;
        match self {
            Self::Backups { file, second_place, no_second_place } => {
                let choosing = second_place.is_some() || no_second_place;
                if choosing {
                    backups::set_second_place(second_place.as_deref())?;
                }
                list(console, file.as_deref(), choosing)
            }
            Self::Restore { file, round, from } => restore(console, &file.path, round, from),
            Self::Copy { file, copy, replace } => {
                let session = file.open()?;
                if copy.is_file() && !replace {
                    return Err(Stop::Said(say!(
                        language,
                        "backup-copy-exists",
                        path = shown(&copy)
                    )));
                }
                session.save_copy(&copy)?;
                let said = || say!(language, "backup-copied", path = shown(&copy));
                console.show(&json!({ "copy": shown(&copy) }), said)
            }
        }
    }
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

fn list(console: Console, file: Option<&Path>, places_only: bool) -> Done {
    #[derive(serde::Serialize)]
    struct Listing {
        backups: Vec<BackupView>,
        folder: String,
        second_place: Option<String>,
    }

    let language = console.language;
    let listing = Listing {
        backups: backups::list(file, language),
        folder: shown(&backups::folder()),
        second_place: backups::second_place().as_deref().map(shown),
    };
    console.show(&listing, || {
        let folders = language.list([&listing.folder].into_iter().chain(&listing.second_place));
        let places = say!(language, "backup-places", folders = folders);
        match (&listing.backups[..], file) {
            _ if places_only => places,
            ([], None) => format!("{}\n{places}", console.word("backup-none")),
            ([], Some(file)) => say!(language, "backup-none-of-file", path = shown(file)),
            (backups, _) => format!("{}\n{places}", table(console, backups)),
        }
    })
}

fn table(console: Console, backups: &[BackupView]) -> Table {
    let headings = ["backup-when", "backup-what", "backup-tournament", "backup-file"];
    let mut table = Table::new(headings.map(|id| (console.word(id), Align::Left)));
    for BackupView { when, what, name, original, .. } in backups {
        table.row([when.clone(), what.clone(), name.clone(), shown(original)]);
    }
    table
}

fn restore(console: Console, file: &Path, round: Option<u32>, from: Option<PathBuf>) -> Done {
    let (language, path) = (console.language, shown(file));
    let (backup, said) = match from {
        Some(backup) => {
            let said = say!(language, "backup-restored", path = path, backup = shown(&backup));
            (backup, said)
        }
        None => {
            let BackupView { path: backup, what, when, .. } = latest(file, round, language)?;
            (backup, say!(language, "backup-restored-round", path = path, what = what, when = when))
        }
    };
    let kept = backups::restore(&backup, file)?.as_deref().map(shown);
    console.show(&json!({ "backup": shown(&backup), "replaced": kept }), || {
        let kept = kept.as_ref().map(|path| say!(language, "backup-kept-aside", path = path));
        format!("{said}\n{}", kept.unwrap_or_default())
    })
}

/// Passes over what earlier restores replaced, so that restoring twice gives the same file.
fn latest(file: &Path, round: Option<u32>, language: Language) -> Result<BackupView, Stop> {
    let fits = |backup: &BackupView| {
        backup.occasion != "restore" && round.is_none_or(|round| backup.round == round)
    };
    backups::list(Some(file), language).into_iter().find(fits).ok_or_else(|| {
        Stop::Said(match round {
            Some(round) => {
                say!(language, "backup-none-of-round", path = shown(file), round = round)
            }
            None => say!(language, "backup-none-of-file", path = shown(file)),
        })
    })
}
