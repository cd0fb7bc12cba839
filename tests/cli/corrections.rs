//! What `chock` keeps, and what it says, when an evening leaves the straight path.

use serde_json::json;

use crate::event::{Event, column, words};

impl Event {
    #[track_caller]
    pub(crate) fn line(&self, line: &str) -> String {
        let words = words(line);
        self.run(words[0], &words[1..]).trim().to_owned()
    }
}

/// Format 1: teams 1 and 2 beat 3 and 4, and both ties were played off. Team 5 had not checked in,
/// and team 6 had withdrawn.
fn of_format_1() -> Event {
    let event = Event::unmade();
    std::fs::write(&event.file, include_bytes!("../formats/corrected/play-offs.chock")).unwrap();
    event
}

fn places(event: &Event) -> serde_json::Value {
    column(&event.json("standings", &[])["standings"], "rank")
}

#[test]
fn the_play_offs_of_an_older_file_hold_only_for_their_own_ties() {
    let event = of_format_1();
    assert_eq!(places(&event), json!([1, 2, 3, 4, 5, 5]));
    assert!(event.line("result 2=0-2").contains("play-off between Team 1 and Team 2 no longer"));
    assert_eq!(places(&event), json!([1, 1, 3, 3, 5, 5]));
    event.line("undo");
    event.line("rounds 2");
    event.line("pair");
    event.line("result 1=2-2 2=2-2");
    assert_eq!(places(&event), json!([1, 1, 3, 3, 5, 5]));
}

#[test]
fn an_older_file_tells_a_team_that_never_came_from_one_that_withdrew() {
    let event = of_format_1();
    let out = || column(&event.json("teams", &[])["teams"], "withdrawn_from");
    assert_eq!(out(), json!([null, null, null, null, 1, 1]));
    assert!(event.line("unpair").starts_with("Round 1 taken back, with 2 results\n"));
    assert_eq!(out(), json!([null, null, null, null, null, 1]));
    // Back past the pairing of format 1, and forward again.
    (0..5).for_each(|_| drop(event.line("undo")));
    assert_eq!(out(), json!([null, null, null, null, null, 1]));
    (0..4).for_each(|_| drop(event.line("redo")));
    assert_eq!(out(), json!([null, null, null, null, 1, 1]));
    assert_eq!(places(&event), json!([1, 2, 3, 4, 5, 5]));
}

#[test]
fn checking_in_everyone_brings_in_the_latecomers_that_there_is_room_for() {
    let event = Event::new("--system round-robin", 5);
    event.line("check-in 1 2 3");
    assert!(event.line("pair --checked-in-only").contains("checked in: Team 4 and Team 5."));
    assert!(event.line("check-in --all").contains("Team 5 is not checked in. The schedule has no"));
    let teams = event.json("teams", &[]);
    assert_eq!(column(&teams["teams"], "checked_in"), json!([true, true, true, true, false]));
}

#[test]
fn the_history_says_what_changed() {
    let event = Event::new("--rounds 2", 4);
    event.line("player Wilma");
    event.line("pair --manual 1-2,3-4");
    for (command, said) in [
        ("set --prizes 2 --bye draw", "Settings changed (bye: win → draw; prizes: 3 → 2)"),
        ("edit 1 --name Rooks", "Rooks edited (name: Team 1 → Rooks)"),
        ("edit 1 --rating 1500,", "Rooks edited (Alva 1, rating: 1500)"),
        ("player Wilma --rename Vilma", "Vilma edited (player: Wilma → Vilma)"),
        ("category Low --rating-below 1600", "Categories changed (category: Low)"),
        ("format --then knockout:2", "Format changed (stage 2, system: Knockout)"),
        ("result 1=2-1 2=0-2", "Round 1: results for tables 1 and 2 (table 1: 2–1; table 2: 0–2)"),
        ("result '1=w b w'", "Round 1, table 1: Rooks – Team 2 2–1, games corrected"),
    ] {
        assert_eq!(event.line(command), said);
        let history = event.json("history", &[]);
        assert_eq!(history["history"].as_array().unwrap().last().unwrap()["text"], said);
    }
}

#[test]
fn the_same_result_again_is_no_correction() {
    let event = Event::new("--rounds 2", 4);
    event.line("pair --manual 1-2,3-4");
    for command in ["result 1=2-0", "result '2=w b w'"] {
        let (said, history) = (event.line(command), event.json("history", &[]));
        assert_eq!(event.line(command), said);
        assert_eq!(event.json("history", &[]), history);
    }
}

#[test]
fn new_tie_breaks_say_whose_place_they_change() {
    let event = Event::new("--rounds 2 --tiebreaks wins", 4);
    event.line("pair --manual 1-2,3-4");
    event.line("result 1=2-1 2=2-0");
    let said = event.line("format --tiebreaks game-diff");
    assert!(
        said.contains("Team 1: from place 1 to 2") && said.contains("Team 4: from place 3 to 4")
    );
}

#[test]
fn a_change_of_format_keeps_the_tie_breaks_and_the_bronze_match_or_says_that_they_go() {
    let event = Event::new("--tiebreaks buchholz,wins --then knockout:4 --bronze", 6);
    let said = event.line("format --system round-robin --then knockout:4:target=3");
    assert!(said.contains("in this system: Buchholz.") && !said.contains("bronze"), "{said}");
    assert!(event.line("format --bronze=off").contains("stage 2, bronze match: yes → no"));
    assert!(!event.line("format groups-finals").contains("tie-breaks"));
    assert!(event.refused("format", &["--bronze"]).contains("--bronze would have no effect"));
}

#[test]
fn a_flag_that_is_not_for_the_sheet_the_table_or_the_team_is_refused() {
    let event = Event::new("--rounds 2", 4);
    event.line("pair");
    for (line, flag) in [
        ("print pairings -o a.pdf", "--live"),
        ("print pairings -o a.pdf", "--category Juniors"),
        ("print teams -o a.pdf", "--round 1"),
        ("print rules -o a.pdf", "--blank"),
        ("print standings -o a.pdf", "--plain"),
        ("print slips -o a.pdf", "--everyone"),
        ("print by-name -o a.pdf", "--qr 127.0.0.1:80"),
        ("export teams -o a.csv", "--round 1"),
        ("export results -o a.csv", "--live"),
        ("export crosstable -o a.csv", "--category Juniors"),
        ("withdraw 1", "--no-substitute"),
    ] {
        let (line, flag) = (words(line), words(flag));
        let said = event.refused(line[0], &[&line[1..], &flag[..]].concat());
        assert!(said.contains(&format!("{} would have no effect", flag[0])), "{said}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_saved_change_is_a_success_even_if_it_cannot_be_told() {
    let event = Event::new("--rounds 1", 2);
    let status = |line: &str| {
        let (words, full) = (words(line), std::fs::File::create("/dev/full").unwrap());
        event.command(words[0], &words[1..]).stdout(full).output().unwrap().status.code()
    };
    let statuses = ["draw", "pair", "result 1=2-0", "undo", "standings"].map(status);
    assert_eq!(statuses, [0, 0, 0, 0, 1].map(Some));
}
