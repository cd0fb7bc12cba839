//! Which evenings count, and what a table says of those that do not.

use std::fs;

use chrono::NaiveDate;
use club::Omission;
use store::{Backups, Store};
use tournament::*;
use views::club::Audience;

use crate::folder::*;

/// A date that never passes.
const AHEAD: i32 = 2200;

/// Rotating partners with no set end, after one round.
fn night(day: u32, year: i32) -> Tournament {
    let mut night = entered(day, System::Rotating, "A, B, C, D");
    play_round(&mut night, Some("2-0"));
    with(night, |own| own.date = NaiveDate::from_ymd_opt(year, 9, day))
}

fn counted(folder: &Folder) -> Vec<String> {
    folder.series(None).events.into_iter().map(|event| event.name).collect()
}

#[test]
fn a_night_that_nobody_ended_counts_once_its_date_has_passed_or_a_later_one_is_played() {
    assert_eq!(counted(&Folder::of([night(3, 2020)])), ["Evening 3"]);
    let folder = Folder::of([night(3, AHEAD)]);
    let unplayed = entered(17, System::Rotating, "A, B, C, D");
    folder.save("unplayed.chock", &with(unplayed, |own| own.date = night(17, AHEAD).settings.date));
    folder.save("other.chock", &with(night(5, AHEAD), |own| own.series = "Adults".into()));
    let autumn = |folder: &Folder| folder.read().series(Some("Autumn")).unwrap().events.len();
    assert_eq!(autumn(&folder), 0);
    folder.save("later.chock", &night(10, AHEAD));
    assert_eq!(autumn(&folder), 1);
    let missing = folder.series(None).missing.unwrap();
    assert!(missing.contains("Evening 10") && !missing.contains("Evening 17"), "{missing}");
}

#[test]
fn the_results_of_a_round_that_was_broken_off_are_named_as_missing() {
    let mut night = with(entered(3, System::Rotating, "A, B, C, D, E, F, G, H"), |own| {
        own.date = NaiveDate::from_ymd_opt(2020, 9, 3);
    });
    play_round(&mut night, None);
    night.pair(&PairRequest::default()).unwrap();
    assert_eq!(Folder::of([night.clone()]).series(None).missing, None);
    night.set_results(vec![(night.match_at(2, 1).unwrap(), "2-0".parse().unwrap())]).unwrap();
    let series = Folder::of([night]).series(None);
    assert_eq!(series.rows.len(), 8);
    assert!(series.missing.unwrap().contains("round 2 of Evening 3"));
}

#[test]
fn a_series_names_each_evening_that_it_may_lack_and_then_does_not_say_that_all_count() {
    let teams = "A+B, C+D, E+F";
    let folder = Folder::of([evening(3, teams)]);
    fs::copy(folder.path("1.chock"), folder.path("copy.chock")).unwrap();
    folder.save("adults.chock", &with(evening(1, teams), |own| own.series = "Adults".into()));
    let long_ago =
        |own: &mut Settings| (own.series, own.date) = ("".into(), "2024-12-13".parse().ok());
    folder.save("lucia.chock", &with(evening(13, teams), long_ago));
    let whole = folder.series(None);
    assert!(whole.missing.is_none() && whole.rules.contains(&"Every tournament counts.".into()));

    fs::write(folder.path("week-37.chock"), "SQLite").unwrap();
    let mut begun = entered(17, System::RoundRobin, teams);
    play_round(&mut begun, None);
    folder.save("Evening 17.chock", &begun);
    folder.save("week-39.chock", &with(evening(24, teams), |own| own.series.clear()));
    let series = folder.series(None);
    assert_eq!(
        series.missing.unwrap(),
        "Not counted: week-37.chock cannot be read; Evening 17 (17 September 2026) is not finished; \
         Evening 24 (24 September 2026), week-39.chock, has no series name."
    );
    assert!(!series.rules.concat().contains("Every"));
}

#[test]
fn the_file_that_a_restore_put_aside_counts_only_once_it_is_played_on() {
    let (folder, data) = (Folder::new(), Folder::new());
    let edit = |file: &std::path::Path, change: &dyn Fn(&mut Tournament)| {
        // A line of history is timed to the millisecond.
        std::thread::sleep(std::time::Duration::from_millis(2));
        let noted = |_: &Tournament, own: &mut Tournament| {
            change(own);
            Ok::<_, store::Error>(("changed".into(), ()))
        };
        Store::open(file).unwrap().change(noted).unwrap();
    };
    let file = folder.save("lucia.chock", &entered(3, System::RoundRobin, "A+B, C+D, E+F"));
    fs::copy(&file, data.path("backup.chock")).unwrap();
    edit(&file, &|own| {
        *own = with(played(own.clone()), |own| own.date = "2026-09-04".parse().ok())
    });
    let restore = || {
        let backups = Backups::in_folder(data.path("data"));
        backups
            .restore(
                data.path("backup.chock"),
                &file,
                |_, _| serde_json::json!({ "code": "restored" }),
            )
            .unwrap()
            .0
            .unwrap()
    };
    let aside = restore();
    let reasons =
        || Vec::from_iter(folder.read().left_out(ENGLISH).into_iter().map(|one| one.omission));
    assert_eq!(reasons(), [Omission::PutAside, Omission::Unfinished]);

    edit(&aside, &|own| *own = with(own.clone(), |own| own.date = "2026-09-03".parse().ok()));
    assert_eq!(counted(&folder).len(), 1);
    // Under another name it gives way only once the restored file has been played to its end.
    fs::rename(&aside, folder.path("old.chock")).unwrap();
    edit(&file, &|own| play_round(own, None));
    restore();
    let counting = || folder.series(None).events[0].file.clone();
    assert!(counting().ends_with("old.chock"));
    edit(&file, &|own| {
        own.remove_team(EntrantId(3)).unwrap();
        play_round(own, None);
    });
    assert!(counting().ends_with("lucia.chock"));

    fs::write(&file, "rubbish").unwrap();
    restore();
    assert_eq!(folder.series(None).missing, None, "the damaged file is no missing evening");
}

#[test]
fn a_backup_that_is_restored_under_another_name_does_not_undo_a_correction() {
    let (folder, data) = (Folder::of([evening(3, "A+B, C+D")]), Folder::new());
    fs::copy(folder.path("1.chock"), data.path("backup.chock")).unwrap();
    let correct = |_: &Tournament, own: &mut Tournament| {
        own.edit_player(PersonId(1), &PlayerForm::named("Åsa")).unwrap();
        Ok::<_, store::Error>(("corrected".into(), ()))
    };
    Store::open(folder.path("1.chock")).unwrap().change(correct).unwrap();
    let (backups, look) = (Backups::in_folder(data.path("data")), folder.path("look.chock"));
    backups
        .restore(data.path("backup.chock"), look, |_, _| serde_json::json!({ "code": "restored" }))
        .unwrap();
    assert!(folder.series(None).rows.iter().any(|row| row.name == "Åsa"));
}

#[test]
fn a_lone_evening_whose_series_is_spelt_otherwise_is_named() {
    let called = |day, name: &str| with(evening(day, "A+B, C+D"), |own| own.series = name.into());
    let others = [called(1, "Adults"), called(2, "Autumn 2025"), called(10, "Autum")];
    let folder = Folder::of(others.into_iter().chain([called(17, "Autumn")]));
    let named = "Not counted: Evening 10 (10 September 2026), 3.chock, is in the series Autum.";
    assert_eq!(folder.series(None).missing.unwrap(), named);
}

#[test]
fn an_evening_that_was_typed_with_surnames_first_is_read_so_in_the_series() {
    let reversed = evening(3, "Hägg Björn+Brisk Olle, Öberg Åsa+Qwerty Zora");
    let club = Folder::of([reversed, evening(10, "Tim Alm+Kim Alm, Bo Ek+Siv Ek")]).read();
    let rows = club.table(&Default::default(), Audience::Public, ENGLISH).unwrap().rows;
    assert!(rows.iter().any(|row| row.name == "Zora Q."), "{rows:?}");
}

#[test]
fn one_event_with_short_names_shortens_the_winners_of_all() {
    let teams = "Åsa Öberg+Erik Holm, Tim Alm+Kim Alm";
    let whole = |day| with(evening(day, teams), |own| own.short_names = false);
    let public = |folder: Folder| {
        let events = folder.read().winners(None, Audience::Public, ENGLISH).unwrap().rows;
        Vec::from_iter(events.into_iter().map(|event| event.winners[0].name.clone()))
    };
    assert_eq!(public(Folder::of([whole(3)])), ["Åsa Öberg & Erik Holm"]);
    assert_eq!(public(Folder::of([whole(3), evening(10, teams)])), ["Åsa Ö. & Erik H."; 2]);
}
