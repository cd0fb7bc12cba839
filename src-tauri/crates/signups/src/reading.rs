//! How a list was read: what each column means, and what becomes of each row.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tournament::{
    ImportedColumn, Instalment, Money, PaidBy, PersonId, PlayerForm, Refusal, TeamForm, Tournament,
};

use crate::{Doubt, ListError, Meaning, Problem};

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
    /// The numbers of rows to take as they are read, though in doubt, imported before or a
    /// team of three.
    pub accept: BTreeSet<u32>,
    /// The numbers of rows to read as one player without a partner.
    pub alone: BTreeSet<u32>,
    /// A text's encoding, by a label of the WHATWG Encoding Standard. A byte-order mark overrules it.
    pub encoding: Option<String>,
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
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

/// What becomes of a row. Each is worded by the message `verdict-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum RowStatus {
    NewTeam,
    /// Without a partner.
    NewPlayer,
    /// A further player of the new team on another row.
    Partner {
        row: u32,
    },
    /// Already in the tournament.
    Known,
    Repeated {
        row: u32,
    },
    /// Signed up alone, and is in the team on another row.
    Teamed {
        row: u32,
    },
    Heading,
    /// A title, a greeting or a note.
    Text,
    Total,
    NoPlayers,
    LeftOut,
    Refused {
        problem: Problem,
    },
    /// Imported before, and since changed or removed in the tournament.
    ImportedBefore,
    /// Where partners rotate: so many of the row's players are new.
    NewPlayers {
        count: usize,
    },
}

/// Something in a row that is not kept. Each is worded by the message `remark-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Remark {
    NotARating {
        text: String,
    },
    NotABirthYear {
        text: String,
    },
    /// A player without a partner has no team to carry the name.
    TeamNameUnused {
        team: String,
    },
    /// The same two players have signed up under another name, which stays.
    OtherTeamName {
        team: String,
    },
    /// A score after a name, or what else a row says that is read as one player.
    NotKept {
        text: String,
    },
    /// The team is entered with another spelling of a player's name, which stays.
    OtherSpelling {
        player: String,
    },
    /// Where partners rotate: one of the row's players is not new.
    SignedUpBefore {
        player: String,
    },
    /// It cannot be told from the text whether the fee is paid, so it is not recorded.
    NotAPayment {
        text: String,
    },
    /// An amount that is not the players' fees is shared equally among them.
    SumShared {
        text: String,
    },
    /// The player is not entered under that name, or has a namesake.
    PayerUnknown {
        player: String,
    },
    /// Another payment is recorded for the player, and stays.
    OtherPayment {
        player: String,
    },
    /// The payment has been removed in the tournament.
    PaymentRemoved {
        player: String,
    },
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
}

/// A list, as read for one tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// A workbook's sheets that have something in them. Text has none.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// The number of the row with the headings.
    pub heading: Option<u32>,
    /// Those with something in them.
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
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

    /// Adds all that is new to the tournament that the list was read for, or nothing.
    pub fn add_to(&self, tournament: &mut Tournament) -> Result<(), ListError> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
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
        if lists.layouts.last() != self.layout.as_ref() {
            lists.layouts.extend(self.layout.clone());
        }
        Ok(tournament)
    }
}
