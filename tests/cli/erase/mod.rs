//! `chock erase` and `chock delete`.

mod deleting;
mod kills;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::event::column;
use crate::folder::Club;

const OTHERS: &str = "Tornen 'Tim Alm' 'Kim Alm'";

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => files_in(&path),
        false => [(path.clone(), fs::read(path).unwrap())].into(),
    };
    paths.flat_map(read).collect()
}

impl Club {
    fn erase_command(&self, options: &[&str]) -> std::process::Command {
        self.chock(
            &[&["erase", "Erik Holm", self.0.file.to_str().unwrap(), "--json"], options].concat(),
        )
    }

    #[track_caller]
    fn erase(&self, options: &[&str]) -> Value {
        let output = self.erase_command(&[options, &["--yes"]].concat()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// The message of an erasure that must change nothing.
    #[track_caller]
    fn refuses(&self, options: &[&str]) -> String {
        let before = files_in(&self.0.file);
        let output = self.erase_command(options).output().unwrap();
        assert!(output.status.code() == Some(1) && files_in(&self.0.file) == before);
        String::from_utf8(output.stderr).unwrap()
    }

    /// The files, in the folder, the data folder and the second place, with any of these texts.
    fn with(&self, texts: &[&str]) -> Vec<String> {
        let has = |bytes: &[u8]| {
            let bytes = bytes.to_ascii_lowercase();
            texts.iter().any(|text| bytes.windows(text.len()).any(|own| own == text.as_bytes()))
        };
        let files = files_in(self.0.folder.path()).into_iter().filter(|(_, bytes)| has(bytes));
        files.map(|(path, _)| path.file_name().unwrap().to_string_lossy().into_owned()).collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.file.join(name).with_extension("chock")
    }

    fn backups(&self) -> Vec<store::Backup> {
        store::Backups::in_folder(self.0.folder.path().join("data")).all()
    }

    fn series(&self) -> Vec<(Value, Value)> {
        let rows = self.0.json("series", &[])["standings"].take();
        rows.as_array()
            .unwrap()
            .iter()
            .map(|row| (row["rank"].clone(), row["total"].clone()))
            .collect()
    }

    fn with_stick(self) -> Self {
        let stick = self.0.folder.path().join("stick");
        fs::create_dir(&stick).unwrap();
        assert!(
            self.chock(&["backups", "--second-place", stick.to_str().unwrap()])
                .output()
                .unwrap()
                .status
                .success()
        );
        self
    }
}

/// A club that has Erik Holm in every kind of place.
fn untidy() -> Club {
    let club = Club::new().with_stick();
    let list = club.0.folder.path().join("list.csv");
    fs::write(&list, "Team,Player 1,Player 2,Club\nHolmarna,Åsa Öberg,Erik Holm,Skogsängen\nTornen,Tim Alm,Kim Alm,\n").unwrap();
    club.on("One", &format!(
        "new --name One --date 2026-09-03 --series A --rounds 1 --fee 50 --contact 'Erik Holms mamma'
        import '{}'
        edit Holmarna --club SK --club Skogsängen --name 'Team Holm'
        edit Tornen --club Gambit
        pay 'Erik Holm' --by cash
        pay 'Erik Holm' --remove
        pay 'Erik Holm' --by cash
        play
        award Costume --to 'Erik Holm'
        restore --yes", list.display()));
    fs::remove_file(list).unwrap();
    club.evening("Two", "--date 2026-09-10 --series A", ["'' 'Åsa Öberg' 'Erik Hlom'", OTHERS]);
    club.on("Two", "edit 1 --rename 'Erik Hlom' 'ERIK HOLM'\nedit 1 --born ,1917 --rating ,1234\nset --place Uppsala");
    club.on(
        "Left",
        "new --name Left --system rotating\nplayer 'Erik Holm'\nremove 'Erik Holm'\nundo\nredo",
    );
    club.evening("Deleted", "", ["'' 'Åsa Öberg' 'Erik Holm'", OTHERS]);
    fs::remove_file(club.path("Deleted")).unwrap();
    fs::copy(club.path("Two"), club.path("Copy of Two")).unwrap();
    club.add("2015 Holm & Bly: Lars Bly & Erik Holm");
    fs::remove_file(club.0.folder.path().join("list")).unwrap();
    club
}

#[test]
fn the_name_and_the_details_go_from_every_byte_and_the_results_stand() {
    let club = untidy();
    let (series, backups, skipped) =
        (club.series(), club.backups().len(), club.0.json("series", &[])["skipped"].take());
    let asked = club.refuses(&[]);
    assert!(
        asked.contains("will be replaced by Anonymous 1 in 6 files") && asked.contains("--yes"),
        "{asked}"
    );
    // A backup and a draft that a crash has left broken.
    let broken = &club.backups()[0].path;
    fs::write(broken, [fs::read(broken).unwrap(), b"Erik Holm".to_vec()].concat()).unwrap();
    fs::write(club.0.file.join(".chock-1.tmp"), "Erik Holm").unwrap();

    let done = club.erase(&[]);
    assert_eq!((&done["label"], &done["skipped"]), (&json!("Anonymous 1"), &json!([])));
    assert_eq!(club.with(&["holm", "hlom", "1917\n", ":1917", ":1234"]), [""; 0]);
    assert_eq!((club.series(), club.0.json("series", &[])["skipped"].take()), (series, skipped));
    let left = json!({ "name": "Anonymous 1", "club": null, "rating": null, "birth_year": null, "level": null, "events": 3, "wins": 3 });
    assert_eq!(club.person("Anonymous 1"), [left]);
    assert!(club.on("One", "fees").contains("50"));
    assert_eq!(club.backups().iter().filter(|backup| !backup.damaged).count(), backups);

    // What came after the last change that had the name can still be undone, and nothing before it.
    assert!(club.on("Two", "history").contains("A name was erased"));
    club.on("Two", "undo");
    assert!(
        !club
            .chock(&["undo", club.path("Two").to_str().unwrap()])
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(club.on("One", "restore --yes\nstandings").contains("Åsa Öberg & Anonymous 1"));
    assert_eq!(club.erase(&[])["label"], Value::Null);
}

#[test]
fn namesakes_are_told_apart_first_and_longer_names_stay() {
    let club = Club::new();
    club.evening(
        "Both",
        "--date 2026-09-03",
        [
            "'' 'Åsa Öberg' 'Erik Holm' --born 2016",
            "'' 'Erik Holm#new' 'Karl Erik Holm' --born 1951",
        ],
    );
    club.evening("Bare", "--date 2026-09-10", ["Holmberg 'Erik Holm' 'Erik Holmberg'", OTHERS]);
    let asked = club.refuses(&["--yes"]);
    assert!(
        asked.contains("b. 2016") && asked.contains("b. 1951") && asked.contains("--born"),
        "{asked}"
    );
    assert!(
        club.refuses(&["--born", "2016", "--yes"]).contains("nothing tells which of them is in")
    );
    club.on("Bare", "edit 1 --born 2016");
    assert_eq!(club.erase(&["--born", "1999"])["label"], Value::Null);

    let done = club.erase(&["--born", "2016"]);
    assert_eq!(column(&done["skipped"], "code"), json!(["namesake"]));
    assert_eq!(club.erase(&["--born", "2016"])["label"], Value::Null);
    let people = club.0.json("people", &[])["people"].take();
    let names = [
        "Anonymous 1",
        "Åsa Öberg",
        "Erik Holm",
        "Erik Holmberg",
        "Karl Erik Holm",
        "Kim Alm",
        "Tim Alm",
    ];
    assert_eq!(
        (column(&people, "name"), club.person("Erik Holm")[0]["birth_year"].clone()),
        (json!(names), json!(1951))
    );
    let history = club.on("Both", "history");
    assert!(
        history.contains("Åsa Öberg & Anonymous 1")
            && history.contains("Erik Holm & Karl Erik Holm"),
        "{history}"
    );
    assert!(club.on("Bare", "history").contains("Erik Holmberg"));
}

#[test]
fn what_cannot_be_reached_is_named_and_gets_the_same_label_later() {
    let club = Club::new().with_stick();
    for name in ["Locked", "Marked", "Newer", "Damaged", "Sound", "Outside"] {
        club.evening(name, "", ["'' 'Åsa Öberg' 'Erik Holm'", OTHERS]);
    }
    let root = club.0.folder.path();
    let lock = Connection::open(club.path("Locked")).unwrap();
    let version = |number| {
        Connection::open(club.path("Newer"))
            .unwrap()
            .pragma_update(None, "user_version", number)
            .unwrap()
    };
    let mark = |on| {
        let mut permissions = club.path("Marked").metadata().unwrap().permissions();
        permissions.set_readonly(on);
        fs::set_permissions(club.path("Marked"), permissions).unwrap();
    };
    fs::write(
        club.path("Damaged"),
        [b"oops".to_vec(), fs::read(club.path("Damaged")).unwrap()].concat(),
    )
    .unwrap();
    fs::write(club.0.file.join("list.csv"), "Erik Holm;2016").unwrap();
    fs::rename(club.path("Outside"), root.join("Outside.chock")).unwrap();
    club.on("../Outside", "set --place Uppsala");
    fs::rename(root.join("stick"), root.join("pocket")).unwrap();
    version(99);
    mark(true);
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();

    let done = club.erase(&[]);
    assert_eq!(
        column(&done["skipped"], "code"),
        json!(["outside", "damaged", "locked", "read-only", "newer", "export", "gone"])
    );
    assert_eq!(done["files"].as_array().unwrap().len(), 1);

    drop(lock);
    version(3);
    mark(false);
    fs::rename(root.join("pocket"), root.join("stick")).unwrap();
    fs::rename(root.join("Outside.chock"), club.path("Outside")).unwrap();
    fs::remove_file(club.0.file.join("list.csv")).unwrap();
    club.on("Damaged", "restore --yes");
    assert_eq!(club.erase(&[])["skipped"], json!([]));
    assert_eq!(
        (club.with(&["holm"]), club.person("Anonymous 1")[0]["events"].clone()),
        (vec![], json!(6))
    );
}

#[test]
fn files_of_the_released_formats_lose_the_name_and_get_a_backup() {
    for format in [1, 2] {
        let (club, old) = (
            Club::new(),
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../../tests/formats/{format}")),
        );
        fs::write(club.path("Old"), fs::read(old.join("swiss.chock")).unwrap()).unwrap();
        let before = store::read(club.path("Old")).unwrap();
        let name = before.people[0].name.to_string();
        let output =
            club.chock(&["erase", &name, club.0.file.to_str().unwrap(), "--yes"]).output().unwrap();
        assert!(output.status.success());
        let after = store::read(club.path("Old")).unwrap();
        assert_eq!(
            (&*after.people[0].name, &after.people[1..], &after.rounds),
            ("Anonymous 1", &before.people[1..], &before.rounds)
        );
        assert_eq!(club.backups().iter().filter(|own| !own.damaged).count(), 1);
        while club
            .chock(&["undo", club.path("Old").to_str().unwrap()])
            .output()
            .unwrap()
            .status
            .success()
        {}
        assert!(store::read(club.path("Old")).unwrap().namesakes(&name).is_empty());
    }
}

#[test]
fn categories_keep_their_teams_and_prizes_without_the_birth_year_and_the_rating() {
    let club = Club::new();
    let teams = [
        "Lag 'Erik Holm' 'Åsa Öberg' --born 2016 --rating 1900,1200",
        "Tornen 'Tim Alm' 'Kim Alm' --born 2016",
    ];
    club.evening("One", "--date 2026-09-03 --series A", teams);
    club.evening("Two", "--date 2026-09-10 --series A", teams);
    club.on("Two", "category Junior --born-from 2010\ncategory Low --rating-below 1500");
    let seen = || {
        let totals =
            |name| column(&club.0.json("series", &["--category", name])["standings"], "total");
        (club.on("Two", "prizes --json"), totals("Junior"), totals("Low"))
    };
    let before = seen();
    club.erase(&[]);
    assert_eq!((seen(), club.with(&["holm"])), (before, vec![]));
}

#[test]
fn a_given_name_goes_from_notes_on_its_matches_and_others_keep_theirs() {
    let club = Club::new();
    club.on(
        "One",
        "new --name One --rounds 1
        add 'Elsa & Olle' Elsa 'Olle Ek'
        edit 'Elsa & Olle' --rename Elsa 'Elsa Lind'
        add Tornen Ulf 'Nils Holm'",
    );
    club.evening("Two", "", ["'' Elsa Seán’s", "'' Ulf 'Nils Holm'"]);
    club.on("Two", "edit 2 --rename 'Nils Holm' 'Erik Holm'\nruling 1 other --by white --note 'Elsa grät, och Holm gick'");
    club.add("2015 Elsa & Olle: Elsa Lind & Olle Ek");
    let spared = || {
        [club.path("One"), club.0.file.join("chock-club.json")].map(|file| fs::read(file).unwrap())
    };
    let before = spared();
    // Each is erased from a path of its own, and must still get a label of their own.
    for (name, number) in [("Elsa", 1), ("Erik Holm", 2), ("Seán's", 3)] {
        let output = club
            .chock(&[
                "erase",
                name,
                club.path("Two").to_str().unwrap(),
                club.path("One").to_str().unwrap(),
                "--yes",
            ])
            .output()
            .unwrap();
        assert!(
            String::from_utf8_lossy(&output.stdout)
                .contains(&format!("by Anonymous {number} in 1 file"))
        );
    }
    assert!(spared() == before);
    assert!(club.on("Two", "rulings").contains("Anonymous 1 grät, och Anonymous 2 gick"));
    assert!(club.on("Two", "history").contains("Nils Holm → Anonymous 2"));
}

#[test]
fn people_who_are_erased_from_different_files_get_different_labels() {
    let club = Club::new();
    club.evening("One", "", ["'' 'Erik Holm' Åsa", OTHERS]);
    club.evening("Two", "", ["'' 'Lisa Berg' Åsa", OTHERS]);
    club.add("2015 Lars Bly & Erik Holm");
    for (name, file) in [("Erik Holm", "One"), ("Lisa Berg", "Two")] {
        assert!(
            club.chock(&["erase", name, club.path(file).to_str().unwrap(), "--yes"])
                .output()
                .unwrap()
                .status
                .success()
        );
    }
    assert_eq!(
        [1, 2].map(|nth| club.person(&format!("Anonymous {nth}"))[0]["wins"].clone()),
        [2, 1]
    );
}

#[test]
fn a_namesake_who_comes_before_an_erasure_is_finished_is_left_alone() {
    let club = Club::new().with_stick();
    let root = club.0.folder.path();
    fs::rename(root.join("stick"), root.join("pocket")).unwrap();
    club.evening("One", "", ["'' 'Erik Holm' Åsa --born 2016", OTHERS]);
    assert_eq!(column(&club.erase(&[])["skipped"], "code"), json!(["gone"]));
    club.evening("Two", "", ["'' 'Erik Holm' Gun --born 1970", OTHERS]);
    fs::rename(root.join("pocket"), root.join("stick")).unwrap();
    let done = club.erase(&[]);
    assert_eq!(
        (column(&done["skipped"], "code"), &done["label"]),
        (json!(["unsure"]), &Value::Null)
    );
    assert_eq!(club.person("Erik Holm")[0]["birth_year"], 1970);
}

#[test]
fn a_name_that_was_typed_over_goes_from_the_history() {
    let club = Club::new();
    club.evening("One", "", ["'' 'Erik Holm' Åsa", OTHERS]);
    club.on("One", "edit 1 --rename 'Erik Holm' 'Erika Holm'");
    club.erase(&[]);
    assert_eq!((club.with(&["erik holm"]), club.person("Erika Holm").len()), (vec![], 1));
}
