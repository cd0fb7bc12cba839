//! A match that waits for a table.

use app::Change;
use tournament::System;

use crate::room::Room;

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
