//! Classes, and a bronze match beside a lone final.

use tournament::*;

use crate::evening::*;

/// A team for each tag, and a class for `L` and for `M`.
fn school(tags: &str) -> Tournament {
    let mut t = swiss(5, tags.len() as u32);
    for (tag, team) in tags.chars().zip(1..) {
        let mut form = t.team_form(t.entrant(EntrantId(team)).unwrap());
        form.tag = tag.into();
        t.edit_team(EntrantId(team), &form, None).unwrap();
    }
    let class = |tag: &str| Category::new(tag, Criterion::Tag { tag: tag.into() }, 1);
    t.set_categories(vec![class("L"), class("M")]).unwrap();
    let mut stages = t.stage_plans();
    stages[0].classes = vec!["l".into(), "M".into()];
    t.set_stages(stages).unwrap();
    t
}

#[test]
fn each_class_wins_by_itself_and_a_small_one_rests_for_nothing_once_all_have_met() {
    let mut t = school("MLMMLMLMM");
    t.play(5);
    assert_eq!(Vec::from_iter(t.rounds.iter().map(|round| round.matches.len())), [4, 4, 4, 3, 3]);
    let standings = t.standings(AsOf::Latest).unwrap();
    let prizes = t.prizes(&standings).into_iter().map(|p| (p.category.unwrap(), p.place, p.team.0));
    assert_eq!(Vec::from_iter(prizes), [("L".into(), 1, 2), ("M".into(), 1, 1)]);
    // Two wins and one bye.
    assert_eq!(standings.tables[0].rows[0].score, Points::whole(6));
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
    categories[0].name = "Åk 1-3".into();
    t.set_categories(categories.clone()).unwrap();
    assert_eq!(t.stages[0].plan.classes, ["Åk 1-3", "M"]);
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
fn a_team_that_comes_when_its_class_has_had_its_rounds_is_told_so_and_wins_nothing() {
    let mut t = school("MLMMLMLMM");
    t.play(3);
    let mut late = TeamForm::new("Late", ["Love", "Maj"].map(PlayerForm::named));
    assert_eq!(t.add_team(&late), Err(Refusal::EntryWithoutClass { name: "Late".into() }));
    late.tag = "L".into();
    let told = t.cautions(|t| t.add_team(&late).map(drop));
    assert_eq!(told, [Caution::ClassPlayedOut { team: EntrantId(10) }]);
    t.play(2);
    let standings = t.standings(AsOf::Latest).unwrap();
    assert_eq!(Vec::from_iter(standings.rows().filter(|r| r.unplayed).map(|r| r.team.0)), [10]);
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
