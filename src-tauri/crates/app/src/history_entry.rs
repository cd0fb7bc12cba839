//! What a line of history says.

use language::Language;
use serde::Serialize;
use store::Note;
use tournament::{
    Award, Colour, Finish, Incident, MatchKey, Money, PaidBy, Refusal, Remedy, TeamId, Tournament,
};

use crate::changes::Change;

/// A change that was made, worded by the message `history-CODE`.
///
/// Files keep these as JSON, so a released code keeps its message and its fields. Teams are given
/// by the names that they then had.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum HistoryEntry {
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
    /// Where partners rotate.
    PlayerEntered {
        name: String,
        #[serde(skip)]
        id: TeamId,
    },
    PlayerEdited {
        name: String,
    },
    Respelt {
        from: String,
        to: String,
    },
    PlayerRemoved {
        name: String,
    },
    Imported {
        teams: usize,
        players: usize,
    },
    ImportedWithPayments {
        teams: usize,
        players: usize,
        payments: usize,
        sum: Money,
    },
    PaymentsImported {
        payments: usize,
        sum: Money,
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
        /// They are players who have entered by themselves.
        alone: bool,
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
    Forfeited {
        round: u32,
        tables: Vec<u32>,
    },
    CameBack {
        name: String,
        round: u32,
        /// It has no place in that round or any later.
        idle: bool,
    },
    Paid {
        names: Vec<String>,
        by: PaidBy,
        sum: Money,
    },
    PaymentRemoved {
        names: Vec<String>,
        sum: Money,
    },
    ContinuedInCopy,
    /// The file no longer matched its digest, and was taken as it was.
    Accepted,
    Restored {
        round: u32,
        /// How many went, if the file that was replaced could tell.
        results: Option<usize>,
    },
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
        /// The group is a class, and goes by its name.
        class: bool,
    },
    Playoff {
        names: Vec<String>,
    },
    PrizeRevealed {
        place: u32,
        category: Option<String>,
    },
    PrizeHidden {
        place: u32,
        category: Option<String>,
    },
    PrizesRevealed,
    Drawn,
    Redrawn,
    Paired {
        round: u32,
        by_hand: bool,
    },
    TakenBack {
        round: u32,
        rounds: u32,
        /// How many results went with them.
        results: usize,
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
    BreakEnded {
        round: u32,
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
        /// The score that is left, if a point or a flag went with the ruling.
        score: Option<String>,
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
        let (_, meeting) = tournament.find_match(key)?;
        let [white, black] = [Colour::White, Colour::Black]
            .map(|colour| tournament.name_of_side(meeting.side(colour)));
        Ok(Self { round: key.round, table: meeting.table, white, black })
    }
}

impl HistoryEntry {
    /// Whether it changes how the rounds that are complete count.
    pub(crate) fn can_move_places(&self) -> bool {
        use HistoryEntry::*;
        matches!(
            self,
            SettingsChanged
                | FormatChanged
                | Withdrew { .. }
                | CameBack { .. }
                | Result { .. }
                | ResultCleared { .. }
                | Results { .. }
                | RulingRemoved { .. }
        )
    }

    pub(crate) fn note(&self) -> Note {
        serde_json::to_value(self).unwrap_or_default()
    }
}

/// A change that has been made, with what it takes to say what it led to.
pub(crate) struct Record {
    pub entry: HistoryEntry,
    pub changes: Vec<Change>,
    /// The change may have consequences, which take time to look for.
    pub far_reaching: bool,
}

impl From<HistoryEntry> for Record {
    fn from(entry: HistoryEntry) -> Self {
        Self { entry, changes: Vec::new(), far_reaching: false }
    }
}

impl Record {
    pub(crate) fn note(&self) -> Note {
        let mut note = self.entry.note();
        if !self.changes.is_empty() {
            note["changes"] = serde_json::json!(self.changes);
        }
        note
    }
}

pub(crate) fn describe(language: Language, note: &Note) -> String {
    let mut note = note.clone();
    let changes = note.as_object_mut().and_then(|fields| {
        // Lines of format 1 lack these, which their messages then read as `none`.
        for field in ["results", "idle", "score", "alone", "class"] {
            fields.entry(field).or_insert(Note::Null);
        }
        fields.remove("changes")
    });
    if note["was"].is_string() && note["was"] == note["score"] {
        note["was"] = "same".into();
    }
    if let Ok(sum) = serde_json::from_value(note["sum"].clone()) {
        note["sum"] = views::money(language, sum).into();
    }
    let what = language.describe("history", &note);
    match changes.and_then(|changes| serde_json::from_value::<Vec<Change>>(changes).ok()) {
        Some(changes) => format!("{what} ({})", Change::describe_all(&changes, language)),
        None => what,
    }
}
