//! "Save a copy".

use std::fs;

use serde_json::json;
use store::Store;

use crate::support::*;

#[test]
fn a_copy_is_one_file_with_history_and_undo() {
    let folder = Folder::new();
    let mut store = folder.evening();
    enter(&mut store, 1, "w1+b2 w").unwrap();
    fs::write(folder.join("copy.chock"), "older").unwrap();
    store.save_copy(folder.join("copy.chock")).unwrap();
    assert_eq!(folder.names(), ["copy.chock", "lucia.chock"]);

    let mut copy = Store::open(folder.join("copy.chock")).unwrap();
    assert_eq!((copy.tournament(), copy.history()), (store.tournament(), store.history()));
    assert_eq!(copy.undo(), Ok(Some(json!("w1+b2 w"))));
    assert_eq!(store.refresh(), Ok(false));
}

#[cfg(unix)]
#[test]
fn a_copy_never_takes_the_place_of_a_special_file() {
    let folder = Folder::new();
    let _socket = std::os::unix::net::UnixListener::bind(folder.join("socket")).unwrap();
    assert_eq!(code(folder.evening().save_copy(folder.join("socket"))), "not-a-file");
    assert_eq!(code(Store::open(folder.join("socket"))), "not-a-file");
}

#[test]
fn a_copy_that_fails_leaves_everything_as_it_was() {
    let folder = Folder::new();
    let mut store = folder.evening();
    fs::create_dir(folder.join("folder")).unwrap();
    fs::write(folder.join("protected"), "mine").unwrap();
    set_read_only(&folder.join("protected"), true);
    for (name, expected) in [
        ("folder/../lucia.chock", "same-file"),
        ("folder", "not-a-file"),
        ("nowhere/copy.chock", "no-such-folder"),
        ("protected", "read-only"),
    ] {
        assert_eq!(code(store.save_copy(folder.join(name))), expected);
        assert_eq!(code(store.continue_in(folder.join(name), &json!("copy"))), expected);
    }
    assert_eq!(store.path(), folder.join("lucia.chock"));
    assert_eq!(fs::read(folder.join("protected")).unwrap(), b"mine");
    assert_eq!(folder.names(), ["folder", "lucia.chock", "protected"]);
}
