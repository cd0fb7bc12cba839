//! Rotating partners: who rests, and who plays with and against whom.
//!
//! Players are indices here. The rests of the coming rounds follow from a queue, and the seats of
//! all those rounds are then planned together, since a good round can spoil the later ones.

mod faults;
mod queue;
mod search;
mod tally;
#[cfg(test)]
mod tests;
mod whist;

pub(crate) use queue::Turn;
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
    let playing = queue::playing(field);
    let same_players = |(planned, players): &(&Seats, &Seats)| {
        let mut planned = planned.to_vec();
        planned.sort_unstable();
        planned == **players
    };
    let kept = field.plan.iter().zip(&playing).take_while(same_players).count();
    let mut rounds = field.plan[..kept].to_vec();
    rounds.extend(playing[kept..].iter().cloned().map(|mut seats| {
        lot.shuffle(&mut seats);
        seats
    }));
    let mut search = Search::new(field, whist::schedule(field, &playing).unwrap_or(rounds));
    if kept < playing.len() || field.aim == Aim::Even {
        search.improve(lot);
    }
    search.polish();
    search.into_rounds()
}
