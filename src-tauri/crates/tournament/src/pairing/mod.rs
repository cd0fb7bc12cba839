//! Who meets whom in a round, under each system.

pub(crate) mod berger;
mod by_score;
mod deal;
mod knockout;
mod rotating_round;
mod rotation;
mod scored_round;
pub(crate) mod spread;

use serde::Deserialize;

pub use berger::{Fixture, ScheduledRound};
pub use knockout::{Bracket, Column, Slot};

use crate::facts::{Bye, EntrantId, Match, Notice};

/// What the arbiter asks of a round. The default leaves everything to the system.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, ts_rs::TS)]
pub struct PairRequest {
    /// Pairs fixed by hand, White first.
    pub fixed: Vec<[EntrantId; 2]>,
    /// Byes fixed by hand: at most one in each group. Where partners rotate, those who rest.
    pub byes: Vec<EntrantId>,
    /// The arbiter's consent to a rematch or a second bye, whether fixed by hand or unavoidable.
    pub allow_rematches: bool,
    /// For round 1: teams that are not checked in stay out until they are.
    pub checked_in_only: bool,
    /// The arbiter's consent that teams which have withdrawn lose their unfinished matches.
    pub forfeit: bool,
}

/// One division's part of a round.
#[derive(Clone, Debug, Default)]
pub(crate) struct Drawn {
    /// In table order, those fixed by hand among them. The caller numbers the tables.
    pub matches: Vec<Match>,
    pub byes: Vec<Bye>,
    pub notices: Vec<Notice>,
    /// A way to pair the later rounds, if one was needed and found.
    pub completion: Vec<Vec<[EntrantId; 2]>>,
}
