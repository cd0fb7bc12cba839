//! Results reported from the table.

use std::io::{BufRead, BufReader};

use app::{Change, Command, Session};
use language::Language::English;
use tournament::{Board, Colour, Incident, Remedy, Ruling, System};

use crate::room::{Room, serve};

fn accept_first(room: &Room, table: usize) {
    let reports = vec![room.round().matches[table - 1].reports[0].id];
    room.execute(Change::AcceptReports { reports });
}

/// The games that the form holds after each of these submissions, one after the other.
pub(crate) fn tap_in(room: &Room, link: &str, taps: &[&str]) -> String {
    taps.iter().fold(String::new(), |games, tap| {
        let games = games.replace('+', "%2B").replace(' ', "+");
        let page = room.get(&format!("{link}?games={games}&{tap}&add=game"));
        assert_eq!(page.status, 200, "{}", page.body);
        page.attribute(r#"name="games" value="#).to_owned()
    })
}

#[test]
fn a_report_changes_nothing_until_it_is_accepted() {
    let room = Room::swiss();
    let (link, before) = (room.slip(1), room.get("/api/pairings").body);
    let games = tap_in(&room, &link, &["board1=white&board2=black", "board1=nobody&fb2=on"]);
    assert_eq!(games, "w1+b2 fb2");
    let sent = room.post(&link, &games);
    assert_eq!(sent.status, 303);
    let landing = sent.head.split("location: ").nth(1).unwrap().lines().next().unwrap();
    assert!(room.get(landing).body.contains("The report has arrived"));
    assert_eq!((room.reports(1), room.get("/api/pairings").body), (vec![games], before));

    accept_first(&room, 1);
    room.see("/api/pairings", r#""result":"w1+b2 fb2""#);
    assert!(!room.get(landing).body.contains("The report has arrived"));
    let history = room.desk.with(|session| session.history(English)).unwrap();
    assert!(history.last().unwrap().text.ends_with("by phone"));
}

#[test]
fn a_drawn_knockout_match_goes_on_to_deciders() {
    let room = Room::new(System::Knockout, "Cupen", &["Tornen", "Löparna"]);
    let (link, level) = (room.slip(1), "board1=white&board2=black");
    assert_eq!(room.post(&link, "w1+b2 w1+b2").status, 422);
    let games = tap_in(&room, &link, &[level, level, "fw1=on&fb2=on", "board2=black"]);
    assert_eq!(games, "w1+b2 w1+b2 / fw1+fb2 / b2");
    assert_eq!(room.post(&link, &games).status, 303);

    let page = room.get(&format!("{link}?games=2-2+/+b2"));
    let taken_back =
        page.attribute(r#"<button class="button" name="games" value="#).replace(' ', "+");
    assert!(room.get(&format!("{link}?games={taken_back}")).body.contains("Decider 1: who won?"));
}

#[test]
fn the_form_starts_from_the_desks_games_and_keeps_them_after_a_slip_of_the_finger() {
    let room = Room::swiss();
    let link = room.slip(1);
    room.enter(1, "br");
    room.see(&link, "Game 2: who won?");
    let empty = room.get(&format!("{link}?games=w1&board1=nobody&board2=nobody&add=game"));
    assert_eq!((empty.status, empty.attribute(r#"name="games" value="#)), (422, "w1"));
    assert!(empty.body.contains("Tap the team that won a board"));
}

#[test]
fn impossible_and_unfinished_results_are_refused_with_the_reason() {
    let room = Room::swiss();
    let link = room.slip(1);
    for (games, reason) in [
        ("", "not over"),
        ("w1", "not over"),
        ("wo:w", "walkover"),
        ("wo:none", "walkover"),
        ("3-2", "3–2"),
        ("w1+b1", "board"),
        ("zz", "zz"),
    ] {
        let answer = room.post(&link, games);
        assert!(answer.status == 422 && answer.body.contains(reason), "{games}: {}", answer.body);
    }
    assert!(room.reports(1).is_empty());
}

#[test]
fn a_repeat_is_one_report_and_a_token_has_room_for_five() {
    let room = Room::swiss();
    let link = room.slip(1);
    let sent = ["w1 w1", "w1 w1", "w1 w2", "w2 w1", "w2 w2", "b1 b1", "b2 b2", "w1 w1"];
    assert_eq!(
        sent.map(|games| room.post(&link, games).status),
        [303, 303, 303, 303, 303, 303, 429, 303]
    );
    assert_eq!(room.reports(1), ["w1 w1", "w1 w2", "w2 w1", "w2 w2", "b1 b1"]);
    assert!(room.get(&link).body.contains("The reports differ"));
    assert_eq!(room.post(&room.slip(2), "2-0").status, 303);
}

#[test]
fn a_phones_second_report_replaces_its_first() {
    let room = Room::swiss();
    let link = room.slip(1);
    let (alva, birk) = (room.get(&link).cookies(), room.post(&link, "2-0").cookies());
    room.post_with(&alva, &link, "2-0");
    room.post_with(&birk, &link, "0-2");
    assert_eq!(room.reports(1), ["2-0", "0-2"]);
    room.post_with(&alva, &link, "0-2");
    assert_eq!(room.reports(1), ["0-2"]);
}

#[test]
fn reports_with_the_same_score_agree() {
    let room = Room::swiss();
    let link = room.slip(1);
    room.post(&link, "w1 b2 w1");
    room.post(&link, "b1 w2 w2");
    let table = room.round().matches.remove(0);
    assert_eq!((table.disputed, table.undisputed_report), (false, Some(table.reports[0].id)));
    assert!(room.get(&link).body.contains("The report has arrived"));

    room.post(&link, "2-0");
    let table = room.round().matches.remove(0);
    assert_eq!((table.disputed, table.undisputed_report), (true, None));
}

#[test]
fn a_report_without_a_rulings_point_is_not_undisputed() {
    let room = Room::swiss();
    let link = room.slip(1);
    let ruling = Ruling {
        incident: Incident::IllegalMove,
        offender: Colour::White,
        board: Board::One,
        remedy: Remedy::Resign,
        clock_emptied: false,
        note: String::new(),
        games_before: 0,
    };
    room.execute(Change::RecordRuling { key: room.key(1), ruling });
    room.post(&link, "w1 w2");
    let table = room.round().matches.remove(0);
    assert_eq!(table.undisputed_report, None);
    assert!(table.reports[0].warning.as_ref().is_some_and(|warning| warning.contains("ruling")));

    let reports = vec![table.reports[0].id];
    let outcome = room
        .desk
        .change(|desk| desk.execute(Change::AcceptReports { reports }, None, English))
        .unwrap();
    assert!(outcome.notices.concat().contains("ruling"), "{outcome:?}");
}

#[test]
fn undoing_an_accepted_report_brings_back_the_report_and_the_link() {
    let room = Room::swiss();
    let link = room.slip(1);
    room.post(&link, "2-1");
    accept_first(&room, 1);
    room.see(&link, "This link is not valid");
    room.execute(Command::Undo);
    assert_eq!(room.reports(1), ["2-1"]);
    room.see(&link, "The report has arrived");
}

#[test]
fn the_table_is_told_when_a_report_is_dismissed() {
    let room = Room::swiss();
    let link = room.slip(1);
    let sent = room.post(&link, "2-1");
    let landing = sent.head.split("location: ").nth(1).unwrap().lines().next().unwrap();
    let reports = vec![room.round().matches[0].reports[0].id];
    room.execute(Command::DismissReports { reports });
    for page in [landing, &link] {
        room.see(page, "The arbiter did not accept");
    }
    room.post_with(&sent.cookies(), &link, "1-2");
    assert!(!room.see(landing, "The report has arrived").body.contains("did not accept"));
}

#[test]
fn wrong_used_and_outdated_links_all_read_the_same() {
    let room = Room::swiss();
    let (used, outdated) = (room.slip(1), room.slip(2));
    room.post(&used, "2-1");
    accept_first(&room, 1);
    room.execute(Change::SwapColours { key: room.key(2) });
    let refusal = room.see(&outdated, "This link is not valid").body;

    let (file, wrong) = (room.file(), format!("/r/{}", "a".repeat(26)));
    for link in [&used, &outdated, &wrong, "/r/%00"] {
        for answer in [room.get(link), room.post(link, "2-0")] {
            assert_eq!((answer.status, &answer.body), (404, &refusal), "{link}");
        }
    }
    assert!(room.file() == file);
}

#[test]
fn reports_and_links_survive_a_restart() {
    let mut room = Room::swiss();
    let link = room.slip(1);
    room.post(&link, "2-1");
    room.desk = app::Shared::default();
    room.desk.replace(Some(Session::open(room.folder.path().join("event.chock")).unwrap()));
    room.hall = serve(&room.desk);
    assert_eq!(room.post(&link, "1-2").status, 303);
    assert_eq!(room.reports(1), ["2-1", "1-2"]);
}

#[test]
fn the_same_seed_gives_other_tokens() {
    let [a, b] = [Room::swiss(), Room::swiss()];
    assert_eq!(a.key(1), b.key(1));
    assert_ne!(a.slip(1), b.slip(1));
}

#[test]
fn the_form_leaves_no_idle_connection_for_a_report_to_be_lost_on() {
    let room = Room::swiss();
    let closes = |path: &str| {
        let stream = room.begin(&format!("GET {path} HTTP/1.1\r\nHost: hall\r\n\r\n"));
        let lines = BufReader::new(stream).lines().map(Result::unwrap);
        lines.take_while(|line| !line.is_empty()).any(|line| line == "connection: close")
    };
    for path in [&room.slip(1), "/hall.css", "/report.css", "/icon.svg", "/apple-touch-icon.png"] {
        assert!(closes(path), "{path}");
    }
    assert!(!closes("/pairings"));
}
