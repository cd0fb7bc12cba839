//! Round robins, knockouts and stages in a row.

use serde_json::{Value, json};

use crate::event::{Event, column};

fn standings(event: &Event, field: &str) -> Value {
    column(&event.json("standings", &[])["standings"], field)
}

/// Each match's teams, the lower number first.
fn meetings(round: &Value) -> Vec<[u64; 2]> {
    let teams = |game: &Value| [game["white"].as_u64().unwrap(), game["black"].as_u64().unwrap()];
    round["matches"]
        .as_array()
        .unwrap()
        .iter()
        .map(teams)
        .map(|[a, b]| [a.min(b), a.max(b)])
        .collect()
}

#[test]
fn a_double_round_robin_gives_each_pair_both_colours() {
    let event = Event::new("--system double-round-robin", 3);
    let mut games: Vec<_> = (0..6)
        .map(|_| event.play_round()["matches"][0].clone())
        .map(|game| format!("{}-{}", game["white"], game["black"]))
        .collect();
    games.sort();
    assert_eq!(games, ["1-2", "1-3", "2-1", "2-3", "3-1", "3-2"]);
    assert_eq!(standings(&event, "match_points"), json!([8, 4, 0]));
    assert!(event.refused("pair", &[]).contains("All 6 rounds"));
}

#[test]
fn a_late_entry_takes_the_dummys_place_and_no_other() {
    let event = Event::new("--system round-robin", 3);
    event.play_round();
    event.add(4);
    assert_eq!(meetings(&event.play_round()), [[3, 4], [1, 2]]);
    assert!(event.refused("add", &["Fifth", "A", "B"]).contains("no free place"));
}

#[test]
fn a_team_that_leaves_a_round_robin_early_is_struck_out_unless_that_is_turned_off() {
    let event = Event::new("--system round-robin", 4);
    event.play_round();
    event.run("withdraw", &["1"]);
    assert_eq!(event.play_round()["matches"][1]["result"], "wo:b");
    event.play_round();
    assert_eq!(standings(&event, "team"), json!([2, 3, 4, 1]));
    assert_eq!(standings(&event, "match_points"), json!([4, 2, 0, 0]));
    event.run("set", &["--annul-early-leavers", "off"]);
    assert_eq!(standings(&event, "match_points"), json!([6, 4, 2, 0]));
}

#[test]
fn a_knockout_gives_the_top_seeds_byes_and_places_everyone() {
    let event = Event::new("--system knockout --bronze", 6);
    let first = event.play_round();
    assert_eq!((meetings(&first), &first["byes"]), (vec![[4, 5], [3, 6]], &json!([1, 2])));
    assert_eq!(meetings(&event.play_round()), [[1, 4], [2, 3]]);
    assert_eq!(meetings(&event.play_round()), [[1, 2], [3, 4]]);
    assert_eq!(standings(&event, "team"), json!([1, 2, 3, 4, 5, 6]));
    assert_eq!(standings(&event, "rank"), json!([1, 2, 3, 4, 5, 5]));
}

#[test]
fn a_drawn_knockout_match_waits_for_its_decider() {
    let event = Event::new("--system knockout", 4);
    event.run("pair", &[]);
    event.run("result", &["1=2-2", "2=2-0"]);
    assert!(event.refused("pair", &[]).contains("Table 1 has no result"));
    event.run("result", &["1=2-2 / w1+b2 / b1"]);
    let game = &event.json("pairings", &[])["matches"][0];
    assert_eq!((&game["winner"], &game["deciders"]), (&json!("black"), &json!([[1, 1], [0, 1]])));
    assert!(meetings(&event.json("pair", &[]))[0].contains(&game["black"].as_u64().unwrap()));
}

#[test]
fn groups_are_dealt_in_a_snake_and_lead_to_finals_with_their_own_target() {
    let event = Event::new("--system round-robin --groups 2 --then knockout:2+2:target=3", 6);
    (0..3).for_each(|_| drop(event.play_round()));
    assert_eq!(standings(&event, "team"), json!([1, 4, 5, 2, 3, 6]));
    assert_eq!(standings(&event, "rank"), json!([1, 2, 3, 1, 2, 3]));
    let finals = event.json("pair", &[]);
    assert_eq!(
        (meetings(&finals), column(&finals["matches"], "group")),
        (vec![[1, 2], [3, 4]], json!(["A", "B"]))
    );
    event.run("result", &["1=2-0"]);
    assert_eq!(event.json("pairings", &[])["matches"][0]["status"], "playing");
    event.run("result", &["1=3-0", "2=3-0"]);
    assert_eq!(standings(&event, "rank"), json!([1, 2, 3, 4, 5, 5]));
}

#[test]
fn a_correction_that_changes_who_went_through_says_so() {
    let event = Event::new("--system round-robin --then knockout:2", 3);
    (0..4).for_each(|_| drop(event.play_round()));
    let said = event.run("result", &["--round", "1", "1=0-2"]);
    assert!(
        said.contains("Team 3 would have gone through to round 4") && said.contains("--round 4"),
        "{said}"
    );
    event.run("unpair", &["--round", "4"]);
    assert_eq!(meetings(&event.json("pair", &[])), [[1, 3]]);
}

#[test]
fn a_play_off_settles_only_a_real_tie() {
    let event = Event::new("--rounds 1 --initial-colour white", 4);
    event.play_round();
    event.run("rounds", &["2"]);
    assert!(event.refused("playoff", &["2", "1"]).contains("played all their rounds"));
    event.run("undo", &[]);
    assert_eq!(standings(&event, "rank"), json!([1, 1, 3, 3]));
    assert!(event.refused("playoff", &["3", "1"]).contains("exactly level"));
    event.run("playoff", &["2", "1"]);
    assert_eq!(standings(&event, "team"), json!([2, 1, 3, 4]));
    assert_eq!(standings(&event, "rank"), json!([1, 2, 3, 3]));
}

#[test]
fn a_play_off_takes_every_team_of_the_tie() {
    let event = Event::new("--rounds 1", 6);
    event.play_round();
    assert!(event.refused("playoff", &["2", "1"]).contains("all who share"));
    event.run("playoff", &["3", "1", "2"]);
    assert_eq!(standings(&event, "team"), json!([3, 1, 2, 4, 5, 6]));
}

#[test]
fn a_format_that_the_field_cannot_play_is_refused() {
    let event = Event::new("", 3);
    assert!(event.refused("format", &["groups-knockout"]).contains("at least 4 teams"));
    assert!(
        event
            .refused("format", &["--system", "round-robin", "--tiebreaks", "buchholz"])
            .contains("only in Swiss")
    );
    assert!(event.refused("rounds", &["101"]).contains("from 1 to 100"));
    event.play_round();
    event.play_round();
    assert!(event.refused("rounds", &["1"]).contains("2 rounds are already paired"));
    assert!(event.refused("format", &["--system", "monrad"]).contains("has started"));
    event.run("format", &["--then", "knockout:2"]);
    assert_eq!(event.json("pair", &[])["matches"][0]["stage"], 2);
}

#[test]
fn ranking_by_game_points_makes_match_points_the_last_tie_break() {
    let event = Event::new("--rank-by game-points --rounds 1 --initial-colour white", 4);
    event.run("pair", &[]);
    event.run("result", &["1=2-1", "2=2-2"]);
    let rows = &event.json("standings", &[])["standings"];
    assert_eq!(column(rows, "game_points"), json!([2, 2, 2, 1]));
    assert_eq!(rows[3]["tiebreaks"]["match-points"], 0);
}

#[test]
fn the_final_takes_its_options_one_at_a_time_and_keeps_them_until_they_are_dropped() {
    let event = Event::new("--rounds 1 --then knockout:2", 2);
    event.run("format", &["--final", "target=3"]);
    assert!(event.run("format", &["--final", "minutes=7"]).contains("minutes in the final: 7"));
    event.run("format", &["--then", "knockout:2", "--tiebreaks", "wins"]);
    assert!(event.run("rules", &[]).contains("The final: First to 3 game points, 7 minutes"));
    assert!(event.run("format", &["--final", "games=2"]).contains("games in the final: 2"));
    event.run("format", &["--final", "none"]);
    assert!(!event.run("rules", &[]).contains("The final:"));
    event.play_round();
    event.run("pair", &[]);
    assert!(event.refused("format", &["--final", "target=3"]).contains("Take round 2 back"));
}

#[test]
fn a_flag_that_would_have_no_effect_is_refused() {
    let event = Event::new("--rounds 3 --fee 50", 4);
    event.run("player", &["Wilma"]);
    for line in [
        "format --then knockout:4:rounds=1",
        "format --system round-robin --rounds 3",
        "format --final target=3",
        "format --then knockout:2 --final target=3,games=2",
        "format --aim even",
        "add Nya Tuva Olle --born 2012,2013,2014",
        "edit 1 --remove-third",
    ] {
        let words = crate::event::words(line);
        event.refused(words[0], &words[1..]);
    }
    event.run("pair", &[]);
    event.refused("ruling", &["1", "illegal-move", "--by", "white"]);
    event.run("result", &["1=2-0", "2=2-0"]);
    event.refused("pair", &["--everyone"]);
    for line in [
        "pay 1 --remove --by cash",
        "player Wilma --remove --rating 1500",
        "ruling 1 illegal-move --emptied",
        "format --final rounds=2",
    ] {
        let words = crate::event::words(line);
        assert_eq!(event.call(words[0], &words[1..]).status.code(), Some(2), "{line}");
    }
}
