//! An open tournament file.

use std::path::Path;

use language::{Language, say};
use store::Store;
use tournament::{Settings, StagePlan, Tournament};
use views::{Call, Words};

use crate::changes::Change;
use crate::clock::now;
use crate::history_entry::{HistoryEntry, Record};
use crate::{Error, Outcome};

/// An open tournament file. What it reports as done is on disk.
pub struct Session {
    pub(crate) store: Store,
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
        Ok(Self { store: Store::create(path, tournament, &entry.note())? })
    }

    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(Self { store: Store::open(path)? })
    }

    pub fn path(&self) -> &Path {
        self.store.path()
    }

    pub fn tournament(&self) -> &Tournament {
        self.store.tournament()
    }

    /// What a phone must show to be served.
    pub fn room_code(&self) -> String {
        self.store.room_code()
    }

    /// Picks up what other programs have done to the file, and says whether there was anything.
    pub fn refresh(&mut self) -> Result<bool, Error> {
        Ok(self.store.refresh()?)
    }

    /// Makes a change to the file as it now is, as one line of history and one step to undo.
    pub(crate) fn commit<R: Into<Record>>(
        &mut self,
        language: Language,
        change: impl FnOnce(&mut Tournament) -> Result<R, Error>,
    ) -> Result<Outcome, Error> {
        self.commit_from(language, |_, tournament| Ok(change(tournament)?.into()))
    }

    /// `change` also gets the tournament as it was.
    fn commit_from(
        &mut self,
        language: Language,
        change: impl FnOnce(&Tournament, &mut Tournament) -> Result<Record, Error>,
    ) -> Result<Outcome, Error> {
        let mut outcome = self.store.change_from(|before, tournament| {
            let record = change(before, tournament)?;
            let mut cautions = tournament.follow_up(before, now().to_utc());
            cautions.extend(tournament.follow_payers());
            let mut outcome = Outcome::of(&record, before, tournament, language);
            let said = Words::new(language, tournament);
            outcome.notices.extend(said.all("caution", cautions));
            outcome.calls = Call::since(said, before);
            Ok::<_, Error>((record.note(), outcome))
        })?;
        self.back_up_after(&mut outcome, language);
        Ok(self.with_disk_notice(outcome, language))
    }

    pub(crate) fn with_disk_notice(&self, mut outcome: Outcome, language: Language) -> Outcome {
        let notice = self.store.last_sync_failed().then(|| say!(language, "saved-unconfirmed"));
        outcome.notices.extend(notice);
        outcome
    }

    /// Like [`commit`](Self::commit), and tells of whatever else the change leads to.
    pub(crate) fn amend(
        &mut self,
        language: Language,
        change: impl FnOnce(&mut Tournament) -> Result<HistoryEntry, Error>,
    ) -> Result<Outcome, Error> {
        self.commit(language, |tournament| {
            Ok(Record { far_reaching: true, ..change(tournament)?.into() })
        })
    }

    /// Commits a change that writes all of `part` anew. The caller made it from what this session
    /// last read, so it would wipe out whatever another program has saved there since.
    /// Its line of history names each value that it changed.
    pub(crate) fn overwrite<P: PartialEq>(
        &mut self,
        language: Language,
        part: impl Fn(&Tournament) -> P,
        change: impl FnOnce(&mut Tournament) -> Result<HistoryEntry, Error>,
    ) -> Result<Outcome, Error> {
        let seen = part(self.tournament());
        self.commit_from(language, |before, tournament| {
            if part(before) != seen {
                return Err(Error::ChangedMeanwhile);
            }
            let entry = change(tournament)?;
            Ok(Record { entry, changes: Change::between(before, tournament), far_reaching: true })
        })
    }
}

pub(crate) fn fresh_seed() -> u64 {
    // Lots need to be unforeseeable, not secret, so the clock will do where the system fails.
    getrandom::u64().unwrap_or_else(|_| chrono::Utc::now().timestamp_micros().unsigned_abs())
}
