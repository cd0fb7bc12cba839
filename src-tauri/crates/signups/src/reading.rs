//! How a list was read: what each column means, and what becomes of each row.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tournament::{
    ImportedColumn, Instalment, Money, PaidBy, PersonId, PlayerForm, Refusal, TeamForm, Tournament,
};

use crate::{Answer, Doubt, ListError, Meaning, Problem, Question, Topic};

/// Where the user overrules the reader's own judgement.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[ts(rename = "ListChoices")]
pub struct Choices {
    /// A workbook's sheet, by its name or its number.
    pub sheet: Option<String>,
    /// The number of the row with the headings, or 0 for none.
    pub heading: Option<u32>,
    /// Meanings by a column's letter, number or heading.
    pub columns: BTreeMap<String, Meaning>,
    /// The numbers of rows to leave out.
    pub skip: BTreeSet<u32>,
    /// Players of the same name in different teams are different people, whatever their clubs.
    pub namesakes: bool,
    /// The numbers of rows to take as they are read, though in doubt, kept out or a team of three.
    pub accept: BTreeSet<u32>,
    /// The numbers of rows to read as one player without a partner.
    pub alone: BTreeSet<u32>,
    /// A text's encoding, by a label of the WHATWG Encoding Standard. A byte-order mark overrules it.
    pub encoding: Option<String>,
    pub answers: BTreeMap<Topic, Answer>,
    pub cells: Vec<TypedCell>,
}

/// What the user has typed over a cell of the preview.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct TypedCell {
    /// A column's letter.
    pub column: String,
    pub row: u32,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[ts(rename = "ListColumn")]
pub struct Column {
    /// As a spreadsheet names it: A, B and so on.
    pub letter: String,
    pub heading: String,
    pub meaning: Meaning,
}

/// A row that has something in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: u32,
    /// One for each of the reading's columns.
    pub cells: Vec<String>,
    pub team: String,
    /// Blank for none.
    pub category: String,
    pub players: Vec<PlayerForm>,
    pub status: RowStatus,
    pub remarks: Vec<Remark>,
    /// A question that must be answered before the status holds.
    pub doubt: Option<Doubt>,
    /// The row is refused, but makes a team of three if it is accepted.
    pub may_be_three: bool,
    /// The status that the row gets once its players are read, unless the user asks for it.
    pub(crate) left_out: Option<RowStatus>,
    /// The line began with a bullet or a number, and with the kind that the list has first.
    pub(crate) is_marked: bool,
    pub(crate) is_outer: bool,
    /// An empty row stands before it.
    pub(crate) is_after_gap: bool,
    /// The user has accepted the row, has made it one player, or has typed in it.
    pub(crate) is_accepted: bool,
    pub(crate) is_alone: bool,
    pub(crate) is_typed_over: bool,
}

impl Row {
    pub(crate) fn is_open(&self) -> bool {
        self.status == RowStatus::SignUp
    }

    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The text of a row that has one cell filled.
    pub(crate) fn lone(&self) -> Option<&str> {
        self.filled().next().filter(|_| self.filled().nth(1).is_none())
    }

    pub(crate) fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn set_aside(&mut self, text: &str) {
        self.remarks.extend((!text.is_empty()).then(|| Remark::NotKept { text: text.to_owned() }));
    }
}

/// What becomes of a row. Each is worded by the message `row-status-CODE`.
/// A row is a `SignUp` until it has been compared with the other rows and with the tournament.
/// What a subheading `gives` the rows under it is `None` until the user has said.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum RowStatus {
    #[default]
    SignUp,
    NewTeam,
    NewPlayer,
    NewPlayers {
        count: usize,
    },
    Partner {
        row: u32,
    },
    Known,
    ImportedBefore,
    Repeated {
        row: u32,
    },
    Teamed {
        row: u32,
    },
    Heading,
    Subheading {
        gives: Option<Answer>,
    },
    Text,
    Total,
    NoPlayers,
    LeftOut,
    LeftOutBefore,
    NotComing {
        text: String,
    },
    Hidden,
    Refused {
        problem: Problem,
    },
}

impl From<Problem> for RowStatus {
    fn from(problem: Problem) -> Self {
        Self::Refused { problem }
    }
}

impl RowStatus {
    /// Whether the list or an earlier import keeps the row out, so that only the user can enter it.
    pub fn stays_out(&self) -> bool {
        matches!(self, Self::LeftOutBefore | Self::NotComing { .. } | Self::Hidden)
    }
}

/// Something in a row that is not kept. Each is worded by the message `remark-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Remark {
    NotARating { text: String },
    NotABirthYear { text: String },
    NotKept { text: String },
    TeamNameUnused { team: String },
    OtherTeamName { team: String },
    OtherSpelling { player: String },
    SignedUpBefore { player: String },
    StillEntered { player: String },
    NotAPayment { text: String },
    SumShared { text: String },
    PayerUnknown { player: String },
    OtherPayment { player: String },
    PaymentRemoved { player: String },
}

pub(crate) type Payments = BTreeMap<PersonId, Vec<Instalment>>;

pub(crate) fn total(parts: &[Instalment]) -> Money {
    parts.iter().map(|part| part.amount).sum()
}

/// What the list adds to the tournament.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Additions {
    pub(crate) teams: Vec<TeamForm>,
    pub(crate) players: Vec<PlayerForm>,
    /// By the ids that the players have once the others are added.
    pub(crate) payments: Payments,
    /// What the tournament is to remember of the list.
    pub(crate) sign_ups: Vec<Vec<PlayerForm>>,
    pub(crate) layout: Option<Vec<ImportedColumn>>,
    pub(crate) answers: Vec<(u32, String)>,
}

/// A list, as read for one tournament.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// A workbook's sheets that have something in them. Text has none.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// The number of the row with the headings.
    pub heading: Option<u32>,
    /// Those with something in them.
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    /// What is asked about the whole list, with or without an answer.
    pub questions: Vec<Question>,
    /// Why nothing can be added.
    pub refusal: Option<ListError>,
    /// The list is text, so that it has an encoding.
    pub is_text: bool,
    /// Some columns mean what the user chose for an earlier copy of the list.
    pub recalls_columns: bool,
    pub(crate) additions: Additions,
}

impl Reading {
    pub fn new_teams(&self) -> &[TeamForm] {
        &self.additions.teams
    }

    /// The new players without a partner.
    pub fn new_players(&self) -> &[PlayerForm] {
        &self.additions.players
    }

    /// The payments that are not yet recorded, of new players and of those already entered.
    pub fn new_payments(&self) -> impl ExactSizeIterator<Item = (PaidBy, Money)> {
        self.additions.payments.values().map(|parts| (parts[0].by, total(parts)))
    }

    /// How many rows are left out that would otherwise come back in the next copy.
    pub fn newly_left_out(&self) -> usize {
        self.additions.answers.iter().filter(|(_, answer)| answer == "skip").count()
    }

    pub fn has_news(&self) -> bool {
        let Additions { teams, players, payments, .. } = &self.additions;
        teams.len() + players.len() + payments.len() + self.newly_left_out() > 0
    }

    /// Adds all that is new to the tournament that the list was read for, or nothing.
    pub fn add_to(&self, tournament: &mut Tournament) -> Result<(), ListError> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        let added = self.additions.added_to(tournament.clone());
        *tournament = added.map_err(|refusal| ListError::Refused { refusal })?;
        Ok(())
    }
}

impl Additions {
    pub(crate) fn added_to(&self, mut tournament: Tournament) -> Result<Tournament, Refusal> {
        tournament.sign_up(&self.teams, &self.players)?;
        for (&player, parts) in &self.payments {
            for part in parts {
                tournament.pay(player, part.by, Some(part.amount))?;
            }
        }
        let lists = tournament.lists_mut();
        lists.sign_ups.extend_from_slice(&self.sign_ups);
        lists.answers.extend_from_slice(&self.answers);
        if lists.layouts.last() != self.layout.as_ref() {
            lists.layouts.extend(self.layout.clone());
        }
        Ok(tournament)
    }
}
