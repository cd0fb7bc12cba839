//! What a file holds, and what can be looked up in it without scoring a match.

mod accounts;
mod category;
mod classes;
mod division;
mod entrant;
mod format;
mod knockout_round;
mod length;
mod lineup;
mod lists;
mod notation;
mod notice;
mod payment;
mod people;
mod person;
mod presence;
mod prize;
mod reason;
mod result;
mod round;
mod settings;
mod stage;
mod tournament;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use accounts::*;
pub use category::*;
pub use division::*;
pub use entrant::*;
pub use format::*;
pub use knockout_round::*;
pub use length::*;
pub use lineup::*;
pub use lists::*;
pub use notice::*;
pub use payment::*;
pub use person::*;
pub use presence::*;
pub use prize::*;
pub use reason::*;
pub use result::*;
pub use round::*;
pub use settings::*;
pub use stage::*;
pub use tournament::*;

use crate::values::{System, coded};

coded! {
    /// The edition of the scoring and tie-break rules that a tournament is ranked by. A change to
    /// those rules is a new edition, so that an old event keeps its winner.
    pub enum Edition {
        /// The readings of docs/rules.md, and FIDE's C.07 of March 2026.
        Of2026 = "2026",
    }
}

/// A tournament's data, unchecked. [`Tournament::from_facts`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub edition: Edition,
    /// The seed of every drawing of lots.
    pub seed: u64,
    /// How many times the numbers have been drawn again, so that each draw has its own lot.
    pub redraws: u32,
    pub settings: Settings,
    /// The club's logo, as a PNG or JPEG file.
    pub logo: Option<Arc<[u8]>>,
    /// People and entrants are in order of entry, which is also the order of their ids.
    pub people: Vec<Person>,
    pub entrants: Vec<Entrant>,
    /// Teams that have asked not to meet.
    pub apart: BTreeSet<Pair>,
    pub categories: Vec<Category>,
    /// There is always at least one stage.
    pub stages: Vec<Stage>,
    pub rounds: Vec<Round>,
    /// The prizes that the prize-giving has revealed, in the order that they were revealed.
    pub revealed: Vec<AnyPrize>,
    /// Those with the same name stand together.
    pub jury_prizes: Vec<JuryPrize>,
    /// Entry fees, by the id of their payer. They are private.
    pub payments: BTreeMap<PersonId, Payment>,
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
            entrants: Vec::new(),
            people: Vec::new(),
            apart: BTreeSet::new(),
            categories: Vec::new(),
            stages: vec![Stage::new(StagePlan::new(System::Swiss))],
            rounds: Vec::new(),
            revealed: Vec::new(),
            jury_prizes: Vec::new(),
            payments: BTreeMap::new(),
            lists: Arc::default(),
        }
    }
}
