//! What helpers do at the door and on the floor.

use serde_json::{Value, json};

use super::phone::Phone;
use crate::event::{Event, column};
use crate::server::Server;

pub(super) fn results(event: &Event) -> Value {
    column(&event.json("pairings", &[])["matches"], "result")
}

#[test]
fn the_door_checks_in_adds_and_takes_fees_each_once() {
    let event = Event::new("--fee 50 --swish 1234567890", 2);
    let server = Server::inviting(&event);
    let (mut moa, mut bo) = (Phone::join(&server, "Moa"), Phone::join(&server, "Bo"));
    moa.open("/helpers").press("Check in Team 2").reads(200, "Scan to Swish 100 kr");
    let stale = bo.open("/helpers/door").follow("Take fee").form("Cash: Both");
    moa.press("Swish: Both").reads(200, "Saved.").lacks("Scan to Swish");
    bo.send(&stale).reads(409, "has already paid");

    let [walk_in, stale] =
        [&mut moa, &mut bo].map(|own| own.search("viktor sund").form("Add Viktor Sund"));
    moa.send(&walk_in)
        .send(&walk_in)
        .reads(200, "Saved.")
        .follow("Take fee")
        .press("Cash: Viktor Sund");
    bo.send(&stale).reads(409, "Somebody else got there first").reads(409, "value=\"viktor sund\"");

    let history = event.json("history", &[])["history"].clone();
    let by_moa = history.as_array().unwrap().iter().filter(|line| line["helper"] == "Moa");
    let codes = column(&by_moa.cloned().collect(), "code");
    assert_eq!(codes, json!(["checked-in", "paid", "player-added", "paid"]));
    assert!(!history.to_string().contains("by Bo"));
    assert!(event.run("fees", &[]).contains("150 kr"));
}

#[test]
fn a_fee_is_the_one_that_was_shown_and_can_be_taken_from_those_who_have_left() {
    let event = Event::new("--fee 50", 4);
    event.run("check-in", &["--all"]);
    event.play_round();
    event.run("withdraw", &["1"]);
    let server = Server::inviting(&event);
    let mut moa = Phone::join(&server, "Moa");
    moa.search("Team 1").reads(200, "Bring back").follow("Take fee");
    event.run("set", &["--fee", "60"]);
    moa.press("Cash: Both").reads(409, "120 kr").press("Cash: Both").reads(200, "paid 120 kr");
    assert_eq!(event.json("teams", &[])["teams"][0]["withdrawn_from"], 2);
}

#[test]
fn a_latecomer_is_given_a_class_or_else_sent_to_the_desk() {
    let event = Event::new("--rounds 3", 0);
    for nth in 0..12 {
        let names = ["Team", "Alva", "Birk"].map(|name| format!("{name} {nth}"));
        event.run("add", &[&names[0], &names[1], &names[2], "--tag", ["J", "V"][nth % 2]]);
    }
    event.run("category", &["Juniors", "--tag", "J"]);
    event.run("category", &["Adults", "--tag", "V"]);
    event.run("format", &["--classes", "Juniors,Adults"]);
    event.run("pair", &[]);
    let server = Server::inviting(&event);
    let mut moa = Phone::join(&server, "Moa");
    moa.search("Olle Ek & Pia Ek").press("Adults").reads(200, "Saved.");
    assert_eq!(event.json("teams", &[])["teams"][12]["tag"], "V");

    let cup = Event::new("--system knockout", 4);
    cup.run("pair", &[]);
    let server = Server::inviting(&cup);
    let mut moa = Phone::join(&server, "Moa");
    moa.search("Olle Ek & Pia Ek").press("Add Olle").reads(409, "Send them to the arbiter");
}

#[test]
fn no_score_button_drops_a_flag_that_a_ruling_gave() {
    let event = Event::new("--games 4", 2);
    event.run("pair", &[]);
    let server = Server::inviting(&event);
    let mut moa = Phone::join(&server, "Moa");
    moa.open("/helpers/rulings").follow("Team 1").follow("Illegal move").follow("Team 1, Board 2");
    moa.press("flag falls").reads(200, "so far").lacks(" won ");
    moa.follow("More").reads(200, "Game 2 of 4").lacks("by what score");
}

#[test]
fn the_second_result_for_a_table_is_refused_and_a_repeat_counts_once_after_a_restart() {
    let event = Event::new("", 4);
    event.run("pair", &[]);
    let server = Server::inviting(&event);
    let (mut moa, mut bo) = (Phone::join(&server, "Moa"), Phone::join(&server, "Bo"));
    let first = moa.tap("Team 1 won 2–1").form("Save the result");
    bo.tap("Team 3 won 2–0");
    moa.send(&first).reads(200, "Saved.").reads(200, "One table to go");
    bo.press("Save the result").reads(409, "Somebody else").reads(409, "Team 1 win 2–1");

    let cookie = moa.cookie.clone();
    drop(server);
    let server = Server::start(&event);
    let mut moa = Phone { server: &server, cookie, page: String::new() };
    moa.send(&first).reads(200, "Saved.");
    assert_eq!(event.run("history", &[]).matches("(by Moa)").count(), 1);

    assert!(event.refused("undo", &[]).contains("--force"));
    event.run("undo", &["--force"]);
    moa.send(&first).reads(409, "has since been undone");
    assert_eq!(results(&event), json!(["", ""]));
}

#[test]
fn every_form_of_match_has_its_scores_and_a_drawn_knockout_match_its_decider() {
    for (flags, taps, result) in [
        ("--games 4", &["won 2½–1½"][..], "2.5-1.5"),
        ("--target 6", &["More", "won 6–4"], "6-4"),
        ("--system knockout", &["Drawn 2–2", "won 1–0"], "2-2 / 1-0"),
        ("", &["More", "Neither team came"], "wo:none"),
    ] {
        let event = Event::new(flags, 4);
        event.run("pair", &[]);
        let server = Server::inviting(&event);
        let mut phone = Phone::join(&server, "Moa");
        phone.open("/helpers");
        taps.iter().for_each(|tap| _ = phone.follow(tap));
        phone.press("Save the result").reads(200, "Saved.");
        assert_eq!(results(&event)[0], result, "{flags}");
    }
}

#[test]
fn with_rotating_partners_the_door_adds_one_at_a_time_and_a_result_is_for_all_four() {
    let event = Event::new("--system rotating --rounds 1 --prize-giving on", 0);
    let server = Server::inviting(&event);
    let mut moa = Phone::join(&server, "Moa");
    for name in ["Alva Ek", "Birk Lund", "Cleo Berg", "Dag Holm"] {
        moa.search(name).press(&format!("Add {name}")).reads(200, "Saved.");
    }
    event.run("pair", &[]);
    moa.tap("won 2–0").press("Save the result").reads(200, "The tournament is over.");
    assert!(!server.ask("/api/standings", "").contains("\"game_points\":2"));
    assert!(server.ask("/api/standings", "").contains("\"game_points\":0"));
    let standings = &event.json("standings", &[])["standings"];
    assert_eq!(column(standings, "game_points"), json!([2, 2, 0, 0]));
}

#[test]
fn a_ruling_gives_its_point_and_the_scores_go_on_from_it() {
    let event = Event::new("", 4);
    event.run("pair", &[]);
    let server = Server::inviting(&event);
    let mut phones = ["Moa", "Bo"].map(|name| Phone::join(&server, name));
    for phone in &mut phones {
        phone
            .open("/helpers/rulings")
            .follow("Team 1")
            .follow("Illegal move")
            .follow("Team 1, Board 2");
    }
    let [moa, bo] = &mut phones;
    moa.reads(200, "Team 1 to choose")
        .press("resign")
        .reads(200, "1–0 so far")
        .lacks("Team 1 won 2–0");
    bo.press("resign").reads(409, "Recorded rulings").lacks("name=\"remedy\"");
    assert_eq!(results(&event), json!(["wr", ""]));

    bo.open("/helpers/rulings").follow("Team 1").follow("Other").follow("Team 1, Board 1");
    let (address, body) = bo.form("name=\"remedy\"");
    event.run("result", &["1=1-1"]);
    bo.send(&(address, format!("{body}&note=Warned"))).reads(409, "Not saved.");
    bo.follow("Team 1, Board 1").reads(200, "value=\"Warned\"");
    moa.open("/helpers/rulings?q=unlawful").reads(200, "Illegal move").lacks("At which table");
}

#[test]
fn a_helper_sees_no_birth_year_and_a_player_no_helper_or_payment() {
    let event = Event::new("--fee 50", 0);
    event.run("add", &["", "Alva Lindqvist", "Birk Nyholm", "--born", "1937"]);
    let earlier = event.folder.path().join("earlier.chock");
    let earlier = Event { file: earlier, ..Event::unmade() };
    earlier.run("new", &["--name", "Earlier"]);
    earlier.run("add", &["", "Noor Hakimi", "Tuva Sand", "--born", "1937", "--club", "SK Rex"]);
    earlier.run("add", &["", "Olle Ek", "Pia Ek"]);
    earlier.play_round();
    let server = Server::inviting(&event);
    let mut moa = Phone::join(&server, "<b>Gunhild</b>");
    for search in ["", "alva", "Alva Lindqvist & Noor Hakimi", "noor"] {
        moa.search(search).reads(200, "&lt;b&gt;Gunhild").lacks("1937").lacks("<b>Gunhild");
    }
    moa.reads(200, "SK Rex").press("Add Noor Hakimi").lacks("1937").press("Swish").lacks("1937");
    let list = event.folder.path().join("teams.csv");
    event.run("export", &["teams", "--private", "-o", list.to_str().unwrap()]);
    let list = std::fs::read_to_string(list).unwrap();
    assert!(list.lines().any(|row| row.contains("Noor") && row.contains("1937")), "{list}");
    let key = moa.cookie.trim().rsplit('=').next().unwrap();
    let secrets = [key, server.invitation.rsplit('/').next().unwrap()];
    for path in ["/", "/teams", "/team/1", "/standings", "/api/standings"] {
        let page = server.ask(path, "");
        for private in ["Gunhild", "Hakimi", "Swish", "/helpers"].iter().chain(&secrets) {
            assert!(!page.contains(private), "{path} has {private}");
        }
    }
    let file = String::from_utf8_lossy(&std::fs::read(&event.file).unwrap()).into_owned();
    assert!(secrets.iter().all(|secret| !file.contains(secret)));
}
