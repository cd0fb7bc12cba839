//! Who is paired follows from what the arbiter has said.

use tournament::*;

use crate::evening::*;

#[test]
fn a_team_that_is_back_plays_a_round_that_is_paired_again_but_an_absent_one_does_not() {
    let mut t = swiss(4, 6);
    t.play(1);
    t.withdraw(EntrantId(6), false).unwrap();
    t.set_absence(EntrantId(5), 2, Some(Award::Draw)).unwrap();
    assert_eq!(t.next(), [1, 2, 3, 4]);
    t.bring_back(EntrantId(6)).unwrap();
    let absent = Presence::Absent { award: Award::Draw };
    assert_eq!(
        t.missing_from(&t.rounds[1]),
        [(EntrantId(5), absent), (EntrantId(6), Presence::Left)]
    );
    t.take_back(2).unwrap();
    assert_eq!(t.next(), [1, 2, 3, 4, 6]);
}

#[test]
fn teams_that_have_not_arrived_are_named_and_are_in_the_field_again_without_round_1() {
    let mut t = event(vec![StagePlan::new(System::Swiss)], 8);
    t.withdraw(EntrantId(8), false).unwrap();
    t.start_with(1..=3);
    let teams = [4, 5, 6, 7].map(EntrantId).to_vec();
    assert_eq!(t.rounds[0].notices, [Notice::NotArrived { teams }]);
    assert_eq!([6, 7].map(|at| t.entrants[at].presence(1)), [Presence::NotArrived, Presence::Left]);
    assert_eq!(t.planned_rounds(), 2);
    t.take_back(1).unwrap();
    assert_eq!((t.field_size(), t.not_checked_in().len(), t.planned_rounds()), (7, 4, 6));
}

#[test]
fn a_check_in_by_mistake_is_taken_away_unless_the_team_has_played() {
    let mut t = swiss(3, 5);
    t.start_with(1..=4);
    t.finish();
    t.tick([5]);
    let [one, five] = [1, 5].map(|team| vec![EntrantId(team)]);
    assert_eq!(t.cautions(|t| t.check_in(five[0], false)), [Caution::Awaited { teams: five }]);
    assert_eq!(t.cautions(|t| t.check_in(one[0], false)), [Caution::StillPaired { teams: one }]);
    assert_eq!(t.next(), [1, 2, 3, 4]);
}

#[test]
fn a_check_in_by_mistake_gives_a_round_robins_free_place_back() {
    let mut t = event(vec![StagePlan::new(System::RoundRobin)], 5);
    t.start_with(1..=3);
    t.finish();
    t.tick([4]);
    assert_eq!(t.check_in(EntrantId(5), true), Err(Refusal::RoundRobinFull));
    t.check_in(EntrantId(4), false).unwrap();
    t.tick([5]);
    assert_eq!(t.next(), [1, 2, 3, 5]);
}

#[test]
fn latecomers_go_to_the_smallest_group() {
    let mut groups = plan(System::Swiss, 3);
    groups.groups = 2;
    let mut t = event(vec![groups], 12);
    t.start_with(1..=8);
    t.tick([9, 12]);
    let group = |team| t.stages[0].group_of(EntrantId(team));
    assert_ne!(group(9), group(12));
}

#[test]
fn a_team_that_comes_too_late_is_told_so() {
    let mut t = event(vec![plan(System::Swiss, 1), StagePlan::finals(System::Knockout, [4])], 6);
    t.play(1);
    let (leaver, late) = (EntrantId(6), EntrantId(7));
    t.withdraw(leaver, false).unwrap();
    let enter = |t: &mut Tournament| {
        t.enter_one();
        Ok(())
    };
    assert_eq!(t.cautions(enter), [Caution::NoPlace { team: late }]);
    t.play(1);
    assert_eq!(t.cautions(|t| t.bring_back(leaver)), [Caution::NoPlace { team: leaver }]);
    assert_eq!(t.misplaced(), None);

    let mut t = swiss(1, 2);
    t.play(1);
    assert_eq!(t.cautions(enter), [Caution::NoRoundLeft { team: EntrantId(3) }]);
}

#[test]
fn the_team_with_the_bye_can_take_the_seats_of_one_that_leaves() {
    let mut t = swiss(3, 5);
    t.next();
    let [leaver, opponent] = t.rounds[0].matches[0].teams();
    t.withdraw(leaver, true).unwrap();
    assert_eq!(t.stand_ins(), [[EntrantId(5), opponent]]);
    assert_eq!(t.add_match(1, &t.stand_ins()[0], false), Ok(1));
    assert_eq!((t.open_match_number(opponent), &t.rounds[0].byes), (Some(1), &Vec::new()));
    assert_eq!(t.missing_from(&t.rounds[0]), [(leaver, Presence::Left)]);
}

#[test]
fn a_team_that_was_absent_from_the_only_round_can_be_removed() {
    let mut t = swiss(3, 5);
    t.set_absence(EntrantId(5), 1, Some(Award::Nothing)).unwrap();
    t.next();
    assert!(t.remove_team(EntrantId(5)).is_ok());
    assert!(matches!(t.remove_team(EntrantId(4)), Err(Refusal::HasBeenPaired { .. })));
}

#[test]
fn an_absence_is_refused_or_pointed_out_where_it_cannot_count() {
    let (mut t, team) = (event(vec![StagePlan::new(System::Swiss)], 12), EntrantId(1));
    let absent = |round| move |t: &mut Tournament| t.set_absence(team, round, Some(Award::Draw));
    assert_eq!(absent(40)(&mut t), Err(Refusal::AbsenceAfterTheEnd { round: 40, rounds: 7 }));
    assert_eq!(t.cautions(absent(8)), [Caution::AbsenceAfterTheEnd { team, round: 8, rounds: 7 }]);
    let told = t.cautions(|t| t.set_stages(Format::RoundRobin.stages(12)));
    assert_eq!(told, [Caution::AbsenceWorthNothing { team, round: 8 }]);
    assert_eq!(t.presence(&t.entrants[0], 8), Presence::Absent { award: Award::Nothing });
}
