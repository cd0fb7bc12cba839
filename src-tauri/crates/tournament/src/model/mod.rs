//! The facts of a tournament: what a file holds, with nothing derived.

mod roster;
mod round;
mod settings;
mod stage;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use roster::{
    Award, Category, Criterion, Pair, Player, PlayerForm, PlayerId, Team, TeamForm, TeamId,
};
pub use round::{Bye, Match, MatchKey, Round};
pub use settings::{MatchPoints, Order, RankBy, Settings};
pub use stage::{Entry, Group, Stage, StagePlan, System};

use crate::codes::coded;

coded! {
    /// The edition of the scoring and tie-break rules that a tournament is ranked by. A change to
    /// those rules is a new edition, so that an old event keeps its winner.
    #[non_exhaustive]
    pub enum Edition {
        /// The readings of docs/rules.md, and FIDE's C.07 of March 2026.
        Of2026 = "2026",
    }
}

/// Unchecked facts. [`Tournament::from_facts`](crate::Tournament::from_facts) checks them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Facts {
    pub edition: Edition,
    /// Every lot comes from this.
    pub seed: u64,
    pub settings: Settings,
    /// The club's logo, as a PNG or JPEG file.
    pub logo: Option<Arc<[u8]>>,
    /// In order of entry, which is that of their ids.
    pub teams: Vec<Team>,
    /// Players without a partner, by id.
    pub unteamed: Vec<Player>,
    /// Teams that have asked not to meet.
    pub apart: BTreeSet<Pair>,
    pub categories: Vec<Category>,
    /// At least one.
    pub stages: Vec<Stage>,
    pub rounds: Vec<Round>,
}

impl Facts {
    /// A Swiss tournament with no teams.
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self {
            edition: Edition::Of2026,
            seed,
            settings,
            logo: None,
            teams: Vec::new(),
            unteamed: Vec::new(),
            apart: BTreeSet::new(),
            categories: Vec::new(),
            stages: vec![Stage::new(StagePlan::new(System::Swiss))],
            rounds: Vec::new(),
        }
    }
}
