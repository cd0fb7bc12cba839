//! Whose turn it is to rest.

use super::{Field, Seats};

/// A place in the queue for a rest. The lowest is first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Turn {
    /// When the player last went to the back of the queue, in half rounds.
    since: u32,
    rests: u32,
}

impl Turn {
    pub(crate) fn rest_in(&mut self, round: u32) {
        (self.since, self.rests) = (2 * round, self.rests + 1);
    }

    /// Puts a player who missed `round` behind those who rested in it.
    pub(crate) fn miss(&mut self, round: u32) {
        self.since = 2 * round + 1;
    }

    pub(crate) fn rests(self) -> u32 {
        self.rests
    }
}

/// The players of each round to plan, in order: all but those first in the queue. Among equals,
/// the last to enter rests first.
pub(super) fn playing(field: &Field) -> Vec<Seats> {
    let mut turns: Vec<_> = field.players.iter().map(|player| player.turn).collect();
    let now = turns.iter().map(|turn| turn.since / 2).max().unwrap_or(0) + 1;
    let round = |nth: usize| {
        let (mut here, away): (Vec<_>, Vec<_>) =
            (0..turns.len()).rev().partition(|&at| !field.players[at].away.contains(&nth));
        here.sort_by_key(|at| (nth > 0 || !field.volunteers.contains(at), turns[*at]));
        let mut playing = here.split_off(here.len() - 4 * field.tables.min(here.len() / 4));
        here.into_iter().for_each(|at| turns[at].rest_in(now + nth as u32));
        away.into_iter().for_each(|at| turns[at].miss(now + nth as u32));
        playing.sort_unstable();
        playing
    };
    (0..field.rounds).map(round).collect()
}
