//! Rotating partners: who rests, and who plays with and against whom.
//!
//! Players are indices here. The rests and the seats of the coming rounds are planned together,
//! since a good round can spoil the later ones.

mod faults;
mod queue;
mod rests;
mod search;
mod tally;
#[cfg(test)]
mod tests;
mod whist;

pub(crate) use queue::{Spent, Turn};
pub(crate) use tally::Tally;

use crate::values::{Aim, Lot};
use search::Search;

/// A round's seats, four to a table: the two of one side, and then their opponents.
pub(crate) type Seats = Vec<usize>;

pub(crate) struct Contender {
    pub turn: Turn,
    /// The player's strength, on the scale of a rating.
    pub strength: i64,
    /// The rounds that the player will miss, where 0 is the one to be paired.
    pub away: Vec<usize>,
}

/// The rounds to plan, and what has happened so far.
pub(crate) struct Field {
    pub players: Vec<Contender>,
    pub met: Tally,
    /// Whether the round to be paired is round 1.
    pub is_first: bool,
    /// How many rounds to plan, the one to be paired among them.
    pub rounds: usize,
    pub tables: usize,
    /// Players who rest in the round to be paired, whoever's turn it is.
    pub volunteers: Vec<usize>,
    pub aim: Aim,
    /// The plan that was stored with the last round. The field may have changed since.
    pub plan: Vec<Seats>,
}

/// Plans the seats of each round, starting with the one to be paired.
pub(crate) fn plan(field: &Field, lot: &mut Lot) -> Vec<Seats> {
    let is_whole_cycle = |plan: &Vec<Seats>| {
        queue::rounds_that_fit(plan, &queue::playing(field, plan, plan.len())) == plan.len()
            && field.met.is_evened_out_by(plan)
    };
    let cycle =
        [field.plan.clone()].into_iter().chain(whist::cycles(field, lot)).find(is_whole_cycle);
    // A whole cycle cannot be bettered, so nothing is planned beyond it. A part of one can.
    let wanted = cycle.as_ref().map_or(field.rounds, |cycle| cycle.len().min(field.rounds));
    let is_cut = cycle.as_ref().is_some_and(|cycle| cycle.len() > wanted);
    let mut rounds = cycle.unwrap_or_else(|| field.plan.clone());
    let playing = queue::playing(field, &rounds, wanted);
    let kept = queue::rounds_that_fit(&rounds, &playing);
    rounds.truncate(kept);
    rounds.extend(playing.into_iter().skip(kept).map(|mut seats| {
        lot.shuffle(&mut seats);
        seats
    }));
    let mut search = Search::new(field, rounds);
    if is_cut || kept < wanted || field.aim == Aim::Even {
        search.improve(lot);
    }
    search.polish();
    search.into_rounds()
}
