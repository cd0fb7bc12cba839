//! Places and prizes follow play.

use tournament::*;

use crate::evening::*;

fn prizes(t: &Tournament) -> Vec<(u32, u32)> {
    let prizes = t.prizes(&t.standings(AsOf::Latest).unwrap());
    prizes.iter().map(|prize| (prize.place, prize.team.0)).collect()
}

#[test]
fn teams_that_never_came_share_the_last_place_and_get_no_prize() {
    let mut t = swiss(1, 5);
    t.set_absence(EntrantId(5), 1, Some(Award::Draw)).unwrap();
    t.by_hand("1-2 2-1, 3-4 wo:none");
    assert_eq!(t.places(), [1, 2, 3, 3, 3]);
    assert_eq!(prizes(&t), [(1, 1), (2, 2)]);
}

#[test]
fn a_free_round_is_no_sign_that_a_team_came() {
    let mut t = event(vec![StagePlan::new(System::RoundRobin)], 3);
    t.play(1);
    assert!(t.standings(AsOf::Latest).unwrap().rows().all(|row| row.is_ranked()));
    t.withdraw(EntrantId(1), false).unwrap();
    t.play(2);
    assert_eq!(prizes(&t), [(1, 2), (2, 3)]);
}

#[test]
fn only_teams_that_have_played_go_through() {
    let mut t = event(vec![plan(System::Swiss, 1), StagePlan::finals(System::Knockout, [4])], 6);
    t.by_hand("1-2 2-0, 3-4 wo:w, 5-6 wo:none");
    assert_eq!(t.next(), [1, 2, 3]);
}

#[test]
fn the_bronze_match_decides_third_place_after_a_corrected_semi_final() {
    let mut t = event(Format::Knockout.stages(4), 4);
    t.play(2);
    t.score(1, 1, "0-2");
    assert_eq!(t.places(), [1, 2, 3, 4]);
}

#[test]
fn a_play_off_holds_only_while_exactly_its_teams_are_level() {
    let mut t = swiss(1, 4);
    t.by_hand("1-3 2-0, 2-4 2-0");
    t.record_playoff(&[2, 1].map(EntrantId)).unwrap();
    t.record_playoff(&[3, 4].map(EntrantId)).unwrap();
    assert_eq!(t.places(), [2, 1, 3, 4]);
    let before = t.clone();
    t.score(1, 2, "0-2");
    assert_eq!(t.places(), [1, 3, 3, 1]);
    let lapsed =
        [[2, 1], [3, 4]].map(|two| Caution::PlayoffLapsed { teams: two.map(EntrantId).into() });
    assert_eq!(t.cautions_since(&before), lapsed);
    t.score(1, 2, "2-0");
    assert_eq!(t.places(), [2, 1, 3, 4]);
}

#[test]
fn a_play_off_outlives_neither_an_extra_round_nor_its_own() {
    let mut t = swiss(2, 4);
    t.by_hand("1-3 2-0, 2-4 2-0");
    t.by_hand("1-2 2-2, 3-4 2-2");
    t.record_playoff(&[2, 1].map(EntrantId)).unwrap();
    assert!(t.standings(AsOf::After(1)).unwrap().rows().take(2).all(|row| row.rank == 1));
    let mut longer = t.clone();
    longer.set_rounds(3).unwrap();
    longer.by_hand("1-4 2-0, 2-3 2-0");
    assert_eq!(longer.places(), [1, 1, 3, 3]);
    t.take_back(2).unwrap();
    t.by_hand("1-2 2-2, 3-4 2-2");
    assert_eq!(t.places(), [1, 1, 3, 3]);
}

#[test]
fn a_groups_two_can_meet_only_in_the_final() {
    let mut groups = StagePlan::new(System::RoundRobin);
    groups.groups = 4;
    let mut t = event(vec![groups, StagePlan::finals(System::Knockout, [8])], 16);
    t.play(4);
    for half in t.brackets()[0].columns[0].slots.chunks(2) {
        let teams = half.iter().flat_map(|slot| slot.seats).flatten();
        let groups =
            std::collections::BTreeSet::from_iter(teams.map(|id| t.stages[0].group_of(id)));
        assert_eq!(groups.len(), 4);
    }
}

#[test]
fn teams_kept_apart_are_dealt_apart_or_named() {
    let mut groups = StagePlan::new(System::RoundRobin);
    groups.groups = 2;
    let mut t = event(vec![groups], 8);
    t.keep_apart([1, 4].map(EntrantId), true).unwrap();
    t.keep_apart([1, 5].map(EntrantId), true).unwrap();
    t.next();
    let group = |team| t.stages[0].group_of(EntrantId(team));
    assert!(group(1) != group(4) && group(1) != group(5) && t.rounds[0].notices.is_empty());
    t.take_back(1).unwrap();
    t.keep_apart([4, 5].map(EntrantId), true).unwrap();
    t.next();
    assert!(matches!(t.rounds[0].notices[..], [Notice::SharedGroup { .. }]));
}

#[test]
fn a_category_names_the_teams_that_it_cannot_judge() {
    let mut t = swiss(1, 3);
    for (team, years) in [(1, [Some(2012), None]), (2, [Some(1980), None]), (3, [Some(2012); 2])] {
        let mut form = t.team_form(t.entrant(EntrantId(team)).unwrap());
        [form.players[0].birth_year, form.players[1].birth_year] = years;
        t.edit_team(EntrantId(team), &form, None).unwrap();
    }
    let juniors = Category::new("Juniors", Criterion::BornFrom { year: 2010 }, 1);
    let told = t.cautions(|t| t.set_categories(vec![juniors]));
    assert_eq!(told, [Caution::Unjudged { name: "Juniors".into(), teams: vec![EntrantId(1)] }]);
}
