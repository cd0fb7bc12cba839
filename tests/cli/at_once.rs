//! Several commands on one file at the same time.

use std::process::{Output, Stdio};

use serde_json::json;

use crate::event::{Event, column};

fn at_once(
    event: &Event,
    subcommand: &str,
    calls: impl Iterator<Item = Vec<String>>,
) -> Vec<Output> {
    let start = |arguments: Vec<String>| {
        let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
        let mut command = event.command(subcommand, &arguments);
        command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let running: Vec<_> = calls.map(start).collect();
    running.into_iter().map(|child| child.wait_with_output().unwrap()).collect()
}

fn successes(outputs: &[Output]) -> usize {
    outputs.iter().filter(|output| output.status.success()).count()
}

#[test]
fn no_update_is_lost_and_none_is_made_twice() {
    let event = Event::unmade();
    let created = at_once(&event, "new", (0..4).map(|n| vec![format!("--name=Event {n}")]));
    assert_eq!(successes(&created), 1, "{created:?}");

    let team = |n| ["Team", "Alva", "Birk"].map(|name| format!("{name} {n}")).to_vec();
    let added = at_once(&event, "add", (0..16).map(team));
    assert_eq!(successes(&added), 16, "{added:?}");

    let paired = at_once(&event, "pair", (0..4).map(|_| Vec::new()));
    assert_eq!(successes(&paired), 1, "{paired:?}");

    let entered = at_once(&event, "result", (1..=8).map(|table| vec![format!("{table}=2-1")]));
    assert_eq!(successes(&entered), 8, "{entered:?}");
    let results = || column(&event.json("pairings", &[])["matches"], "result");
    assert_eq!(results(), json!(vec!["2-1"; 8]));

    let undone = at_once(&event, "undo", (0..8).map(|_| Vec::new()));
    assert_eq!(successes(&undone), 8, "{undone:?}");
    assert_eq!(results(), json!(vec![""; 8]));
    assert_eq!(event.json("history", &[])["history"].as_array().unwrap().len(), 1 + 16 + 1 + 8 + 8);
}
