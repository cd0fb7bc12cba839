//! Where each stored step of undo and redo leads, as text that a later release must arrive at too.

use app::published;
use serde_json::{Value, json};
use store::Store;
use tournament::{AsOf, Tournament};

use crate::event::Event;

/// Redoes all that can be redone, and then undoes everything. Each step is given with the lines
/// that it changes, and must be the reverse of its redo.
pub(super) fn walk(event: &Event) -> String {
    let mut store = Store::open(&event.file).unwrap();
    while store.redo().unwrap().is_some() {}
    let mut states = vec![state(store.tournament())];
    let mut text = states[0].concat();
    while let Some(note) = store.undo().unwrap() {
        let (before, now) = (states.last().unwrap(), state(store.tournament()));
        text += &format!("\nundo {}\n", plain(&note["code"]));
        text.extend(now.iter().filter(|line| !before.contains(line)).map(String::as_str));
        states.push(now);
    }
    while let Some(expected) = states.pop() {
        assert_eq!(state(store.tournament()), expected);
        assert_eq!(store.redo().unwrap().is_some(), !states.is_empty());
    }
    text
}

/// Who is here, what was played and what it was worth. Places are left to the file's record.
fn state(tournament: &Tournament) -> Vec<String> {
    let rotating = tournament.rotates_partners();
    let teams = json!(published::teams(tournament));
    let mut lines =
        vec![format!("{} teams, {} rounds\n", tournament.entrants.len(), tournament.rounds.len())];
    lines.extend(rows(
        "team",
        &teams["teams"],
        &["name", "number", "checked_in", "withdrawn_from"],
    ));
    for round in 1..=tournament.paired_rounds() {
        let pairings = json!(published::pairings(tournament, Some(round)).unwrap());
        let sides: &[_] = if rotating { &["players"] } else { &["white", "black"] };
        let fields = [&["table"], sides, &["result"]].concat();
        lines.extend(rows(&format!("round {round}"), &pairings["matches"], &fields));
        lines.push(format!("round {round}: byes={}\n", pairings["byes"]));
    }
    if !tournament.rounds.is_empty() {
        let standings = json!(
            published::standings(
                views::Context::new(language::Language::English, tournament),
                AsOf::Live,
                None
            )
            .unwrap()
        );
        let fields = if rotating {
            ["player", "match_points", "score"]
        } else {
            ["team", "match_points", "game_points"]
        };
        let mut points = rows("points", &standings["standings"], &fields);
        points.sort();
        lines.extend(points);
    }
    lines
}

fn rows(what: &str, list: &Value, fields: &[&str]) -> Vec<String> {
    let line = |row: &Value| {
        let cells: Vec<_> = fields.iter().map(|field| format!("{field}={}", row[field])).collect();
        format!("{what}: {}\n", cells.join(" "))
    };
    list.as_array().unwrap().iter().map(line).collect()
}

fn plain(text: &Value) -> &str {
    text.as_str().unwrap()
}
