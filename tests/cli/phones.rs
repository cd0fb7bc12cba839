//! `chock serve`, and reports handled from the command line.

use serde_json::json;

use crate::event::{Event, column};
use crate::server::Server;

#[test]
fn the_server_follows_what_other_commands_do() {
    let event = Event::new("", 4);
    let server = Server::start(&event);
    server.see("/", "Team 4");
    event.play_round();
    for what in ["pairings", "standings"] {
        server.see(&format!("/api/{what}"), event.run(what, &["--json"]).trim());
    }
    event.run("undo", &[]);
    server.see("/pairings", "2 tables to go");

    let refusal = event.refused("serve", &["--listen", &server.address]);
    assert!(refusal.contains("is in use by another program"), "{refusal}");
}

#[test]
fn reports_are_listed_accepted_and_dismissed() {
    let event = Event::new("", 6);
    event.run("pair", &[]);
    let server = Server::start(&event);
    let links = column(&event.json("links", &[&server.address])["links"], "url");
    for (table, games) in [(1, "w1%2Bb2+w1"), (2, "2-0"), (2, "0-2"), (3, "fw")] {
        let path = links[table - 1].as_str().unwrap().split_once(&server.address).unwrap().1;
        server.see(path, "Report table");
        assert!(server.ask(path, &format!("games={games}")).contains("303 See Other"));
    }
    drop(server);

    let reports = &event.json("reports", &[])["reports"];
    assert_eq!(column(reports, "score"), json!([[2, 1], [2, 0], [0, 2], [0, 2]]));
    assert_eq!(column(reports, "disputed"), json!([false, true, true, false]));
    event.run("dismiss", &["4"]);
    assert!(event.refused("dismiss", &["4"]).contains("No waiting report has the ID 4"));
    assert!(event.run("accept", &[]).contains("The reports differ at table 2"));
    assert!(event.refused("accept", &[]).contains("The reports differ at table 2"));
    event.refused("accept", &["2", "3"]);
    event.run("accept", &["3"]);

    assert_eq!(
        column(&event.json("pairings", &[])["matches"], "result"),
        json!(["w1+b2 w1", "0-2", ""])
    );
    assert_eq!(event.run("history", &[]).matches("by phone").count(), 2);
    assert_eq!(event.run("reports", &[]).trim(), "No reports are waiting.");
}

#[test]
fn slips_have_qr_codes_only_when_asked() {
    let event = Event::new("", 4);
    event.run("pair", &[]);
    let (pdf, address) = (event.folder.path().join("slips.pdf"), "127.0.0.1:8064");
    let print = |flags: &[&str]| {
        event.run("print", &[&["slips", "-o", pdf.to_str().unwrap()], flags].concat());
        let run = |program: &str, arguments: &[&str]| {
            let mut command = std::process::Command::new(program);
            command.args(arguments).current_dir(&event.folder).output().unwrap().stdout
        };
        run("pdftoppm", &["-singlefile", "-gray", "slips.pdf", "page"]);
        String::from_utf8(run("zbarimg", &["--quiet", "--raw", "--nodbus", "page.pgm"])).unwrap()
    };
    assert_eq!(print(&[]), "");
    let scanned = print(&["--qr", address]);
    let links = column(&event.json("links", &[address])["links"], "url");
    assert_eq!(scanned.lines().count(), 2);
    assert!(
        scanned.lines().all(|link| links.as_array().unwrap().contains(&link.into())),
        "{scanned}"
    );
}

#[test]
fn a_report_from_one_teams_page_is_accepted_only_on_its_own() {
    let event = Event::new("", 8);
    event.run("pair", &[]);
    let server = Server::start(&event);
    let form = |team: u32| {
        let page = server.ask(&format!("/team/{team}"), "");
        page.split("<a class=\"button\" href=\"")
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap()
            .to_owned()
    };
    let [first, second, third] = [1, 2, 3].map(|team| [form(team), form(team + 4)]);
    assert!(server.ask(&first[0], "").contains("?games=2-1"));
    let send = |path: &str, phone: u32, games: &str| {
        let answer = server.send(&format!("Cookie: chock-sender={phone}\r\n"), path, games);
        assert!(answer.contains("303 See Other"), "{answer}");
    };
    // Both teams agree at table 1. Table 2 hears from one team, and table 3 from one phone.
    send(&first[0], 1, "games=2-1");
    send(&first[1], 2, "games=w1+b2+w1");
    send(&second[0], 3, "games=2-0");
    send(&second[0], 4, "games=2-0");
    send(&third[0], 5, "games=0-2");
    send(&third[1], 5, "games=0-2");

    let one_sided = column(&event.json("reports", &[])["reports"], "one_sided");
    assert_eq!(one_sided, json!([false, false, true, true]));
    assert!(event.run("accept", &[]).contains("table 2 and 3 is from one of the teams only"));
    let results = || column(&event.json("pairings", &[])["matches"], "result");
    assert_eq!(results(), json!(["2-1", "", "", ""]));
    assert!(server.ask(&first[0], "games=0-2").contains("404 Not Found"));

    let slip = event.json("links", &[&server.address])["links"][0]["url"].clone();
    send(slip.as_str().unwrap().split_once(&server.address).unwrap().1, 3, "games=2-0");
    event.run("accept", &[]);
    event.run("accept", &[&event.json("reports", &[])["reports"][0]["id"].to_string()]);
    assert_eq!(results(), json!(["2-1", "2-0", "0-2", ""]));
}
