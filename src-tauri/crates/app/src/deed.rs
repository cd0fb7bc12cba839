//! What a line of history says.

use language::Language;
use serde::Serialize;
use store::Note;
use tournament::{Award, Finish, Incident, MatchKey, Refusal, Remedy, TeamId, Tournament};

/// A change that was made, worded by the message `history-CODE`.
///
/// Files keep these as JSON, so a released code keeps its message and its fields. Teams are given
/// by the names that they then had.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Deed {
    Created {
        name: String,
    },
    TeamAdded {
        name: String,
        late: bool,
        #[serde(skip)]
        id: TeamId,
    },
    TeamEdited {
        name: String,
    },
    TeamRemoved {
        name: String,
    },
    TeamSplit {
        name: String,
    },
    PlayerAdded {
        name: String,
    },
    PlayerEdited {
        name: String,
    },
    PlayerRemoved {
        name: String,
    },
    Imported {
        teams: usize,
        players: usize,
    },
    TeamsFormed {
        teams: usize,
    },
    LogoSet,
    LogoRemoved,
    CheckedIn {
        name: String,
        teams: usize,
        here: bool,
    },
    Absence {
        name: String,
        round: u32,
        award: Option<Award>,
    },
    Withdrew {
        name: String,
        round: u32,
        /// Where it gave up its match.
        table: Option<u32>,
    },
    CameBack {
        name: String,
        round: u32,
    },
    ContinuedInCopy,
    SettingsChanged,
    FormatChanged,
    RoundsSet {
        rounds: u32,
    },
    CategoriesChanged,
    KeptApart {
        names: [String; 2],
        apart: bool,
    },
    Placed {
        name: String,
        group: Option<String>,
    },
    Playoff {
        names: Vec<String>,
    },
    Drawn,
    Paired {
        round: u32,
        by_hand: bool,
    },
    TakenBack {
        round: u32,
        rounds: u32,
    },
    TeamsSwapped {
        round: u32,
        names: [String; 2],
    },
    ColoursSwapped {
        round: u32,
        table: u32,
    },
    TablesSwapped {
        round: u32,
        tables: [u32; 2],
    },
    MatchAdded {
        round: u32,
        table: u32,
        names: [String; 2],
    },
    Result {
        #[serde(flatten)]
        at: At,
        score: String,
        notation: String,
        finish: Option<Finish>,
        /// The score of the finished match that this corrects.
        was: Option<String>,
        by_phone: bool,
    },
    ResultCleared {
        #[serde(flatten)]
        at: At,
    },
    Results {
        round: u32,
        tables: Vec<u32>,
        by_phone: bool,
    },
    Ruling {
        round: u32,
        table: u32,
        name: String,
        incident: Tagged<Incident>,
        remedy: Tagged<Remedy>,
    },
    RulingRemoved {
        round: u32,
        table: u32,
    },
}

/// A code that is itself worded, under the name of its field.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tagged<T> {
    pub code: T,
}

/// Where a match was played, and by whom.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct At {
    pub round: u32,
    pub table: u32,
    white: String,
    black: String,
}

impl At {
    pub(crate) fn of(tournament: &Tournament, key: MatchKey) -> Result<Self, Refusal> {
        let table = tournament.find_match(key)?.1.table;
        Ok(Self {
            round: key.round,
            table,
            white: tournament.name_of(key.white),
            black: tournament.name_of(key.black),
        })
    }
}

impl Deed {
    pub(crate) fn note(&self) -> Note {
        serde_json::to_value(self).unwrap_or_default()
    }
}

pub(crate) fn describe(language: Language, note: &impl Serialize) -> String {
    language.describe("history", note)
}
