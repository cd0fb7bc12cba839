//! A restore gives this tournament's latest sound backup, whatever has happened to the files.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::{DateTime, SecondsFormat, TimeDelta, Utc};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::event::{Event, column};
use crate::formats::of_format;

fn evening(rounds: usize) -> Event {
    let event = Event::new("--system round-robin", 6);
    // Those of the sign-ups are tested in `defaults`.
    fs::remove_dir_all(event.folder.path().join("data/backups")).unwrap();
    play(&event, rounds);
    event
}

fn play(event: &Event, rounds: usize) {
    (0..rounds).for_each(|_| drop(event.play_round()));
}

fn listed(event: &Event, field: &str) -> Value {
    column(&event.json("backups", &[])["backups"], field)
}

fn paths(event: &Event) -> Vec<PathBuf> {
    serde_json::from_value(listed(event, "path")).unwrap()
}

/// The name and the round of what a restore gives.
fn restore(event: &Event) -> Value {
    event.run("restore", &[]);
    json!([event.json("set", &[])["name"], event.json("pairings", &[])["round"]])
}

/// Goes on with the file of this name, and gives the path of the one before.
fn turn_to(event: &mut Event, name: &str) -> PathBuf {
    std::mem::replace(&mut event.file, event.folder.path().join(name))
}

/// A copy made after round 1 that goes on to round 3 as another tournament. The event is left there.
fn juniors(event: &mut Event) {
    let original = turn_to(event, "juniors.chock");
    fs::copy(original, &event.file).unwrap();
    event.run("set", &["--name", "Juniors"]);
    play(event, 2);
}

fn cut_short(file: &Path) {
    fs::write(file, &fs::read(file).unwrap()[..9000]).unwrap();
}

/// Leaves the pages, and all the text in them, as they are.
fn spoil_header(file: &Path) {
    let mut bytes = fs::read(file).unwrap();
    bytes[..100].fill(0xff);
    fs::write(file, bytes).unwrap();
}

/// Makes all that has happened so far look an hour ahead of the clock, in backups named as by
/// format 1.
fn set_the_clock_back(event: &Event) {
    let later = |at: &Value| {
        serde_json::from_value::<DateTime<Utc>>(at.clone()).unwrap() + TimeDelta::hours(1)
    };
    let shift = |file: &Path| {
        let sql = "UPDATE history SET at = strftime('%Y-%m-%dT%H:%M:%fZ', at, '+1 hour')";
        Connection::open(file).unwrap().execute(sql, []).unwrap();
    };
    for backup in event.json("backups", &[])["backups"].as_array().unwrap() {
        let path = Path::new(backup["path"].as_str().unwrap());
        let at = later(&backup["at"]).to_rfc3339_opts(SecondsFormat::Millis, true).replace(':', "");
        shift(path);
        let name = format!("{at}_round-{}_paired.chock", backup["round"]);
        fs::rename(path, path.with_file_name(name)).unwrap();
    }
    shift(&event.file);
}

#[test]
fn a_copy_shares_only_the_backups_from_before_it_was_made() {
    let mut event = evening(1);
    juniors(&mut event);
    turn_to(&mut event, "event.chock");
    play(&event, 1);
    for mishap in
        [|_: &Path| (), cut_short, spoil_header, |file: &Path| fs::remove_file(file).unwrap()]
    {
        for (file, name, round) in [("event.chock", "Test", 2), ("juniors.chock", "Juniors", 3)] {
            turn_to(&mut event, file);
            mishap(&event.file);
            assert_eq!(restore(&event), json!([name, round]));
        }
    }
    let names = json!(["Juniors", "Juniors", "Juniors", "Juniors", "Test"]);
    assert_eq!(
        listed(&event, "name"),
        names,
        "a restore, two rounds, a name, and one before the copy"
    );
}

#[test]
fn a_copy_that_takes_the_originals_place_keeps_its_own_backups() {
    let mut event = evening(1);
    juniors(&mut event);
    let copy = turn_to(&mut event, "event.chock");
    play(&event, 3);
    fs::rename(copy, &event.file).unwrap();
    assert_eq!(listed(&event, "round"), json!([3, 2, 1, 1]));
    assert_eq!(restore(&event), json!(["Juniors", 3]));
}

#[test]
fn a_damaged_copy_with_no_backup_of_its_own_goes_back_to_where_it_was_made() {
    let mut event = evening(2);
    fs::copy(&event.file, event.folder.path().join("copy.chock")).unwrap();
    play(&event, 2);
    turn_to(&mut event, "copy.chock");
    spoil_header(&event.file);
    assert_eq!(restore(&event), json!(["Test", 2]));
}

#[test]
fn backups_follow_a_file_that_is_moved() {
    let mut event = evening(2);
    fs::rename(turn_to(&mut event, "second.chock"), &event.file).unwrap();
    spoil_header(&event.file);
    assert_eq!(restore(&event), json!(["Test", 2]));

    event.run("result", &["1=2-0", "2=2-0", "3=2-0"]);
    play(&event, 1);
    fs::remove_file(&event.file).unwrap();
    assert_eq!(listed(&event, "round"), json!([3, 2, 1]));
}

#[test]
fn damaged_backups_are_marked_and_passed_over() {
    let event = evening(3);
    let backups = paths(&event);
    cut_short(&backups[0]);
    // One bit, which leaves a tournament that opens with another name in it.
    let mut bytes = fs::read(&backups[1]).unwrap();
    let name = bytes.windows(6).rposition(|text| text == b"Birk 3").unwrap();
    bytes[name] ^= 1;
    fs::write(&backups[1], bytes).unwrap();

    assert_eq!(listed(&event, "damaged"), json!([true, true, false]));
    assert!(event.run("backups", &[]).contains("Round 3 paired (damaged)"));
    assert!(event.refused("restore", &["--round", "2"]).contains("from round 2 is damaged"));
    assert!(
        event.refused("restore", &["--from", backups[1].to_str().unwrap()]).contains("damaged")
    );
    cut_short(&event.file);
    let said = event.run("restore", &[]);
    assert!(said.contains("Round 1 paired") && said.matches("passed over").count() == 2, "{said}");

    cut_short(&backups[2]);
    cut_short(&event.file);
    assert!(event.refused("restore", &[]).contains("Every backup of"));
}

#[test]
fn the_second_place_stands_in_for_a_damaged_backup() {
    let event = evening(0);
    event.run("backups", &["--second-place", event.folder.path().to_str().unwrap()]);
    play(&event, 2);
    cut_short(&paths(&event)[0]);
    assert_eq!(listed(&event, "damaged"), json!([false, false]));
    assert_eq!(restore(&event), json!(["Test", 2]));
}

#[test]
fn the_history_orders_backups_when_the_clock_has_been_set_back() {
    let event = evening(2);
    set_the_clock_back(&event);
    play(&event, 2);
    assert_eq!(listed(&event, "round"), json!([4, 3, 2, 1]));
    cut_short(&event.file);
    assert_eq!(restore(&event), json!(["Test", 4]));
}

#[test]
fn what_follows_a_restore_is_later_than_what_it_gave_up() {
    let event = evening(4);
    set_the_clock_back(&event);
    event.run("restore", &["--round", "1"]);
    event.run("result", &["1=2-1", "2=2-1", "3=2-1"]);
    play(&event, 1);
    assert_eq!(listed(&event, "round"), json!([2, 4, 4, 3, 2, 1]));
    fs::remove_file(&event.file).unwrap();
    assert_eq!(restore(&event), json!(["Test", 2]));
}

#[test]
fn a_restore_says_how_many_results_go_and_leaves_a_line_in_the_history() {
    let event = evening(2);
    event.run("result", &["--round", "1", "1=2-2"]);
    let said = event.run("restore", &[]);
    assert!(said.contains("and is gone:\n- 4 results\n"), "{said}");
    let history = event.run("history", &[]);
    assert!(
        history.contains("A backup from round 2 was restored, and 4 results were lost"),
        "{history}"
    );
    assert_eq!(event.json("restore", &[])["results_lost"], 0);

    cut_short(&event.file);
    assert_eq!(event.json("restore", &[])["results_lost"], json!(null));
    let history = event.run("history", &["--lang", "sv"]);
    assert!(history.trim_end().ends_with("från rond 2 återställdes"), "{history}");
    assert!(event.run("undo", &[]).contains("Round 2"));
}

#[test]
fn a_backup_of_format_1_is_restored_and_stays_as_it_is() {
    let mut event = of_format(1, "swiss");
    let (pairings, [backup]) = (event.json("pairings", &[]), &paths(&event)[..]) else {
        panic!("the migration leaves one backup")
    };
    let bytes = fs::read(backup).unwrap();
    cut_short(&event.file);
    event.run("restore", &[]);
    assert_eq!(event.json("pairings", &[]), pairings);
    event.run("redo", &[]);

    event.file.clone_from(backup);
    assert_eq!(event.json("pairings", &[]), pairings);
    assert!(fs::read(backup).unwrap() == bytes);
}
