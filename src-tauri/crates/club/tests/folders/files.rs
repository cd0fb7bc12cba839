//! Copies, changed files, and files that cannot be read.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use club::{Club, Event, Omission, Reader};
use serde_json::json;
use store::Store;
use tournament::*;

use crate::folder::*;

fn name_of(file: &str) -> String {
    Path::new(file).file_name().unwrap().to_string_lossy().into_owned()
}

fn counted(club: &Club) -> Vec<String> {
    let finished = club.people.events.iter().filter(|event| event.finished);
    finished.map(|event| name_of(&event.file)).collect()
}

fn left_out(club: &Club) -> Vec<(String, Omission)> {
    club.left_out(ENGLISH).into_iter().map(|left| (name_of(&left.file), left.omission)).collect()
}

fn change(file: &Path, edit: impl FnOnce(&mut Tournament)) {
    let change = |_: &Tournament, evening: &mut Tournament| {
        edit(evening);
        Ok::<_, store::Error>((json!("changed"), ()))
    };
    Store::open(file).unwrap().change(change).unwrap();
}

#[test]
fn copies_count_once_by_the_furthest_and_one_with_a_new_date_is_another_event() {
    let folder = Folder::new();
    let begun = folder.save("a.chock", &entered(3, System::RoundRobin, "A+B, C+D"));
    let [finished, corrected, reused] = ["b.chock", "c.chock", "d.chock"].map(|f| folder.path(f));
    fs::copy(&begun, &finished).unwrap();
    change(&finished, |evening| play_round(evening, None));
    for copy in [&corrected, &reused] {
        fs::copy(&finished, copy).unwrap();
    }
    change(&corrected, |evening| {
        evening.edit_player(PersonId(1), &PlayerForm::named("Åsa")).map(drop).unwrap()
    });
    change(&reused, |evening| *evening = with(evening.clone(), |settings| settings.date = None));
    // The latest change is not the furthest.
    change(&begun, |evening| {
        evening.edit_player(PersonId(1), &PlayerForm::named("Other")).map(drop).unwrap()
    });

    let club = folder.read();
    assert_eq!(counted(&club), ["d.chock", "c.chock"], "an event with no date is the oldest");
    let copy = Omission::Copy { of: corrected.display().to_string() };
    assert_eq!(left_out(&club), [("a.chock".into(), copy.clone()), ("b.chock".into(), copy)]);
    assert!(club.doubts(&club.series(None).unwrap(), ENGLISH)[0].contains("has no date"));
}

#[test]
fn a_file_that_is_named_twice_is_no_copy_and_other_files_are_passed_over() {
    let folder = Folder::new();
    let file = folder.save("Night.CHOCK", &evening(3, "A+B, C+D"));
    fs::write(folder.path("notes.txt"), "").unwrap();
    fs::write(folder.path("._Night.chock"), "").unwrap();
    let paths = [folder.path("."), file, folder.path("gone")];
    let club = Reader::default().read(&paths, None);
    assert_eq!(counted(&club), ["Night.CHOCK"]);
    assert_eq!(left_out(&club), [("gone".into(), Omission::Gone)]);
}

#[test]
fn a_reader_sees_a_change_a_deletion_and_the_open_tournament() {
    let folder = Folder::of([evening(3, "A+B, C+D"), evening(10, "A+B, C+D")]);
    let [first, second] = ["1.chock", "2.chock"].map(|name| folder.path(name));
    let age = |file: &Path, seconds| {
        let time = SystemTime::now() - Duration::from_secs(seconds);
        File::options().write(true).open(file).unwrap().set_modified(time).unwrap();
    };
    age(&first, 100);
    age(&second, 100);
    let (mut reader, paths) = (Reader::default(), [folder.0.path().to_owned()]);
    assert_eq!(counted(&reader.read(&paths, None)).len(), 2);

    change(&first, |evening| {
        evening.edit_player(PersonId(1), &PlayerForm::named("Åsa")).map(drop).unwrap()
    });
    age(&first, 50);
    fs::remove_file(&second).unwrap();
    let club = reader.read(&paths, None);
    assert_eq!(counted(&club), ["1.chock"]);
    assert!(club.people.all.iter().any(|person| person.name == "Åsa"));

    let open = Event::of(&first, Store::open(&first).unwrap().summary());
    let club = reader.read(&paths, Some(open));
    assert_eq!((counted(&club).len(), left_out(&club).len()), (1, 0));
}

#[test]
fn of_two_series_the_one_played_last_is_shown_and_the_other_files_are_named() {
    let called = |day, name: &str| with(evening(day, "A+B, C+D"), |own| own.series = name.into());
    let club = Folder::of([called(3, "Juniors"), called(10, "Adults"), called(17, "")]).read();
    assert_eq!(club.series_names(), ["Adults", "Juniors"]);
    let others = club.left_out_of(&club.series(None).unwrap(), ENGLISH);
    let wanted = [Omission::OtherSeries { series: "Juniors".into() }, Omission::NoSeries];
    assert_eq!(Vec::from_iter(others.into_iter().map(|left| left.omission)), wanted);
    assert_eq!(club.series(Some(" juniors")).unwrap().events, [0]);
}

#[test]
fn the_summary_of_a_released_file_gives_what_its_migration_gives() {
    let formats = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/formats");
    let files =
        ["1", "2", "corrected"].iter().flat_map(|own| fs::read_dir(formats.join(own)).unwrap());
    let mut files: Vec<_> = files.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|own| own == "chock"));
    assert!(files.len() >= 7);
    for file in files {
        let summary = store::FileSummary::at(&file).unwrap();
        assert!(summary.tournament == store::read(&file).unwrap(), "{}", file.display());
    }
}

#[test]
fn a_copy_that_counts_because_of_its_date_is_pointed_out_if_it_ended_alike() {
    let folder = Folder::of([evening(3, "A+B, C+D")]);
    let copy = folder.path("copy.chock");
    fs::copy(folder.path("1.chock"), &copy).unwrap();
    change(&copy, |own| *own = with(own.clone(), |set| set.date = "2026-09-04".parse().ok()));
    let club = folder.read();
    let doubts = club.doubts(&club.series(None).unwrap(), ENGLISH);
    assert!(doubts.len() == 1 && doubts[0].contains("copy.chock"), "{doubts:?}");
}
