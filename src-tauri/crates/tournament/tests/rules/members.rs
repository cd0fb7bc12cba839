//! A third player, substitutes, and people who go home.

use tournament::*;

use crate::evening::*;

const ONE: EntrantId = EntrantId(1);

fn put_in(t: &mut Tournament, name: &str, from: Option<u32>) -> Result<(), Refusal> {
    let mut form = t.team_form(&t.entrants[0]);
    form.players[1] = PlayerForm::named(name);
    t.edit_team(ONE, &form, from)
}

fn lineup(t: &Tournament, team: usize, round: u32) -> String {
    t.names(t.lineup(&t.entrants[team - 1], round))
}

fn plays_from(name: &str, round: Option<u32>) -> [Caution; 1] {
    [Caution::PlaysFrom { names: vec![name.into()], team: ONE, round }]
}

#[test]
fn a_substitute_plays_from_the_next_unstarted_match_unless_another_round_is_chosen() {
    let mut t = swiss(3, 4);
    put_in(&mut t, "Early", None).unwrap();
    t.play(1);
    t.next();
    assert_eq!(t.cautions(|t| put_in(t, "Mistake", Some(3))), plays_from("Mistake", Some(3)));
    assert_eq!(lineup(&t, 1, 2), "Alva 1 & Early");
    assert_eq!(t.cautions(|t| put_in(t, "Jon", None)), plays_from("Jon", Some(2)));
    t.score(2, 1, "1-0");
    assert!(matches!(put_in(&mut t, "Noor", Some(2)), Err(Refusal::MatchStarted { .. })));
    assert!(matches!(put_in(&mut t, "Noor", Some(1)), Err(Refusal::OutOfRange { .. })));
    put_in(&mut t, "Noor", None).unwrap();
    let lineups = [1, 2, 3].map(|round| lineup(&t, 1, round));
    assert_eq!(lineups, ["Alva 1 & Early", "Alva 1 & Jon", "Alva 1 & Noor"]);
    assert_eq!(t.names(&t.lineups().people_of(&t.entrants[0])), "Alva 1, Early & Jon");
    t.take_back(2).unwrap();
    assert_eq!(t.names(&t.lineups().people_of(&t.entrants[0])), "Alva 1 & Early");
}

#[test]
fn a_waiting_player_becomes_a_third_who_counts_and_takes_turns() {
    let mut t = swiss(3, 4);
    t.add_player(&PlayerForm { rating: Some(1500), ..PlayerForm::named("Wilma") }).unwrap();
    t.add_third(ONE, &PlayerForm::named("wilma")).unwrap();
    assert_eq!((t.unteamed().count(), t.rating(&t.entrants[0])), (0, Some(1500)));
    assert_eq!(t.add_third(ONE, &PlayerForm::named("Fourth")), Err(Refusal::TeamFull));
    t.play(3);
    let turn = |round: &Round| t.sitting_out(round.side_of(ONE).unwrap(), round.number).unwrap().id;
    assert_eq!(t.names(&Vec::from_iter(t.rounds.iter().map(turn))), "Wilma, Alva 1 & Birk 1");
}

#[test]
fn a_spare_third_moves_at_once_but_nobody_leaves_a_side_of_two_or_a_finished_match() {
    let mut t = swiss(3, 6);
    t.add_third(EntrantId(2), &PlayerForm::named("Samir")).unwrap();
    t.add_third(EntrantId(3), &PlayerForm::named("Tuva")).unwrap();
    t.pair(&PairRequest {
        fixed: vec![[ONE, EntrantId(6)], [2, 5].map(EntrantId)],
        ..Default::default()
    })
    .unwrap();
    t.score(1, 3, "2-0");
    for busy in ["Alva 5", "Tuva"] {
        assert!(matches!(put_in(&mut t, busy, Some(1)), Err(Refusal::AtAnotherTable { .. })));
    }
    assert_eq!(t.cautions(|t| put_in(t, "Samir", None)), plays_from("Samir", Some(1)));
    assert_eq!([1, 2].map(|team| lineup(&t, team, 1)), ["Alva 1 & Samir", "Alva 2 & Birk 2"]);
    assert_eq!(t.cautions(|t| put_in(t, "Tuva", None)), plays_from("Tuva", Some(2)));
    assert_eq!(
        [1, 2].map(|round| lineup(&t, 3, round)),
        ["Alva 3, Birk 3 & Tuva", "Alva 3 & Birk 3"]
    );
}

#[test]
fn somebody_in_two_teams_stops_the_pairing_until_they_are_told_apart() {
    let mut t = swiss(3, 1);
    t.add_player(&PlayerForm::named("Hugo")).unwrap();
    let form = |name| TeamForm::new(name, ["alva 1", "Hugo"].map(PlayerForm::named));
    assert!(t.add_team(&form("Team 1")).is_err() && t.unteamed().count() == 1);
    let (name, team) = ("Alva 1".to_owned(), EntrantId(2));
    let told = t.cautions(|t| t.add_team(&form("Rooks")).map(drop));
    assert_eq!(told, [Caution::InTwoTeams { name: name.clone(), team, other: ONE }]);
    let teams = ["Team 1", "Rooks"].map(String::from);
    assert_eq!(t.pair(&PairRequest::default()), Err(Refusal::InTwoTeams { name, teams }));

    let namesake = TeamForm::new("Rooks", ["Alva 1#new", "Hugo"].map(PlayerForm::named));
    t.edit_team(team, &namesake, None).unwrap();
    assert_eq!((t.next(), t.people.len()), (vec![1, 2], 4));
    let choices = vec!["Alva 1#1 (Team 1)".to_owned(), "Alva 1#2 (Rooks)".to_owned()];
    assert_eq!(
        t.find_person("alva 1", |_| true),
        Err(Refusal::Namesakes { name: "Alva 1".into(), choices })
    );
    assert_eq!(t.find_person("alva 1#2", |_| true).unwrap().id, PersonId(4));
}

#[test]
fn categories_go_by_those_who_played_and_a_change_that_costs_one_says_so() {
    let mut t = swiss(2, 0);
    let player = |(name, rating)| PlayerForm {
        rating: Some(rating),
        birth_year: Some(2012),
        ..PlayerForm::named(name)
    };
    for players in [[("Strong", 1000), ("Master", 2400)], [("Alva", 1200), ("Birk", 1200)]] {
        t.add_team(&TeamForm::new(players[0].0, players.map(player))).unwrap();
    }
    let junior = Category::new("J", Criterion::BornFrom { year: 2010 }, 1);
    let low = Category::new("U1400", Criterion::RatingBelow { rating: 1400 }, 1);
    t.set_categories(vec![junior.clone(), low.clone()]).unwrap();
    t.play(1);

    let told = t.cautions(|t| put_in(t, "Jon", None));
    assert!(told.contains(&Caution::Unjudged { name: "J".into(), teams: vec![ONE] }), "{told:?}");
    let coach = PlayerForm { birth_year: Some(1970), ..PlayerForm::named("Coach") };
    let told = t.cautions(|t| t.add_third(EntrantId(2), &coach));
    assert!(told.contains(&Caution::LeftCategory { name: "J".into(), teams: vec![EntrantId(2)] }));
    assert_eq!([&junior, &low].map(|own| t.counted_in(own).len()), [2, 1]);
}

#[test]
fn a_partner_who_stays_gets_a_substitute_or_waits_for_one() {
    let mut t = swiss(3, 4);
    let id = |t: &Tournament, name| t.find_person(name, |_| true).unwrap().id;
    t.add_third(EntrantId(3), &PlayerForm::named("Samir")).unwrap();
    t.play(1);
    t.go_home(id(&t, "Birk 4"), None, false).unwrap();
    assert!(t.entrants[3].has_withdrawn());
    assert_eq!(
        Vec::from_iter(t.substitutes_for(ONE).iter().map(|own| &*own.name)),
        ["Alva 4", "Samir"]
    );

    t.next();
    t.go_home(id(&t, "Birk 1"), Some(&PlayerForm::named("alva 4")), true).unwrap();
    t.go_home(id(&t, "Alva 3"), None, false).unwrap();
    assert_eq!(
        [(1, 1), (1, 2), (3, 3)].map(|(team, round)| lineup(&t, team, round)),
        ["Alva 1 & Birk 1", "Alva 1 & Alva 4", "Birk 3 & Samir"]
    );
    assert_eq!((t.people.len(), t.unteamed().count()), (9, 0));
    assert!(matches!(
        t.go_home(id(&t, "Birk 1"), None, true),
        Err(Refusal::AlreadyWithdrawn { .. })
    ));
}

#[test]
fn a_bye_or_a_walkover_win_is_no_proof_of_having_come() {
    let prizes = |t: &Tournament| {
        Vec::from_iter(t.prizes(&t.standings(AsOf::Latest).unwrap()).iter().map(|own| own.team.0))
    };
    let mut t = swiss(2, 5);
    t.by_hand("1-2 2-0, 3-4 wo:w, 5");
    assert_eq!(prizes(&t).len(), 3);
    t.withdraw(EntrantId(3), false).unwrap();
    t.by_hand("1-5 wo:w, 2-4 2-0");
    assert_eq!(prizes(&t), [1, 2, 4]);
}

#[test]
fn a_format_with_room_is_recommended_while_teams_are_awaited() {
    let mut t = event(vec![StagePlan::new(System::RoundRobin)], 8);
    let formats =
        [(6, 0), (7, 1), (6, 2)].map(|(here, awaited)| t.recommended_format(here, awaited));
    assert_eq!(formats, [Format::RoundRobin, Format::RoundRobin, Format::Swiss]);
    t.start_with(1..=6);
    assert_eq!(
        t.rounds[0].notices,
        [Notice::NoRoomLater { teams: [7, 8].map(EntrantId).into(), places: 0 }]
    );
}
