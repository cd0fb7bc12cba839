//! Rotating partners. Player N has the id and the number N.

use std::collections::BTreeSet;

use tournament::*;

use crate::evening::*;

fn night(players: u32) -> Tournament {
    let mut t = event(vec![StagePlan::new(System::Rotating)], 0);
    (0..players).for_each(|_| arrive(&mut t));
    t
}

fn arrive(t: &mut Tournament) {
    t.add_player(&PlayerForm::named(format!("Alva {}", t.entrants.len() + 1))).unwrap();
}

fn resting(t: &Tournament) -> Vec<u32> {
    t.rounds.last().unwrap().byes.iter().map(|bye| bye.team.0).collect()
}

#[test]
fn the_last_to_enter_rests_first_and_a_newcomer_waits_for_the_next_lap() {
    let mut t = night(5);
    let mut rests = Vec::new();
    for round in 1..=4 {
        if round == 3 {
            arrive(&mut t);
        }
        t.play(1);
        rests.extend(resting(&t));
    }
    assert_eq!(rests[0], 5);
    assert_eq!(
        BTreeSet::from_iter(rests[..4].iter().chain(&rests[4..]).filter(|&&n| n < 6)).len(),
        5
    );
    assert!(!rests[..4].contains(&6), "{rests:?}");
}

#[test]
fn a_rest_by_choice_counts_only_as_often_as_the_turns_would_have_given_it() {
    let mut t = night(9);
    t.next();
    let winner = t.rounds[0].matches[0].white();
    t.score(1, winner.0, "2-0");
    t.finish();
    for _ in 0..4 {
        t.pair(&PairRequest { byes: vec![winner], ..PairRequest::default() }).unwrap();
        t.finish();
    }
    let rows = t.standings(AsOf::Latest).unwrap().overall();
    let own = rows.iter().find(|row| row.team == winner).unwrap();
    assert_eq!((own.score, own.played_and_rested()), (Points::whole(4), [1, 4, 1]));
    assert!(own.rank > 1);
}

#[test]
fn two_who_rest_and_two_who_come_late_can_take_a_table() {
    let mut t = night(6);
    t.next();
    assert_eq!(t.stand_ins(), [[EntrantId(0); 0]; 0]);
    (0..2).for_each(|_| arrive(&mut t));
    let four = t.stand_ins().remove(0);
    assert_eq!(four, [5, 6, 7, 8].map(EntrantId));
    assert_eq!(t.add_match(1, &four[..2], false), Err(Refusal::PlayersToAMatch { alone: true }));
    assert_eq!(t.add_match(1, &four, false), Ok(2));
    t.finish();
    let rows = t.standings(AsOf::Latest).unwrap().overall();
    assert_eq!(Vec::from_iter(rows.iter().map(Standing::played_and_rested)), [[1, 0, 0]; 8]);
}

#[test]
fn an_evening_that_is_cut_short_passes_on_the_rounds_that_were_chosen() {
    let mut t = night(5);
    t.set_rounds(7).unwrap();
    t.play(2);
    t.set_rounds(4).unwrap();
    t.set_rounds(2).unwrap();
    assert_eq!(t.again("Next", None, 1).unwrap().stages[0].plan.rounds, Some(7));
}

#[test]
fn a_volunteer_rests_instead_and_too_many_are_refused() {
    let (mut t, mut request) = (night(5), PairRequest::default());
    request.byes = vec![EntrantId(1), EntrantId(2)];
    assert_eq!(t.pair(&request), Err(Refusal::TooManyRests { resting: 1 }));
    request.byes.pop();
    t.pair(&request).unwrap();
    assert_eq!(t.rounds[0].byes[0].reasons, [Reason::Volunteer]);
    t.finish();
    t.play(1);
    assert_ne!(resting(&t), [1]);
}

#[test]
fn a_rest_is_worth_the_own_mean_and_a_missed_round_nothing() {
    let mut t = night(5);
    for result in ["2-0", "2-1", "0-2"] {
        t.next();
        t.score(t.paired_rounds(), 1, result);
    }
    t.set_absence(EntrantId(1), 4, Some(Award::Nothing)).unwrap();
    t.play(2);
    let rows = t.standings(AsOf::Latest).unwrap().overall();
    let own = rows.iter().find(|row| row.team == EntrantId(1)).unwrap();
    let [played, rested, _] = own.played_and_rested();
    assert_eq!(played + rested, 4);
    for row in &rows {
        let [played, _, rested] = row.played_and_rested().map(|count| count as f64);
        let exact = f64::from(row.match_points) * (played + rested) / played;
        assert_eq!(f64::from(row.score), (exact * 100.0).round() / 100.0);
    }
    assert!(
        rows.iter().any(|row| !row.score.is_whole())
            && rows.is_sorted_by(|a, b| a.score >= b.score)
    );
}

#[test]
fn an_open_ended_evening_repeats_no_partner_while_players_come_and_go() {
    let (mut t, mut sides) = (night(11), BTreeSet::new());
    for round in 1..=7 {
        match round {
            2 | 5 => arrive(&mut t),
            4 => t.withdraw(EntrantId(3), false).unwrap(),
            _ => {}
        }
        t.play(1);
        for meeting in &t.rounds.last().unwrap().matches {
            assert!(
                Colour::ALL
                    .iter()
                    .all(|&side| sides.insert(BTreeSet::from_iter(meeting.side(side))))
            );
        }
    }
    assert_eq!(t.next_step(), NextStep::Pair { round: 8 });
    t.set_rounds(7).unwrap();
    assert_eq!(t.next_step(), NextStep::Finished);
}

#[test]
fn someone_who_rests_takes_the_seat_of_a_player_who_leaves() {
    let mut t = night(5);
    t.next();
    let told = t.cautions(|t| t.withdraw(EntrantId(2), true));
    assert_eq!(told, [Caution::SeatTaken { team: EntrantId(2), other: EntrantId(5), table: 1 }]);
    assert_eq!((t.open_match_number(EntrantId(5)), resting(&t)), (Some(1), vec![]));
}

#[test]
fn with_nobody_resting_a_latecomer_takes_a_leavers_seat() {
    let mut t = night(4);
    t.next();
    t.add_player(&PlayerForm::named("Late")).unwrap();
    let told = t.cautions(|t| t.withdraw(EntrantId(2), true));
    assert_eq!(told, [Caution::SeatTaken { team: EntrantId(2), other: EntrantId(5), table: 1 }]);
    assert_eq!((t.open_match_number(EntrantId(5)), resting(&t)), (Some(1), vec![]));
    Tournament::from_facts((*t).clone()).unwrap();
}

#[test]
fn everyone_stays_through_a_change_of_kind_before_round_1() {
    let mut t = swiss(3, 2);
    t.add_player(&PlayerForm::named("Wilma")).unwrap();
    let people = |t: &Tournament| Vec::from_iter(t.people.iter().map(Person::form));
    let before = people(&t);
    let told = t.cautions(|t| t.set_stages(Format::Rotating.stages(0)));
    assert_eq!((told, t.entrants.len()), (vec![Caution::TeamsDissolved { count: 2 }], 5));
    assert_eq!(t.add_team(&TeamForm::default()), Err(Refusal::NoTeamsHere));
    t.next();
    assert_eq!(t.set_stages(Format::Swiss.stages(4)), Err(Refusal::PartnersLocked));
    t.take_back(1).unwrap();
    t.set_stages(Format::Swiss.stages(4)).unwrap();
    assert_eq!((people(&t), t.unteamed().count()), (before, 5));
}

#[test]
fn a_seat_can_be_handed_over_after_the_player_has_withdrawn_and_never_to_one_who_is_absent() {
    let mut t = night(6);
    t.withdraw(EntrantId(5), false).unwrap();
    t.set_absence(EntrantId(6), 1, Some(Award::Nothing)).unwrap();
    t.next();
    assert_eq!(t.seat_taker(EntrantId(1)), None);
    t.withdraw(EntrantId(1), false).unwrap();
    t.bring_back(EntrantId(5)).unwrap();
    t.go_home(PersonId(1), None, true).unwrap();
    assert_eq!([1, 5].map(|id| t.open_match_number(EntrantId(id))), [None, Some(1)]);
    assert_eq!(t.rounds_played_by(PersonId(1)), [0; 0]);
}

#[test]
fn a_typed_name_lets_in_the_child_who_has_it_and_a_corrected_one_takes_over_the_unused_entry() {
    let mut t = night(6);
    let admit =
        |t: &mut Tournament, name| t.admit(&TeamForm::of("", [PlayerForm::named(name)]), false);
    assert!(matches!(admit(&mut t, "alva 5"), Err(Refusal::DuplicatePlayer { .. })));
    t.start_with(1..=4);
    t.withdraw(EntrantId(1), false).unwrap();
    assert_eq!(
        ["alva 5", "ALVA 1", "Alva Sex"].map(|name| admit(&mut t, name)),
        [5, 1, 7].map(|id| Ok(PersonId(id)))
    );
    t.finish();
    t.play(1);
    assert_eq!(t.edit_player(PersonId(7), &PlayerForm::named("Alva 6")), Ok(PersonId(7)));
    assert_eq!((t.people.len(), t.entrants.len(), t.field_size()), (6, 6, 6));

    // Two who have both come stay two, and are told apart where they are named.
    let renamed = t.edit_player(PersonId(2), &PlayerForm::named("Alva 1"));
    assert!(matches!(renamed, Err(Refusal::DuplicatePlayer { .. })));
    t.edit_player(PersonId(2), &PlayerForm::named("Alva 1#new")).unwrap();
    assert_eq!([1, 2].map(|id| t.name_of(EntrantId(id))), ["Alva 1 (1)", "Alva 1 (2)"]);
    assert!(matches!(t.find_team("Alva 1"), Err(Refusal::Namesakes { .. })));
    assert_eq!(["Alva 1#2", "alva 1 (2)"].map(|text| t.find_team(text).unwrap().id.0), [2, 2]);
}
