//! `chock delete`.

use super::*;

#[test]
fn a_tournament_is_deleted_with_its_backups_and_a_copy_takes_none_of_the_originals() {
    let club = Club::new().with_stick();
    club.evening("One", "", ["'' 'Åsa Öberg' 'Erik Holm'", OTHERS]);
    club.evening("Two", "", ["'' A B", OTHERS]);
    club.on("One", "restore --yes");
    fs::copy(club.path("One"), club.path("Copy")).unwrap();
    let backups = club.backups().len();
    club.on("Copy", "set --place Uppsala\ndelete --yes");
    assert_eq!(club.backups().len(), backups);

    let delete = |file: &Path, yes: &[&str]| {
        club.chock(&[&["delete", file.to_str().unwrap()], yes].concat()).output().unwrap()
    };
    assert!(
        String::from_utf8_lossy(&delete(&club.path("One"), &[]).stderr)
            .contains("1 file that a restore put aside")
    );
    fs::write(club.0.file.join("letter.txt"), "Hello").unwrap();
    assert!(
        !delete(&club.0.file.join("letter.txt"), &["--yes"]).status.success()
            && club.path("One").exists()
    );
    club.on("One", "delete --yes");
    assert_eq!(club.with(&["holm"]), [""; 0]);
    assert!(club.backups().iter().all(|own| own.name == "Two") && !club.backups().is_empty());
}

#[test]
fn deleting_follows_a_moved_file_to_its_backups_and_leaves_those_that_a_copy_needs() {
    let club = Club::new();
    club.evening("One", "", ["'' 'Åsa Öberg' 'Erik Holm'", OTHERS]);
    club.on("One", "restore --yes");
    let backups = club.backups().len();
    fs::rename(club.path("One"), club.path("Real")).unwrap();
    fs::copy(club.path("Real"), club.path("Copy")).unwrap();
    club.on("Copy", "delete --yes");
    assert!(
        !club
            .chock(&["delete", club.path("One").to_str().unwrap(), "--yes"])
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(club.backups().len(), backups);

    fs::rename(&club.0.file, club.0.folder.path().join("moved")).unwrap();
    fs::create_dir(&club.0.file).unwrap();
    club.on("../moved/Real", "delete --yes");
    assert_eq!(club.with(&["holm"]), [""; 0]);
}
