//! Places explained, cards, crosstables, brackets, prizes and formats.

use serde_json::{Value, json};

use crate::event::{Event, column};

/// Pairs a round by hand, as in `1-2,3`, and gives each White team's table its result.
fn play(event: &Event, pairs: &str, results: &[(u64, &str)]) {
    let round = event.json("pair", &["--manual", pairs]);
    for (white, result) in results {
        let matches = round["matches"].as_array().unwrap();
        let game = matches.iter().find(|game| game["white"] == *white).unwrap();
        event.run("result", &[&format!("{}={result}", game["table"])]);
    }
}

/// Team 1 has 6 points. Teams 2 and 5 have 4, team 5 by a bye and a walkover. Team 4 lost that
/// walkover and missed the last round.
fn swiss_with_unplayed_rounds(options: &str) -> Event {
    let event = Event::new(&format!("--rounds 3 --lookahead off {options}"), 5);
    play(&event, "1-2,3-4,5", &[(1, "2-0"), (3, "2-1")]);
    play(&event, "1-3,5-4,2", &[(1, "2-1"), (5, "wo:w")]);
    event.run("absent", &["4", "--round", "3"]);
    play(&event, "1-5,2-3", &[(1, "2-0"), (2, "2-0")]);
    event
}

fn sum(why: &Value, tiebreak: &str) -> Value {
    why["sums"].as_array().unwrap().iter().find(|sum| sum["tiebreak"] == tiebreak).unwrap().clone()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    let plain = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in parts {
        assert!(plain.contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
fn a_tie_break_is_shown_term_by_term_with_its_dummies() {
    let event = swiss_with_unplayed_rounds("");
    let buchholz = sum(&event.json("why", &["5"]), "buchholz-cut1");
    assert_eq!(column(&buchholz["terms"], "value"), json!([3, 1, 6]));
    let bases = json!(["capped-dummy", "capped-dummy", "opponent"]);
    assert_eq!(column(&buchholz["terms"], "basis"), bases);
    assert_eq!(column(&buchholz["terms"], "cut"), json!([null, "lowest", null]));
    assert_eq!(buchholz["value"], 9);
    assert_has(
        &event.run("why", &["5"]),
        &["2 Team 4 Won by walkover (1)", "at most what 3 draws give", "the intended opponents"],
    );
    assert_has(&event.run("why", &["3"]), &["Round 1: The opponents have a score of 0, but"]);
    let absentee = sum(&event.json("why", &["4"]), "buchholz-cut1");
    assert_eq!(column(&absentee["terms"], "cut"), json!([null, "voluntary", null]));
}

#[test]
fn every_sum_adds_up_to_the_figure_in_the_standings() {
    let tiebreaks = "buchholz-median,sonneborn-berger,wins,progressive,game-diff";
    let event = swiss_with_unplayed_rounds(&format!("--points 1,0.5,0 --tiebreaks {tiebreaks}"));
    for row in event.json("standings", &[])["standings"].as_array().unwrap() {
        let why = event.json("why", &[&row["team"].to_string()]);
        assert_eq!(why["rank"], row["rank"]);
        let figures = tiebreaks.split(',').map(|name| (name, &row["tiebreaks"][name]));
        for (name, figure) in figures.chain([("match-points", &row["match_points"])]) {
            let terms = sum(&why, name)["terms"].as_array().unwrap().clone();
            let kept = terms.iter().filter(|term| term["cut"].is_null());
            let total: f64 = kept.map(|term| term["value"].as_f64().unwrap()).sum();
            assert_eq!(Some(total), figure.as_f64(), "{name} of {row}");
        }
    }
}

#[test]
fn a_place_names_what_parts_the_team_from_its_neighbours() {
    let event = swiss_with_unplayed_rounds("");
    assert_has(
        &event.run("why", &["2"]),
        &[
            "Final standings: Shared place 2 of 5",
            "Team 1 are ahead of Team 2 on match points, 6 against 4.",
            "Team 2 are ahead of Team 3 on match points, 4 against 2.",
        ],
    );
    assert_has(
        &event.run("why", &["2", "--after", "1", "--lang", "sv"]),
        &[
            "Plats 5 av 5",
            "Team 4 står före Team 2 på partiskillnad, −1 mot −2. Lagen står lika på",
        ],
    );
}

#[test]
fn a_shared_place_is_explained_and_so_is_the_play_off_that_ends_it() {
    let event = Event::new("--rounds 1", 4);
    play(&event, "1-3,2-4", &[(1, "2-0"), (2, "2-0")]);
    assert_has(
        &event.run("why", &["1"]),
        &["Shared place 1 of 4", "Team 1 share the place with Team 2", "they have not all met"],
    );
    event.run("playoff", &["2", "1"]);
    assert_has(&event.run("why", &["1"]), &["Team 2 are ahead of Team 1 after a play-off."]);
}

#[test]
fn a_late_entry_has_no_place_before_it_came() {
    let event = Event::new("--rounds 3", 4);
    event.play_round();
    event.add(5);
    event.play_round();
    assert_has(
        &event.refused("why", &["5", "--after", "1"]),
        &["Team 5 is not in those standings"],
    );
    assert_has(&event.refused("why", &["Nobody"]), &["Nobody"]);
    assert_has(&event.refused("why", &["1", "--category", "Juniors"]), &["no categories"]);
}

#[test]
fn a_card_and_the_crosstable_show_every_kind_of_round() {
    let event = swiss_with_unplayed_rounds("");
    let rounds = &event.json("card", &["Team 4"])["rounds"];
    assert_eq!(column(rounds, "attendance"), json!(["played", "walkover", "absent"]));
    assert_eq!(column(rounds, "opponent"), json!([3, 5, null]));
    assert_has(&event.run("card", &["4"]), &["Alva 4", "Black Team 3 Loss 1–2 0", "Did not play"]);

    assert_has(&event.run("crosstable", &[]), &["R1 R2 R3", "Team 5 bye 5 +wo 1b 0–2 4"]);
    let earlier = event.json("crosstable", &["--after", "1"]);
    assert_eq!(earlier["tables"][0]["rows"][0]["rounds"][0]["score"], json!([2, 0]));
}

#[test]
fn groups_into_a_knockout_are_explained_across_the_stages() {
    let event = Event::new("", 6);
    event.run("format", &["groups-knockout"]);
    (0..3).for_each(|_| drop(event.play_round()));
    assert_has(&event.refused("bracket", &[]), &["not known yet"]);
    assert_has(&event.run("crosstable", &[]), &["Group A", "1 Team 1 × 2–0 2–0 4"]);
    event.run("pair", &[]);
    event.run("result", &["1=2-2 / w1", "2=2-0"]);
    assert_has(&event.run("bracket", &[]), &["Semi-final · Round 4", "2 (1)", "Table 1 · Decider"]);
    event.play_round();

    let bracket = &event.json("bracket", &[])["brackets"][0];
    let order = column(&event.json("standings", &[])["standings"], "team");
    assert_eq!(bracket["rounds"][1]["matches"][0]["winner"], order[0]);
    assert_eq!(bracket["bronze"]["winner"], order[2]);
    let why = |line: usize| event.run("why", &[&order[line].to_string()]);
    assert_has(&why(1), &["after beating them in round 5", "came further in the knockout"]);
    assert_has(&why(3), &["Place 4 of 6", "went through (Finals)"]);
    assert_eq!(event.json("crosstable", &[])["tables"].as_array().unwrap().len(), 3);
}

#[test]
fn the_first_team_to_miss_the_finals_is_told_by_how_much() {
    let event = Event::new("--rounds 1 --then knockout:2", 6);
    play(&event, "1-4,2-5,3-6", &[(1, "2-0"), (2, "2-0"), (3, "2-1")]);
    event.play_round();
    let cut = "Team 2 are ahead of Team 3 on game difference, 2 against 1.";
    assert_has(&event.run("why", &["3"]), &["went through (Finals)", cut]);
}

#[test]
fn the_history_tells_of_walkovers_flags_and_corrections() {
    let event = Event::new("--rounds 2", 6);
    play(&event, "1-4,2-5,3-6", &[(1, "wo:b"), (2, "1-0 fw")]);
    event.run("result", &["1=2-1"]);
    event.run("withdraw", &["3", "--now"]);
    assert_has(
        &event.run("history", &[]),
        &[
            "Team 4 0–2, walkover",
            "Team 5 1–2, on time",
            "Team 4 2–1, corrected from 0–2",
            "Team 3 withdrawn from round 2, losing the match at table 3",
        ],
    );
}

#[test]
fn prizes_are_listed_by_category() {
    let event = Event::new("--rounds 2", 4);
    event.run("category", &["Unrated", "--rating-below", "1000"]);
    assert_has(&event.run("prizes", &[]), &["Categories with no winner: Unrated."]);
    play(&event, "1-3,2-4", &[(1, "2-0"), (2, "2-1")]);
    let prizes = event.json("prizes", &[]);
    assert_eq!(prizes["final"], false);
    assert_eq!(column(&prizes["prizes"], "team"), json!([1, 2, 4, 1]));
    assert_eq!(column(&prizes["prizes"], "category"), json!([null, null, null, "Unrated"]));
    assert_has(&event.run("why", &["4", "--category", "unrated"]), &["Place 3 of 4 · Unrated"]);
}

#[test]
fn every_command_refuses_an_unknown_category_in_the_same_words() {
    let event = Event::new("--rounds 2", 4);
    let asked: [(&str, &[&str]); 4] = [
        ("standings", &["--category", "Ladies"]),
        ("why", &["1", "--category", "Ladies"]),
        ("category", &["Ladies", "--remove"]),
        ("format", &["--classes", "Ladies,Unrated"]),
    ];
    let all_say = |words| {
        for (command, arguments) in asked {
            assert_has(&event.refused(command, arguments), &[words]);
        }
    };
    all_say("no categories, so none is called “Ladies”. Add the category first.");
    event.run("category", &["Unrated", "--rating-below", "1000"]);
    all_say("There is no category called “Ladies”. Choose from Unrated.");
}

#[test]
fn formats_come_with_rounds_and_time_or_why_they_cannot_be_played() {
    let event = Event::new("", 3);
    let find = |view: &Value, format: &str| {
        view["formats"].as_array().unwrap().iter().find(|f| f["format"] == format).unwrap().clone()
    };
    let small = event.json("formats", &[]);
    assert_eq!(find(&small, "double-round-robin")["recommended"], true);
    assert_eq!(find(&small, "groups-knockout")["playable"], false);
    assert_has(&event.run("formats", &[]), &["Double round robin 6 rounds 1 h 30 min Recommended"]);

    let large = event.json("formats", &["--teams", "16"]);
    assert_eq!(find(&large, "swiss")["recommended"], true);
    let cup = find(&large, "groups-knockout");
    assert_eq!((&cup["rounds"], &cup["minutes"]), (&json!([3, 3]), &json!(90)));
    assert_eq!(event.call("formats", &["--teams", "1001"]).status.code(), Some(2));
}

#[test]
fn json_is_the_same_in_both_languages() {
    let event = swiss_with_unplayed_rounds("");
    let commands = [
        ("why", &["5"][..]),
        ("card", &["5"]),
        ("crosstable", &[]),
        ("prizes", &[]),
        ("formats", &[]),
    ];
    for (command, arguments) in commands {
        let swedish = event.json(command, &[arguments, &["--lang", "sv"]].concat());
        assert_eq!(swedish, event.json(command, arguments), "{command}");
    }
}
