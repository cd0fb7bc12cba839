//! Files that do not open: each has its cause, and is left as it was.

use std::fs;

use store::Store;

use crate::support::*;

/// The bytes of a file with games, a flag and a history.
fn sound() -> Vec<u8> {
    let folder = Folder::new();
    let mut store = folder.evening();
    edit(&mut store, "results", finish_round).unwrap();
    pair(&mut store);
    report_by_slip(&mut store, 2);
    fs::read(store.path()).unwrap()
}

fn tampered(sound: &[u8], sql: &str) -> Vec<u8> {
    let folder = Folder::new();
    fs::write(folder.join("a"), sound).unwrap();
    tamper(&folder.join("a"), sql);
    fs::read(folder.join("a")).unwrap()
}

/// The code that these bytes are refused with, or `None` once they have been put through their
/// paces as a tournament.
fn refusal(bytes: &[u8]) -> Option<String> {
    let folder = Folder::new();
    let path = folder.join("a.chock");
    fs::write(&path, bytes).unwrap();
    match Store::open(&path) {
        Ok(mut store) => {
            let _ = (store.history(), store.tournament().standings(tournament::AsOf::Latest));
            let _ = (store.tournament().next_step(), store.undo());
            None
        }
        Err(error) => {
            assert!(error.is_damaged(), "{error}");
            assert!(fs::read(&path).unwrap() == bytes, "changed after {error}");
            assert_eq!(folder.names(), ["a.chock"]);
            Some(code::<()>(Err(error)))
        }
    }
}

#[test]
fn a_missing_file_is_not_created() {
    let folder = Folder::new();
    assert_eq!(code(Store::open(folder.join("a.chock"))), "missing");
    assert_eq!(code(Store::open(folder.join("nowhere/a.chock"))), "missing");
    assert_eq!(code(Store::open(folder.join(""))), "not-a-file");
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn each_kind_of_wrong_file_has_its_cause() {
    let sound = sound();
    assert_eq!(refusal(&sound), None);
    assert_eq!(refusal(b"").unwrap(), "empty");
    assert_eq!(refusal(b"Lag;Spelare 1;Spelare 2").unwrap(), "foreign");
    assert_eq!(refusal(&vec![0; sound.len()]).unwrap(), "foreign");
    assert_eq!(refusal(&tampered(b"", "CREATE TABLE teams (name)")).unwrap(), "foreign");
    assert_eq!(refusal(&tampered(&sound, "PRAGMA user_version = 99")).unwrap(), "newer");
    for length in [1, 99, 100, 4096, sound.len() / 2, sound.len() - 4096, sound.len() - 1] {
        assert_eq!(refusal(&sound[..length]).unwrap(), "truncated", "{length} bytes");
    }
}

#[test]
fn any_page_that_is_wiped_is_noticed() {
    let sound = sound();
    for start in (4096..sound.len()).step_by(4096) {
        let mut bytes = sound.clone();
        bytes[start..start + 4096].fill(0);
        assert_eq!(refusal(&bytes).as_deref(), Some("damaged"), "at {start}");
    }
}

#[test]
fn another_programs_log_is_left_alone() {
    let folder = Folder::new();
    let _owner = tamper(&folder.join("a"), "PRAGMA journal_mode = WAL; CREATE TABLE t (x)");
    for (from, to) in [("a", "b"), ("a-wal", "b-wal")] {
        fs::copy(folder.join(from), folder.join(to)).unwrap();
    }
    let state = || (folder.names(), fs::read(folder.join("b")).unwrap());
    let before = state();
    assert_eq!(code(Store::open(folder.join("b"))), "foreign");
    assert_eq!(state(), before);
}

#[test]
fn impossible_rows_are_refused() {
    let sound = sound();
    for (sql, expected) in [
        ("DROP TABLE flags", "damaged"),
        ("DELETE FROM settings", "impossible-row"),
        ("DELETE FROM matches WHERE round = 1", "impossible-row"),
        ("DELETE FROM history", "impossible-row"),
        ("UPDATE identity SET id = '../elsewhere'", "impossible-row"),
        ("UPDATE settings SET edition = '2099'", "impossible-row"),
        ("UPDATE players SET name = ' '", "impossible-row"),
        ("UPDATE game_points SET board = 3", "impossible-row"),
        ("UPDATE bouts SET games = 4000000000", "impossible-row"),
        ("UPDATE matches SET reasons = '{'", "impossible-row"),
        ("UPDATE settings SET target = 0", "impossible"),
        ("UPDATE teams SET number = 1", "impossible"),
        ("UPDATE matches SET black = white", "impossible"),
        ("UPDATE matches SET black = 99", "impossible"),
        ("UPDATE game_points SET winner = 'white'", "impossible"),
        ("DELETE FROM game_points", "impossible"),
        ("DELETE FROM players WHERE id = 1", "impossible"),
        ("UPDATE teams SET second_player = first_player", "impossible"),
        ("DELETE FROM entries", "impossible"),
    ] {
        assert_eq!(refusal(&tampered(&sound, sql)).as_deref(), Some(expected), "{sql}");
    }
}

#[test]
fn no_number_in_any_column_panics() {
    let (folder, sound) = (Folder::new(), sound());
    fs::write(folder.join("a"), &sound).unwrap();
    let file = tamper(&folder.join("a"), "");
    let columns = "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c
                   WHERE c.type = 'INTEGER' AND c.pk = 0";
    let mut query = file.prepare(columns).unwrap();
    let mut refused = 0;
    for row in query.query_map([], |row| <(String, String)>::try_from(row)).unwrap() {
        let (table, column) = row.unwrap();
        for number in [0, i64::from(u32::MAX), i64::MIN] {
            let sql = format!("UPDATE OR IGNORE {table} SET {column} = {number}");
            let bytes = tampered(&sound, &sql);
            refused += usize::from(bytes != sound && refusal(&bytes).is_some());
        }
    }
    assert!(refused > 50, "{refused}");
}

#[test]
fn no_damaged_bytes_panic() {
    let (sound, mut dice) = (sound(), Dice::new(7));
    let in_use: Vec<_> = (0..sound.len()).filter(|&at| sound[at] != 0).collect();
    let mut refused = 0;
    for _ in 0..300 {
        let mut bytes = sound.clone();
        for _ in 0..=dice.below(3) {
            bytes[dice.pick(&in_use)] = dice.below(256) as u8;
        }
        refused += usize::from(refusal(&bytes).is_some());
    }
    assert!(refused > 150, "{refused}");
}

#[test]
fn no_flipped_bit_opens_or_undoes_with_other_facts() {
    let (sound, folder, mut dice) = (sound(), Folder::new(), Dice::new(3));
    let states = |bytes: &[u8]| {
        fs::write(folder.join("a"), bytes).unwrap();
        let mut store = Store::open(folder.join("a")).ok()?;
        let now = (store.id().to_owned(), store.tournament().clone());
        Some((now, store.undo().ok().map(|_| store.tournament().clone())))
    };
    let (now, before) = states(&sound).unwrap();
    // Most of a small file is its schema, so the rest is aimed at.
    let is_schema = |page: &[u8]| page.windows(6).any(|word| word == b"CREATE");
    let in_rows = |&at: &usize| sound[at] != 0 && !is_schema(&sound[at / 4096 * 4096..][..4096]);
    let in_use: Vec<_> = (0..sound.len()).filter(in_rows).collect();
    for _ in 0..600 {
        let (mut bytes, at) = (sound.clone(), dice.pick(&in_use));
        bytes[at] ^= 1 << dice.below(8);
        if let Some((opened, undone)) = states(&bytes) {
            assert!(opened == now && (undone.is_none() || undone == before), "byte {at}");
        }
    }
}

#[test]
fn an_edit_with_another_tool_opens_once_it_is_accepted() {
    let sound = sound();
    assert_eq!(refusal(&tampered(&sound, "VACUUM")), None);
    for sql in [
        "UPDATE players SET name = 'Erik Holn' WHERE id = 1",
        "UPDATE teams SET checked_in = 1",
        "UPDATE players SET name = iif(id = 1, 'Åsa 2', 'Åsa 1') WHERE id IN (1, 3)",
        "DELETE FROM digest",
    ] {
        let (bytes, folder) = (tampered(&sound, sql), Folder::new());
        assert_eq!(refusal(&bytes).as_deref(), Some("altered"), "{sql}");
        let path = folder.join("a.chock");
        fs::write(&path, bytes).unwrap();
        assert_eq!(code(store::FileSummary::at(&path)), "altered");
        assert_eq!([(); 2].map(|()| store::accept(&path, &"accept".into())), [Ok(true), Ok(false)]);
        let mut store = Store::open(&path).unwrap();
        assert_eq!(notes(&store).last().unwrap(), "did accept");
        assert_eq!(store.undo(), Ok(Some("pair".into())));
        assert_saved(&store);
    }
}

#[test]
fn an_open_store_saves_nothing_on_top_of_such_an_edit() {
    let folder = Folder::new();
    let mut store = folder.evening();
    let before = store.tournament().clone();
    tamper(store.path(), "UPDATE players SET name = 'Erik Holn' WHERE id = 1");
    assert_eq!(code(enter(&mut store, 1, "2-0")), "altered");
    assert_eq!(store.tournament(), &before);
    store::accept(store.path(), &"accept".into()).unwrap();
    enter(&mut store, 1, "2-0").unwrap();
    assert_eq!(
        &*store.tournament().members(&store.tournament().entrants[0]).next().unwrap().name,
        "Erik Holn"
    );
}

#[test]
fn undo_data_that_does_not_fit_changes_nothing() {
    let sound = sound();
    for patch in [
        "[",
        r#"{"teams": {"key": ["id"], "delete": [[1]]}}"#,
        r#"{"teams`; DROP TABLE teams; --": {"key": ["id"], "delete": [[1]]}}"#,
        r#"{"teams": {"key": ["id"], "put": [[1, 2, 3]]}}"#,
    ] {
        let folder = Folder::new();
        let bytes =
            tampered(&sound, &format!("UPDATE undo SET patch = '{patch}', checksum = NULL"));
        fs::write(folder.join("a"), &bytes).unwrap();
        let undone = Store::open(folder.join("a")).unwrap().undo();
        assert!(undone.is_err_and(|error| error.is_damaged()), "{patch}");
        assert!(fs::read(folder.join("a")).unwrap() == bytes, "{patch}");
    }
}
