//! A change that cannot be saved says so, and can be made again or in a copy.

use std::fs;

use serde_json::json;
use store::Store;

use crate::support::*;

fn assert_unsaved(store: &mut Store, expected: &str) {
    let before = store.tournament().clone();
    let entered = enter(store, 1, "2-1");
    assert!(entered.as_ref().is_err_and(store::Error::is_unsaved), "{entered:?}");
    assert_eq!(code(entered), expected);
    assert_eq!((store.tournament(), store.next_undo()), (&before, Some(&json!("pair"))));
}

fn assert_saves(store: &mut Store) {
    enter(store, 1, "2-1").unwrap();
    assert_saved(store);
    assert_eq!(notes(store), ["did new", "did pair", "did 2-1"]);
}

/// Continues in a copy, and asserts that it has the history and takes the change.
fn assert_copy_saves(store: &mut Store) {
    let elsewhere = Folder::new();
    assert_eq!(store.continue_in(elsewhere.join("copy.chock"), &json!("copy")), Ok(true));
    assert_eq!(store.path(), elsewhere.join("copy.chock"));
    assert_saves(store);
}

#[test]
fn a_read_only_file_can_be_read_and_takes_the_change_once_it_is_writable() {
    let folder = Folder::new();
    let mut store = folder.evening();
    set_read_only(store.path(), true);
    assert_unsaved(&mut store, "read-only");
    let mut opened_later = Store::open(store.path()).unwrap();
    assert_unsaved(&mut opened_later, "read-only");
    assert_copy_saves(&mut store);
    set_read_only(opened_later.path(), false);
    assert_saves(&mut opened_later);
}

#[test]
fn a_locked_file_takes_the_change_once_it_is_free() {
    let folder = Folder::new();
    let mut store = folder.evening();
    let mut other = Store::open(store.path()).unwrap();
    let lock = tamper(store.path(), "BEGIN EXCLUSIVE");
    assert_unsaved(&mut store, "locked");
    assert_eq!(store.refresh(), Ok(false));

    assert_eq!(other.continue_in(folder.join("copy.chock"), &json!("copy")), Ok(false));
    assert_eq!((other.tournament(), other.id()), (store.tournament(), store.id()));
    assert_eq!(notes(&other), ["did copy"]);
    drop(lock);
    assert_saves(&mut store);
}

#[test]
fn a_file_that_is_ruined_while_open_is_rescued_from_memory_with_its_slips() {
    let folder = Folder::new();
    let mut store = folder.evening();
    report_by_slip(&mut store, 1);
    let tokens = store.slip_tokens(1).unwrap();
    let (before, reports) = (store.tournament().clone(), store.reports().to_vec());
    fs::write(store.path(), "").unwrap();

    assert_eq!(code(store.refresh()), "empty");
    assert_eq!(code(enter(&mut store, 1, "2-1")), "empty");
    assert_eq!(store.continue_in(folder.join("copy.chock"), &json!("copy")), Ok(false));
    assert_eq!((store.tournament(), store.reports()), (&before, &reports[..]));
    assert_eq!(store.slip_tokens(1), Ok(tokens));
    assert_eq!(fs::read(folder.join("lucia.chock")).unwrap(), b"");
}

/// Windows lets nobody move or delete an open file.
#[cfg(unix)]
mod while_open {
    use super::*;

    #[test]
    fn a_moved_file_takes_the_change_once_it_is_back() {
        let folder = Folder::new();
        let mut store = folder.evening();
        fs::rename(store.path(), folder.join("moved")).unwrap();
        assert_unsaved(&mut store, "moved");
        assert_eq!(code(store.refresh()), "moved");
        assert_eq!(folder.names(), ["moved"]);
        fs::rename(folder.join("moved"), store.path()).unwrap();
        assert_saves(&mut store);
    }

    #[test]
    fn a_file_deleted_in_the_middle_of_a_change_is_not_called_saved() {
        let folder = Folder::new();
        let mut store = folder.evening();
        let path = store.path().to_owned();
        let delete_meanwhile =
            |t: &mut _| finish_round(t).map(|()| fs::remove_file(&path).unwrap());
        assert_eq!(code(edit(&mut store, "results", delete_meanwhile)), "moved");
        assert_unsaved(&mut store, "moved");
        assert_eq!(store.continue_in(&path, &json!("copy")), Ok(true));
        assert_saves(&mut store);
    }

    #[test]
    fn another_tournament_in_its_place_is_not_written_to() {
        let folder = Folder::new();
        let mut store = folder.evening();
        fs::remove_file(store.path()).unwrap();
        let other = folder.evening();
        assert_unsaved(&mut store, "replaced");
        assert_copy_saves(&mut store);
        assert_eq!(notes(&other), ["did new", "did pair"]);
    }
}

#[cfg(target_os = "linux")]
mod on_a_small_disk {
    use std::path::Path;
    use std::process::Command;
    use std::{env, thread};

    use super::*;

    /// Runs the calling test again in a mount namespace of its own, where it gets a file system
    /// of 1 MB whose limits hold for root too.
    fn with_disk(test: impl FnOnce(&Path)) {
        const INSIDE: &str = "CHOCK_TEST_IN_NAMESPACE";
        if env::var_os(INSIDE).is_some() {
            let folder = Folder::new();
            mount(&["-t", "tmpfs", "-o", "size=1m", "tmpfs"], &folder.join(""));
            return test(&folder.join(""));
        }
        let unshare = || {
            let mut command = Command::new("unshare");
            command.args(["--map-root-user", "--mount"]).env(INSIDE, "1");
            command
        };
        if !unshare().arg("true").status().is_ok_and(|status| status.success()) {
            return eprintln!("not run: this system gives no mount namespaces");
        }
        let name = thread::current().name().unwrap().to_owned();
        let run = unshare().arg(env::current_exe().unwrap()).args(["--exact", &name]).output();
        let report = String::from_utf8(run.unwrap().stdout).unwrap();
        assert!(report.contains(" 1 passed"), "{report}");
    }

    fn mount(arguments: &[&str], at: &Path) {
        assert!(Command::new("mount").args(arguments).arg(at).status().unwrap().success());
    }

    #[test]
    fn a_full_disk_loses_nothing() {
        with_disk(|disk| {
            let mut store = evening_at(&disk.join("lucia.chock"));
            let mut other = Store::open(store.path()).unwrap();
            fs::write(disk.join("copy.chock"), "older").unwrap();
            fs::write(disk.join("filler"), vec![1; 1 << 20]).unwrap_err();

            assert_unsaved(&mut store, "disk-full");
            assert_saved(&store);
            assert_eq!(code(store.save_copy(disk.join("copy.chock"))), "disk-full");
            assert_eq!(fs::read(disk.join("copy.chock")).unwrap(), b"older");
            let new = Store::create(disk.join("new.chock"), store.tournament(), &json!("new"));
            assert_eq!(code(new), "disk-full");
            assert_eq!(fs::read_dir(disk).unwrap().count(), 3);
            assert_copy_saves(&mut other);

            // Room for the journal, but not for the change: the write fails half way.
            let filler = fs::File::options().write(true).open(disk.join("filler")).unwrap();
            filler.set_len(filler.metadata().unwrap().len() - 100_000).unwrap();
            let logo = edit(&mut store, "logo", |t| {
                t.set_logo(Some(vec![1; 300_000].into()));
                Ok(())
            });
            assert_eq!(code(logo), "disk-full");
            assert_saves(&mut store);
        });
    }

    #[test]
    fn a_write_protected_disk_can_be_read() {
        with_disk(|disk| {
            let path = evening_at(&disk.join("lucia.chock")).path().to_owned();
            mount(&["-o", "remount,bind,ro"], disk);
            let mut store = Store::open(&path).unwrap();
            assert_unsaved(&mut store, "read-only");
            assert_eq!(code(store.save_copy(disk.join("copy.chock"))), "read-only");
            mount(&["-o", "remount,bind,rw"], disk);
            assert_saves(&mut store);
        });
    }
}
