//! Backups and copies. Backups are found and restored with no session, since the file may be one
//! that does not open.

use std::path::{Path, PathBuf};

use chrono::{DateTime, Local, Utc};
use language::{Language, say};
use serde::Serialize;
use store::Error::Moved;
use store::{Backup, Backups, Loss, Occasion, Store};
use tournament::Coded;
use tournament::{Lost, NextStep};

use crate::history_entry::HistoryEntry;
use crate::{Error, Session};

/// How many names are listed for one kind of loss. The rest are only counted.
const MOST_NAMED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct BackupView {
    /// The backup's own file.
    pub path: PathBuf,
    /// How many rounds had been paired.
    pub round: u32,
    /// `imported`, `closed`, `paired`, `finished`, `migration` or `restore`.
    pub occasion: &'static str,
    pub at: DateTime<Utc>,
    /// The same moment on this computer's clock, in words.
    pub when: String,
    /// Such as "Round 3 paired".
    pub what: String,
    /// The name that the tournament then had.
    pub name: String,
    /// The file that it is a backup of.
    pub original: PathBuf,
    /// The backup cannot be restored.
    pub damaged: bool,
}

/// What a restore has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Restored {
    /// Where the file that was replaced is kept, if there was one.
    pub replaced: Option<PathBuf>,
    /// How many of that file's results are gone, if it could be read.
    pub results_lost: Option<usize>,
    pub loss: LossView,
}

/// All that a restore gives up, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct LossView {
    pub lead: String,
    pub items: Vec<String>,
}

impl LossView {
    /// Until the restore `is_done`, the lead is empty if there is nothing to ask about.
    fn of(loss: &Loss, is_done: bool, language: Language) -> Self {
        let item = |lost: &Lost| {
            let mut fields = serde_json::json!(lost);
            if let Lost::Payments { sum, .. } | Lost::RemovedPayments { sum, .. } = lost {
                fields["sum"] = views::money(language, *sum).into();
            }
            if let Some(names) = fields.get_mut("names").and_then(|names| names.as_array_mut())
                && names.len() > MOST_NAMED
            {
                let count = names.drain(MOST_NAMED - 1..).count();
                names.push(say!(language, "lost-more", count = count).into());
            }
            language.describe("lost", &fields)
        };
        let (lead, items) = match loss {
            Loss::Changes(lost) if !lost.is_empty() => {
                (say!(language, "backup-lost", done = is_done), lost.iter().map(item).collect())
            }
            Loss::OtherTournament { name, .. } => {
                (say!(language, "backup-replaces-other", name = name, done = is_done), Vec::new())
            }
            Loss::Changes(_) | Loss::Nothing if !is_done => Default::default(),
            Loss::Changes(_) => (say!(language, "backup-lost-nothing"), Vec::new()),
            Loss::Unknown | Loss::Nothing => (say!(language, "backup-lost-unknown"), Vec::new()),
        };
        Self { lead, items }
    }
}

/// The folder that gets every backup.
pub fn folder() -> PathBuf {
    Backups::of_user().folder()
}

/// The folder, such as a USB stick, that the user wants every backup in as well.
pub fn second_place() -> Option<PathBuf> {
    Backups::of_user().second_place()
}

/// Chooses the second place, or none, for all of this user's tournaments.
pub fn set_second_place(folder: Option<&Path>) -> Result<(), Error> {
    Ok(Backups::of_user().set_second_place(folder)?)
}

/// The backups of a file, which may be damaged or missing, or else of every tournament. The
/// latest is first.
pub fn list(file: Option<&Path>, language: Language) -> Vec<BackupView> {
    let backups = Backups::of_user();
    let view = |Backup { path, at, round, occasion, name, original, damaged, .. }| {
        let local = at.with_timezone(&Local);
        let when = format!("{} {}", language.date(local.date_naive()), language.time(local.time()));
        let what = match occasion {
            Occasion::Imported => say!(language, "backup-imported", round = round),
            Occasion::Closed => say!(language, "backup-closed", round = round),
            Occasion::Paired => say!(language, "backup-paired", round = round),
            Occasion::Finished => say!(language, "backup-finished", round = round),
            Occasion::Migration => say!(language, "backup-migration", round = round),
            Occasion::Restore => say!(language, "backup-restore", round = round),
        };
        BackupView {
            path,
            round,
            occasion: occasion.code(),
            at,
            when,
            what,
            name,
            original,
            damaged,
        }
    };
    file.map_or_else(|| backups.all(), |file| backups.of_file(file)).into_iter().map(view).collect()
}

/// Whether the file is there, and sound.
pub fn opens(file: &Path) -> bool {
    store::read(file).is_ok()
}

/// What the user should know before `backup` takes the place of `file`, if anything would go.
pub fn warning(backup: &Path, file: &Path, language: Language) -> Result<Option<LossView>, Error> {
    let loss = LossView::of(&Backups::of_user().loss(backup, file)?, false, language);
    Ok(Some(loss).filter(|loss| !loss.lead.is_empty()))
}

/// Puts `backup` in the place of `file`.
pub fn restore(backup: &Path, file: &Path, language: Language) -> Result<Restored, Error> {
    let note = |round, loss: &Loss| {
        let results = loss.results().filter(|_| matches!(loss, Loss::Changes(_)));
        HistoryEntry::Restored { round, results }.note()
    };
    let (replaced, loss) = Backups::of_user().restore(backup, file, note)?;
    Ok(Restored {
        replaced,
        results_lost: loss.results(),
        loss: LossView::of(&loss, true, language),
    })
}

/// Takes a file that does not match its digest to be right as it is, and tells whether it was such.
pub fn accept(file: &Path) -> Result<bool, Error> {
    Ok(store::accept(file, &HistoryEntry::Accepted.note())?)
}

/// What goes when a tournament is deleted.
#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct DeletionView {
    pub files: Vec<PathBuf>,
    pub backups: usize,
    pub summary: String,
    /// That the second place is not there, so that its backups stay.
    pub warning: Option<String>,
}

/// Tells what deleting a tournament with its backups would take or, `for_good`, deletes it.
pub fn delete(file: &Path, for_good: bool, language: Language) -> Result<DeletionView, Error> {
    let deletion = Backups::of_user().deletion(file)?;
    for_good.then(|| deletion.carry_out()).transpose()?;
    let (files, backups) = (deletion.files, deletion.backups.len());
    let (path, aside) = (
        file.display().to_string(),
        files.iter().filter(|own| own.file_name() != file.file_name()).count(),
    );
    let away = second_place().filter(|own| !own.is_dir()).map(|own| own.display().to_string());
    Ok(DeletionView {
        summary: say!(
            language,
            "delete-summary",
            done = for_good,
            path = path,
            backups = backups,
            aside = aside
        ),
        warning: away.map(|path| say!(language, "delete-second-place", path = path)),
        files,
        backups,
    })
}

impl Session {
    /// Writes one complete file, in place of any at `path`.
    pub fn save_copy(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        Ok(self.store.save_copy(path)?)
    }

    /// Carries on in a copy at `path`, after a change that could not be saved.
    pub fn continue_in(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        let helpers = self.helpers();
        self.store.continue_in(path, &HistoryEntry::ContinuedInCopy.note())?;
        self.helpers().take_over(&helpers);
        Ok(())
    }

    /// Moves the open file to `path`.
    pub fn move_to(&mut self, path: &Path) -> Result<(), Error> {
        let (old, helpers) = (self.path().to_owned(), self.helpers());
        self.save_copy(path)?;
        self.store = Store::open(path)?;
        self.helpers().take_over(&helpers);
        // A mail program may keep its attachment read-only, and removes it later itself.
        let _ = std::fs::remove_file(old);
        Ok(())
    }

    /// For when the file is closed: makes a backup if it has been changed since the last one, and
    /// anybody has entered. It gives a notice for each place where that failed.
    pub fn back_up_changes(&mut self, language: Language) -> Vec<String> {
        let is_due = self.store.lacks_backup() && !self.tournament().people.is_empty();
        // A file that has been deleted while it was open can still be read.
        let is_own = |file: &mut Store| matches!(file.refresh(), Ok(_) | Err(Moved { .. }));
        match is_due && is_own(&mut self.store) {
            true => self.back_up(Occasion::Closed, language),
            false => Vec::new(),
        }
    }

    /// Makes a backup if the change has paired a round, imported a list or left the tournament
    /// finished.
    pub(crate) fn back_up_after(
        &mut self,
        change: &HistoryEntry,
        language: Language,
    ) -> Vec<String> {
        let occasion = match change {
            HistoryEntry::Paired { .. } => Occasion::Paired,
            HistoryEntry::Imported { .. }
            | HistoryEntry::ImportedWithPayments { .. }
            | HistoryEntry::PaymentsImported { .. } => Occasion::Imported,
            _ if self.tournament().next_step() == NextStep::Finished => Occasion::Finished,
            _ => return Vec::new(),
        };
        self.back_up(occasion, language)
    }

    /// Makes a backup, and gives a notice for each place where that failed.
    fn back_up(&mut self, occasion: Occasion, language: Language) -> Vec<String> {
        let warning = |error| {
            let error = serde_json::to_value(error).unwrap_or_default();
            let [code, path] =
                ["code", "path"].map(|field| error[field].as_str().unwrap_or_default());
            say!(language, "backup-failed", code = code, path = path)
        };
        Backups::of_user().make(&mut self.store, occasion).into_iter().map(warning).collect()
    }
}
