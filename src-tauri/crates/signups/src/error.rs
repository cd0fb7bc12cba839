//! Why a list cannot be imported.

use serde::Serialize;
use tournament::Refusal;

/// What is wrong with a list as a whole. Each is worded by the message `list-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[error("{self:?}")]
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
    TooMuchText {
        megabytes: usize,
    },
    /// The HTML behind a web page, and not the text that the page shows.
    PageSource,
    /// A zip archive with more than one CSV file.
    SeveralLists {
        files: Vec<String>,
    },
    NoSuchEncoding {
        encoding: String,
    },
    /// The cells allow another choice of the players' columns just as well.
    UnclearColumns {
        columns: Vec<String>,
    },
    /// The column has people's names, and is not read.
    UnreadNames {
        column: String,
    },
    /// Some players share a word in the column, as partners or as club mates.
    TeamOrClub {
        column: String,
    },
}

impl ListError {
    /// The letters of the columns that the reader asks about. A choice for any of them settles it.
    pub fn columns_in_doubt(&self) -> &[String] {
        match self {
            Self::NamesOrPlayers { columns } | Self::UnclearColumns { columns } => columns,
            Self::UnreadNames { column } | Self::TeamOrClub { column } => {
                std::slice::from_ref(column)
            }
            _ => &[],
        }
    }
}

/// What is wrong with one row. Each is worded by the message `problem-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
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
    /// Several who are entered have the name, and nothing on the row tells which one is meant.
    Namesakes {
        player: String,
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
    Doubted {
        doubt: Doubt,
    },
}

/// Why a row may have been misread. Each is worded by the message `doubt-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Doubt {
    /// A player's name is, or holds, a number or an address.
    Number {
        text: String,
    },
    Sentence {
        text: String,
    },
    /// A heading or a label, such as "Arbiter:", is read as a player or a team.
    Label {
        text: String,
    },
    Markup {
        text: String,
    },
    /// One player has the names of two.
    SeveralNames {
        text: String,
    },
    /// Two players, in a list of single ones, may be one name.
    OneName {
        text: String,
    },
    /// A partner is named as a team or a club would be.
    TeamOrClub {
        text: String,
    },
    /// The row seems to be a sign-up, but no player is read from it.
    Unread {
        text: String,
    },
    /// A new player is spelt like one that an earlier copy of the list had, and this has not.
    Respelt {
        text: String,
        earlier: String,
    },
    /// One player's fee stands for several players, and is read as what each has paid.
    PaidEach {
        text: String,
    },
    /// An amount is less than the fee, and would settle it.
    PaidLess {
        text: String,
    },
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Invalid { refusal }
    }
}
