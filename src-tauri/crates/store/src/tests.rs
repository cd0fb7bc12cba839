//! What cannot be reached from outside: a later format, and SQLite's own limits.

use std::fs;
use std::path::Path;

use serde_json::json;
use tournament::{PlayerForm, Settings, StagePlan, System, Tournament};

use crate::contents::Contents;
use crate::format::Format;
use crate::link::{Link, Older, PATIENCE};
use crate::rows::Patch;
use crate::{Backups, Error, Occasion, Store};

const FIRST: &str = Format::CURRENT.0[0];
const SECOND: &str = "ALTER TABLE players ADD COLUMN title TEXT NOT NULL DEFAULT 'none'";
const LATER: Format = Format(&[FIRST, SECOND]);

/// A file where Åsa was added and then removed.
fn file_in(folder: &Path) -> Store {
    let stages = vec![StagePlan::new(System::Swiss)];
    let tournament = Tournament::new(Settings::new("Lucia"), stages, 1).unwrap();
    let mut store = Store::create(folder.join("a.chock"), &tournament, &json!("new")).unwrap();
    let add = |t: &mut Tournament| t.add_player(&PlayerForm::named("Åsa")).unwrap();
    let id = store.change(|t| Ok::<_, Error>((json!("add"), add(t)))).unwrap();
    store.change(|t| Ok::<_, Error>((json!("remove"), t.remove_player(id).unwrap()))).unwrap();
    store
}

fn open_as(format: Format, path: &Path, backups: &Backups) -> Result<(Link, Contents), Error> {
    Link::open(path, format, Older::Migrate(&|| backups.clone()), PATIENCE)
}

#[test]
fn an_older_file_is_backed_up_and_migrated_and_its_undo_still_applies() {
    let folder = tempfile::tempdir().unwrap();
    let (mut old, backups) = (file_in(folder.path()), Backups::in_folder(folder.path()));

    let (link, contents) = open_as(LATER, old.path(), &backups).unwrap();
    assert_eq!(contents, old.contents);
    let [backup] = &backups.all()[..] else { panic!("one backup") };
    assert_eq!(backup.occasion, Occasion::Migration);
    assert_eq!(Store::open(&backup.path).unwrap().contents, old.contents);

    let text = |query| link.connection.query_row(query, [], |row| row.get::<_, String>(0)).unwrap();
    let patch: Patch =
        serde_json::from_str(&text("SELECT patch FROM undo ORDER BY position DESC")).unwrap();
    patch.apply(&link.connection).unwrap();
    assert_eq!(text("SELECT name || ' ' || title FROM players"), "Åsa none");

    open_as(LATER, old.path(), &backups).unwrap();
    assert_eq!(backups.all().len(), 1, "a file is migrated once");
    assert!(matches!(old.undo(), Err(Error::Newer { version: 2, supported: 1, .. })));
}

#[test]
fn a_file_stays_as_it_is_if_the_migration_or_its_backup_fails() {
    let folder = tempfile::tempdir().unwrap();
    let (old, backups) = (file_in(folder.path()), Backups::in_folder(folder.path()));
    let (path, bytes) = (old.path(), fs::read(old.path()).unwrap());

    for failing in [Format(&[FIRST, SECOND, "nonsense"]), Format(&[FIRST, "DELETE FROM stages"])] {
        assert!(open_as(failing, path, &backups).is_err_and(|error| error.is_damaged()));
    }
    assert_eq!(backups.all(), []);
    assert!(open_as(LATER, path, &Backups::in_folder(path.join("data"))).is_err());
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

    let (link, contents) = open_as(LATER, path, &Backups::in_folder(folder.path())).unwrap();
    assert_eq!(contents, old.contents);
    assert!(link.connection.execute("DELETE FROM undo", []).is_err());
    assert_eq!(fs::read(path).unwrap(), bytes);
}

#[test]
fn a_file_that_cannot_grow_is_a_full_disk() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = file_in(folder.path());
    store.link.connection.pragma_update(None, "max_page_count", 1).unwrap();
    let set_logo = |t: &mut Tournament| {
        t.set_logo(Some(vec![7; 100_000].into()));
        Ok::<_, Error>((json!("logo"), ()))
    };
    assert!(matches!(store.change(set_logo), Err(Error::DiskFull { .. })));
    assert_eq!(store.tournament().logo, None);
    store.change(set_logo).unwrap();
    assert_eq!(Store::open(store.path()).unwrap().contents, store.contents);
}
