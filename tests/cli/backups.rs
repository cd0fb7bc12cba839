//! Backups, restoring and copies, and the refusals that lead to them.

use std::fs;

use serde_json::json;

use crate::event::{Event, column};

fn evening(rounds: usize) -> Event {
    let event = Event::new("--system round-robin", 4);
    // Those of the sign-ups are tested in `defaults`.
    fs::remove_dir_all(event.folder.path().join("data/backups")).unwrap();
    for _ in 0..rounds {
        event.play_round();
    }
    event
}

fn path_in(event: &Event, name: &str) -> String {
    event.folder.path().join(name).to_str().unwrap().to_owned()
}

#[test]
fn each_pairing_and_the_last_result_leave_a_backup() {
    let event = evening(3);
    let backups = &event.json("backups", &[])["backups"];
    assert_eq!(column(backups, "round"), json!([3, 3, 2, 1]));
    assert_eq!(column(backups, "occasion"), json!(["finished", "paired", "paired", "paired"]));
    assert!(event.run("backups", &["--lang", "sv"]).contains("Rond 2 lottad"));

    let standings = event.json("standings", &[]);
    fs::remove_file(&event.file).unwrap();
    assert_eq!(event.json("restore", &[])["replaced"], json!(null));
    assert_eq!(event.json("standings", &[]), standings);
}

#[test]
fn a_file_that_does_not_open_is_left_alone_and_leads_to_its_backups() {
    let event = evening(1);
    let pairings = event.json("pair", &[]);
    let sound = fs::read(&event.file).unwrap();
    let changed = |sql: &str| {
        fs::write(&event.file, &sound).unwrap();
        rusqlite::Connection::open(&event.file).unwrap().execute_batch(sql).unwrap();
        fs::read(&event.file).unwrap()
    };
    for (bytes, cause) in [
        (Vec::new(), "is empty"),
        (sound[..sound.len() / 2].to_vec(), "The end of the file"),
        (b"Team,Player 1,Player 2".to_vec(), "not a Chock tournament file"),
        (changed("PRAGMA user_version = 99"), "newer version of Chock (file format 99;"),
        (changed("UPDATE players SET name = ''"), "“players” has an impossible row"),
        (changed("UPDATE matches SET black = white"), "round 1 has impossible pairings"),
    ] {
        fs::write(&event.file, &bytes).unwrap();
        for (subcommand, arguments) in [("standings", &[][..]), ("result", &["1=2-0"])] {
            let message = event.refused(subcommand, arguments);
            assert!(message.contains(cause) && message.contains("chock restore"), "{message}");
        }
        let restored = event.json("restore", &[]);
        assert!(fs::read(restored["replaced"].as_str().unwrap()).unwrap() == bytes);
        assert_eq!(event.json("pairings", &[]), pairings);
    }
}

#[test]
fn a_restore_goes_to_the_round_asked_for_and_can_be_gone_back_on() {
    let event = evening(2);
    let latest = event.json("pairings", &[]);
    assert!(event.refused("restore", &["--round", "3"]).contains("from round 3"));
    assert!(event.refused("restore", &["--from", &path_in(&event, "no")]).contains("no file"));

    let restored = event.json("restore", &["--round", "1"]);
    assert_eq!(event.json("pairings", &[])["round"], 1);
    event.run("restore", &["--from", restored["replaced"].as_str().unwrap()]);
    assert_eq!(event.json("pairings", &[]), latest);
}

#[test]
fn a_stick_that_is_pulled_out_warns_and_does_not_stop_the_round() {
    let event = evening(0);
    let stick = path_in(&event, "stick");
    assert!(event.refused("backups", &["--second-place", &stick]).contains("does not exist"));
    fs::create_dir(&stick).unwrap();
    event.run("backups", &["--second-place", &stick]);
    event.play_round();

    fs::remove_dir_all(path_in(&event, "data/backups")).unwrap();
    let on_stick = event.json("backups", &[])["backups"][0]["path"].clone();
    assert!(on_stick.as_str().unwrap().starts_with(&stick));

    fs::remove_dir_all(&stick).unwrap();
    let said = event.run("pair", &[]);
    assert!(said.contains("no backup could be made") && said.contains("USB stick"), "{said}");
    assert_eq!(event.json("pairings", &[])["round"], 2);
    assert_eq!(event.json("backups", &["--no-second-place"])["second_place"], json!(null));
}

#[test]
fn a_copy_is_complete_and_overwrites_only_when_told_to() {
    let (event, copy) = (evening(1), Event::unmade());
    let path = copy.file.to_str().unwrap();
    event.run("copy", &[path]);
    event.play_round();
    assert!(event.refused("copy", &[path]).contains("--replace"));
    assert_eq!(copy.json("pairings", &[])["round"], 1);

    event.run("copy", &[path, "--replace"]);
    for view in ["teams", "standings", "history"] {
        assert_eq!(copy.json(view, &[]), event.json(view, &[]));
    }
    assert!(
        event.refused("copy", &[event.file.to_str().unwrap(), "--replace"]).contains("own file")
    );
}
