//! How a list was read: what each column means, and what becomes of each row.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tournament::{PlayerForm, PlayerId, Refusal, TeamForm, Tournament};

use crate::{ListError, Meaning, Problem};

/// Where the user overrules the reader's own judgement.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(default)]
#[ts(rename = "ListChoices")]
#[non_exhaustive]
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[ts(rename = "ListColumn")]
#[non_exhaustive]
pub struct Column {
    /// As a spreadsheet names it: A, B and so on.
    pub letter: String,
    pub heading: String,
    pub meaning: Meaning,
}

/// A row that has something in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: u32,
    /// One for each of the reading's columns.
    pub cells: Vec<String>,
    pub team: String,
    pub players: Vec<PlayerForm>,
    pub verdict: Verdict,
    pub remarks: Vec<Remark>,
}

/// What becomes of a row. Each is worded by the message `verdict-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    NewTeam,
    /// Without a partner.
    NewPlayer,
    /// The second player of the new team on another row.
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
}

/// Something in a row that is not kept. Each is worded by the message `remark-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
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
}

/// What the list adds to the tournament.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Additions {
    pub(crate) teams: Vec<TeamForm>,
    pub(crate) players: Vec<PlayerForm>,
    /// The tournament's players without a partner who are in one of the new teams.
    pub(crate) teamed: Vec<PlayerId>,
}

/// A list, as read for one tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    fn added_to(&self, mut tournament: Tournament) -> Result<Tournament, Refusal> {
        for &player in &self.teamed {
            tournament.remove_player(player)?;
        }
        for team in &self.teams {
            tournament.add_team(team)?;
        }
        for player in &self.players {
            tournament.add_player(player)?;
        }
        Ok(tournament)
    }
}
