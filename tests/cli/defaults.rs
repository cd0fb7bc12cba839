//! With no setting touched, nothing is lost unseen and nothing private is passed on.

use std::fs;

use serde_json::json;

use crate::event::{Event, column};
use crate::formats::of_format;

impl Event {
    fn beside(&self, name: &str) -> String {
        self.folder.path().join(name).display().to_string()
    }

    fn exported(&self, arguments: &[&str], name: &str) -> String {
        self.run("export", &[arguments, &["-o", &self.beside(name)]].concat());
        fs::read_to_string(self.beside(name)).unwrap()
    }

    fn occasions(&self) -> serde_json::Value {
        column(&self.json("backups", &[])["backups"], "occasion")
    }
}

#[test]
fn an_old_file_keeps_its_whole_names_and_one_made_like_it_has_short_ones() {
    for format in [1, 2] {
        let old = of_format(format, "swiss");
        let next = Event { file: old.beside("next.chock").into(), ..Event::unmade() };
        old.run("again", &[&old.beside("next.chock"), "--name", "Next"]);
        assert_eq!(
            [&old, &next].map(|one| one.json("set", &[])["short_names"].clone()),
            [false, true]
        );
    }
}

#[test]
fn only_the_private_list_has_birth_years_and_payments_and_it_imports_back_whole() {
    let event = Event::new("--fee 50", 0);
    event.run("add", &["Tornen", "Åsa Öberg", "Erik Holm", "--born", "2016,2017", "--club", "SK"]);
    event.run("pay", &["Åsa Öberg", "--by", "swish", "--amount", "20"]);
    let told = event.run("pay", &["Åsa Öberg", "--by", "cash", "--amount", "30"]);
    assert!(
        told.contains("paid 30 kr in cash") && told.contains("Swish 20 kr + Cash 30 kr"),
        "{told}"
    );
    event.run("pay", &["Erik Holm", "--by", "free"]);

    let list = event.exported(&["teams"], "list.csv");
    assert_eq!(list.lines().nth(1), Some("1,Tornen,Åsa Öberg,SK,,Erik Holm,SK,,"));
    let all = event.exported(&["teams", "--private"], "all.csv");
    assert!(all.contains("2016") && all.contains("Free"), "{all}");
    let other = Event::new("--fee 50", 0);
    other.run("import", &[&event.beside("all.csv")]);
    assert_eq!(other.json("fees", &[]), event.json("fees", &[]));

    for (table, name) in [("teams", "page.html"), ("standings", "standings.csv")] {
        let refusal = event.refused("export", &[table, "--private", "-o", &event.beside(name)]);
        assert!(refusal.contains("leave out --private"), "{refusal}");
    }
}

#[test]
fn a_changed_file_is_backed_up_as_it_is_closed_but_a_result_does_not_wait_for_that() {
    let event = Event::new("--fee 50 --rounds 2", 0);
    event.run("set", &["--place", "Uppsala"]);
    assert_eq!(event.occasions(), json!([]), "nobody has entered");
    fs::write(event.beside("list.csv"), "Team,Player 1,Player 2\nA,Gry,Hed\nB,Ivar,Jon\n").unwrap();
    event.run("import", &[&event.beside("list.csv")]);
    event.add(3);
    event.run("teams", &[]);
    event.run("pair", &[]);
    event.run("result", &["1=2-0"]);
    assert_eq!(event.occasions(), json!(["paired", "closed", "imported"]));

    event.run("pay", &["A", "--by", "cash"]);
    fs::remove_file(&event.file).unwrap();
    event.run("restore", &[]);
    assert_eq!(event.json("fees", &[])["total"], 100);
    // A file that opens goes back to its last pairing, and not to what it already is.
    assert_eq!(
        event.json("restore", &[])["lost"],
        json!(["One result", "2 payments, 100 kr in all"])
    );
}

#[test]
fn a_restore_names_all_that_goes() {
    let event = Event::new("--fee 50 --rounds 3", 5);
    event.run("pay", &["Alva 4", "--by", "swish", "--amount", "20"]);
    let backup = event.beside("backup.chock");
    event.run("copy", &[&backup]);
    event.run("remove", &["Team 5"]);
    event.add(6);
    event.run("player", &["Cleo"]);
    event.run("check-in", &["Team 1", "Team 2"]);
    event.run("pay", &["Team 1", "Team 2", "--by", "cash"]);
    event.run("pay", &["Alva 4", "--by", "cash", "--amount", "30"]);
    event.run("edit", &["Team 3", "--rename", "Alva 3", "Alma 3"]);
    event.run("set", &["--place", "Uppsala"]);
    event.play_round();
    event.run("withdraw", &["Team 4"]);
    let lost = [
        "2 results",
        "The pairing of round 1",
        "5 payments, 230 kr in all",
        "The entry of Team 6 and Cleo",
        "The check-in of Team 1 and Team 2",
        "The withdrawal, return or absence of Team 4",
        "Changes to the names or details of Team 3",
        "The removal of Team 5",
        "Changes to the settings",
    ];
    assert_eq!(event.json("restore", &["--from", &backup])["lost"], json!(lost));
    assert!(event.run("restore", &["--from", &backup]).contains("Nothing was lost."));

    event.play_round();
    event.run("copy", &[&backup, "--replace"]);
    event.run("pay", &["Alva 4", "--remove"]);
    event.run("unpair", &[]);
    let back = [
        "The removal of 2 results",
        "That round 1 was taken back",
        "The removal of one payment, 20 kr",
    ];
    assert_eq!(event.json("restore", &["--from", &backup])["lost"], json!(back));
}

#[test]
fn a_file_that_differs_from_its_digest_is_left_until_it_is_accepted_or_restored() {
    for (way_out, name) in [("accept-file", "Alma 1"), ("restore", "Alva 1")] {
        let event = Event::new("", 2);
        let edit = "UPDATE players SET name = 'Alma 1' WHERE name = 'Alva 1'";
        rusqlite::Connection::open(&event.file).unwrap().execute(edit, []).unwrap();
        for command in ["teams", "pair", "undo"] {
            let refusal = event.refused(command, &[]);
            assert!(refusal.contains("chock accept-file") && refusal.contains("chock restore"));
        }
        event.run(way_out, &[]);
        assert_eq!(event.json("teams", &[])["teams"][0]["players"][0]["name"], name);
        assert_eq!(event.json("accept-file", &[]), json!({ "accepted": false }));
    }
}

#[test]
fn every_export_of_a_series_names_the_file_that_it_lacks_and_no_folder() {
    let club = crate::club::club([3]);
    fs::write(club.file.join("week-37.chock"), "SQLite").unwrap();
    for command in ["series", "winners", "people"] {
        for name in ["table.html", "table.csv"] {
            club.run(command, &["-o", &club.beside(name)]);
            let text = fs::read_to_string(club.beside(name)).unwrap();
            assert!(text.contains("Not counted: week-37.chock cannot be read."), "{text}");
            assert_eq!(text.contains("Öberg"), name == "table.csv" && command != "winners");
        }
    }
    club.run("series", &["-o", &club.beside("whole.html"), "--whole-names"]);
    assert!(fs::read_to_string(club.beside("whole.html")).unwrap().contains("Bo &lt;b&gt;Alm"));
}

/// These put a library between `chock` and the system, which fails or dies at a sync.
#[cfg(target_os = "linux")]
mod at_a_sync {
    use std::process::{Command, Output};

    use super::*;

    const FOLDER_FAILS: &str = "if (S_ISDIR(about.st_mode)) { errno = EIO; return -1; }";
    const DIES: &str = "raise(SIGKILL);";

    fn run(event: &Event, at_sync: &str, command: &str, arguments: &[&str]) -> Output {
        let tools = tempfile::tempdir().unwrap();
        let [source, library] = ["sync.c", "sync.so"].map(|name| tools.path().join(name));
        let headers = "#include <errno.h>\n#include <signal.h>\n#include <sys/stat.h>";
        let code = format!(
            "{headers}\nint fsync(int file) {{ struct stat about; fstat(file, &about); {at_sync} \
             return 0; }}\nint fdatasync(int file) {{ return fsync(file); }}"
        );
        fs::write(&source, code).unwrap();
        let mut compile = Command::new("cc");
        compile.args(["-shared", "-fPIC", "-o"]).args([&library, &source]);
        assert!(compile.status().unwrap().success());
        event.command(command, arguments).env("LD_PRELOAD", library).output().unwrap()
    }

    #[test]
    fn a_change_that_is_in_the_file_is_not_called_unsaved() {
        let event = Event::new("", 0);
        let output = run(&event, FOLDER_FAILS, "player", &["Cleo"]);
        let notice = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && notice.contains("The change is saved, but"), "{notice}");
        assert_eq!(event.json("teams", &[])["unteamed"][0]["name"], "Cleo");
        assert!(
            run(
                &of_format(2, "swiss"),
                FOLDER_FAILS,
                "restore",
                &["--from", event.file.to_str().unwrap()]
            )
            .status
            .success()
        );
    }

    #[test]
    fn a_killed_command_leaves_no_draft_beyond_the_next_file_in_its_folder() {
        let (event, target) = (Event::new("", 2), Event::unmade());
        let new = target.file.to_str().unwrap();
        for output in [
            run(&target, DIES, "new", &["--name", "Next"]),
            run(&event, DIES, "again", &[new, "--name", "Next"]),
            run(&event, DIES, "copy", &[new]),
        ] {
            assert_eq!(output.status.code(), None);
        }
        event.run("copy", &[new]);
        assert_eq!(fs::read_dir(&target.folder).unwrap().count(), 1);
    }
}
