//! What anyone can read.

use app::{Change, Command};
use serde_json::Value;
use tournament::{AsOf, System};

use crate::room::{Answer, Room};

#[test]
fn a_team_sees_its_table_its_opponents_and_who_sits_down_first() {
    let room = Room::swiss();
    let round = room.round();
    let (white, black) = (&round.matches[1].white.team, &round.matches[1].black.team);
    let page = room.see(&format!("/team/{}", white.id.0), "Table 2").body;
    assert!(page.contains(&black.name) && page.contains("You are White: sit down first"));
    room.see(&format!("/team/{}", black.id.0), "your opponents sit down first");
    room.see(&format!("/team/{}", round.idle().next().unwrap().side.team.id.0), "Bye");

    room.enter(1, "2-0");
    room.enter(2, "1-2");
    let page = room.see(&format!("/team/{}", black.id.0), "Standings after round 1").body;
    assert!(page.contains("<b>2–1</b>"), "its own points come first: {page}");
}

#[test]
fn the_pairings_list_a_team_that_is_absent() {
    let room = Room::swiss();
    let team = room.key(1).white;
    room.execute(Change::SetAbsence { team, round: 2, award: Some(tournament::Award::Draw) });
    (1..=2).for_each(|table| room.enter(table, "2-0"));
    room.pair();
    let page = room.see("/pairings", "Round 2").body;
    let row = page.split(&format!("<li data-teams=\"{}\">", team.0)).nth(1).unwrap();
    assert!(row.contains("Absent, worth a draw"), "{row}");
}

#[test]
fn a_phone_remembers_its_team() {
    let room = Room::swiss();
    room.see("/", "Round 1");
    let my_team = |query: &str, cookie: &str| {
        Answer::read(room.ask(
            &format!("GET /my-team{query}"),
            &format!("Cookie: {cookie}\r\n"),
            "",
        ))
        .head
    };
    assert!(my_team("", "").contains("location: /teams\r"));
    assert!(my_team("?team=3", "chock-team=2").contains("set-cookie: chock-team=3;"));
    assert!(my_team("", "other=1; chock-team=3").contains("location: /team/3\r"));
    assert!(my_team("", "chock-team=99").contains("location: /teams\r"));
}

#[test]
fn a_choice_of_team_holds_only_in_its_own_tournament_whatever_that_is_called() {
    let (room, other) = (Room::swiss(), Room::swiss());
    room.see("/", "Round 1");
    other.see("/", "Round 1");
    let cookies = room.get("/my-team?team=3").cookies();
    room.execute(Change::Set { settings: vec![tournament::Setting::Name("Julchock".into())] });
    room.see("/", "Julchock");
    let my_team = |room: &Room| Answer::read(room.ask("GET /my-team", &cookies, "")).head;
    assert!(my_team(&room).contains("location: /team/3\r"));
    assert!(my_team(&other).contains("location: /teams\r"));
}

#[test]
fn a_team_that_is_out_is_not_promised_another_round() {
    let teams = ["A", "B", "C", "D", "E", "F", "G", "H"];
    let room = Room::new(System::Knockout, "Cupen", &teams);
    let key = room.key(1);
    let [winner, loser] = [key.white, key.black].map(|team| format!("/team/{}", team.0));
    room.enter(1, "2-0");
    room.see(&winner, "The next round will appear");
    room.see(&loser, "You have played your last match");
    (2..=4).for_each(|table| room.enter(table, "2-0"));
    room.pair();
    room.see(&winner, "You play");
    let page = room.see(&loser, "You have played your last match").body;
    assert!(!page.contains("The next round"), "{page}");
}

#[test]
fn pages_are_in_the_language_that_the_phone_likes_best() {
    let room = Room::swiss();
    room.see("/", "Round 1");
    for (wishes, title) in [
        ("sv-SE,sv;q=0.9,en;q=0.8", "Rond 1"),
        ("fi, en;q=0.5, sv;q=0.7", "Rond 1"),
        ("sv;q=0, de", "Round 1"),
        ("en-GB,sv", "Round 1"),
        (";;q=,", "Round 1"),
    ] {
        let page = Answer::read(room.ask("GET /", &format!("Accept-Language: {wishes}\r\n"), ""));
        assert!(page.body.contains(&format!("<h1>{title}</h1>")), "{wishes}");
    }
}

#[test]
fn a_waiting_phone_is_answered_by_the_change_to_its_own_page() {
    let room = Room::swiss();
    let key = room.key(1);
    let path = format!("/match/1/{}/{}", key.white.0, key.black.0);
    let before = room.see(&path, "Table 1");
    let waiting =
        room.ask(&format!("GET {path}?since={}", before.attribute("data-version=")), "", "");
    room.enter(2, "2-0");
    room.see("/", "One table to go");
    room.enter(1, "w1 fw2");
    assert!(Answer::read(waiting).body.contains("2–1"));

    room.execute(Command::Undo);
    assert_eq!(room.see(&path, "sit down first").body, before.body);
}

#[test]
fn the_api_gives_the_json_of_the_command_line() {
    let room = Room::swiss();
    room.enter(1, "w1+b2 w1");
    room.see("/", "One table to go");
    let snapshot =
        room.desk.snapshot(&room.desk.with(|session| Ok(session.room_code())).unwrap()).unwrap();
    let standings = |as_of| {
        serde_json::to_value(
            app::published::standings(snapshot.context(language::Language::English), as_of, None)
                .unwrap(),
        )
    };
    let pairings =
        serde_json::to_value(app::published::pairings(snapshot.tournament(), None).unwrap());
    for (path, expected) in [
        ("/api/pairings", pairings),
        ("/api/standings", standings(AsOf::Latest)),
        ("/api/standings?live", standings(AsOf::Live)),
    ] {
        assert_eq!(serde_json::from_str::<Value>(&room.get(path).body).unwrap(), expected.unwrap());
    }
    let missing = room.get("/api/pairings?round=2");
    assert_eq!(missing.status, 404);
    assert!(missing.body.contains(r#""code":"no-such-round""#));
}

#[test]
fn the_front_page_follows_the_evening() {
    let room = Room::new(System::Knockout, "Cupen", &["Tornen", "Löparna"]);
    room.execute(Command::Undo);
    room.see("/", "Choose your team");
    assert_eq!(["/pairings", "/standings", "/team/1"].map(|path| room.get(path).status), [200; 3]);
    room.pair();
    room.see("/", "One table to go");
    room.enter(1, "2-2 / b1");
    room.see("/", "Final standings");
    room.desk.replace(None);
    assert_eq!(room.see("/", "No tournament is open").status, 404);
}

#[test]
fn pages_are_compressed_for_those_who_ask() {
    let room = Room::swiss();
    let plain = room.see("/", "Round 1");
    let packed = Answer::read(room.ask("GET /", "Accept-Encoding: br, gzip\r\n", ""));
    assert!(
        packed.head.contains("content-encoding: gzip") && !plain.head.contains("content-encoding")
    );
}
