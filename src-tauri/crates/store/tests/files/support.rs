//! Tournaments in temporary folders, and changes to make to them.

use std::fs;
use std::path::{Path, PathBuf};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use rusqlite::Connection;
use serde_json::json;
use store::{Error, Store};
use tempfile::TempDir;
use tournament::*;

pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn join(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `lucia.chock`: a round robin for six teams, with round 1 paired.
    pub(crate) fn evening(&self) -> Store {
        evening_at(&self.join("lucia.chock"))
    }
}

pub(crate) fn evening_at(path: &Path) -> Store {
    let mut store = Store::create(path, &field(Format::RoundRobin, 6), &json!("new")).unwrap();
    pair(&mut store);
    store
}

pub(crate) fn field(format: Format, teams: usize) -> Tournament {
    let mut tournament =
        Tournament::new(Settings::new("Luciachock"), format.stages(teams), u64::MAX - 13).unwrap();
    let forms = Vec::from_iter((1..=teams).map(team));
    let players = Vec::from_iter(forms.iter().flat_map(TeamForm::members).cloned());
    match tournament.rotates_partners() {
        true => tournament.sign_up(&[], &players).unwrap(),
        false => tournament.sign_up(&forms, &[]).unwrap(),
    }
    tournament
}

pub(crate) fn team(number: usize) -> TeamForm {
    let players = ["Åsa", "O'Neill"].map(|name| PlayerForm::named(format!("{name} {number}")));
    TeamForm::new(format!("Lag \"{number}\"; --"), players)
}

/// Saves a change that the rules allow.
pub(crate) fn edit<T>(
    store: &mut Store,
    note: &str,
    change: impl FnOnce(&mut Tournament) -> Result<T, Refusal>,
) -> Result<T, Error> {
    store.change(|_, tournament| Ok((json!(note), change(tournament).unwrap())))
}

pub(crate) fn pair(store: &mut Store) {
    edit(store, "pair", |t| t.pair(&PairRequest::default())).unwrap();
}

/// Enters a result in the latest round.
pub(crate) fn enter(store: &mut Store, table: u32, result: &str) -> Result<(), Error> {
    edit(store, result, |t| {
        t.set_results(vec![(t.match_at(t.paired_rounds(), table)?, result.parse().unwrap())])
    })
}

pub(crate) fn report_by_slip(store: &mut Store, round: u32) {
    let token = store.slip_tokens(round).unwrap().into_values().next().unwrap();
    store.file_report(None, &store::Via::Slip(token), &"2-0".parse().unwrap()).unwrap();
}

/// Gives each open match of the latest round a result.
pub(crate) fn finish_round(t: &mut Tournament) -> Result<(), Refusal> {
    let round = t.round_or_latest(None)?;
    let results =
        t.open_matches(round).map(|open| (round.key(open), "w1m b2 fb1".parse().unwrap()));
    t.set_results(results.collect())
}

pub(crate) fn notes(store: &Store) -> Vec<String> {
    let lines = store.history().unwrap().into_iter();
    lines.map(|line| format!("{} {}", line.kind.code(), line.note.as_str().unwrap())).collect()
}

/// Asserts that the file holds what the store shows.
pub(crate) fn assert_saved(store: &Store) {
    assert_eq!(Store::open(store.path()).unwrap().tournament(), store.tournament());
}

/// The `code` of the error.
pub(crate) fn code<T>(result: Result<T, Error>) -> String {
    json!(result.err().expect("an error"))["code"].as_str().unwrap().to_owned()
}

/// Another program's way into the file, with no regard for its constraints.
pub(crate) fn tamper(path: &Path, sql: &str) -> Connection {
    let connection = Connection::open(path).unwrap();
    let careless = "PRAGMA foreign_keys = OFF; PRAGMA synchronous = OFF";
    connection.execute_batch(&format!("{careless}; {sql}")).unwrap();
    connection
}

pub(crate) fn set_read_only(path: &Path, read_only: bool) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(read_only);
    fs::set_permissions(path, permissions).unwrap();
}

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub(crate) fn toss(&mut self) -> bool {
        self.below(2) == 0
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
