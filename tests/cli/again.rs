//! A new tournament like an earlier one.

use std::path::Path;

use serde_json::json;

use crate::event::{Event, column, words};

/// `chock again`, and what it said.
fn again(last: &Event, options: &str) -> (Event, String) {
    let next = Event::unmade();
    let start = [next.file.to_str().unwrap(), "--name", "Next"];
    let said = last.run("again", &[&start[..], &words(options)].concat());
    (next, said)
}

#[test]
fn every_setting_is_copied_and_the_lots_are_new() {
    let options = "--date 2026-12-13 --place Uppsala --rules chock --fee 50 --swish 1234567890 \
                   --start 18:00 --end 21:00 --break 2:20 --tables 9 --series Autumn \
                   --contact Åsa --invitation Welcome --house-rule Quiet --rounds 3";
    let last = Event::new(options, 16);
    last.run("set", &["--order", "lot"]);
    let mut settings = last.json("set", &[]);
    last.run("pay", &["Alva 1", "--by", "cash"]);
    last.play_round();

    let (next, _) = again(&last, "--date 2026-12-20 --with-players");
    (settings["name"], settings["date"]) = (json!("Next"), json!("2026-12-20"));
    assert_eq!(next.json("set", &[]), settings);
    assert_eq!(next.json("fees", &[])["total"], 0);
    assert_eq!(column(&next.json("history", &[])["history"], "code"), json!(["created"]));
    let order = |event: &Event| column(&event.json("teams", &[])["teams"], "name");
    assert_eq!(next.play_round()["round"], 1);
    assert_ne!(order(&next), order(&last));

    let (empty, _) = again(&last, "");
    assert_eq!([order(&empty), empty.json("set", &[])["date"].clone()], [json!([]), json!(null)]);
}

#[test]
fn a_new_year_moves_every_year_in_a_name_and_starts_a_new_series() {
    let last = Event::new("--date 2026-12-13 --series Hösten", 0);
    last.run("category", &["Födda 2010–2013", "--born-from", "2010"]);
    last.run("category", &["Födda 2014-16", "--born-from", "2014"]);
    let (next, said) = again(&last, "--date 2027-03-04");
    let categories = store::read(&next.file).unwrap().categories.clone();
    assert_eq!(column(&json!(categories), "name"), json!(["Födda 2011–2014", "Födda 2015-17"]));
    assert!(said.contains("starts the series Våren 2027"), "{said}");
    assert_eq!(next.json("set", &[])["series"], "Våren 2027");
    assert_eq!(
        again(&last, "--date 2027-01-07 --series Hösten").0.json("set", &[])["series"],
        "Hösten"
    );
}

#[test]
fn birth_years_move_with_the_year_unless_the_events_are_weeks_apart() {
    let last = Event::new("--date 2026-12-13", 0);
    last.run("category", &["Juniors", "--born-from", "2010"]);
    for (options, told, year) in [
        ("--date 2026-12-20", "", 2010),
        ("--date 2027-01-10", "--move-birth-years", 2010),
        ("--date 2027-01-10 --move-birth-years", "born in 2011 or later", 2011),
        ("--date 2028-12-10", "born in 2012 or later", 2012),
        ("--date 2028-12-10 --keep-birth-years", "", 2010),
        ("--date 2026-12-20 --move-birth-years", "No birth years were moved", 2010),
    ] {
        let (next, said) = again(&last, options);
        assert!(said.contains(told) && said.lines().count() == 1 + usize::from(!told.is_empty()));
        let criterion = store::read(&next.file).unwrap().categories[0].criterion.clone();
        assert_eq!(criterion, tournament::Criterion::BornFrom { year }, "{options}");
    }
}

#[test]
fn no_file_of_either_format_is_changed_or_overwritten() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/formats/1");
    let files = released.read_dir().unwrap().map(|file| file.unwrap().path());
    let mut files: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|e| e == "chock")).collect();
    assert!(!files.is_empty());
    let current = Event::new("", 4);
    current.play_round();
    files.push(current.file.clone());
    for file in files {
        let last = Event::unmade();
        std::fs::copy(&file, &last.file).unwrap();
        let (next, _) = again(&last, "--with-players");
        let made = std::fs::read(&next.file).unwrap();
        for taken in [&next.file, &last.file] {
            last.refused("again", &[taken.to_str().unwrap(), "--name", "Over"]);
        }
        assert!(std::fs::read(&next.file).unwrap() == made);
        assert!(std::fs::read(&last.file).unwrap() == std::fs::read(&file).unwrap(), "{file:?}");
        assert_eq!(next.json("pair", &[])["round"], 1, "{file:?}");
    }
}

#[test]
fn a_refusal_leaves_no_new_file() {
    let (last, next) = (Event::new("", 0), Event::unmade());
    let path = next.file.to_str().unwrap();
    last.refused("again", &[path, "--name", " "]);
    std::fs::write(&last.file, "SQLite").unwrap();
    last.refused("again", &[path, "--name", "Next"]);
    assert!(!next.file.exists());
}
