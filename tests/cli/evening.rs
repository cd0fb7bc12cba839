//! A Swiss evening: results, corrections, comings and goings, and what is refused.

use serde_json::json;

use crate::event::{Event, column};

fn pairs(event: &Event) -> serde_json::Value {
    let matches = &event.json("pairings", &[])["matches"];
    json!([column(matches, "white"), column(matches, "black")])
}

#[test]
fn the_example_has_a_bye_a_flag_and_a_one_all_game() {
    let event = Event::unmade();
    event.run("demo", &[]);
    let round = event.json("pairings", &["--round", "1"]);
    let results = column(&round["matches"], "result").to_string();
    assert_eq!(round["byes"], json!([15]));
    assert!(
        results.contains(" f") && (results.contains("w1m+b2m") || results.contains("b1m+w2m")),
        "{results}"
    );
    assert_eq!(event.json("standings", &[])["after"], 3);
    assert_eq!(event.json("standings", &["--live"])["after"], 4);
    assert!(event.refused("demo", &[]).contains("already"));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let event = Event::new("--rounds 2", 1);
    assert!(event.refused("pair", &[]).contains("at least 2 teams"));
    assert!(event.refused("add", &["TEAM  1", "A", "B"]).contains("already a team called Team 1"));
    assert!(event.refused("add", &[&"x".repeat(101), "A", "B"]).contains("at most 100 characters"));
    assert!(event.refused("add", &["New", "A", " "]).contains("no name"));
    assert!(event.refused("result", &["1=2-0"]).contains("Pair round 1 first"));
    (2..=4).for_each(|team| event.add(team));
    assert!(event.refused("pair", &["--manual", "1-2,2-3"]).contains("Team 2 is named twice"));
    assert!(event.refused("pair", &["--manual", "4"]).contains("even"));
    event.run("pair", &[]);
    assert!(event.refused("pair", &[]).contains("Tables 1 and 2 have no result"));
    assert!(event.refused("pair", &["--lang", "sv"]).contains("Bord 1 och 2 saknar resultat"));
    assert!(
        event
            .refused("result", &["1=2-0", "2=3-2"])
            .contains("Table 2: A match to 2 cannot end 3–2")
    );
    assert!(event.refused("result", &["3=2-0"]).contains("no table 3"));
    assert!(event.refused("result", &["1=2-0", "1=0-2"]).contains("twice"));
    assert!(event.refused("result", &["2-0"]).contains("TABLE=RESULT"));
    assert!(event.refused("withdraw", &["Nobody"]).contains("“Nobody”"));
    assert!(event.refused("absent", &["1", "--round", "1"]).contains("already paired"));
    assert!(event.refused("remove", &["1"]).contains("Withdraw"));
    assert!(event.refused("set", &["--target", "3"]).contains("cannot change"));
    assert!(event.refused("standings", &["--after", "1"]).contains("not complete"));
    assert!(Event::unmade().refused("teams", &[]).contains("event.chock"));
    assert_eq!(event.call("pair", &["--no-such-flag"]).status.code(), Some(2));
}

#[test]
fn undoing_and_pairing_again_gives_the_same_round() {
    let event = Event::unmade();
    event.run("new", &["--name", "Lots", "--order", "lot"]);
    (1..=9).for_each(|team| event.add(team));
    let (round, teams) = (event.json("pair", &[]), event.json("teams", &[]));
    assert_eq!(event.run("undo", &[]), "Undone: Round 1 paired\n");
    assert!(event.json("teams", &[])["teams"][0]["number"].is_null());
    assert_eq!((event.json("pair", &[]), event.json("teams", &[])), (round, teams));
    assert!(event.refused("redo", &[]).contains("nothing to redo"));
}

#[test]
fn numbers_go_by_the_mean_of_the_rated_partners() {
    let event = Event::unmade();
    event.run("new", &["--name", "Rated"]);
    for (team, rating) in [("None", ""), ("Mean 1700", "1900,1500"), ("Only 1800", ",1800")] {
        event.run("add", &[team, &format!("A {team}"), &format!("B {team}"), "--rating", rating]);
    }
    let teams = &event.json("draw", &[])["teams"];
    assert_eq!(column(teams, "name"), json!(["Only 1800", "Mean 1700", "None"]));
}

#[test]
fn a_correction_keeps_later_pairings_and_names_the_new_places() {
    let event = Event::new("--rounds 3 --initial-colour white", 4);
    event.play_round();
    event.play_round();
    let second = pairs(&event);
    let said = event.run("result", &["--round", "1", "1=0-2"]);
    assert!(said.contains("Team 3: from place") && said.contains("Team 1: from place 1"), "{said}");
    assert_eq!(pairs(&event), second);
    assert_eq!(event.json("standings", &[])["standings"][0]["team"], 3);
}

#[test]
fn a_team_that_leaves_mid_match_loses_it_on_request_and_can_come_back() {
    let event = Event::new("--rounds 4 --initial-colour white", 6);
    event.run("pair", &[]);
    event.run("result", &["1=w1m", "2=2-0", "3=2-1"]);
    event.run("withdraw", &["1"]);
    assert!(event.refused("pair", &[]).contains("--forfeit"));
    assert!(event.run("pair", &["--forfeit"]).contains("Team 1 has left"));
    let first = event.json("pairings", &["--round", "1"]);
    assert_eq!(column(&first["matches"], "result"), json!(["w1m br br", "2-0", "2-1"]));
    event.run("result", &["1=2-0", "2=2-0"]);
    event.run("return", &["1"]);
    assert_eq!(event.play_round()["byes"], json!([]));
}

#[test]
fn a_rematch_takes_an_explicit_yes() {
    let event = Event::new("--rounds 4 --initial-colour white --lookahead off", 4);
    event.play_round();
    let message = event.refused("pair", &["--manual", "3-1"]);
    assert!(message.contains("already met in round 1") && message.contains("--allow-rematches"));
    event.play_round();
    event.play_round();
    assert!(event.refused("pair", &[]).contains("cannot be paired without a rematch"));
    assert_eq!(event.json("pair", &["--allow-rematches"])["round"], 4);
}

#[test]
fn a_round_is_changed_by_hand_until_its_matches_start() {
    let event = Event::new("--rounds 3 --initial-colour white", 5);
    event.run("pair", &[]);
    assert_eq!(pairs(&event), json!([[1, 4], [3, 2]]));
    event.run("swap", &["3", "5"]);
    event.run("swap-colours", &["2"]);
    event.run("swap-tables", &["1", "2"]);
    event.add(6);
    event.run("add-match", &["6", "3"]);
    assert_eq!(pairs(&event), json!([[2, 1, 6], [4, 5, 3]]));
    assert_eq!(event.json("pairings", &[])["byes"], json!([]));
    assert!(event.run("why-table", &["2"]).contains("swapped Team 3 and Team 5"));
    event.run("result", &["1=w"]);
    assert!(event.refused("swap", &["2", "6"]).contains("table 1 has started"));
    event.run("unpair", &[]);
    assert_eq!(event.json("pair", &[])["matches"].as_array().unwrap().len(), 3);
}

#[test]
fn rulings_follow_the_rule_set() {
    let event = Event::new("--rounds 1", 2);
    event.run("pair", &[]);
    let offered = |event: &Event, incident| {
        column(&event.json("ruling", &["1", incident])["choices"], "remedy")
    };
    assert_eq!(
        offered(&event, "false-mate-claim"),
        json!(["resign", "minute-off-offender", "minute-off-partner"])
    );
    let rule = |remedy| ["1", "illegal-move", "--by", "white", "--remedy", remedy];
    assert!(
        event.refused("ruling", &rule("minute-to-opponent")).contains("do not give that remedy")
    );
    event.run("ruling", &rule("minute-off-offender"));
    event.run("ruling", &rule("resign"));
    event.run("ruling", &[&rule("minute-off-partner")[..], &["--emptied"]].concat());
    assert_eq!(event.json("pairings", &[])["matches"][0]["result"], "br fw2");
    assert_eq!(event.json("rulings", &[])["rulings"].as_array().unwrap().len(), 3);
    assert!(event.refused("ruling", &rule("resign")).contains("already over"));

    let general = Event::new("--rules chock", 2);
    general.run("pair", &[]);
    assert_eq!(
        offered(&general, "move-while-mated"),
        json!(["minute-to-opponent", "minute-off-offender"])
    );
}

#[test]
fn singles_are_teamed_strongest_with_weakest() {
    let event = Event::new("", 0);
    for (name, rating) in
        [("Ada", "2000"), ("Bo", "1800"), ("Cia", "1600"), ("Dag", "1400"), ("Eva", "1200")]
    {
        event.run("player", &[name, "--rating", rating]);
    }
    assert!(event.run("team-up", &["--by", "even"]).contains("Cia is the odd one out"));
    assert_eq!(
        column(&event.json("teams", &[])["teams"], "name"),
        json!(["Ada & Eva", "Bo & Dag"])
    );
}

#[test]
fn teams_that_are_not_checked_in_can_wait_until_they_are() {
    let event = Event::new("--rounds 3", 5);
    event.run("check-in", &["1", "2", "3", "4"]);
    assert_eq!(event.json("pair", &["--checked-in-only"])["byes"], json!([]));
    event.run("result", &["1=2-0", "2=2-0"]);
    event.run("check-in", &["Team 5"]);
    assert_eq!(event.json("pair", &[])["byes"].as_array().unwrap().len(), 1);
}
