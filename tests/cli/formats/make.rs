//! Makes the files of a new format version, which between them use every feature.

use std::fs;

use app::{Command, Session};
use language::Language;
use store::Store;

use super::{folder_of, record, version_of};
use crate::event::Event;

/// Each line is a `chock` command without its file, or one of the steps in [`run`].
const EVENINGS: &[(&str, &str)] = &[
    (
        "registration",
        "new --name 'Höstchocken i Åre' --date 2026-10-17 --place 'Folkets hus' --seed 18446744073709551615 --system round-robin --groups 2
        teams 6
        add '' 'Ἀλέξης Παππάς' 'Ирина Волкова' --club 'SK Tornet' --club 'SS Gambit' --rating 1850,1720 --born 2009,2011 --tag Junior
        player 'Noor Haddad' --rating 1400
        player 'Siv Ärling' --born 1951
        player 'Ture Öhman'
        player 'Vera Lund'
        player 'Ylva Berg'
        player 'Zeb Ask'
        player 'Zeb Ask' --remove
        team-up 'Ture Öhman' 'Vera Lund' --name '=Bönderna; \"på hand\"'
        team-up --by even
        edit 'Lag 1' --name Tornen --tag Junior
        remove 'Lag 2'
        check-in Tornen 'Lag 3'
        group Tornen B
        category Juniorer --tag Junior --prizes 2
        category Unga --born-from 2008
        category U1500 --rating-below 1500
        set --prizes 5 --one-prize-a-team on --annul-early-leavers off
        crest
        draw
        undo",
    ),
    (
        "swiss",
        "new --name Luciachock --seed 13 --rounds 5 --keep-clubs-apart
        teams 9
        draw
        apart 1 6
        absent 9 --round 2 --as draw
        pair
        result '1=w1m b2r w2' '2=w1+b2 b1' '3=w1+fw2' 4=wo:b
        add Eftersläntrarna 'Love Sen' 'Maj Sen'
        pair --manual 10-1
        play 2-0 'fw1+fb2' 'b1+b2' wo:none
        result --round 1 '1=w1m b2r b2'
        withdraw 8
        edit 3 --replace 'Åsa 3' 'Reserv Ek'
        rounds 6
        pair
        unpair
        pair
        play '1-0 fw' 2-1 'w1+b2 w2+b1' 0-2
        return 8
        pair
        swap-colours 1
        swap-tables 2 3
        ruling 1 illegal-move --remedy resign --by white --board 2
        ruling 2 false-mate-claim --remedy minute-off-partner --by black --emptied
        report 3 'w1 w2'
        accept
        report 4 'w1+b2 w1'
        report 4 0-2
        result 5=2-0
        undo
        redo
        undo",
    ),
    (
        "groups-knockout",
        "new --name Klubbmästerskapet --seed 7 --rules chock --minutes 3 --order entry --points 3,1,0 --system round-robin --groups 2 --then knockout:4:target=2 --bronze
        teams 7
        pair
        play 3-1 'w1+w2 fw' 'fw+fb'
        pair
        play 0-3 3-2 3-0
        pair
        play 2-3 1-3 3-0
        pair
        play '2-2 / w1+b2 / b1' 2-0
        pair
        play 'w1m w2m' 1-2",
    ),
    (
        "monrad-finals",
        "new --name Vårchocken --seed 5 --system monrad --rounds 2 --rank-by game-points --points 1,0.5,0 --bye draw --lookahead off --tiebreaks buchholz-median,sonneborn-berger,wins,progressive,lot --then double-round-robin:2+2
        teams 5
        pair
        add Sena 'Love Sen' 'Maj Sen'
        add-match 5 6
        play 2-0 1-2 2-2
        pair --manual 1-3
        swap 3 5
        play 2-1 0-2 2-0
        pair
        play 2-0
        pair
        play 2-0 0-2
        settle",
    ),
];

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
    }
}

/// Splits at spaces, except between single quotes.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split('\'').zip([false, true].into_iter().cycle());
    parts
        .flat_map(
            |(part, quoted)| if quoted { vec![part] } else { part.split_whitespace().collect() },
        )
        .collect()
}

fn run(event: &Event, words: &[&str]) {
    let beside = |name: &str, bytes: &[u8]| {
        let path = event.folder.path().join(name);
        fs::write(&path, bytes).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let (subcommand, arguments) = match words {
        ["teams", count] => {
            let heading = "Lag;Spelare 1;Spelare 2;Klubb;Rating 1;Rating 2\n".to_owned();
            let rows = (1..=count.parse().unwrap()).map(|n: u32| {
                format!("Lag {n};Åsa {n};Örjan {n};Klubb {};{};1500\n", n % 7, 2100 - 50 * n)
            });
            ("import", vec![beside("list.csv", (heading + &rows.collect::<String>()).as_bytes())])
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
        ["report", table, result] => {
            let mut store = Store::open(&event.file).unwrap();
            let round = store.tournament().paired_rounds();
            let key = store.tournament().match_at(round, table.parse().unwrap()).unwrap();
            let token = store.slip_tokens(round).unwrap().remove(&key).unwrap();
            return assert!(store.file_report(&token, &result.parse().unwrap()).unwrap());
        }
        ["accept"] => {
            let reports =
                Store::open(&event.file).unwrap().reports().iter().map(|r| r.id).collect();
            let mut session = Session::open(&event.file).unwrap();
            session.execute(Command::AcceptReports { reports }, Language::English).unwrap();
            return;
        }
        _ => (words[0], words[1..].iter().map(|&word| word.to_owned()).collect()),
    };
    event.run(subcommand, &arguments.iter().map(String::as_str).collect::<Vec<_>>());
}
