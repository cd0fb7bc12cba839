//! The files in tests/formats were saved by each format version, and must open whole for good.
//! Beside each is a record of what it held.

mod evenings;
mod make;
mod steps;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde_json::{Value, json};
use store::Store;
use tournament::Coded;

use crate::event::{Event, column};

fn folder_of(version: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../../tests/formats/{version}"))
}

fn version_of(file: &Path) -> u32 {
    Connection::open(file).unwrap().query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap()
}

fn texts(file: &Path, query: &str) -> Vec<String> {
    let file = Connection::open(file).unwrap();
    let mut query = file.prepare(query).unwrap();
    query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

/// The files of every version.
fn files() -> Vec<PathBuf> {
    let folders = (1..).map_while(|version| folder_of(version).read_dir().ok());
    let paths = folders.flatten().map(|file| file.unwrap().path());
    paths.filter(|path| path.extension() == Some("chock".as_ref())).collect()
}

/// Opening may migrate, so tests work on a copy.
fn copy_of(file: &Path) -> Event {
    let event = Event::unmade();
    fs::write(&event.file, fs::read(file).unwrap()).unwrap();
    event.run("history", &[]);
    event
}

pub(crate) fn of_format(version: u32, name: &str) -> Event {
    copy_of(&folder_of(version).join(name).with_extension("chock"))
}

/// What a file holds, with none of the wording that a later release may improve.
fn record(event: &Event) -> Value {
    let store = Store::open(&event.file).unwrap();
    let tournament = store.tournament();
    let round = |round: &tournament::Round| {
        let each = |of: &tournament::Match| json!({ "reasons": of.reasons, "rulings": of.rulings });
        json!({
            "pairings": event.json("pairings", &["--round", &round.number.to_string()]),
            "matches": round.matches.iter().map(each).collect::<Value>(),
            "notices": round.notices,
        })
    };
    // A stage's form is recorded as the two columns that files have.
    let stage = |plan: &tournament::StagePlan| {
        let mut fields = json!(plan);
        fields["target"] = json!(plan.form.and_then(|form| form.target()));
        fields["games"] = json!(plan.form.and_then(|form| form.games()));
        let classes = plan.classes.iter().map(|&id| &*tournament.category(id).unwrap().name);
        fields["classes"] = classes.collect();
        fields
    };
    let history = store.history().unwrap().into_iter();
    let reports = store.reports().iter();
    json!({
        "settings": event.json("set", &[]),
        "stages": tournament.stage_plans().iter().map(stage).collect::<Value>(),
        "categories": tournament.categories,
        "logo_bytes": tournament.logo.as_ref().map(|logo| logo.len()),
        "fees": tournament.settings.fee.map(|_| event.json("fees", &[])),
        "revealed": tournament.revealed.iter().map(|prize| match prize {
            tournament::AnyPrize::Place(own) => json!([own.place, own.team]),
            tournament::AnyPrize::Jury(own) => json!([own.name, own.winner]),
        }).collect::<Value>(),
        "jury": tournament.jury_prizes.iter().map(|own| json!([own.name, own.winner])).collect::<Value>(),
        "levels": tournament.people.iter().filter_map(|own| Some(json!([own.id, own.level?]))).collect::<Value>(),
        "teams": event.json("teams", &[]),
        "rounds": tournament.rounds.iter().map(round).collect::<Value>(),
        "standings": (!tournament.rounds.is_empty()).then(|| event.json("standings", &[])),
        "history": history.map(|line| json!([line.at, line.kind.code(), line.note])).collect::<Value>(),
        "reports": reports.map(|r| json!([r.key, r.result.to_string()])).collect::<Value>(),
    })
}

/// Equality, except that an object may have gained fields.
fn assert_holds(now: &Value, then: &Value, at: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().for_each(|(field, then)| {
            let now = now.get(field).unwrap_or_else(|| panic!("{at}.{field} is gone"));
            assert_holds(now, then, &format!("{at}.{field}"));
        }),
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_holds(now, then, &format!("{at}[{index}]"));
            }
        }
        _ => assert_eq!(now, then, "{at}"),
    }
}

#[test]
fn every_file_holds_what_it_held() {
    for file in files() {
        let then = serde_json::from_slice(&fs::read(file.with_extension("json")).unwrap()).unwrap();
        assert_holds(&record(&copy_of(&file)), &then, &file.display().to_string());
    }
}

#[test]
fn every_history_can_be_read_undone_and_redone() {
    for file in files() {
        let event = copy_of(&file);
        for language in ["sv", "en"] {
            let text = event.run("history", &["--lang", language]);
            assert!(!text.contains("history-") && !text.contains('{'), "{text}");
        }
        let mut store = Store::open(&event.file).unwrap();
        let (saved, mut steps) = (store.tournament().clone(), 0);
        while store.undo().unwrap().is_some() {
            steps += 1;
        }
        assert_eq!(store.tournament().people.len(), 0);
        (0..steps).for_each(|_| assert!(store.redo().unwrap().is_some()));
        assert_eq!(store.tournament(), &saved);
    }
}

#[test]
fn every_stored_step_leads_where_it_led() {
    for file in files() {
        let then = fs::read_to_string(file.with_extension("steps.txt")).unwrap();
        let now = steps::walk(&copy_of(&file));
        for (line, (now, then)) in (1..).zip(now.lines().zip(then.lines())) {
            assert_eq!(now, then, "line {line} of the steps of {}", file.display());
        }
        assert_eq!(now.lines().count(), then.lines().count());
    }
}

#[test]
fn old_files_get_the_tables_of_a_new_one_and_between_them_use_all() {
    let new = Event::new("", 0);
    // A table that was rebuilt is spaced otherwise than one that had columns added.
    let query =
        "SELECT replace(replace(sql, ' ', ''), char(10), '') FROM sqlite_schema ORDER BY name";
    let schema = |event: &Event| texts(&event.file, query);
    let tables = texts(&new.file, "SELECT name FROM sqlite_schema WHERE type = 'table'");
    let mut unused = BTreeSet::from_iter(tables);
    for file in files() {
        let old = copy_of(&file);
        assert_eq!(schema(&old), schema(&new), "a released migration has been edited");
        unused.retain(|table| texts(&old.file, &format!("SELECT '' FROM {table}")).is_empty());
    }
    assert!(folder_of(version_of(&new.file)).exists(), "this version has no files yet");
    assert_eq!(unused, BTreeSet::new());
}

#[test]
fn an_evening_saved_in_version_1_can_be_played_on() {
    let event = of_format(1, "swiss");
    event.run("redo", &[]);
    let round = &event.json("pairings", &[])["matches"];
    assert_eq!(column(round, "result"), json!(["br", "fb2", "w1 w2", "", "2-0"]));
    event.run("result", &["1=0-2", "4=2-1"]);
    assert_eq!(Store::open(&event.file).unwrap().reports(), []);
    assert_eq!(event.play_round()["round"], 5);
}
