//! `chock series`, `chock winners` and `chock people`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use app::Shared;
use app::club::{ClubChange, Correction, Respelling};
use language::Language;
use rusqlite::Connection;
use serde_json::json;
use tournament::PersonId;

use crate::event::{Event, column};

/// Its `file` is a folder, with a copy of one evening for each day of September that is given.
pub(crate) fn club(days: impl IntoIterator<Item = u32>) -> Event {
    let evening = Event::new("--rounds 1 --series Autumn --series-points 10,6 --series-best 2", 1);
    evening.run("add", &["", "=Åsa Öberg", "Bo <b>Alm", "--club", "SK"]);
    evening.play_round();
    let club = Event::unmade();
    fs::create_dir(&club.file).unwrap();
    for day in days {
        evening.run("set", &["--date", &format!("2026-09-{day:02}")]);
        fs::copy(&evening.file, club.file.join(format!("{day}.chock"))).unwrap();
    }
    club
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    files.map(|file| (file.clone(), fs::read(file).unwrap())).collect()
}

#[test]
fn every_file_that_is_left_out_is_named_and_none_is_touched() {
    let club = club(1..=7);
    let file = |name: &str| club.file.join(format!("{name}.chock"));
    let open = |name| Connection::open(file(name)).unwrap();
    fs::copy(file("1"), file("1 copy")).unwrap();
    fs::write(file("2"), &fs::read(file("2")).unwrap()[..9000]).unwrap();
    open("3").pragma_update(None, "user_version", 99).unwrap();
    open("4").pragma_update(None, "journal_mode", "wal").unwrap();
    // A save that has reached the file and its journal, as a power cut would leave them.
    let saving = open("5");
    let save = "PRAGMA cache_size = 1; BEGIN; INSERT INTO logo VALUES (1, zeroblob(900000))";
    saving.execute_batch(save).unwrap();
    fs::copy(file("5"), file("5 cut")).unwrap();
    fs::copy(club.file.join("5.chock-journal"), club.file.join("5 cut.chock-journal")).unwrap();
    drop(saving);
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/formats/1");
    fs::copy(released.join("groups-knockout.chock"), file("8 old")).unwrap();
    fs::copy(released.join("registration.chock"), file("9 old")).unwrap();

    let before = contents(&club.file);
    let holder = open("6");
    holder.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let gone = club.file.join("gone").display().to_string();
    let series = club.json("series", &[&gone]);
    assert_eq!(
        column(&series["events"], "date"),
        json!(["2026-09-01", "2026-09-04", "2026-09-05", "2026-09-07"])
    );
    let codes =
        ["copy", "damaged", "newer", "interrupted", "locked", "unfinished", "gone", "no-series"];
    assert_eq!(column(&series["skipped"], "code"), json!(codes));
    let told = club.run("winners", &[]);
    assert!(told.contains("3.chock is left out: It was saved by a newer version"), "{told}");
    drop(holder);
    assert!(contents(&club.file) == before, "reading changed the folder");
    assert!(!club.folder.path().join("data").exists(), "reading made a backup");
}

#[test]
fn what_cannot_be_shown_is_refused_with_the_way_out() {
    let club = club([3]);
    assert!(club.refused("series", &["--name", "Spring"]).contains("Choose among Autumn"));
    assert!(club.refused("series", &["--category", "Juniors"]).contains("have no categories"));
    assert!(club.refused("winners", &["-o", "out.doc"]).contains(".pdf, .xlsx, .csv or .html"));
    assert!(Event::unmade().refused("people", &[]).contains("is left out: It is not there"));
    assert!(Event::new("", 2).refused("series", &[]).contains("the same series name"));
}

#[test]
fn twenty_evenings_fit_across_one_page_and_names_stay_text_in_exports() {
    let club = club(1..=20);
    let write = |command, name: &str| {
        let file = club.folder.path().join(name);
        club.run(command, &["-o", file.to_str().unwrap()]);
        file
    };
    let words = |pdf: PathBuf| {
        let text = Command::new("pdftotext").arg("-layout").arg(pdf).arg("-").output().unwrap();
        Vec::from_iter(String::from_utf8(text.stdout).unwrap().split_whitespace()).join(" ")
    };
    let page = words(write("series", "series.pdf"));
    let row = format!("1 Alva 1 20 10 10{}", " (10)".repeat(18));
    assert!(page.contains(&row) && page.contains("20/9") && page.contains("Page 1 of 1"), "{page}");
    assert!(words(write("winners", "winners.pdf")).contains("20 September 2026 Test Team 1"));
    assert!(words(write("people", "people.pdf")).contains("Bo <b>Alm SK 20 0"));

    let csv = fs::read_to_string(write("series", "series.csv")).unwrap();
    assert!(csv.contains("3,'=Åsa Öberg,SK,12,6,6,[6],"), "{csv}");
    let html = fs::read_to_string(write("series", "series.html")).unwrap();
    assert!(html.contains("Bo B. A.") && html.contains("(6)"));
    assert!(fs::read(write("series", "series.xlsx")).unwrap().starts_with(b"PK"));
}

#[test]
fn with_short_names_no_web_page_has_a_surname() {
    let club = club([3, 10]);
    let first = Event { file: club.file.join("3.chock"), ..Event::unmade() };
    first.run("set", &["--short-names", "on"]);
    let page = club.folder.path().join("page.html");
    for command in ["series", "people"] {
        club.run(command, &["-o", page.to_str().unwrap()]);
        let html = fs::read_to_string(&page).unwrap();
        assert!(html.contains("Åsa Ö.") && !html.contains("Öberg"), "{html}");
    }
}

#[test]
fn a_spelling_is_corrected_in_every_file_or_none_and_undo_spares_later_work() {
    let club = club([3, 10]);
    let [first, second] =
        ["3.chock", "10.chock"].map(|name| Event { file: club.file.join(name), ..Event::unmade() });
    let place =
        |event: &Event| Respelling { file: event.file.display().to_string(), player: PersonId(1) };
    let places = vec![place(&first), place(&second)];
    let correction = Correction {
        from: "Alva 1".into(),
        to: "Alwa 1".into(),
        club: None,
        birth_year: None,
        places,
    };
    let corrected = || [&first, &second].map(|event| event.run("teams", &[]).contains("Alwa 1"));
    let (none_open, english) = (Shared::default(), Language::English);
    let join =
        |undo| ClubChange::Join { correction: correction.clone(), undo }.apply(&none_open, english);

    second.run("edit", &["1", "--rename", "Alva 1", "Other"]);
    let refusal = join(false).unwrap_err();
    assert_eq!((&*refusal.failure(english).code, corrected()), ("spelling-gone", [false; 2]));

    second.run("undo", &[]);
    join(false).unwrap();
    assert_eq!(corrected(), [true; 2]);
    first.run("set", &["--place", "Uppsala"]);
    let refusal = join(true).unwrap_err();
    assert_eq!((&*refusal.failure(english).code, corrected()), ("changed-since", [true, false]));
    assert_eq!(first.json("set", &[])["place"], "Uppsala");
}
