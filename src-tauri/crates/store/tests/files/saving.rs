//! Creating, changing, the history, and two programs on one file.

use std::fs;

use serde_json::json;
use store::{Error, Store};
use tournament::{Format, PairRequest};

use crate::support::*;

#[test]
fn creating_never_overwrites_and_leaves_nothing_behind() {
    let folder = Folder::new();
    let create = |name| Store::create(folder.join(name), &field(Format::Swiss, 2), &json!("new"));
    fs::write(folder.join("taken"), "mine").unwrap();
    fs::create_dir(folder.join("folder")).unwrap();

    assert_eq!(code(create("taken")), "exists");
    assert_eq!(code(create("folder")), "not-a-file");
    assert_eq!(code(create("nowhere/a.chock")), "no-such-folder");
    assert_ne!(create("a.chock").unwrap().id(), create("b.chock").unwrap().id());
    assert_eq!(fs::read(folder.join("taken")).unwrap(), b"mine");
    assert_eq!(folder.names(), ["a.chock", "b.chock", "folder", "taken"]);
}

#[test]
fn the_journal_of_an_earlier_file_does_not_reach_a_new_one() {
    let folder = Folder::new();
    let store = folder.evening();
    let spill = "PRAGMA cache_size = 1; BEGIN; INSERT INTO logo VALUES (1, zeroblob(500000))";
    let _writer = tamper(store.path(), &format!("PRAGMA synchronous = FULL; {spill}"));
    fs::copy(folder.join("lucia.chock-journal"), folder.join("new.chock-journal")).unwrap();

    let tournament = field(Format::Knockout, 40);
    let new = Store::create(folder.join("new.chock"), &tournament, &json!("new")).unwrap();
    assert_eq!(new.tournament(), &tournament);
}

#[test]
fn the_history_only_grows_and_a_new_change_ends_redo() {
    let folder = Folder::new();
    let mut store = folder.evening();
    enter(&mut store, 1, "2-0").unwrap();
    assert_eq!(store.undo(), Ok(Some(json!("2-0"))));
    assert_eq!((store.next_undo(), store.next_redo()), (Some(&json!("pair")), Some(&json!("2-0"))));
    assert_eq!(store.redo(), Ok(Some(json!("2-0"))));
    store.undo().unwrap();
    enter(&mut store, 1, "0-2").unwrap();
    assert_eq!(store.redo(), Ok(None));
    let expected =
        ["did new", "did pair", "did 2-0", "undid 2-0", "redid 2-0", "undid 2-0", "did 0-2"];
    assert_eq!(notes(&store), expected);
}

#[test]
fn a_refused_or_empty_change_writes_nothing() {
    let folder = Folder::new();
    let mut store = folder.evening();
    let (before, bytes) = (store.tournament().clone(), fs::read(store.path()).unwrap());
    enter(&mut store, 1, "").unwrap();
    let refused = store.change(|_, t| {
        finish_round(t).unwrap();
        Err::<(_, ()), _>(Error::UnknownToken)
    });
    assert_eq!(refused, Err(Error::UnknownToken));
    assert_eq!((store.tournament(), fs::read(store.path()).unwrap()), (&before, bytes));
}

#[test]
fn undo_data_is_the_same_size_in_a_small_and_a_large_tournament() {
    let size_with = |teams| {
        let (folder, mut tournament) = (Folder::new(), field(Format::RoundRobin, teams));
        for _ in 0..3 {
            tournament.pair(&PairRequest::default()).unwrap();
            finish_round(&mut tournament).unwrap();
        }
        let mut store = Store::create(folder.join("a"), &tournament, &json!("new")).unwrap();
        enter(&mut store, 2, "b1 b2").unwrap();
        let size = "SELECT sum(length(patch)) FROM undo";
        tamper(store.path(), "").query_row(size, [], |row| row.get::<_, u32>(0)).unwrap()
    };
    assert_eq!(size_with(4), size_with(80));
}

#[test]
fn a_change_builds_on_what_another_program_has_saved() {
    let folder = Folder::new();
    let mut desk = folder.evening();
    let mut other = Store::open(desk.path()).unwrap();
    enter(&mut desk, 1, "2-0").unwrap();
    assert_eq!(desk.refresh(), Ok(false));
    enter(&mut other, 2, "0-2").unwrap();
    assert_eq!(other.refresh(), Ok(true), "the change read on the way is still news");
    assert_eq!([desk.refresh(), desk.refresh()], [Ok(true), Ok(false)]);

    assert_eq!(desk.tournament(), other.tournament());
    let results = desk.tournament().rounds[0].matches.iter().map(|of| of.result.to_string());
    assert_eq!(results.collect::<Vec<_>>(), ["2-0", "0-2", ""]);
    assert_eq!(desk.undo(), Ok(Some(json!("0-2"))));
}

#[test]
fn a_copy_written_over_the_file_is_followed() {
    let folder = Folder::new();
    let mut store = folder.evening();
    fs::copy(store.path(), folder.join("twin")).unwrap();
    let mut twin = Store::open(folder.join("twin")).unwrap();
    // One commit each, so that SQLite's change counters agree.
    enter(&mut store, 1, "2-0").unwrap();
    enter(&mut twin, 2, "0-2").unwrap();
    fs::copy(twin.path(), store.path()).unwrap();
    let file = fs::File::options().write(true).open(store.path()).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();

    assert_eq!(store.refresh(), Ok(true));
    assert_eq!(store.tournament(), twin.tournament());
}

#[test]
fn a_trigger_in_a_file_never_runs() {
    let folder = Folder::new();
    let mut store = folder.evening();
    tamper(store.path(), "CREATE TRIGGER t AFTER INSERT ON history BEGIN DELETE FROM matches; END");
    enter(&mut store, 1, "2-0").unwrap();
    assert_saved(&store);
}
