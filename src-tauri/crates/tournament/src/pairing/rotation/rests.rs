//! The planned rests, and which of them two players can trade without anyone losing a turn.

use super::queue::{self, Spent};
use super::{Field, Seats};

pub(super) struct Rests<'a> {
    field: &'a Field,
    /// For each player, a bit for each round of rest. Bit 0 is the round before the plan.
    masks: Vec<u64>,
    /// The rounds, in the same bits, in which nobody may rest who rested in the round before.
    strict: u64,
    rounds: usize,
}

/// The bit of a planned round.
fn bit(round: usize) -> u64 {
    2 << round
}

impl<'a> Rests<'a> {
    pub(super) fn of(field: &'a Field, rounds: &[Seats]) -> Self {
        let before = field.players.iter().map(|player| player.turn.has_just_been(Spent::Resting));
        let (mut masks, mut strict) = (Vec::from_iter(before.map(u64::from)), 0);
        for (nth, seats) in rounds.iter().enumerate() {
            masks.iter_mut().for_each(|mask| *mask |= bit(nth));
            seats.iter().for_each(|&player| masks[player] &= !bit(nth));
            let here = field.players.iter().filter(|player| !player.away.contains(&nth)).count();
            strict |= bit(nth) * u64::from(queue::few_rest(seats.len(), here));
        }
        Self { field, masks, strict, rounds: rounds.len() }
    }

    pub(super) fn has(&self, player: usize, round: usize) -> bool {
        self.masks[player] & bit(round) != 0
    }

    /// Whether `seated` can take the rest that `resting` has in a round. If so, the inner value is
    /// the later round in which they trade back, unless that lies beyond the plan.
    pub(super) fn trade(
        &self,
        round: usize,
        [resting, seated]: [usize; 2],
    ) -> Option<Option<usize>> {
        let [one, other] = [resting, seated].map(|at| &self.field.players[at]);
        let [own, theirs] = [self.masks[resting], self.masks[seated]];
        let earlier = |mask: u64| (mask & (bit(round) - 2)).count_ones();
        // Who rests first is no matter to the schedule, so it is left to the order of entry.
        let is_settled = round == 0
            && (self.field.is_first
                || self.field.volunteers.contains(&resting)
                || other.turn.has_just_been(Spent::Away));
        let is_level = one.turn.level + earlier(own) == other.turn.level + earlier(theirs);
        if is_settled || !is_level || !one.away.is_empty() || !other.away.is_empty() {
            return None;
        }
        let differ = ((own ^ theirs) >> (round + 2)).trailing_zeros() as usize;
        let back = Some(round + 1 + differ).filter(|&back| back < self.rounds);
        let traded = bit(round) | back.map_or(0, bit);
        let running = |mask: u64| mask & (mask << 1) & self.strict;
        let is_fair =
            [own, theirs].iter().all(|&mask| running(mask ^ traded) & !running(mask) == 0);
        (is_fair && back.is_none_or(|back| self.has(seated, back))).then_some(back)
    }

    /// Notes that the two have changed places in a round.
    pub(super) fn swap(&mut self, round: usize, players: [usize; 2]) {
        players.into_iter().for_each(|player| self.masks[player] ^= bit(round));
    }
}
