//! A club's folder, driven through the command line.

use std::fs;

use serde_json::Value;

use crate::event::{Event, words};

/// A club's folder. Its `file` is the folder, and its backups are beside it.
pub(crate) struct Club(pub Event);

impl Club {
    pub(crate) fn new() -> Self {
        let club = Event::unmade();
        fs::create_dir(&club.file).unwrap();
        Self(club)
    }

    /// Runs commands, one on each line, on a file in the folder, and gives what the last one said.
    /// `play` is a round that the lower numbers win.
    #[track_caller]
    pub(crate) fn on(&self, name: &str, lines: &str) -> String {
        let mut said = String::new();
        for line in lines.lines().map(words).filter(|line| !line.is_empty()) {
            let mut line: Vec<_> = line.into_iter().map(str::to_owned).collect();
            if line[0] == "play" {
                let round: Value =
                    serde_json::from_str(self.on(name, "pair --json").lines().next().unwrap())
                        .unwrap();
                let open = round["matches"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .filter(|own| own["winner"].is_null());
                let score = |own: &Value| {
                    if own["white"].as_u64() < own["black"].as_u64() { "2-0" } else { "0-2" }
                };
                line = ["result".to_owned()]
                    .into_iter()
                    .chain(open.map(|own| format!("{}={}", own["table"], score(own))))
                    .collect();
            } else if line[0] == "new" {
                line.extend(["--order", "entry", "--seed", "1"].map(String::from));
            }
            line.insert(1, self.0.file.join(name).with_extension("chock").display().to_string());
            let output =
                self.chock(&line.iter().map(String::as_str).collect::<Vec<_>>()).output().unwrap();
            said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(output.status.success(), "{line:?}: {said}");
        }
        said
    }

    pub(crate) fn chock(&self, arguments: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_chock"));
        command
            .env("CHOCK_DATA_DIR", self.0.folder.path().join("data"))
            .args(arguments)
            .args(["--lang", "en"]);
        command
    }

    /// One match, which the first team wins. Each team is what `chock add` takes.
    pub(crate) fn evening(&self, name: &str, options: &str, teams: [&str; 2]) {
        let [one, other] = teams;
        self.on(
            name,
            &format!("new --name {name} --rounds 1 {options}\nadd {one}\nadd {other}\nplay"),
        );
    }

    pub(crate) fn add(&self, lines: impl AsRef<[u8]>) -> std::process::Output {
        let list = self.0.folder.path().join("list");
        fs::write(&list, lines).unwrap();
        self.0.call("winners", &["--add", list.to_str().unwrap(), "--event", "Lucia", "--json"])
    }

    pub(crate) fn person(&self, name: &str) -> Vec<Value> {
        let people = self.0.json("people", &[])["people"].take();
        people.as_array().unwrap().iter().filter(|own| own["name"] == name).cloned().collect()
    }
}
