//! An open tournament file.

use std::path::Path;
use std::sync::Arc;

use language::{Language, say};
use store::{Kind, Store};
use tournament::{Settings, StagePlan, Tournament};
use views::Context;
use views::club::KnownPerson;

use crate::clock::now;
use crate::history_entry::{HistoryEntry, Signature, describe_line};
use crate::{Change, Command, Error, Outcome, Seen, people};

/// An open tournament file. What it reports as done is on disk.
pub struct Session {
    pub(crate) store: Store,
    /// The people of the club's other events, whom the door finds too. Empty until they are read.
    pub club: Arc<[KnownPerson]>,
}

impl Session {
    /// Creates a file, and never overwrites one. With no seed, the system supplies one.
    pub fn create(
        path: impl AsRef<Path>,
        settings: Settings,
        stages: Vec<StagePlan>,
        seed: Option<u64>,
    ) -> Result<Self, Error> {
        let tournament = Tournament::new(settings, stages, seed.unwrap_or_else(fresh_seed))?;
        Self::create_from(path.as_ref(), &tournament)
    }

    pub(crate) fn create_from(path: &Path, tournament: &Tournament) -> Result<Self, Error> {
        let entry = HistoryEntry::Created { name: tournament.settings.name.clone() };
        Ok(Self { store: Store::create(path, tournament, &entry.note())?, club: Arc::default() })
    }

    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(Self { store: Store::open(path)?, club: Arc::default() })
    }

    pub fn path(&self) -> &Path {
        self.store.path()
    }

    pub fn tournament(&self) -> &Tournament {
        self.store.tournament()
    }

    /// The code that a phone must give to be served.
    pub fn room_code(&self) -> String {
        self.store.room_code()
    }

    /// Picks up what other programs have done to the file, and says whether there was anything.
    pub fn refresh(&mut self) -> Result<bool, Error> {
        Ok(self.store.refresh()?)
    }

    /// Does all of the command and saves it, or does nothing. It is the one way to change a file.
    ///
    /// A change is made to the file as it now is, under its lock, and is refused unless that still
    /// has what the user has `seen`. With `None`, that is what this session last read.
    pub fn execute(
        &mut self,
        command: impl Into<Command>,
        seen: Option<Seen>,
        language: Language,
    ) -> Result<Outcome, Error> {
        self.execute_as(None, command.into(), seen, language)
    }

    /// As [`execute`](Self::execute), `by` a helper or else the desk.
    pub(crate) fn execute_as(
        &mut self,
        by: Option<&Signature>,
        command: Command,
        seen: Option<Seen>,
        language: Language,
    ) -> Result<Outcome, Error> {
        let mut outcome = match command {
            Command::Change(change) => {
                // A list with nothing new needs no write, so a read-only file is no error.
                if let Change::Import { list, choices } = &*change {
                    self.refresh()?;
                    if list.adds_nothing(self.tournament(), choices)? {
                        let summary = say!(language, "import-new", teams = 0, players = 0);
                        return Ok(Outcome::saying(summary));
                    }
                }
                let is_import = matches!(*change, Change::Import { .. });
                let seen = seen.or_else(|| Seen::replaced_by(&change, self.tournament()));
                let (reports, club) = (self.store.reports().to_vec(), self.club.clone());
                let (entry, mut outcome) = self.store.change(|before, after| {
                    seen.map(|seen| seen.check(before)).transpose()?;
                    let entry = change.apply(after, &reports)?;
                    if is_import {
                        people::recall_levels(after, before, &club)?;
                    }
                    let note = Signature::put_on(entry.note_of(before, after), by);
                    let cautions = after.complete_change(before, now().to_utc());
                    let outcome =
                        Outcome::of(Context::new(language, after), before, &entry, &note, cautions);
                    Ok::<_, Error>((note, (entry, outcome)))
                })?;
                // These notices name folders, which are the desk's own business.
                let unbacked = self.back_up_after(&entry, language);
                outcome.notices.extend(unbacked.into_iter().filter(|_| by.is_none()));
                outcome
            }
            Command::Undo => self.undo(None, language)?,
            Command::Revert { line } => self.revert(line, by, language)?,
            Command::Redo => {
                let note = self.store.redo()?.ok_or(Error::NothingToRedo)?;
                Outcome::saying(describe_line(language, Kind::Redid, &note))
            }
            Command::DismissReports { reports } => {
                self.store.dismiss_reports(&reports)?;
                Outcome::saying(say!(language, "reports-dismissed", reports = reports.len()))
            }
        };
        let unconfirmed = self.store.last_sync_failed();
        outcome.notices.extend(unconfirmed.then(|| say!(language, "saved-unconfirmed")));
        Ok(outcome)
    }
}

pub(crate) fn fresh_seed() -> u64 {
    // A draw must be unpredictable but not secret, so the clock will do as a fallback.
    getrandom::u64().unwrap_or_else(|_| chrono::Utc::now().timestamp_micros().unsigned_abs())
}
