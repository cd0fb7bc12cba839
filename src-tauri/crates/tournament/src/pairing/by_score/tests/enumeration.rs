//! Checks the engines against the rules as applied to a list of every possible round.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::*;
use crate::pairing::by_score::colours::preference;

type Round = Vec<[usize; 2]>;

/// A field with a random history, from sparse to unpairable, which is harder than real ones are.
fn random_field(seed: u64) -> Field {
    let mut dice = Dice::new(seed);
    let size = 2 + dice.below(11);
    let density = if size > 8 { 40 + dice.below(25) } else { dice.below(60) };
    let (levels, clubs) = (1 + dice.below(5), dice.percent(25));
    let scores = Vec::from_iter((0..size).map(|_| dice.below(levels) as u32));
    let pairs = (1..=size as u32).flat_map(|b| (1..b).map(move |a| [a, b]));
    let mut field = history(&scores, &Vec::from_iter(pairs.filter(|_| dice.percent(density))));
    field.round = 5 + dice.below(4) as u32;
    field.allow_rematches = true;
    for entrant in &mut field.entrants {
        let (played, white) = (dice.below(5), 20 + 60 * dice.below(2));
        entrant.colours.resize_with(played, || {
            if dice.percent(white) { Colour::White } else { Colour::Black }
        });
        entrant.floated = dice.percent(40);
        entrant.byes = dice.percent(25).into();
        entrant.won_walkover = entrant.byes == 0 && dice.percent(15);
        entrant.just_entered = dice.percent(10);
        entrant.away.extend(dice.percent(5).then_some(field.round));
        entrant.clubs.extend(clubs.then(|| dice.below(3)));
    }
    field
}

/// Keeps the rounds with the lowest key.
fn keep_best<K: Ord>(rounds: &mut Vec<Round>, key: impl Fn(&Round) -> K) {
    let best = rounds.iter().map(&key).min();
    rounds.retain(|round| Some(key(round)) == best);
}

/// The rounds with the fewest repeats, and then the fewest dropped wishes.
fn acceptable_rounds(engine: Engine, field: &Field) -> Vec<Round> {
    let mut rounds = all_rounds(field, |a, b| !repeats(engine, field, [a, b]));
    if rounds.is_empty() {
        rounds = all_rounds(field, |_, _| true);
        keep_best(&mut rounds, |round| {
            round.iter().filter(|&&pair| repeats(engine, field, pair)).count()
        });
    }
    let club = |team: usize| field.entrants.get(team).and_then(|entrant| entrant.clubs.first());
    let is_wish = |&&[a, b]: &&[usize; 2]| club(a).is_some() && club(a) == club(b);
    keep_best(&mut rounds, |round| round.iter().filter(is_wish).count());
    rounds
}

fn bye_of(field: &Field, round: &Round) -> Option<usize> {
    round.iter().find(|pair| pair[1] == field.entrants.len()).map(|pair| pair[0])
}

fn swiss(field: &Field) -> Round {
    let teams = &field.entrants;
    let mut rounds = acceptable_rounds(Engine::Swiss, field);
    keep_best(&mut rounds, |round| {
        bye_of(field, round)
            .map(|team| (teams[team].score, Reverse(teams[team].colours.len()), Reverse(team)))
    });
    let floated = |team: &&usize| teams[**team].floated && field.round < field.rounds - 1;
    let present = teams.iter().filter(|entrant| entrant.away.is_empty());
    let scores =
        Vec::from_iter(BTreeSet::from_iter(present.map(|entrant| entrant.score)).into_iter().rev());
    // The pairs in a score's bracket, and the teams in them that were pulled up.
    let bracket = |round: &Round, score: Points| -> (Round, Vec<usize>) {
        let is_in =
            |&[a, b]: &[usize; 2]| b < teams.len() && teams[a].score.max(teams[b].score) == score;
        let pairs = Vec::from_iter(round.iter().copied().filter(is_in));
        let mut pulled =
            Vec::from_iter(pairs.concat().into_iter().filter(|&team| teams[team].score < score));
        pulled.sort_by_key(|&team| (Reverse(teams[team].score), team));
        (pairs, pulled)
    };
    for (level, &score) in scores.iter().enumerate() {
        keep_best(&mut rounds, |round| {
            let (_, pulled) = bracket(round, score);
            let next_pulls = scores.get(level + 1).map_or(0, |&next| bracket(round, next).1.len());
            let lowest_first = Vec::from_iter(pulled.iter().rev().map(|&team| teams[team].score));
            let spoils_next = !pulled.is_empty() && next_pulls > 1;
            (
                pulled.len(),
                Reverse(lowest_first),
                spoils_next,
                pulled.iter().filter(floated).count(),
                pulled,
            )
        });
        keep_best(&mut rounds, |round| {
            let (pairs, pulled) = bracket(round, score);
            let wanted = pairs.iter().map(|pair| pair.map(|team| preference(&teams[team])));
            let unmet = wanted.filter(|[one, other]| one.is_some() && one == other).count();
            let mixed = pairs.iter().filter(|pair| pair.iter().any(|team| pulled.contains(team)));
            let opponents = mixed.flatten().filter(|team| !pulled.contains(team));
            let identifier = [0, 1].map(|side| Vec::from_iter(pairs.iter().map(|pair| pair[side])));
            (unmet, opponents.filter(floated).count(), identifier)
        });
    }
    assert_eq!(rounds.len(), 1);
    rounds.remove(0)
}

fn monrad(field: &Field) -> Round {
    let mut rounds = acceptable_rounds(Engine::Monrad, field);
    keep_best(&mut rounds, |round| {
        bye_of(field, round).map(|team| (field.entrants[team].just_entered, Reverse(team)))
    });
    rounds.into_iter().min().unwrap()
}

#[test]
fn swiss_picks_the_round_that_the_rules_pick_from_all() {
    for seed in 0..1000 {
        let field = random_field(seed);
        assert_eq!(
            indices(&field, &pair(Engine::Swiss, &field).unwrap()),
            swiss(&field),
            "seed {seed}"
        );
    }
}

#[test]
fn monrad_picks_the_round_that_the_rules_pick_from_all() {
    for seed in 0..300 {
        let field = random_field(seed);
        assert_eq!(
            indices(&field, &pair(Engine::Monrad, &field).unwrap()),
            monrad(&field),
            "seed {seed}"
        );
    }
}

#[test]
fn a_dead_end_counts_the_fewest_repeats() {
    let mut dead_ends = 0;
    for seed in 0..300 {
        let field = Field { allow_rematches: false, ..random_field(seed) };
        let best = &acceptable_rounds(Engine::Swiss, &field)[0];
        let fewest = best.iter().filter(|&&pair| repeats(Engine::Swiss, &field, pair)).count();
        let dead_end = pair(Engine::Swiss, &field).err();
        assert_eq!(dead_end.as_ref().map_or(0, |dead_end| dead_end.repeats), fewest, "seed {seed}");
        assert!(dead_end.is_none_or(|dead_end| !dead_end.stuck.is_empty()), "seed {seed}");
        dead_ends += fewest.min(1);
    }
    assert!(dead_ends > 10);
}
