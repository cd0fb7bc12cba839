//! An open tournament file.

use std::path::Path;

use language::Language;
use store::Store;
use tournament::{Settings, StagePlan, Tournament};

use crate::deed::Deed;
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
        let deed = Deed::Created { name: tournament.settings.name.clone() };
        Ok(Self { store: Store::create(path, tournament, &deed.note())? })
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

    /// Picks up what other programs have done to the file, and says whether there was anything.
    pub fn refresh(&mut self) -> Result<bool, Error> {
        Ok(self.store.refresh()?)
    }

    /// Makes a change to the file as it now is, as one line of history and one step to undo.
    pub(crate) fn commit(
        &mut self,
        language: Language,
        change: impl FnOnce(&mut Tournament) -> Result<Deed, Error>,
    ) -> Result<Outcome, Error> {
        let mut outcome = self.store.change(|tournament| {
            let deed = change(tournament)?;
            Ok::<_, Error>((deed.note(), Outcome::of(&deed, tournament, language)))
        })?;
        self.back_up_after(&mut outcome, language);
        Ok(outcome)
    }

    /// Commits a change that writes all of `part` anew. The caller made it from what this session
    /// last read, so it would wipe out whatever another program has saved there since.
    pub(crate) fn overwrite<P: PartialEq>(
        &mut self,
        language: Language,
        part: impl Fn(&Tournament) -> P,
        change: impl FnOnce(&mut Tournament) -> Result<Deed, Error>,
    ) -> Result<Outcome, Error> {
        let seen = part(self.tournament());
        self.commit(language, |tournament| {
            if part(tournament) == seen { change(tournament) } else { Err(Error::ChangedMeanwhile) }
        })
    }
}

fn fresh_seed() -> u64 {
    // Lots need to be unforeseeable, not secret, so the clock will do where the system fails.
    getrandom::u64().unwrap_or_else(|_| chrono::Utc::now().timestamp_micros().unsigned_abs())
}
