//! People through `chock`: the door, going home, namesakes, and old files that have somebody twice.

use serde_json::{Value, json};
use store::Store;

use crate::event::{Event, column, words};

/// The names on the team's side in a round.
fn side(event: &Event, round: &str, team: u64) -> Value {
    let pairings = event.json("pairings", &["--round", round]);
    let of_match = |own: &Value| {
        let colour = ["white", "black"].into_iter().find(|&colour| own[colour] == team)?;
        Some(column(&own["players"][colour], "name"))
    };
    pairings["matches"].as_array().unwrap().iter().find_map(of_match).unwrap()
}

fn refusal(event: &Event, line: &str) -> String {
    let words = words(line);
    event.refused(words[0], &words[1..])
}

#[test]
fn whoever_is_typed_in_during_check_in_is_here_and_the_others_are_left_out() {
    let event = Event::new("--rounds 2", 4);
    ["Tuva", "Olle", "Selma"].iter().for_each(|name| _ = event.line(&format!("player {name}")));
    assert!(refusal(&event, "player tuva").contains("Tuva#new"));
    assert_eq!(event.line("check-in 1 'birk 2' Tuva"), "Checked in: 5 players");
    assert!(refusal(&event, "team-up --by lot").contains("who are here"));
    assert_eq!(event.line("player olle"), "Checked in: Olle");
    assert_eq!(event.line("add '' 'Birk 3' 'Alva 3'"), "Checked in: Team 3");
    event.line("add Late Ada Bo");
    event.line("team-up --by lot");
    let teams = event.json("teams", &[]);
    assert_eq!(column(&teams["teams"], "checked_in"), json!([true, true, true, false, true, true]));
    assert_eq!(column(&teams["unteamed"], "checked_in"), json!([false]));

    assert!(event.line("pair").contains("Left out until checked in: Team 4."));
    event.line("undo");
    assert_eq!(event.json("pair", &["--everyone"])["matches"].as_array().unwrap().len(), 3);
}

#[test]
fn a_player_goes_home_in_one_step_and_the_command_asks_who_plays_with_the_partner() {
    let event = Event::new("--rounds 3 --fee 50", 4);
    event.line("edit 2 --add-player Samir");
    event.line("pay Samir --by swish");
    event.play_round();
    event.line("pair");
    let question = refusal(&event, "withdraw 'Birk 1' --now");
    assert!(
        question.starts_with("Who plays with Alva 1?")
            && question.contains("Samir  Third in Team 2")
    );

    assert!(event.line("withdraw 'Birk 1' --now --substitute samir").contains("From round 2"));
    assert_eq!(
        [1, 2].map(|team| side(&event, "2", team)),
        [json!(["Alva 1", "Samir"]), json!(["Alva 2", "Birk 2"])]
    );
    let fees = event.json("fees", &[]);
    assert_eq!((&fees["total"], fees["players"].as_array().unwrap().len()), (&json!(50), 9));
    event.line("undo");
    assert_eq!(side(&event, "2", 2), json!(["Alva 2", "Birk 2", "Samir"]));

    assert!(event.line("withdraw 'Birk 1' --no-substitute").contains("Alva 1 waits"));
    assert!(refusal(&event, "withdraw 'Birk 3'").contains("Alva 1  Their partner has left"));
    assert!(event.line("edit 4 --replace 'Birk 4' Jon --from-round 3").contains("From round 3"));
    assert_eq!(side(&event, "2", 4), json!(["Alva 4", "Birk 4"]));
}

#[test]
fn a_list_of_details_gives_nobody_anothers_and_a_former_players_rename_keeps_the_other_flags() {
    let event = Event::new("--rounds 2", 1);
    event.line("add Trio Tuva Olle Selma --rating 1850,1720 --club A --club B");
    assert_eq!(
        event.json("teams", &[])["teams"][1]["third"],
        json!({ "name": "Selma", "club": null, "rating": null })
    );
    event.play_round();
    event.line("edit 1 --replace 'Birk 1' Jon");
    event.line("edit 1 --rename 'Birk 1' Birk --name Rooks");
    assert_eq!(side(&event, "1", 1), json!(["Alva 1", "Birk"]));
    assert_eq!(event.json("teams", &[])["teams"][0]["name"], "Rooks");
}

#[test]
fn namesakes_enter_a_rotating_event_and_are_never_guessed_between() {
    let event = Event::new("--system rotating", 0);
    let list = event.folder.path().join("list.csv");
    std::fs::write(&list, "Namn;Klubb\nBo Al;A\nBo Al;B\nLi Ek;\nLi Ek;\n").unwrap();
    let import = |flags: &[&str]| {
        event.run("import", &[&[list.to_str().unwrap()], flags].concat());
        event.json("teams", &[])["unteamed"].as_array().unwrap().len()
    };
    assert_eq!([import(&[]), import(&["--namesakes"]), import(&["--namesakes"])], [3, 4, 4]);
    for line in
        ["check-in 'Bo Al'", "withdraw 'bo al'", "player 'Bo Al'", "player 'Bo Al' --remove"]
    {
        assert!(refusal(&event, line).contains("Bo Al#1 (A) and Bo Al#2 (B)"), "{line}");
    }
    assert_eq!(event.line("check-in 'Bo Al#2'"), "Checked in: Bo Al (B)");
}

/// Format 2: Alva 1 was replaced and came back, Alva 4 joined Team 2 when her own had left, and Team
/// 3 took in a coach after the last round. Two who are called Birk 2 played at the same time.
#[test]
fn an_older_file_has_each_person_once_and_its_undo_works_across_a_new_change() {
    let event = Event::unmade();
    std::fs::write(&event.file, include_bytes!("../formats/corrected/twins.chock")).unwrap();
    let prizes = event.json("prizes", &[]);
    assert_eq!(column(&prizes["prizes"], "category"), json!([null, null, null, "J", "J"]));
    assert_eq!(column(&prizes["prizes"], "team"), json!([1, 2, 3, 1, 2]));
    let fees = event.json("fees", &[]);
    assert_eq!((&fees["total"], &fees["owed"]), (&json!(100), &json!(400)));

    let mut store = Store::open(&event.file).unwrap();
    let names = Vec::from_iter(store.tournament().people.iter().map(|own| &*own.name)).join(",");
    assert_eq!(
        names,
        "Alva 1,Birk 1,Alva 2,Birk 2,Alva 3,Birk 2,Alva 4,Birk 4,Jon Bok,Gun Tränare"
    );
    assert!(store.redo().unwrap().is_some() && store.undo().unwrap().is_some());
    let walk = |store: &mut Store| {
        let mut states = vec![store.tournament().clone()];
        while store.undo().unwrap().is_some() {
            states.push(store.tournament().clone());
        }
        (1..states.len()).for_each(|_| assert!(store.redo().unwrap().is_some()));
        assert_eq!(store.tournament(), &states[0]);
        states
    };
    let before = walk(&mut store);
    event.line("pay 'Jon Bok' --by cash");
    assert_eq!(walk(&mut Store::open(&event.file).unwrap())[1..], before);
}

#[test]
fn one_who_has_moved_goes_home_from_the_team_that_plays_on() {
    let event = Event::new("--system knockout", 4);
    event.play_round();
    event.line("withdraw 'Alva 1' --substitute 'Alva 4'");
    event.line("withdraw 'Alva 4' --substitute Noor");
    event.line("pair");
    assert_eq!(side(&event, "2", 1), json!(["Noor", "Birk 1"]));
    assert!(refusal(&event, "withdraw 'Alva 1' --substitute Zeb").contains("in no team"));
    assert!(event.line("return 'Alva 1'").contains("without a partner"));
}

#[test]
fn those_who_have_played_are_here_though_only_a_latecomer_has_checked_in() {
    let event = Event::new("--rounds 3", 4);
    event.play_round();
    event.line("add Late Ada Bo");
    event.line("withdraw 'Alva 1' --no-substitute");
    assert!(refusal(&event, "withdraw 'Alva 2'").contains("Birk 1"));
    event.line("withdraw 'Alva 2' --no-substitute");
    event.line("team-up --by lot");
    event.line("return 1");
    assert!(refusal(&event, "withdraw 'Birk 1' --no-substitute").contains("is in both"));
}

#[test]
fn a_corrected_name_is_settled_as_a_typed_one_is() {
    let event = Event::new("--rounds 3 --fee 50", 4);
    for line in ["player Erik --born 2010", "player Erik --born 2014", "player Noor"] {
        event.line(line);
    }
    event.line("pay 'Alva 4' --by cash");
    event.line("edit 4 --rename 'Alva 4' Noor --rating 1500,1600");
    let fees = event.json("fees", &[]);
    let noor = fees["players"].as_array().unwrap().iter().find(|own| own["name"] == "Noor");
    assert_eq!(
        (&noor.unwrap()["by"], column(&fees["players"], "by").as_array().unwrap().len()),
        (&json!("cash"), 10)
    );
    event.play_round();
    assert!(refusal(&event, "edit 1 --rename 'Alva 1' Erik").contains("Erik#2 (2014)"));
    assert!(refusal(&event, "edit 1 --rename 'Alva 1' 'Alva 2'").contains("Alva 2#new"));
    assert!(refusal(&event, "player Erik#3").contains("No player"));
    assert!(refusal(&event, "withdraw 'Birk 3'").contains("Erik#2  Seeks a partner · b. 2014"));
    event.line("edit 1 --rename 'Alva 1' Erik#2 --rename 'Birk 1' 'Alva 2#new'");
    assert_eq!(side(&event, "1", 1), json!(["Erik", "Alva 2"]));
    assert_eq!(column(&event.json("teams", &[])["unteamed"], "name"), json!(["Erik"]));
}

#[test]
fn a_list_takes_a_partner_who_waits_and_does_not_guess_between_namesakes() {
    let event = Event::new("--rounds 3", 4);
    event.play_round();
    for line in ["player Erik --born 2010", "player Erik --born 2014"] {
        event.line(line);
    }
    let list = event.folder.path().join("list.csv");
    std::fs::write(&list, "Lag,Spelare 1,Spelare 2\nX,Erik,Moa\n").unwrap();
    assert!(event.refused("import", &[list.to_str().unwrap()]).contains("More than one player"));
    event.line("edit 1 --rename 'Birk 1' Vera");
    event.line("withdraw 'Alva 1' --no-substitute");
    std::fs::write(&list, "Lag,Spelare 1,Spelare 2\nX,Vera,Moa\n").unwrap();
    event.run("import", &[list.to_str().unwrap()]);
    assert_eq!(column(&event.json("teams", &[])["unteamed"], "name"), json!(["Erik", "Erik"]));
}

#[test]
fn a_substitute_can_be_given_the_open_match_afterwards() {
    let event = Event::new("--rounds 3", 4);
    event.line("pair");
    event.line("withdraw 'Alva 1' --substitute Noor");
    assert_eq!(side(&event, "1", 1), json!(["Alva 1", "Birk 1"]));
    let idle = event.refused("edit", &["1", "--rename", "Noor", "Nour", "--from-round", "2"]);
    assert!(idle.contains("--from-round would have no effect"));
    event.line("edit 1 --from-round 1");
    assert_eq!(side(&event, "1", 1), json!(["Noor", "Birk 1"]));
}

#[test]
fn the_recommended_format_has_room_for_those_who_are_awaited() {
    let event = Event::new("", 8);
    event.line("check-in 1 2 3 4 5 6");
    let view = event.json("formats", &[]);
    let best = view["formats"].as_array().unwrap().iter().find(|own| own["recommended"] == true);
    assert_eq!((&view["teams"], &best.unwrap()["format"]), (&json!(6), &json!("swiss")));
}
