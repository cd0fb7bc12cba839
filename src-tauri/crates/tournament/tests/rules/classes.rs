//! Classes, and a bronze match beside a lone final.

use tournament::*;

use crate::evening::*;

fn retag(t: &mut Tournament, team: u32, tag: char) -> Result<(), Refusal> {
    let form = TeamForm { tag: tag.into(), ..t.team_form(t.entrant(EntrantId(team))?) };
    t.edit_team(EntrantId(team), &form, None)
}

fn late(t: &mut Tournament, tag: &str) -> Result<(), Refusal> {
    let form = TeamForm::new("Late", ["Love", "Maj"].map(PlayerForm::named));
    t.add_team(&TeamForm { tag: tag.into(), ..form }).map(drop)
}

/// The teams of class `L` in order, each with its place and its match points.
fn table(t: &Tournament) -> Vec<(u32, u32, u32)> {
    let rows = t.standings(AsOf::Latest).unwrap().tables.swap_remove(0).rows;
    rows.iter().map(|row| (row.team.0, row.rank, row.match_points.floor())).collect()
}

/// How many matches have been played in class `L`, and between how many different pairs.
fn meetings(t: &Tournament) -> [usize; 2] {
    let matches = t.rounds.iter().flat_map(|round| &round.matches);
    let played = matches.filter(|one| one.group == Group::default() && one.has_begun());
    let pairs = Vec::from_iter(played.map(|one| Pair::new(one.white(), one.black())));
    [pairs.len(), std::collections::BTreeSet::from_iter(&pairs).len()]
}

/// A team for each tag, and a class for `L` and for `M`.
fn school(tags: &str) -> Tournament {
    let mut t = swiss(5, tags.len() as u32);
    tags.chars().zip(1..).for_each(|(tag, team)| retag(&mut t, team, tag).unwrap());
    let class = |tag: &str| Category::new(tag, Criterion::Tag { tag: tag.into() }, 1);
    t.set_categories(vec![class("L"), class("M")]).unwrap();
    let mut stages = t.stage_plans();
    stages[0].classes = vec![CategoryId(1), CategoryId(2)];
    t.set_stages(stages).unwrap();
    t
}

#[test]
fn each_class_wins_by_itself_and_a_small_one_plays_a_round_robin_and_ends() {
    let mut t = school("MLMMLMLMM");
    t.play(5);
    assert_eq!(Vec::from_iter(t.rounds.iter().map(|round| round.matches.len())), [4, 4, 4, 3, 3]);
    let standings = t.standings(AsOf::Latest).unwrap();
    let prizes = t.prizes(&standings).into_iter().map(|p| (p.category.unwrap(), p.place, p.team.0));
    assert_eq!(Vec::from_iter(prizes), [("L".into(), 1, 2), ("M".into(), 1, 1)]);
    assert_eq!(table(&t), [(2, 1, 4), (5, 2, 2), (7, 3, 0)]);
    assert_eq!(Vec::from_iter(t.rounds.iter().map(|round| round.byes.len())), [1, 1, 1, 0, 0]);
}

#[test]
fn a_team_needs_a_class_and_a_class_two_teams() {
    let mut t = school("LMM-");
    let pair = |t: &mut Tournament| t.pair(&PairRequest::default());
    assert_eq!(pair(&mut t), Err(Refusal::NoClass { names: vec!["Team 4".into()] }));
    t.place_in_group(EntrantId(4), t.find_group("m").ok()).unwrap();
    assert_eq!(pair(&mut t), Err(Refusal::ClassTooSmall { name: "L".into(), teams: 1 }));
    t.place_in_group(EntrantId(4), t.find_group("L").ok()).unwrap();
    assert_eq!(pair(&mut t), Ok(1));
}

#[test]
fn classes_follow_their_categories_and_have_one_stage() {
    let mut t = school("LLMM");
    let (mut categories, mut stages) = (t.categories.clone(), t.stage_plans());
    stages.push(StagePlan::finals(System::Knockout, [2]));
    assert_eq!(t.set_stages(stages), Err(Refusal::ClassesStandAlone));
    (categories[0].name, categories[0].criterion) =
        ("Åk 1-3".into(), Criterion::BornFrom { year: 2017 });
    t.set_categories(categories.clone()).unwrap();
    assert_eq!(t.class_name(Group::default()), Some("Åk 1-3"));
    categories.pop();
    assert_eq!(t.set_categories(categories), Err(Refusal::ClassInUse { name: "M".into() }));
}

#[test]
fn third_meets_fourth_beside_a_lone_final() {
    let mut last = StagePlan::finals(System::Knockout, [2]);
    last.bronze = true;
    let mut t = event(vec![StagePlan::new(System::RoundRobin), last], 5);
    t.play(5);
    assert_eq!(t.next(), [1, 2, 3, 4]);
    let round = &t.rounds[5];
    let names = Vec::from_iter(round.matches.iter().filter_map(|m| t.knockout_round(round, m)));
    assert_eq!(names, [KnockoutRound::Final, KnockoutRound::Bronze]);
    t.score(6, 2, "2-0");
    t.score(6, 4, "2-0");
    assert_eq!((t.places(), t.next_step()), (vec![2, 1, 4, 3, 5], NextStep::Finished));
}

#[test]
fn a_class_that_has_ended_keeps_its_table_whatever_happens() {
    let mut t = school("LLLMMMMMMM");
    for _ in 0..3 {
        t.next();
        let round = t.rounds.last().unwrap().clone();
        t.score(round.number, round.matches[0].white().0, "2-2");
        t.finish();
    }
    let ended = Refusal::ClassEnded { name: "L".into() };
    assert_eq!(late(&mut t, ""), Err(Refusal::EntryWithoutClass { name: "Late".into() }));
    assert_eq!(late(&mut t, "L"), Err(ended.clone()));
    assert_eq!(t.place_in_group(EntrantId(4), Group::new(0)), Err(ended.clone()));
    assert_eq!(t.place_in_group(EntrantId(1), Group::new(1)), Err(ended));
    let absence = t.set_absence(EntrantId(1), 4, Some(Award::Draw));
    assert_eq!(absence, Err(Refusal::AbsenceAfterTheEnd { round: 4, rounds: 3 }));
    t.withdraw(EntrantId(3), false).unwrap();
    t.play(1);
    assert_eq!(table(&t), [(1, 1, 2), (2, 1, 2), (3, 1, 2)]);
    assert_eq!(
        (t.prospect(EntrantId(1)), t.missing_from(&t.rounds[3])),
        (Prospect::NoRoundLeft, vec![])
    );

    // Its play-off needs no other class to end, and outlasts their rounds being taken back.
    t.record_playoff(&[2, 3, 1].map(EntrantId)).unwrap();
    t.take_back(4).unwrap();
    t.play(2);
    assert_eq!(table(&t), [(2, 1, 2), (3, 2, 2), (1, 3, 2)]);
}

#[test]
fn a_class_of_five_meets_in_full_whoever_leaves_or_does_not_turn_up() {
    for leaver in 1..=5 {
        let mut t = school("LLLLLMMMMMMMM");
        t.play(2);
        t.withdraw(EntrantId(leaver), false).unwrap();
        t.play(3);
        let theirs = t.rounds.iter().filter_map(|round| round.match_of(EntrantId(leaver)));
        assert_eq!(meetings(&t), [6 + theirs.filter(|one| one.has_begun()).count(); 2]);
    }
}

#[test]
fn a_class_takes_a_latecomer_and_with_no_new_opponents_stops_nobody() {
    let mut t = school("LLLLMMMMMMMM");
    t.set_rounds(7).unwrap();
    t.play(2);
    assert_eq!(t.cautions(|t| late(t, "L")), [Caution::GoesOnByScore { name: "L".into() }]);
    t.play(5);
    assert_eq!((meetings(&t), t.next_step()), ([10, 10], NextStep::Finished));
    // All who were there have had as many rounds to score in, so the places follow the matches.
    assert_eq!(Vec::from_iter(table(&t).iter().map(|row| row.0)), [1, 2, 3, 4, 13]);
}

#[test]
fn a_team_in_the_wrong_class_is_pointed_out_and_moves_from_the_next_round() {
    let mut t = school("LLLLMMMM");
    t.play(1);
    let (name, teams, fits) = ("L".into(), vec![EntrantId(1)], Some("M".into()));
    let told = t.cautions(|t| retag(t, 1, 'M'));
    assert_eq!(told, [Caution::WrongClass { name, teams, fits, can_move: true }]);
    t.place_in_group(EntrantId(1), None).unwrap();
    assert_eq!((t.misfits(), table(&t)), (vec![], vec![(2, 1, 2), (3, 2, 0), (4, 2, 0)]));
    t.play(2);
    let groups = t.rounds.iter().map(|round| round.group_of(EntrantId(1)).unwrap().index());
    assert_eq!(Vec::from_iter(groups), [0, 1, 1]);
    let rows = t.standings(AsOf::Latest).unwrap().tables.swap_remove(1).rows;
    assert_eq!(rows.iter().find(|row| row.team.0 == 1).unwrap().match_points, Points::whole(4));
    assert_eq!(t.rounds_of_team(EntrantId(1)).len(), 3);
}

#[test]
fn classes_by_age_may_be_given_in_any_order_and_get_the_main_prizes() {
    let mut t = swiss(3, 0);
    for (n, born) in [2010, 2016, 2011, 2017].into_iter().enumerate() {
        let player = |name| PlayerForm {
            birth_year: Some(born),
            ..PlayerForm::named(format!("{name} {n}"))
        };
        t.add_team(&TeamForm::new("", ["Alva", "Birk"].map(player))).unwrap();
    }
    let born = |year| Category::new(format!("From {year}"), Criterion::BornFrom { year }, None);
    t.set_categories(vec![born(2010), born(2016)]).unwrap();
    assert_eq!(t.prizes_in(&t.categories[0]), 1);
    t.set_stages(vec![StagePlan {
        classes: vec![CategoryId(1), CategoryId(2)],
        ..plan(System::Swiss, 3)
    }])
    .unwrap();
    t.play(1);
    assert_eq!((table(&t), t.prizes_in(&t.categories[0])), (vec![(1, 1, 2), (3, 2, 0)], 3));
    assert_eq!(
        (t.next_step(), t.set_rounds(4)),
        (NextStep::Finished, Err(Refusal::ClassesPlayedOut { rounds: 1 }))
    );
}

#[test]
fn a_class_has_the_teams_that_play_in_it_and_takes_their_time() {
    let mut t = school("LLLMMMMMMM");
    t.place_in_group(EntrantId(4), t.find_group("L").ok()).unwrap();
    let count = |class| t.counted_in(class).len();
    assert_eq!(Vec::from_iter(t.categories.iter().map(count)), [4, 6]);
    let plan = t.timetable_for(&t.stages_for(Format::RoundRobin, 10), 10).unwrap();
    assert_eq!(Vec::from_iter(plan.rounds.iter().map(|round| round.matches)), [5, 5, 5, 3, 3]);
}

#[test]
fn a_class_whose_last_round_is_paired_neither_gets_nor_loses_a_team() {
    let mut t = school("LLLLMMMMMMMM");
    t.play(2);
    t.next();
    let ended = Err(Refusal::ClassEnded { name: "L".into() });
    assert_eq!(late(&mut t, "L"), ended);
    assert_eq!(t.place_in_group(EntrantId(1), Group::new(1)), ended);
    assert_eq!(t.place_in_group(EntrantId(5), Group::new(0)), ended);

    let mut t = school("LLLLLLLLMMMMMMMM");
    t.play(4);
    t.next();
    assert_eq!(t.place_in_group(EntrantId(1), Group::new(1)), ended);
    assert_eq!(late(&mut t, "L"), Ok(()));
}

#[test]
fn a_class_of_two_waits_one_round_for_teams_that_have_not_checked_in() {
    let mut t = school("LLLLMMMMMMMM");
    t.start_with(3..=12);
    t.finish();
    let mut later = t.clone();
    t.tick(1..=2);
    t.play(4);
    assert_eq!(meetings(&t), [6, 6]);

    later.next();
    let ended = Err(Refusal::ClassEnded { name: "L".into() });
    assert_eq!(later.check_in(EntrantId(1), true), ended);
    assert_eq!(later.place_in_group(EntrantId(1), Group::new(0)), ended);
    later.place_in_group(EntrantId(1), Group::new(1)).unwrap();
    assert_eq!(later.check_in(EntrantId(1), true), Ok(()));
}

#[test]
fn a_class_gets_its_round_robin_back_when_the_cause_is_reversed() {
    let mut before = school("LLLLLMMMMM");
    before.play(2);
    type Step = fn(&mut Tournament) -> Result<(), Refusal>;
    let mistakes: [[Step; 2]; 3] = [
        [|t| t.set_rounds(4), |t| t.set_rounds(5)],
        [
            |t| t.place_in_group(EntrantId(1), Group::new(1)),
            |t| t.place_in_group(EntrantId(1), None),
        ],
        [|t| late(t, "L"), |t| t.remove_team(EntrantId(11))],
    ];
    for [make, mend] in mistakes {
        let mut t = before.clone();
        make(&mut t).unwrap();
        assert_eq!(t.divisions(0)[0].system, System::Swiss);
        mend(&mut t).unwrap();
        assert_eq!(t.standings(AsOf::Latest), before.standings(AsOf::Latest));
    }
}

#[test]
fn classes_that_play_round_robins_have_a_schedule_and_cannot_keep_teams_apart() {
    let apart = |t: &mut Tournament, teams: [u32; 2]| {
        t.cautions(|t| t.keep_apart(teams.map(EntrantId), true))
    };
    let mut t = school("LLLLMMMMMMMM");
    t.play(1);
    assert_eq!(t.schedule(0), None);
    assert_eq!(
        [apart(&mut t, [1, 2]), apart(&mut t, [5, 6])],
        [vec![Caution::ApartInVain], vec![]]
    );
    t.take_back(1).unwrap();
    t.next();
    assert_eq!(t.rounds[0].notices, [Notice::CannotKeepApart]);

    let mut t = school("LLLLMMMMM");
    t.play(1);
    let matches = t.schedule(0).unwrap().into_iter().map(|round| round.fixtures.len());
    assert_eq!(Vec::from_iter(matches), [4, 4, 4, 2, 2]);
}

#[test]
fn a_round_that_a_whole_class_misses_is_still_its_round() {
    let mut t = school("LLLLLLLLMMMMMMMM");
    t.play(1);
    (1..=8).for_each(|team| t.set_absence(EntrantId(team), 2, Some(Award::Draw)).unwrap());
    t.play(1);
    assert_eq!((table(&t)[0].2, t.divisions_without(&t.rounds[1])), (3, vec![]));
}

#[test]
fn a_moved_team_leaves_its_earlier_rounds_in_its_old_class() {
    let mut t = school("LLLLLLLLMMMMMMMM");
    t.play(1);
    t.set_absence(EntrantId(1), 2, Some(Award::Draw)).unwrap();
    t.play(1);
    let places = |t: &Tournament| {
        let tables = t.standings(AsOf::After(1)).unwrap().tables;
        let rows = tables.iter().flat_map(|table| &table.rows);
        std::collections::BTreeSet::from_iter(rows.map(|row| (row.group, row.rank, row.team)))
    };
    let before = places(&t);
    t.place_in_group(EntrantId(1), Group::new(1)).unwrap();
    let standings = t.standings(AsOf::Latest).unwrap();
    let own = standings.rows().find(|row| row.team == EntrantId(1)).unwrap();
    assert_eq!((own.group, own.score, places(&t)), (Group::new(1), Points::ZERO, before));
}

#[test]
fn checking_in_changes_nothing_in_a_class_that_has_ended() {
    let mut t = school("LLLMMMMMMMM");
    for round in 1..=3 {
        t.next();
        if t.rounds[round - 1].match_of(EntrantId(1)).is_some() {
            t.score(round as u32, 1, "wo:w");
        }
        t.finish();
    }
    let before = table(&t);
    t.tick(2..=3);
    assert_eq!((before[0], table(&t)), ((1, 1, 4), before));
}
