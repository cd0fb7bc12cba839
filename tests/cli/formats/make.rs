//! Makes the files of a new format version.

use std::fs;

use app::{Change, Session};
use language::Language;
use store::Store;

use super::evenings::EVENINGS;
use super::{copy_of, folder_of, record, steps, version_of};
use crate::event::{Event, words};

/// A PNG of one pixel.
const CREST: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x02\0\0\0\x90wS\xde\
    \0\0\0\x0cIDATx\x9cc\xf8\xcf\xc0\0\0\x03\x01\x01\0\xc9\xfe\x92\xef\0\0\0\0IEND\xaeB`\x82";

#[test]
#[ignore = "writes to tests/formats, once for each format version"]
fn make_the_files_of_this_version() {
    for (name, script) in EVENINGS {
        let event = Event::unmade();
        script.lines().for_each(|line| run(&event, &words(line)));
        let file = folder_of(version_of(&event.file)).join(format!("{name}.chock"));
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        // This refuses to overwrite, and the files of a release must stay as they are.
        event.run("copy", &[file.to_str().unwrap()]);
        let text = serde_json::to_string_pretty(&record(&event)).unwrap();
        fs::write(file.with_extension("json"), text + "\n").unwrap();
        fs::write(file.with_extension("steps.txt"), steps::walk(&copy_of(&file))).unwrap();
    }
}

fn run(event: &Event, words: &[&str]) {
    let beside = |name: &str, bytes: &[u8]| {
        let path = event.folder.path().join(name);
        fs::write(&path, bytes).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let (subcommand, arguments) = match words {
        ["teams", count, flags @ ..] => {
            let heading = "Lag;Spelare 1;Spelare 2;Klubb;Rating 1;Rating 2\n".to_owned();
            let rows = (1..=count.parse().unwrap()).map(|n: u32| {
                format!("Lag {n};Åsa {n};Örjan {n};Klubb {};{};1500\n", n % 7, 2100 - 50 * n)
            });
            let list = beside("list.csv", (heading + &rows.collect::<String>()).as_bytes());
            ("import", [list].into_iter().chain(flags.iter().map(|&flag| flag.into())).collect())
        }
        ["crest"] => ("logo", vec![beside("crest.png", CREST)]),
        // The results go to the tables in turn, and start over if there are more tables.
        ["play", results @ ..] => {
            let tables = 1..=event.json("pairings", &[])["matches"].as_array().unwrap().len();
            let entries = tables.zip(results.iter().cycle());
            ("result", entries.map(|(table, result)| format!("{table}={result}")).collect())
        }
        // A play-off that the second of the two leaders wins.
        ["settle"] => {
            let standings = &event.json("standings", &[])["standings"];
            ("playoff", [1, 0].map(|place| standings[place]["team"].to_string()).to_vec())
        }
        // Each result comes from a phone of its own.
        ["report", table, result] => {
            let mut store = Store::open(&event.file).unwrap();
            let round = store.tournament().paired_rounds();
            let key = store.tournament().match_at(round, table.parse().unwrap()).unwrap();
            let token = store.slip_tokens(round).unwrap().remove(&key).unwrap();
            return assert!(
                store
                    .file_report(
                        Some(result),
                        &store::Via::Slip(token.clone()),
                        &result.parse().unwrap()
                    )
                    .unwrap()
            );
        }
        ["accept"] => {
            let reports =
                Store::open(&event.file).unwrap().reports().iter().map(|r| r.id).collect();
            let mut session = Session::open(&event.file).unwrap();
            session.execute(Change::AcceptReports { reports }, None, Language::English).unwrap();
            return;
        }
        _ => (words[0], words[1..].iter().map(|&word| word.to_owned()).collect()),
    };
    event.run(subcommand, &arguments.iter().map(String::as_str).collect::<Vec<_>>());
}
