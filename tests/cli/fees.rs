//! Entry fees.

use serde_json::json;

use crate::event::{Event, column, words};
use crate::server::Server;

#[test]
fn fees_add_up_and_each_payment_can_be_undone() {
    let event = Event::new("--fee 50", 3);
    let pay = |line| event.run("pay", &words(line));
    assert_eq!(pay("'Alva 1' 'alva 1' --by cash --amount 19,50"), "Alva 1 paid 19.50 kr in cash\n");
    assert_eq!(pay("1 'Team 2' --by swish"), "Birk 1, Alva 2 and Birk 2 paid 150 kr by Swish\n");
    pay("'Alva 3' --by free");
    let fees = event.json("fees", &[]);
    assert_eq!(fees["paid"], json!({"swish": 150, "cash": 19.5}));
    assert_eq!([&fees["total"], &fees["owed"]], [&json!(169.5), &json!(50)]);
    assert_eq!(fees["unpaid"], json!(["Birk 3"]));
    assert!(event.run("fees", &["--lang", "sv"]).ends_with("5 av 6 har betalat, 169,50 kr\n"));

    assert!(pay("'Birk 1' --by cash").contains("recorded for Birk 1: Swish 50 kr"));
    assert!(pay("2 --remove").contains("Alva 2 and Birk 2 was removed (100 kr)"));
    assert!(event.run("remove", &["1"]).contains("Alva 1 and Birk 1 are no longer entered"));
    assert_eq!(event.json("fees", &[])["total"], 69.5);
    pay("'Alva 1' --remove");
    assert_eq!(event.json("fees", &[])["total"], 50);
    (0..4).for_each(|_| drop(event.run("undo", &[])));
    assert_eq!(event.json("fees", &[]), fees);
}

#[test]
fn the_treasurers_list_has_every_line_and_their_sums() {
    let event = Event::new("--fee 50", 3);
    event.run("pay", &words("1 2 --by swish --amount 333"));
    event.run("pay", &words("'Alva 3' --by cash --amount 19,50"));
    event.run("remove", &["1"]);
    let pdf = event.folder.path().join("fees.pdf");
    event.run("print", &["fees", "-o", pdf.to_str().unwrap()]);
    let text = std::process::Command::new("pdftotext").arg("-layout").arg(pdf).arg("-").output();
    let text = String::from_utf8(text.unwrap().stdout).unwrap();
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for wanted in [
        "Swish Cash Total Owed Amount 1,332 kr 19.50 kr 1,351.50 kr 50 kr Players 4 1 5 1",
        "Alva 3 Team 3 Cash 19.50 kr",
        "Birk 3 Team 3 Unpaid 50 kr",
    ] {
        assert!(text.contains(wanted), "{wanted} is not in {text}");
    }
    assert_eq!(["333 kr", "removed from"].map(|part| text.matches(part).count()), [4, 2]);
}

#[test]
fn what_cannot_be_paid_is_refused_whole() {
    let event = Event::new("", 2);
    assert!(event.refused("fees", &[]).contains("--fee"));
    assert!(event.refused("print", &["fees", "-o", "never.pdf"]).contains("no entry fee"));
    event.run("set", &["--fee", "50"]);
    event.run("player", &["Alva 2#new"]);
    event.run("pay", &["1", "--by", "cash"]);
    for (line, why) in [
        ("'Birk 2' Nobody --by cash", "No player or team is called “Nobody”"),
        ("'Birk 2' --by cash --amount femtio", "femtio"),
        ("'Birk 2' --by cash --amount 0", "more than 0 kr"),
        ("'Birk 2' --by free --amount 20", "more than 0 kr"),
        ("'Birk 1' 'Birk 2' --remove", "Birk 2 has no payment"),
        ("1 --by swish", "Everyone in Team 1 has already paid"),
        ("'Alva 2' --by swish", "Alva 2#1 (Team 2)"),
    ] {
        let message = event.refused("pay", &words(line));
        assert!(message.contains(why), "{line}: {message}");
    }
    event.run("pay", &["Alva 2#2", "--by", "swish"]);
    let players = &event.json("fees", &[])["players"];
    assert_eq!(column(players, "by"), json!(["cash", null, "swish", "cash", null]));
}

#[test]
fn the_export_of_the_teams_gives_the_same_payments_when_it_is_imported() {
    let event = Event::new("--fee 50", 2);
    event.run("edit", &["2", "--add-player", "Cleo"]);
    event.run("player", &["Dag"]);
    for line in [
        "'Alva 1' --by swish",
        "'Birk 1' --by cash --amount 19,50",
        "Cleo --by free",
        "Dag --by other --amount 1000",
    ] {
        event.run("pay", &words(line));
    }
    for (name, language) in [("teams.csv", "sv"), ("teams.xlsx", "en")] {
        let list = event.folder.path().join(name).display().to_string();
        event.run("export", &["teams", "--private", "-o", &list, "--lang", language]);
        let other = Event::new("--fee 50", 0);
        assert!(other.run("import", &[&list]).contains("with 4 payments of 1,069.50 kr"));
        assert_eq!(other.json("fees", &[]), event.json("fees", &[]));
    }
}

#[test]
fn payments_reach_no_phone_web_page_or_other_export() {
    let event = Event::new("--fee 50 --swish 1234567890 --rounds 1", 4);
    event.play_round();
    let public = |event: &Event| {
        let server = Server::start(event);
        let pages = "/ /pairings /standings /teams /team/1 /api/pairings /api/standings".split(' ');
        let mut shown: Vec<_> = pages.map(|path| server.ask(path, "")).collect();
        for table in ["teams", "results", "standings", "crosstable"] {
            for format in
                ["html", "csv"].into_iter().filter(|&own| (table, own) != ("teams", "csv"))
            {
                let path = event.folder.path().join(format!("{table}.{format}"));
                event.run("export", &[table, "-o", path.to_str().unwrap()]);
                shown.push(std::fs::read_to_string(path).unwrap());
            }
        }
        shown.push(event.run("teams", &["--json"]));
        assert!(shown.iter().all(|text| text.contains("Team 1") || text.contains("matches")));
        shown.join("\n").to_lowercase()
    };
    let before = public(&event);
    event.run("pay", &words("1 --by cash --amount 7391"));
    event.run("pay", &words("2 --by swish"));
    event.run("pay", &words("3 --by free"));
    let after = public(&event);
    for word in ["7391", "7,391", "cash", "swish", "free", "paid", "owe", " kr"] {
        assert_eq!(after.matches(word).count(), before.matches(word).count(), "{word}");
    }
}
