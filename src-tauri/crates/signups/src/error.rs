//! Why a list cannot be imported. The catalogues have the words for each case.

use serde::Serialize;
use tournament::Refusal;

use crate::Topic;

/// What is wrong with a list as a whole. Each is worded by the message `list-CODE`.
/// Columns go by their letters. `Row` is the first that cannot be read, with a count of the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[error("{self:?}")]
pub enum ListError {
    Empty,
    TooLarge { megabytes: usize },
    UnpacksTooLarge { megabytes: usize },
    TooMuchText { megabytes: usize },
    TooManyRows { most: usize },
    TooManyColumns { most: usize },
    TooManyCells { most: usize },
    NotAList,
    PageSource,
    SeveralLists { files: Vec<String> },
    OldOrLockedWorkbook,
    DamagedWorkbook,
    UnclosedQuote { row: u32 },
    NoSuchEncoding { encoding: String },
    NoSuchSheet { sheet: String, sheets: Vec<String> },
    NoSuchColumn { column: String },
    NoSuchRow { row: u32 },
    SameMeaning { columns: Vec<String> },
    NoPlayerColumn,
    NamesOrPlayers { columns: Vec<String> },
    UnclearColumns { columns: Vec<String> },
    UnreadNames { column: String },
    TeamOrClub { column: String },
    Unanswered { topic: Topic, text: String },
    NoEntries,
    Row { row: u32, problem: Problem, more: usize },
    Refused { refusal: Refusal },
}

impl ListError {
    /// The letters of the columns that the reader asks about. A choice for any of them settles it.
    pub fn columns_in_doubt(&self) -> &[String] {
        match self {
            Self::NamesOrPlayers { columns } | Self::UnclearColumns { columns } => columns,
            Self::UnreadNames { column: own } | Self::TeamOrClub { column: own } => {
                std::slice::from_ref(own)
            }
            _ => &[],
        }
    }
}

/// What is wrong with one row. Each is worded by the message `problem-CODE`.
/// A `row` is that of the other team, or `None` if that team is in the tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Problem {
    TooManyPlayers { players: Vec<String> },
    TeamIsFull { team: String, players: Vec<String> },
    NameTaken { team: String, row: Option<u32> },
    InTwoTeams { player: String, team: String, row: Option<u32> },
    Namesakes { player: String },
    OwnPartner { player: String },
    SeveralSingles,
    BadRating { text: String },
    BadBirthYear { text: String },
    NotYetBorn { text: String },
    ExtraCells { text: String },
    SecondHeading,
    Invalid { refusal: Refusal },
    Doubted { doubt: Doubt },
}

/// Why a row may have been misread. Each is worded by the message `doubt-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Doubt {
    Number { text: String },
    Sentence { text: String },
    Label { text: String },
    Markup { text: String },
    SeveralNames { text: String },
    Encoding { text: String },
    Misfit { text: String },
    Note { text: String },
    Unread { text: String },
    Respelt { text: String, earlier: String },
    PaidEach { text: String },
    PaidLess { text: String },
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Invalid { refusal }
    }
}
