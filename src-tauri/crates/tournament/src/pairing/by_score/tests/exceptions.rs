//! Pairs fixed by hand, wishes and dead ends.

use super::*;
use crate::facts::{Notice, Reason};
use crate::pairing::by_score::DeadEnd;

fn ids<const N: usize>(numbers: [u32; N]) -> [EntrantId; N] {
    numbers.map(EntrantId)
}

#[test]
fn what_is_fixed_stays_and_the_rest_is_paired_as_usual() {
    let field = Field { fixed: vec![ids([7, 3])], fixed_bye: Some(EntrantId(1)), ..field(7) };
    for (engine, wanted) in
        [(Engine::Swiss, [[2, 5], [3, 7], [4, 6]]), (Engine::Monrad, [[2, 4], [3, 7], [5, 6]])]
    {
        let drawn = pair(engine, &field).unwrap();
        assert_eq!(tables(&drawn), wanted);
        assert_eq!(
            (drawn.matches[1].white(), &drawn.matches[1].reasons),
            (EntrantId(7), &vec![Reason::FixedByHand])
        );
        let bye = drawn.byes[0].clone();
        assert_eq!((bye.team, bye.reasons), (EntrantId(1), vec![Reason::ByeByHand]));
    }
}

#[test]
fn a_fixed_pair_can_leave_the_others_stuck() {
    let field = Field { fixed: vec![ids([1, 2])], ..history(&[0; 4], &[[3, 4]]) };
    assert_eq!(pair(Engine::Swiss, &field).unwrap_err().repeats, 1);
}

#[test]
fn tables_run_by_higher_score_then_sum_then_number() {
    let fixed = [[1, 2], [3, 4], [8, 5], [6, 7]].map(ids).to_vec();
    let field = Field { fixed, ..history(&[3, 3, 4, 0, 4, 2, 4, 2], &[]) };
    assert_eq!(tables(&pair(Engine::Swiss, &field).unwrap()), [[5, 8], [6, 7], [3, 4], [1, 2]]);
}

#[test]
fn clubs_and_named_pairs_count_as_having_met() {
    let mut field = Field { apart: vec![ids([1, 4])], ..field(4) };
    team(&mut field, 1).clubs = vec![0, 1];
    team(&mut field, 3).clubs = vec![1];
    let drawn = pair(Engine::Swiss, &field).unwrap();
    assert_eq!((tables(&drawn), drawn.notices), (vec![[1, 2], [3, 4]], vec![]));
}

#[test]
fn a_dropped_wish_is_named_and_many_are_counted() {
    let club = |teams, members| {
        let mut field = field(teams);
        field.entrants.iter_mut().take(members).for_each(|entrant| entrant.clubs = vec![0]);
        pair(Engine::Monrad, &field).unwrap()
    };
    let drawn = club(6, 4);
    assert_eq!(tables(&drawn), [[1, 2], [3, 5], [4, 6]]);
    assert_eq!(drawn.notices, [Notice::WishDropped { team: EntrantId(1), other: EntrantId(2) }]);
    assert_eq!(drawn.matches[0].reasons[0], Reason::WishDropped);
    assert_eq!(club(40, 30).notices, [Notice::WishesDropped { count: 10 }]);
}

#[test]
fn a_dead_end_names_the_team_that_has_met_everyone() {
    let field = history(&[0; 4], &[[3, 1], [3, 2], [3, 4]]);
    assert_eq!(
        pair(Engine::Swiss, &field).unwrap_err(),
        DeadEnd { stuck: vec![EntrantId(3)], repeats: 1 }
    );
}

#[test]
fn the_round_with_the_fewest_rematches_follows_the_scores() {
    let across = Vec::from_iter((1..=3).flat_map(|a| (4..=6).map(move |b| [a, b])));
    let mut field = history(&[6, 6, 3, 3, 0, 0], &across);
    assert_eq!(pair(Engine::Swiss, &field).unwrap_err().stuck, ids([1, 2, 3]));
    field.allow_rematches = true;
    let drawn = pair(Engine::Swiss, &field).unwrap();
    assert_eq!(tables(&drawn), [[1, 2], [3, 4], [5, 6]]);
    assert_eq!(drawn.matches[1].reasons[0], Reason::Rematch);
    assert_eq!(drawn.notices, [Notice::Rematches { count: 1 }]);
}

#[test]
fn nobody_meets_a_third_time_while_others_could_meet_a_second() {
    let (mut field, mut dice) = (Field { allow_rematches: true, ..field(4) }, Dice::new(4));
    let mut all = Vec::new();
    for _ in 0..6 {
        let drawn = pair(Engine::Swiss, &field).unwrap();
        all.extend(tables(&drawn));
        play(Engine::Swiss, &mut field, &drawn, &mut dice);
    }
    assert!(all.iter().all(|pair| all.iter().filter(|other| *other == pair).count() == 2));
}

#[test]
fn a_second_bye_is_marked() {
    let mut field = Field { allow_rematches: true, ..field(3) };
    field.entrants.iter_mut().for_each(|entrant| entrant.byes = 1);
    let drawn = pair(Engine::Swiss, &field).unwrap();
    assert_eq!(drawn.notices, [Notice::SecondBye { team: EntrantId(3) }]);
    assert_eq!(drawn.byes[0].reasons[0], Reason::SecondBye);
}

#[test]
fn a_field_of_none_or_one_is_paired_without_matches() {
    for (engine, teams) in ENGINES.into_iter().flat_map(|engine| [(engine, 0), (engine, 1)]) {
        let drawn = pair(engine, &Field { lookahead: true, ..field(teams) }).unwrap();
        assert_eq!((drawn.matches.len(), drawn.byes.len()), (0, teams));
    }
}
