//! A third player, and substitutes.

use tournament::*;

use crate::evening::*;

const ONE: EntrantId = EntrantId(1);

fn names<'a>(players: impl IntoIterator<Item = &'a Person>) -> String {
    Name::joined(players.into_iter().map(|player| &player.name))
}

fn put_in(t: &mut Tournament, name: &str) {
    let mut form = t.entrants[0].form();
    form.players[1] = PlayerForm::named(name);
    t.substitute(ONE, &form, &[1]).unwrap();
}

#[test]
fn a_substitute_plays_from_the_next_unstarted_match() {
    let mut t = swiss(3, 4);
    put_in(&mut t, "Early");
    t.play(1);
    t.next();
    put_in(&mut t, "Mistake");
    put_in(&mut t, "Jon");
    t.score(2, 1, "1-0");
    put_in(&mut t, "Noor");
    let lineups = [1, 2, 3].map(|round| names(t.entrants[0].lineup(round)));
    assert_eq!(lineups, ["Alva 1 & Early", "Alva 1 & Jon", "Alva 1 & Noor"]);
    assert_eq!(names(t.people_of(&t.entrants[0])), "Alva 1, Early & Jon");
    t.take_back(2).unwrap();
    assert_eq!(names(t.entrants[0].everyone()), "Alva 1, Noor & Early");
}

#[test]
fn a_waiting_player_becomes_a_third_who_counts_and_takes_turns() {
    let mut t = swiss(3, 4);
    let mut wilma = PlayerForm::named("Wilma");
    wilma.rating = Some(1500);
    t.add_player(&wilma).unwrap();
    t.add_third(ONE, &PlayerForm::named("wilma")).unwrap();
    assert_eq!((t.unteamed.len(), t.entrants[0].rating()), (0, Some(1500)));
    assert_eq!(t.add_third(ONE, &PlayerForm::named("Fourth")), Err(Refusal::TeamFull));
    t.play(3);
    let turns = (1..=3).map(|round| t.sitting_out(&t.entrants[0], round).unwrap());
    assert_eq!(names(turns), "Wilma, Alva 1 & Birk 1");
}

#[test]
fn a_player_typed_into_a_second_team_is_pointed_out_and_a_refusal_leaves_the_waiting_alone() {
    let mut t = swiss(3, 1);
    t.add_player(&PlayerForm::named("Hugo")).unwrap();
    let form = |name| TeamForm::new(name, ["alva 1", "Hugo"].map(PlayerForm::named));
    assert!(t.add_team(&form("Team 1")).is_err() && t.unteamed.len() == 1);
    let told = t.cautions(|t| t.add_team(&form("Rooks")).map(drop));
    assert_eq!(told, [Caution::AlreadyInTeam { name: "alva 1".into(), other: ONE }]);
    assert_eq!(t.unteamed, []);
}
