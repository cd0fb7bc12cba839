//! Making, finding, thinning and restoring backups.

use std::fs;
use std::path::{Path, PathBuf};

use store::{Backup, Backups, Error, Occasion, Store};

use crate::support::*;

fn backups_in(folder: &Folder) -> Backups {
    Backups::in_folder(folder.join("data"))
}

/// Backups are named by the millisecond, so this waits for the next one.
fn back_up(backups: &Backups, store: &mut Store) -> Vec<Error> {
    let millisecond = || chrono::Utc::now().timestamp_millis();
    let start = millisecond();
    while millisecond() == start {}
    backups.make(store, Occasion::Paired)
}

fn next_round(backups: &Backups, store: &mut Store) {
    edit(store, "results", finish_round).unwrap();
    pair(store);
    assert_eq!(back_up(backups, store), []);
}

/// Gives where the file that was replaced is kept.
fn restore(backups: &Backups, backup: &Path, file: &Path) -> Result<Option<PathBuf>, Error> {
    Ok(backups.restore(backup, file, |_, _| "restore".into())?.0)
}

fn rounds(backups: &[Backup]) -> Vec<u32> {
    backups.iter().map(|backup| backup.round).collect()
}

#[test]
fn backups_are_found_whatever_has_become_of_the_file() {
    let folder = Folder::new();
    let (backups, mut store, path) =
        (backups_in(&folder), folder.evening(), folder.join("lucia.chock"));
    back_up(&backups, &mut store);
    next_round(&backups, &mut store);
    let listed = backups.of_file(&path);
    assert_eq!(rounds(&listed), [2, 1]);
    assert_eq!((&*listed[0].name, &listed[0].original), ("Luciachock", &path));
    assert_eq!(Store::open(&listed[0].path).unwrap().history(), store.history());
    drop(store);

    let moved = folder.join("moved.chock");
    fs::rename(&path, &moved).unwrap();
    assert_eq!(backups.of_file(&path), listed, "missing");
    assert_eq!(backups.of_file(&moved), listed, "moved");
    fs::write(&path, "").unwrap();
    assert_eq!(backups.of_file(&path), listed, "empty");
    tamper(&moved, "DROP TABLE teams");
    assert_eq!(backups.of_file(&moved), listed, "moved and damaged");
    assert_eq!(backups.of_file(folder.join("other.chock")), []);
}

#[test]
fn two_tournaments_that_had_one_path_are_kept_apart() {
    let folder = Folder::new();
    let (backups, path) = (backups_in(&folder), folder.join("lucia.chock"));
    next_round(&backups, &mut folder.evening());
    fs::remove_file(&path).unwrap();

    let mut second = folder.evening();
    assert_eq!(backups.of_file(&path), []);
    back_up(&backups, &mut second);
    assert_eq!(rounds(&backups.of_file(&path)), [1]);
    drop(second);
    fs::remove_file(&path).unwrap();
    assert_eq!(rounds(&backups.of_file(&path)), [1]);
    assert_eq!(rounds(&backups.all()), [1, 2]);
}

#[test]
fn the_second_place_gets_a_copy_and_its_absence_stops_nothing() {
    let folder = Folder::new();
    let (backups, mut store, stick) = (backups_in(&folder), folder.evening(), folder.join("stick"));
    assert_eq!(code(backups.set_second_place(Some(&stick))), "missing-folder");
    fs::create_dir(&stick).unwrap();
    backups.set_second_place(Some(&stick)).unwrap();
    assert_eq!(back_up(&backups, &mut store), []);
    assert_eq!(backups.of_file(store.path()).len(), 1);

    fs::rename(&stick, folder.join("pulled out")).unwrap();
    assert!(matches!(back_up(&backups, &mut store)[..], [Error::MissingFolder { .. }]));
    assert_eq!((backups.of_file(store.path()).len(), stick.exists()), (2, false));

    let other_computer = Backups::in_folder(folder.join("other"));
    other_computer.set_second_place(Some(&folder.join("pulled out"))).unwrap();
    assert_eq!(other_computer.all().len(), 1);
    backups.set_second_place(None).unwrap();
    assert_eq!(back_up(&backups, &mut store), []);
}

#[test]
fn thinning_keeps_the_latest_ten_the_first_and_one_for_each_round() {
    let folder = Folder::new();
    let (backups, mut store) = (backups_in(&folder), folder.evening());
    for _ in 0..3 {
        back_up(&backups, &mut store);
    }
    next_round(&backups, &mut store);
    next_round(&backups, &mut store);
    for _ in 0..12 {
        back_up(&backups, &mut store);
    }
    assert_eq!(rounds(&backups.all()), [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 2, 1, 1]);

    for _ in 0..15 {
        std::thread::sleep(std::time::Duration::from_millis(2));
        assert_eq!(backups.make(&mut store, Occasion::Closed), []);
    }
    assert_eq!(backups.all().len(), 13 + 10, "closing a file crowds out no other backup");
}

#[test]
fn large_backups_go_back_as_far_as_there_is_room_and_are_never_fewer_than_two() {
    let folder = Folder::new();
    let (backups, mut store) = (backups_in(&folder), folder.evening());
    let swell_to = |megabytes: u64| {
        for backup in backups.all() {
            let file = fs::File::options().write(true).open(backup.path).unwrap();
            file.set_len(megabytes * 1_000_000).unwrap();
        }
    };
    back_up(&backups, &mut store);
    (0..2).for_each(|_| next_round(&backups, &mut store));
    swell_to(40);
    next_round(&backups, &mut store);
    assert_eq!(rounds(&backups.all()), [4, 3, 2]);
    swell_to(101);
    next_round(&backups, &mut store);
    assert_eq!(rounds(&backups.all()), [5, 4]);
}

#[test]
fn old_tournaments_keep_two_backups_even_if_their_files_seem_gone() {
    let folder = Folder::new();
    let backups = backups_in(&folder);
    for name in ["kept", "gone"] {
        let mut store = evening_at(&folder.join(name));
        (0..3).for_each(|_| next_round(&backups, &mut store));
    }
    for Backup { path, .. } in backups.all() {
        let name = path.file_name().unwrap().to_str().unwrap();
        fs::rename(&path, path.with_file_name(format!("2000{}", &name[4..]))).unwrap();
    }
    fs::remove_file(folder.join("gone")).unwrap();
    let left = || ["kept", "gone"].map(|name| rounds(&backups.of_file(folder.join(name))));
    let a_new_day_with = |name: &str| {
        fs::remove_file(backups.folder().join("last-swept.txt")).unwrap();
        back_up(&backups, &mut evening_at(&folder.join(name)));
    };

    a_new_day_with("a");
    assert_eq!(left(), [[4, 3, 2], [4, 3, 2]], "the latest tournaments are spared");
    ["b", "c", "d", "e"].into_iter().for_each(a_new_day_with);
    assert_eq!(left(), [[4, 3], [4, 3]]);
}

#[test]
fn restoring_keeps_what_it_replaces_and_an_open_store_follows() {
    let folder = Folder::new();
    let (backups, mut store) = (backups_in(&folder), folder.evening());
    back_up(&backups, &mut store);
    let (earlier, backup) = (store.tournament().clone(), backups.all().remove(0));
    next_round(&backups, &mut store);

    let aside = restore(&backups, &backup.path, store.path()).unwrap().unwrap();
    assert_eq!(Store::open(aside).unwrap().tournament(), store.tournament());
    assert!(backups.all().iter().any(|b| (b.round, b.occasion) == (2, Occasion::Restore)));
    assert_eq!(store.refresh(), Ok(true));
    assert_eq!(store.tournament(), &earlier);
    enter(&mut store, 1, "2-0").unwrap();
    assert_eq!(notes(&store), ["did new", "did pair", "did restore", "did 2-0"]);
}

#[test]
fn a_damaged_or_missing_file_is_restored_but_not_from_a_damaged_backup() {
    let folder = Folder::new();
    let (backups, mut store, path) =
        (backups_in(&folder), folder.evening(), folder.join("lucia.chock"));
    back_up(&backups, &mut store);
    let (tournament, backup) = (store.tournament().clone(), backups.all().remove(0).path);
    drop(store);

    for rubbish in ["once", "twice"] {
        fs::write(&path, rubbish).unwrap();
        let aside = restore(&backups, &backup, &path).unwrap().unwrap();
        assert_eq!(fs::read_to_string(aside).unwrap(), rubbish);
    }
    assert_eq!(folder.names().len(), 4);
    fs::remove_file(&path).unwrap();
    assert_eq!(restore(&backups, &backup, &path), Ok(None));

    tamper(&backup, "DELETE FROM teams");
    assert!(restore(&backups, &backup, &path).is_err_and(|error| error.is_damaged()));
    assert_eq!(Store::open(&path).unwrap().tournament(), &tournament);
}
