//! Importing a list that has been imported before.
#![cfg(test)]

use app::import::{Choices, List};
use app::{Change, Session};
use language::Language;
use tournament::{Format, Settings};

#[test]
fn a_list_with_nothing_new_needs_no_writable_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, stages) = (folder.path().join("evening.chock"), Format::Swiss.stages(8));
    let mut session = Session::create(&path, Settings::new("Event"), stages, Some(1)).unwrap();
    let list = List::Text("Team,Player 1,Player 2\nTornen,Alva Ek,Birk Al\n".into());
    let import = Change::Import { list, choices: Choices::default() };
    session.execute(import.clone(), None, Language::English).unwrap();

    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    let outcome = session.execute(import, None, Language::English).unwrap();
    assert_eq!(outcome.summary, "The list has nothing new.");
}
