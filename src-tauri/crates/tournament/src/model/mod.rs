//! The facts of a tournament: what a file holds, with nothing derived.

mod category;
mod group;
mod lineup;
mod lists;
mod payment;
mod roster;
mod round;
mod series;
mod settings;
mod stage;
mod times;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use category::{Category, Criterion};
pub use group::Group;

pub use lists::{ImportedColumn, ImportedLists};
pub use payment::{Instalment, PaidBy, Payment};
pub use roster::{
    Award, Away, Pair, Player, PlayerForm, PlayerId, Substitution, Team, TeamForm, TeamId,
};
pub use round::{Bye, Match, MatchKey, Round, Seating};
pub use series::SeriesPoints;
pub use settings::{MatchPoints, Order, RankBy, Settings, TypedSetting};
pub use stage::{Entry, Playoff, Stage, StagePlan};
pub use times::{Break, TimeOfDay};

use crate::System;
use crate::codes::coded;

coded! {
    /// The edition of the scoring and tie-break rules that a tournament is ranked by. A change to
    /// those rules is a new edition, so that an old event keeps its winner.
    pub enum Edition {
        /// The readings of docs/rules.md, and FIDE's C.07 of March 2026.
        Of2026 = "2026",
    }
}

/// Unchecked facts. [`Tournament::from_facts`](crate::Tournament::from_facts) checks them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub edition: Edition,
    /// Every lot comes from this.
    pub seed: u64,
    /// How many times the numbers have been drawn again, so that each draw has its own lot.
    pub redraws: u32,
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
    /// The prizes that the prize-giving has shown, in that order.
    pub revealed: Vec<crate::Prize>,
    /// Entry fees, by the id of their payer. They are private.
    pub payments: BTreeMap<PlayerId, Payment>,
    /// Shared between copies, since only an import changes it.
    pub lists: Arc<ImportedLists>,
}

impl Facts {
    /// A Swiss tournament with no teams.
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self {
            edition: Edition::Of2026,
            seed,
            redraws: 0,
            settings,
            logo: None,
            teams: Vec::new(),
            unteamed: Vec::new(),
            apart: BTreeSet::new(),
            categories: Vec::new(),
            stages: vec![Stage::new(StagePlan::new(System::Swiss))],
            rounds: Vec::new(),
            revealed: Vec::new(),
            payments: BTreeMap::new(),
            lists: Arc::default(),
        }
    }
}
