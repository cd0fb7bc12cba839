//! The example of a junior night with rotating partners. Its children are invented.

use std::path::Path;

use chrono::NaiveDate;
use tournament::{Category, Criterion, PlayerForm, StagePlan, System, Tournament};

use crate::example::settings;
use crate::{Error, Session};

const SEED: u64 = 903;

/// Each player's name and birth year.
const PLAYERS: [(&str, u32); 11] = [
    ("Alva Rosén", 2012),
    ("Nellie Ström", 2012),
    ("Melker Lövgren", 2013),
    ("Love Engman", 2014),
    ("Idun Wiklander", 2014),
    ("Yasin Farah", 2015),
    ("Tuva Rehn", 2016),
    ("Olle Brisk", 2016),
    ("Selma Kvarn", 2017),
    ("Wei Chen", 2017),
    ("Ängla Östlund", 2018),
];

/// By round and table. The last round is still being played.
const RESULTS: [&[&str]; 4] = [&["2-0", "1-2"], &["2-1", "2-2"], &["0-2", "w1m fb2"], &["2-1"]];

impl Session {
    /// Creates the example of a junior night: 11 players, in the middle of round 4 of as many as
    /// there is time for. It never overwrites.
    pub fn create_junior_example(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::create_played(path.as_ref(), &registered()?, &RESULTS, |_, result| result.to_owned())
    }
}

fn registered() -> Result<Tournament, Error> {
    let settings = settings("Juniorkväll (exempel)", NaiveDate::from_ymd_opt(2026, 9, 3));
    let mut tournament = Tournament::new(settings, vec![StagePlan::new(System::Rotating)], SEED)?;
    let youngest = Category::new("Knattar", Criterion::BornFrom { year: 2016 }, 1);
    tournament.set_categories(vec![youngest])?;
    for (name, born) in PLAYERS {
        tournament.add_player(&PlayerForm { birth_year: Some(born), ..PlayerForm::named(name) })?;
    }
    Ok(tournament)
}
