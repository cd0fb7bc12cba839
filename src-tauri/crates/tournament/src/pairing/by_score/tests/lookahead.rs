//! Whole events with look-ahead.

use super::*;
use crate::facts::{Match, Notice, Reason};

fn event(teams: usize, rounds: usize) -> Field {
    Field { rounds: rounds as u32, lookahead: true, ..field(teams) }
}

fn is_free_of_repeats(engine: Engine, field: &Field, drawn: &Drawn) -> bool {
    places(field) == indices(field, drawn).len()
        && indices(field, drawn).into_iter().all(|pair| !repeats(engine, field, pair))
}

fn places(field: &Field) -> usize {
    field.entrants.iter().filter(|entrant| !entrant.away.contains(&field.round)).count().div_ceil(2)
}

/// Whether the rounds after `round` can be paired with no repeat, found by brute force.
fn can_finish_after(field: &Field, round: &[[usize; 2]]) -> bool {
    let mut next = field.clone();
    for &[a, b] in round {
        match field.entrants.get(b) {
            Some(other) => next.entrants[a].met.push(other.team),
            None => next.entrants[a].byes += 1,
        }
    }
    next.round += 1;
    next.round > next.rounds
        || legal_rounds(&next).iter().any(|round| can_finish_after(&next, round))
}

fn legal_rounds(field: &Field) -> Vec<Vec<[usize; 2]>> {
    all_rounds(field, |a, b| !repeats(Engine::Swiss, field, [a, b]))
}

fn squared_gaps(field: &Field, round: &[[usize; 2]]) -> i64 {
    let score = |team: usize| field.entrants.get(team).map(|entrant| entrant.score.hundredths());
    let lowest = round.iter().flatten().filter_map(|&team| score(team)).min().unwrap();
    round.iter().map(|&[a, b]| (score(a).unwrap() - score(b).unwrap_or(lowest)).pow(2)).sum()
}

#[test]
fn everyone_can_meet_everyone() {
    for (engine, teams) in ENGINES
        .into_iter()
        .flat_map(|engine| (2..=16).chain([23]).map(move |teams| (engine, teams)))
    {
        let (mut field, mut dice) = (event(teams, teams - 1 + teams % 2), Dice::new(teams as u64));
        while field.round <= field.rounds {
            let drawn = pair(engine, &field).unwrap();
            assert!(is_free_of_repeats(engine, &field, &drawn), "{teams} teams");
            play(engine, &mut field, &drawn, &mut dice);
        }
    }
}

#[test]
fn it_departs_only_when_it_must_to_the_closest_round_and_says_so() {
    let mut departures = 0;
    for seed in 0..120 {
        let (engine, mut dice) = (ENGINES[seed as usize % 2], Dice::new(seed));
        let teams = 5 + dice.below(4);
        let mut field = event(teams, teams - 1 + teams % 2 - dice.below(2));
        if dice.percent(30) {
            field.entrants[0].away = vec![field.rounds];
            field.entrants[1].away = vec![field.rounds];
        }
        while field.round <= field.rounds {
            let own = indices(
                &field,
                &pair(engine, &Field { lookahead: false, ..field.clone() }).unwrap(),
            );
            let drawn = pair(engine, &field).unwrap();
            let round = indices(&field, &drawn);
            if field.round > 1 && can_finish_after(&field, &own) {
                assert_eq!((&round, &drawn.notices), (&own, &vec![]), "seed {seed}");
            } else if field.round > 1 {
                departures += 1;
                let safe = legal_rounds(&field)
                    .into_iter()
                    .filter(|round| can_finish_after(&field, round));
                let closest = safe.map(|round| squared_gaps(&field, &round)).min();
                assert_eq!(Some(squared_gaps(&field, &round)), closest, "seed {seed}");
                let says_so =
                    |meeting: &&Match| matches!(meeting.reasons[0], Reason::LookAhead { .. });
                let tables =
                    round.iter().filter(|pair| !own.contains(pair) && pair[1] < teams).count();
                assert_eq!(drawn.matches.iter().filter(says_so).count(), tables, "seed {seed}");
                assert_eq!(
                    drawn.notices,
                    [Notice::LookAhead { tables, wishes: false }],
                    "seed {seed}"
                );
            }
            play(engine, &mut field, &drawn, &mut dice);
        }
    }
    assert!(departures > 10, "{departures}");
}

#[test]
fn with_too_many_rounds_it_warns_and_lasts_as_long_as_can_be() {
    for seed in 0..10 {
        let (mut field, mut dice) = (event(6, 7), Dice::new(seed));
        for rounds in (0..5).rev() {
            let drawn = pair(Engine::Swiss, &field).unwrap();
            assert!(drawn.notices.contains(&Notice::RoundsRunOut { rounds }));
            play(Engine::Swiss, &mut field, &drawn, &mut dice);
        }
        assert!(pair(Engine::Swiss, &field).is_err());
    }
}

#[test]
fn a_walkover_win_that_spoils_the_plan_costs_only_the_last_round() {
    let (mut field, mut dice) = (event(7, 7), Dice::new(1));
    while field.round < 7 {
        let drawn = pair(Engine::Swiss, &field).unwrap();
        let warned =
            drawn.notices.iter().any(|notice| matches!(notice, Notice::RoundsRunOut { .. }));
        assert_eq!(warned, field.round > 1);
        play(Engine::Swiss, &mut field, &drawn, &mut dice);
        team(&mut field, 1).won_walkover = true;
    }
}

#[test]
fn wishes_are_kept_to_the_end_where_that_can_be_done() {
    for seed in 0..20 {
        let (engine, mut field, mut dice) =
            (ENGINES[seed as usize % 2], event(8, 6), Dice::new(seed));
        field
            .entrants
            .iter_mut()
            .for_each(|entrant| entrant.clubs = vec![entrant.number as usize % 4]);
        while field.round <= field.rounds {
            let drawn = pair(engine, &field).unwrap();
            assert!(tables(&drawn).iter().all(|[a, b]| a % 4 != b % 4), "seed {seed}");
            play(engine, &mut field, &drawn, &mut dice);
        }
    }
}

#[test]
fn wishes_give_way_before_the_event_gets_stuck() {
    for seed in 0..10 {
        let (mut field, mut dice) = (event(6, 5), Dice::new(seed));
        field.entrants[..3].iter_mut().for_each(|entrant| entrant.clubs = vec![0]);
        while field.round <= field.rounds {
            let drawn = pair(Engine::Swiss, &field).unwrap();
            assert!(is_free_of_repeats(Engine::Swiss, &field, &drawn));
            play(Engine::Swiss, &mut field, &drawn, &mut dice);
        }
    }
}

#[test]
fn a_large_field_needs_no_stored_plan() {
    let drawn = pair(Engine::Swiss, &event(200, 11)).unwrap();
    assert_eq!(tables(&drawn), Vec::from_iter((1..=100).map(|top| [top, top + 100])));
    assert!(drawn.completion.is_empty() && drawn.notices.is_empty());
}

#[test]
fn a_stored_plan_that_is_nonsense_does_no_harm() {
    let completion = vec![
        vec![[1, 1], [2, 99], [3, 4], [4, 5]]
            .into_iter()
            .map(|pair| pair.map(EntrantId))
            .collect();
        9
    ];
    let drawn = pair(Engine::Swiss, &Field { completion, ..event(6, 5) }).unwrap();
    let mut met = tables(&drawn);
    met.extend(drawn.completion.iter().flatten().map(|pair| pair.map(|team| team.0)));
    met.sort();
    met.dedup();
    assert_eq!(met.len(), 15);
}
