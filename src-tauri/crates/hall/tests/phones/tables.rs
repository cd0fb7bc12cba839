//! A match that waits for a table, and a break.

use std::time::Duration;

use app::Change;
use tournament::System;

use crate::room::{Answer, Room};

#[test]
fn a_waiting_team_is_sent_to_the_table_whose_report_has_been_accepted() {
    let room = Room::unpaired(System::Swiss, "Lucia", &["A", "B", "C", "D", "E", "F", "G", "H"]);
    room.pair();
    room.execute(Change::Set { settings: vec![tournament::Setting::Tables(Some(2))] });
    let [next, last] = [3, 4].map(|number| format!("/team/{}", room.key(number).white.0));
    room.see(&next, "Gets the next free table");
    room.see(&last, "Number 2 in the queue");

    room.post(&room.slip(2), "w1 w2");
    room.see(&next, "Waiting for a table");
    let reports = Vec::from_iter(room.round().matches[1].undisputed_report);
    room.execute(Change::AcceptReports { reports });
    assert!(room.see(&next, "Table 2").body.contains("Match 3"));
    room.see(&last, "Gets the next free table");
}

#[test]
fn a_break_leaves_the_page_when_it_is_over_though_nothing_is_changed() {
    let room = Room::swiss();
    room.execute(Change::Set {
        settings: vec![tournament::Setting::Breaks(vec!["1:5".parse().unwrap()])],
    });
    let results = Vec::from([1, 2].map(|table| (room.key(table), "2-0".parse().unwrap())));
    room.edit(|tournament| {
        let before = tournament.clone();
        tournament.set_results(results)?;
        Ok(tournament.sync_seating(&before, app::now().to_utc() - Duration::from_secs(290)))
    });
    let during = room.see("/pairings", "Round 2 starts");
    let since = during.attribute("data-version=");
    let after = Answer::read(room.ask(&format!("GET /pairings?since={since}"), "", ""));
    assert!(after.body.contains("Round 1") && !after.body.contains("Round 2 starts"));
}
