//! The engines on made-up fields.

mod enumeration;
mod exceptions;
mod explanations;
mod lookahead;

use super::matching::tests::{Dice, all_matchings};
use super::{Contender, Drawn, Field, pair};
use crate::facts::EntrantId;
use crate::values::{Colour, Engine, Points};

const ENGINES: [Engine; 2] = [Engine::Swiss, Engine::Monrad];

/// A field before round 1 of 9, with look-ahead off. Each team's id is its number.
fn field(teams: usize) -> Field {
    let entrant = |number| Contender {
        team: EntrantId(number),
        number,
        score: Points::ZERO,
        secondary: Points::ZERO,
        colours: Vec::new(),
        met: Vec::new(),
        floated: false,
        byes: 0,
        won_walkover: false,
        just_entered: false,
        away: Vec::new(),
        clubs: Vec::new(),
    };
    Field {
        entrants: (1..=teams as u32).map(entrant).collect(),
        round: 1,
        rounds: 9,
        initial_colour: Colour::White,
        apart: Vec::new(),
        fixed: Vec::new(),
        fixed_bye: None,
        lookahead: false,
        completion: Vec::new(),
        allow_rematches: false,
    }
}

/// A field with these scores, in which these teams have met.
fn history(scores: &[u32], met: &[[u32; 2]]) -> Field {
    let mut field = field(scores.len());
    field
        .entrants
        .iter_mut()
        .zip(scores)
        .for_each(|(entrant, &score)| entrant.score = Points::whole(score));
    for &[a, b] in met {
        team(&mut field, a).met.push(EntrantId(b));
        team(&mut field, b).met.push(EntrantId(a));
    }
    field
}

fn team(field: &mut Field, number: u32) -> &mut Contender {
    field.entrants.iter_mut().find(|entrant| entrant.number == number).unwrap()
}

/// The numbers at each table, the lower first.
fn tables(drawn: &Drawn) -> Vec<[u32; 2]> {
    drawn
        .matches
        .iter()
        .map(|meeting| {
            [meeting.white().min(meeting.black()).0, meeting.white().max(meeting.black()).0]
        })
        .collect()
}

/// Plays the round with random results, and moves the field on to the next.
fn play(engine: Engine, field: &mut Field, drawn: &Drawn, dice: &mut Dice) {
    field.entrants.iter_mut().for_each(|entrant| entrant.floated = false);
    for meeting in &drawn.matches {
        let [white, black] = meeting.teams().map(|id| team(field, id.0).score);
        let points = [0, 0, 1, 2, 2][dice.below(5)];
        for (own, other, colour, points) in [
            (meeting.white(), meeting.black(), Colour::White, points),
            (meeting.black(), meeting.white(), Colour::Black, 2 - points),
        ] {
            let entrant = team(field, own.0);
            entrant.met.push(other);
            entrant.colours.push(colour);
            entrant.score += Points::whole(points);
            entrant.floated = white != black;
        }
    }
    if let Some(bye) = drawn.byes.first() {
        let entrant = team(field, bye.team.0);
        entrant.byes += 1;
        entrant.score += Points::whole(2);
    }
    if engine == Engine::Monrad {
        field.entrants.sort_by_key(|entrant| std::cmp::Reverse(entrant.score));
    }
    field.completion.clone_from(&drawn.completion);
    field.round += 1;
}

/// Every round for the teams present, by index in the field. The index past the last is the bye.
fn all_rounds(field: &Field, may: impl Fn(usize, usize) -> bool) -> Vec<Vec<[usize; 2]>> {
    let teams = &field.entrants;
    let mut present =
        Vec::from_iter((0..teams.len()).filter(|&team| !teams[team].away.contains(&field.round)));
    present.extend((present.len() % 2 == 1).then_some(teams.len()));
    all_matchings(&present, &may)
}

/// Whether two indices of [`all_rounds`], the lower first, make a rematch or a second bye.
fn repeats(engine: Engine, field: &Field, [a, b]: [usize; 2]) -> bool {
    let entrant = &field.entrants[a];
    match field.entrants.get(b) {
        Some(other) => entrant.met.contains(&other.team),
        None => entrant.byes > 0 || (entrant.won_walkover && engine == Engine::Swiss),
    }
}

/// The round as [`all_rounds`] would list it.
fn indices(field: &Field, drawn: &Drawn) -> Vec<[usize; 2]> {
    let index = |team| field.entrants.iter().position(|entrant| entrant.team == team).unwrap();
    let mut round = Vec::from_iter(drawn.matches.iter().map(|meeting| meeting.teams().map(index)));
    round.extend(drawn.byes.iter().map(|bye| [index(bye.team), field.entrants.len()]));
    round.iter_mut().for_each(|pair| pair.sort());
    round.sort();
    round
}
