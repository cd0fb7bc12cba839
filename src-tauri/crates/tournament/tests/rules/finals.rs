//! Later stages and the final: their tie-breaks and lengths, and who is in them.

use tournament::*;

use crate::evening::*;

fn change(
    t: &mut Tournament,
    stage: usize,
    edit: impl FnOnce(&mut StagePlan),
) -> Result<(), Refusal> {
    let mut stages = t.stage_plans();
    edit(&mut stages[stage]);
    t.set_stages(stages)
}

#[test]
fn the_final_has_its_own_length_and_time_until_it_is_paired() {
    let mut t = event(Format::Knockout.stages(4), 4);
    t.play(1);
    let before = t.minutes_left();
    change(&mut t, 0, |plan| {
        (plan.final_form, plan.final_minutes) = (Some(MatchForm::Target(3)), Some(8))
    })
    .unwrap();
    assert_eq!(t.minutes_left(), before + 6);
    t.next();
    t.score(2, 1, "3-1");
    t.score(2, 3, "2-1");
    let round = &t.rounds[1];
    let played = round.matches.iter().map(|one| {
        (
            t.verdict(round, one)
                .points
                .seen_by(one.colour_of(one.white().min(one.black())).unwrap())
                .0,
            t.rules_of(round, one).minutes,
        )
    });
    assert_eq!(
        Vec::from_iter(played),
        [([3, 1].map(Points::whole), 8), ([2, 1].map(Points::whole), 5)]
    );
    assert_eq!(t.next_step(), NextStep::Finished);
    assert_eq!(
        change(&mut t, 0, |plan| plan.final_form = None),
        Err(Refusal::FinalPaired { round: 2 })
    );
}

#[test]
fn chosen_tie_breaks_hold_in_later_stages_and_outlast_a_system_that_cannot_use_them() {
    use TieBreak::*;
    let mut t = swiss(3, 8);
    change(&mut t, 0, |plan| plan.tiebreaks = Some(vec![Buchholz, GameDiff])).unwrap();
    for format in [Format::Knockout, Format::RoundRobin, Format::SwissFinals] {
        t.set_stages(t.stages_for(format, 8)).unwrap();
    }
    assert_eq!(t.tiebreaks(0, System::Swiss), [Buchholz, GameDiff]);
    assert_eq!(t.tiebreaks(1, System::RoundRobin), [GameDiff]);
    let refused = change(&mut t, 1, |plan| plan.tiebreaks = Some(vec![Buchholz]));
    assert_eq!(refused, Err(Refusal::TieBreakNotOffered { tiebreak: Buchholz }));
}

#[test]
fn a_typed_target_holds_under_another_rule_set() {
    let with =
        |changes: &[Setting]| Settings::new("Lucia").with(changes.to_vec()).unwrap().rules.target();
    let [lucia, chock] = [Preset::Lucia, Preset::Chock].map(Setting::Preset);
    assert_eq!(with(&[Setting::Target(2), chock.clone()]), 2);
    assert_eq!(with(&[Setting::Target(3), chock.clone(), lucia.clone()]), 3);
    assert_eq!(with(&[chock, lucia]), 2);
}

#[test]
fn a_disqualified_winner_stands_last_of_all_and_its_results_stand() {
    let mut t = event(
        vec![StagePlan::new(System::RoundRobin), StagePlan::finals(System::Knockout, [2])],
        4,
    );
    t.play(4);
    t.disqualify(EntrantId(1)).unwrap();
    assert_eq!((t.places(), t.misplaced()), (vec![4, 1, 2, 3], None));
    let prizes = t.prizes(&t.standings(AsOf::Latest).unwrap());
    assert_eq!(Vec::from_iter(prizes.iter().map(|prize| prize.team.0)), [2, 3, 4]);
    assert!(
        t.cautions(|t| t.bring_back(EntrantId(1)))
            .contains(&Caution::Reinstated { team: EntrantId(1) })
    );
    assert_eq!(t.places(), [1, 2, 3, 4]);

    let mut t = event(vec![StagePlan::new(System::RoundRobin)], 6);
    t.play(1);
    t.disqualify(EntrantId(6)).unwrap();
    t.play(4);
    let rows = t.standings(AsOf::Latest).unwrap().overall();
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row.match_points.floor())),
        [10, 8, 6, 4, 2, 0]
    );
}

#[test]
fn a_tie_for_the_last_place_in_a_final_is_named_and_can_be_played_off_across_groups() {
    let groups = StagePlan { groups: 2, ..StagePlan::new(System::RoundRobin) };
    let mut t = event(vec![groups, StagePlan::finals(System::Knockout, [3])], 4);
    t.play(1);
    let tie = t.next_stage_entries().unwrap().by_lot.remove(0);
    for order in [[tie[0], tie[1]], [tie[1], tie[0]]] {
        t.record_playoff(&order).unwrap();
        let onward = t.next_stage_entries().unwrap();
        assert!(onward.by_lot.is_empty());
        assert_eq!(
            order.map(|team| onward.entries.iter().any(|own| own.team == team)),
            [true, false]
        );
    }
}

#[test]
fn a_leavers_open_match_is_forfeited_only_on_request() {
    let mut t = swiss(3, 4);
    t.next();
    t.score(1, 1, "1-0");
    t.score(1, 2, "2-0");
    t.withdraw(EntrantId(1), false).unwrap();
    let refusal = Refusal::LeaversPlaying { names: vec!["Team 1".into()], tables: vec![1] };
    assert_eq!(t.pair(&PairRequest::default()), Err(refusal));
    assert_eq!(t.pair(&PairRequest { forfeit: true, ..PairRequest::default() }), Ok(2));
    let key = t.match_at(1, 2).unwrap();
    let told = t.cautions(|t| t.set_results(vec![(key, MatchResult::NotStarted)]));
    assert_eq!(told, [Caution::StandingsGoBack { round: 1 }]);
}

#[test]
fn a_correction_names_who_should_have_gone_on_also_after_a_disqualification() {
    let stages = vec![StagePlan::new(System::RoundRobin), StagePlan::finals(System::Knockout, [2])];
    let mut t = event(stages, 4);
    t.play(4);
    t.disqualify(EntrantId(1)).unwrap();
    let round = (1..=3).find(|&n| {
        t.rounds[n - 1].match_of(EntrantId(3)).unwrap().colour_of(EntrantId(2)).is_some()
    });
    t.score(round.unwrap() as u32, 3, "2-0");
    assert_eq!(t.misplaced(), Some(Misplaced { round: 4, teams: vec![EntrantId(3)] }));
    t.take_back(1).unwrap();
    t.tick([1]);
    assert!(t.entrants[0].is_disqualified());
}

#[test]
fn a_final_group_goes_on_inheriting_tie_breaks_after_a_play_off() {
    use TieBreak::*;
    let stages =
        vec![StagePlan::new(System::RoundRobin), StagePlan::finals(System::RoundRobin, [2])];
    let mut t = event(stages, 4);
    change(&mut t, 0, |plan| plan.tiebreaks = Some(vec![Wins])).unwrap();
    t.play(4);
    t.score(4, 1, "2-2");
    t.record_playoff(&[2, 1].map(EntrantId)).unwrap();
    change(&mut t, 0, |plan| plan.tiebreaks = Some(vec![GameDiff])).unwrap();
    assert_eq!(t.tiebreaks(1, System::RoundRobin), [GameDiff, Playoff]);
    assert_eq!(t.places(), [2, 1, 3, 4]);
}
