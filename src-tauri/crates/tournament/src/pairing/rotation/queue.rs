//! Whose turn it is to rest.

use super::{Field, Seats};

/// How a player spent a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spent {
    Playing,
    Resting,
    Away,
}

/// A player's claim to go on playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turn {
    pub rests: u32,
    /// The rests, and those that the player is let off for having been away. The lowest rests next.
    pub(super) level: u32,
    /// How many rounds the player has played in a row, and what came before them.
    streak: u32,
    before: Option<Spent>,
}

impl Turn {
    /// Moves the turns on by a round. One who was away is level with those who have rested most.
    pub(crate) fn pass_round(turns: &mut [Self], spent: &[Spent]) {
        for (turn, &spent) in turns.iter_mut().zip(spent) {
            let rest = u32::from(spent == Spent::Resting);
            (turn.rests, turn.level, turn.streak) =
                (turn.rests + rest, turn.level + rest, turn.streak + 1);
            if spent != Spent::Playing {
                (turn.streak, turn.before) = (0, Some(spent));
            }
        }
        let here = turns.iter().zip(spent).filter(|(_, spent)| **spent != Spent::Away);
        let levels = here.map(|(turn, _)| turn.level);
        // A volunteer can be far ahead, and does not set the level for others.
        let top = levels.clone().max().min(levels.min().map(|least| least + 1)).unwrap_or(0);
        for (turn, _) in turns.iter_mut().zip(spent).filter(|(_, spent)| **spent == Spent::Away) {
            turn.level = turn.level.max(top);
        }
    }

    pub(super) fn has_just_been(self, spent: Spent) -> bool {
        self.streak == 0 && self.before == Some(spent)
    }
}

/// Whether so few of the players rest that nobody need do so twice running.
pub(super) fn few_rest(playing: usize, here: usize) -> bool {
    2 * playing > here
}

/// The players of each of `rounds` rounds, in order. Those rest who have rested least, but not
/// straight after coming or resting. Among equals the `plan` decides, then who has played longest,
/// and then the last to enter rests first.
pub(super) fn playing(field: &Field, plan: &[Seats], rounds: usize) -> Vec<Seats> {
    let mut turns: Vec<_> = field.players.iter().map(|player| player.turn).collect();
    let round = |nth: usize| {
        let mut spent = vec![Spent::Away; turns.len()];
        let mut here: Vec<_> =
            (0..turns.len()).rev().filter(|&at| !field.players[at].away.contains(&nth)).collect();
        let seats = 4 * field.tables.min(here.len() / 4);
        let few_rest = few_rest(seats, here.len());
        here.sort_by_cached_key(|at| {
            let (turn, offers) = (turns[*at], nth == 0 && field.volunteers.contains(at));
            let is_planned = plan.get(nth).is_some_and(|seats| seats.contains(at));
            let [came, rested] = [Spent::Away, Spent::Resting].map(|what| turn.has_just_been(what));
            (!offers, came, rested && few_rest, turn.level, is_planned, !turn.streak)
        });
        let mut playing = here.split_off(here.len() - seats);
        here.iter().for_each(|&at| spent[at] = Spent::Resting);
        playing.iter().for_each(|&at| spent[at] = Spent::Playing);
        Turn::pass_round(&mut turns, &spent);
        playing.sort_unstable();
        playing
    };
    (0..rounds).map(round).collect()
}

/// How many rounds at the start of the plan have these players.
pub(super) fn rounds_that_fit(plan: &[Seats], playing: &[Seats]) -> usize {
    let fits = |(seats, players): &(&Seats, &Seats)| {
        seats.len() == players.len() && players.iter().all(|player| seats.contains(player))
    };
    plan.iter().zip(playing).take_while(fits).count()
}
