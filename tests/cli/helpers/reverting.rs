//! A helper takes back their own latest change, while others' changes stay.

use serde_json::json;

use super::phone::Phone;
use super::work::results;
use crate::event::{Event, column};
use crate::server::Server;

const REFUSED: &str = "cannot be undone on its own";

#[test]
fn a_result_is_taken_back_past_later_ones_but_not_past_a_correction_or_a_pairing() {
    let event = Event::new("", 6);
    event.run("pair", &[]);
    let server = Server::inviting(&event);
    let mut moa = Phone::join(&server, "Moa");
    let teams = &event.json("pairings", &[])["matches"][0];
    server.ask(&format!("/match/1/{}/{}/white", teams["white"], teams["black"]), "games=2-0");
    let save = moa.tap("won 2–1").form("Save the result");
    let revert = moa.send(&save).form("Undo");
    event.run("result", &["2=2-0", "3=0-2"]);
    moa.send(&revert).send(&revert).reads(200, "Undone").lacks("name=\"revert\"");
    moa.send(&save).reads(409, "has since been undone");
    assert_eq!(column(&event.json("reports", &[])["reports"], "result"), json!(["2-0"]));
    assert_eq!(results(&event), json!(["", "2-0", "0-2"]));

    moa.tap("won 2–0").press("Save the result");
    event.run("result", &["1=0-2"]);
    moa.press("Undo").reads(409, REFUSED);
    event.run("undo", &[]);
    let revert = moa.open("/helpers").form("Undo");
    event.run("pair", &[]);
    moa.send(&revert).reads(409, REFUSED).lacks("name=\"revert\"");
}

#[test]
fn a_walk_in_and_the_fee_are_taken_back_in_turn_unless_the_desk_has_built_on_them() {
    let event = Event::new("--fee 50", 2);
    let server = Server::inviting(&event);
    let mut moa = Phone::join(&server, "Moa");
    moa.search("Viktor Sund").press("Add Viktor").press("Cash");
    event.run("add", &["", "Noor Hakimi", "Tuva Sand"]);
    moa.press("Undo").reads(200, "Undone").press("Undo").reads(200, "Undone");
    let teams = event.run("teams", &[]);
    assert!(teams.contains("Noor Hakimi") && !teams.contains("Viktor"), "{teams}");

    moa.search("Viktor Sund").press("Add Viktor");
    event.run("pay", &["Viktor Sund", "--by", "cash"]);
    moa.press("Undo").reads(409, REFUSED);
    event.run("undo", &[]);
    event.run("add", &["", "Viktor Sund", "Olle Ek"]);
    moa.open("/helpers").press("Undo").reads(409, REFUSED);
}

#[test]
fn the_match_that_was_sent_to_the_freed_table_is_called_back() {
    let event = Event::new("--tables 2", 6);
    event.run("pair", &[]);
    let server = Server::inviting(&event);
    let mut moa = Phone::join(&server, "Moa");
    moa.tap("won 2–1").press("Save the result").reads(200, "To table 1");
    moa.press("Undo").reads(200, "Table 1 is no longer free").lacks("To table 1");
    assert_eq!(column(&event.json("pairings", &[])["matches"], "at_table"), json!([1, 2, null]));

    moa.tap("won 2–1").press("Save the result");
    event.run("result", &["3=w1"]);
    moa.press("Undo").reads(409, REFUSED);
}
