//! Why a list cannot be imported.

use serde::Serialize;
use tournament::Refusal;

/// What is wrong with a list as a whole. Each is worded by the message `list-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[error("{self:?}")]
#[non_exhaustive]
pub enum ListError {
    Empty,
    TooLarge {
        megabytes: usize,
    },
    UnpacksTooLarge {
        megabytes: usize,
    },
    TooManyRows {
        most: usize,
    },
    TooManyColumns {
        most: usize,
    },
    TooManyCells {
        most: usize,
    },
    /// A PDF, a picture, a Word document or the like.
    NotAList,
    /// An `.xls` file, or a workbook with a password: they have the same container.
    OldOrLockedWorkbook,
    DamagedWorkbook,
    UnclosedQuote {
        row: u32,
    },
    NoSuchSheet {
        sheet: String,
        sheets: Vec<String>,
    },
    NoSuchColumn {
        column: String,
    },
    NoSuchRow {
        row: u32,
    },
    /// Two columns, by their letters, were given the same meaning.
    SameMeaning {
        columns: Vec<String>,
    },
    NoPlayerColumn,
    /// Two columns of single words: a first name and a surname, or two players.
    NamesOrPlayers {
        columns: Vec<String>,
    },
    NoEntries,
    /// The first of the rows that cannot be read, and how many more there are.
    Row {
        row: u32,
        problem: Problem,
        more: usize,
    },
    Refused {
        refusal: Refusal,
    },
}

/// What is wrong with one row. Each is worded by the message `problem-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Problem {
    TooManyPlayers {
        players: Vec<String>,
    },
    /// In a list with a player a row, a third player names the team.
    TeamIsFull {
        team: String,
        players: Vec<String>,
    },
    /// Other players have the team's name, on an earlier row or else in the tournament.
    NameTaken {
        team: String,
        row: Option<u32>,
    },
    /// The player is in another team, on an earlier row or else in the tournament.
    InTwoTeams {
        player: String,
        team: String,
        row: Option<u32>,
    },
    OwnPartner {
        player: String,
    },
    /// "Robin, Kim" is one player with the surname first, or two players.
    OneOrTwo {
        text: String,
    },
    /// "Söker partner: A, B".
    SeveralSingles,
    BadRating {
        text: String,
    },
    BadBirthYear {
        text: String,
    },
    /// More cells than headings, as when a name with a comma has no quotes round it.
    ExtraCells {
        text: String,
    },
    SecondHeading,
    Invalid {
        refusal: Refusal,
    },
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Invalid { refusal }
    }
}
