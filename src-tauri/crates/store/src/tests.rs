//! What cannot be reached from outside: a later format, and SQLite's own limits.

use std::fs;
use std::path::Path;

use serde_json::json;
use tournament::{PlayerForm, Settings, StagePlan, System, Tournament};

use crate::contents::Contents;
use crate::format::Format;
use crate::open_file::{LOCK_TIMEOUT, OpenFile};
use crate::rows::Patch;
use crate::{Backups, Error, Occasion, Store};

const NEXT: &str = "ALTER TABLE players ADD COLUMN title TEXT NOT NULL DEFAULT 'none'";

/// Today's format, and these migrations after it.
fn later(migrations: &[&'static str]) -> Format {
    Format([Format::CURRENT.0, migrations].concat().leak())
}

/// A file where Åsa was added and then removed.
fn file_in(folder: &Path) -> Store {
    let stages = vec![StagePlan::new(System::Swiss)];
    let tournament = Tournament::new(Settings::new("Lucia"), stages, 1).unwrap();
    let mut store = Store::create(folder.join("a.chock"), &tournament, &json!("new")).unwrap();
    let add = |t: &mut Tournament| t.add_player(&PlayerForm::named("Åsa")).unwrap();
    let id = store.change(|_, t| Ok::<_, Error>((json!("add"), add(t)))).unwrap();
    store.change(|_, t| Ok::<_, Error>((json!("remove"), t.remove_player(id).unwrap()))).unwrap();
    store
}

fn open_as(format: Format, path: &Path, backups: &Backups) -> Result<(OpenFile, Contents), Error> {
    backups.open(path, format, LOCK_TIMEOUT)
}

#[test]
fn an_older_file_is_backed_up_and_migrated_and_its_undo_still_applies() {
    let folder = tempfile::tempdir().unwrap();
    let (mut old, backups) = (file_in(folder.path()), Backups::in_folder(folder.path()));

    let (file, contents) = open_as(later(&[NEXT]), old.path(), &backups).unwrap();
    assert_eq!(contents, old.contents);
    let [backup] = &backups.all()[..] else { panic!("one backup") };
    assert_eq!(backup.occasion, Occasion::Migration);
    assert_eq!(Store::open(&backup.path).unwrap().contents, old.contents);

    let text = |query| file.connection.query_row(query, [], |row| row.get::<_, String>(0)).unwrap();
    let patch: Patch =
        serde_json::from_str(&text("SELECT patch FROM undo ORDER BY position DESC")).unwrap();
    patch.apply(&file.connection).unwrap();
    assert_eq!(text("SELECT name || ' ' || title FROM players"), "Åsa none");

    open_as(later(&[NEXT]), old.path(), &backups).unwrap();
    assert_eq!(backups.all().len(), 1, "a file is migrated once");
    assert!(
        matches!(old.undo(), Err(Error::Newer { version, supported, .. }) if version == supported + 1)
    );
}

#[test]
fn a_file_stays_as_it_is_if_the_migration_or_its_backup_fails() {
    let folder = tempfile::tempdir().unwrap();
    let (old, backups) = (file_in(folder.path()), Backups::in_folder(folder.path()));
    let (path, bytes) = (old.path(), fs::read(old.path()).unwrap());

    for failing in [later(&[NEXT, "nonsense"]), later(&["DELETE FROM stages"])] {
        assert!(open_as(failing, path, &backups).is_err_and(|error| error.is_damaged()));
    }
    assert_eq!(backups.all(), []);
    assert!(open_as(later(&[NEXT]), path, &Backups::in_folder(path.join("data"))).is_err());
    assert_eq!(fs::read(path).unwrap(), bytes);
}

#[test]
fn an_older_file_that_is_read_only_opens_through_a_copy_in_memory() {
    let folder = tempfile::tempdir().unwrap();
    let old = file_in(folder.path());
    let (path, bytes) = (old.path(), fs::read(old.path()).unwrap());
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();

    let (file, contents) =
        open_as(later(&[NEXT]), path, &Backups::in_folder(folder.path())).unwrap();
    assert_eq!(contents, old.contents);
    assert!(file.connection.execute("DELETE FROM undo", []).is_err());
    assert_eq!(fs::read(path).unwrap(), bytes);
}

#[test]
fn a_file_that_cannot_grow_is_a_full_disk() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = file_in(folder.path());
    store.file.connection.pragma_update(None, "max_page_count", 1).unwrap();
    let set_logo = |_: &Tournament, t: &mut Tournament| {
        t.set_logo(Some(vec![7; 100_000].into()));
        Ok::<_, Error>((json!("logo"), ()))
    };
    assert!(matches!(store.change(set_logo), Err(Error::DiskFull { .. })));
    assert_eq!(store.tournament().logo, None);
    store.change(set_logo).unwrap();
    assert_eq!(Store::open(store.path()).unwrap().contents, store.contents);
}

/// Windows lets nobody move an open file.
#[cfg(unix)]
#[test]
fn a_file_that_has_been_away_is_read_through_a_new_connection() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = file_in(folder.path());
    let (path, away) = (store.path().to_owned(), folder.path().join("away"));
    fs::rename(&path, &away).unwrap();
    assert!(matches!(store.refresh(), Err(Error::Moved { .. })));

    // As with a stick that was pulled out, the old connection can read nothing any more.
    let dead = folder.path().join("dead");
    fs::write(&dead, [1; 1024]).unwrap();
    store.file.connection = rusqlite::Connection::open(dead).unwrap();
    fs::rename(&away, &path).unwrap();
    assert_eq!(store.refresh(), Ok(false));
    assert_eq!(store.undo(), Ok(Some(json!("remove"))));
}
