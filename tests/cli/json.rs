//! What the values of `--json` mean. Their names and types are checked in `released.rs`.

use crate::event::Event;

#[test]
fn the_reasons_for_a_table_give_the_teams_numbers() {
    let event = Event::new("--rounds 1", 0);
    event.run("set", &["--order", "rating"]);
    for (name, rating) in
        [("D", "1400,1400"), ("C", "1500,1500"), ("B", "1600,1600"), ("A", "1700,1700")]
    {
        event.run("add", &[name, &format!("{name} 1"), &format!("{name} 2"), "--rating", rating]);
    }
    event.run("pair", &["--manual", "1-2,3-4"]);
    event.run("swap", &["B", "D"]);
    let reason = &event.json("why-table", &["1"])["reasons"][0];
    assert_eq!([&reason["team_number"], &reason["other_number"]], [2, 4]);
    assert_eq!([&reason["team"], &reason["other"]], [3, 1], "the ids, in order of entry");
}
