//! Sign-up lists: how one would be read, and adding what is new in it.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use chrono::Datelike;
use language::{Language, say};
use serde::{Deserialize, Serialize};
pub use signups::{Answer, Choices, Column, Meaning, Topic, TypedCell};
use signups::{Doubt, ListError, Question, Reading, Remark, Row, RowStatus};
use tournament::{Coded, PaidBy, PlayerForm, TeamForm, Tournament};
use views::{Context, money};

use crate::history_entry::HistoryEntry;
use crate::{Error, Failure};

/// Where a list comes from.
#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum List {
    File(PathBuf),
    Text(String),
}

/// How a list is read, with every row and column accounted for.
#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct ListPreview {
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// The number of the row with the headings.
    pub heading: Option<u32>,
    pub columns: Vec<Column>,
    /// What a column can be said to mean.
    pub meanings: Vec<Meaning>,
    pub rows: Vec<ListRow>,
    /// What importing adds.
    pub teams: Vec<TeamForm>,
    pub unteamed: Vec<PlayerForm>,
    /// Importing would add something, or remember rows that are left out.
    pub has_news: bool,
    pub summary: String,
    /// The sheets and the columns that are not read.
    pub notices: Vec<String>,
    pub questions: Vec<ListQuestion>,
    /// The topic of the question that the refusal is.
    pub asks: Option<Topic>,
    /// Why nothing can be added as the list is now read.
    pub refusal: Option<Failure>,
    /// The number of the row that the refusal is about.
    pub refused_row: Option<u32>,
    /// The letters of the columns that the refusal asks about.
    pub columns_in_doubt: Vec<String>,
    /// The list is a text file, whose encoding can be chosen.
    pub has_encoding: bool,
    /// Partners rotate, so that every player enters alone.
    pub no_teams: bool,
}

/// What is asked once for the whole list.
#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct ListQuestion {
    pub topic: Topic,
    pub text: String,
    /// Each possible answer, with its words.
    pub options: Vec<(Answer, String)>,
    pub answer: Option<Answer>,
}

#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct ListRow {
    pub number: u32,
    pub cells: Vec<String>,
    pub team: String,
    /// Blank for none.
    pub category: String,
    pub players: Vec<PlayerForm>,
    pub fate: Fate,
    /// The verdict in words.
    pub verdict: String,
    pub remarks: Vec<String>,
    /// The row would go through if namesakes were taken to be different people.
    pub namesake: bool,
    /// Why the row may be misread. It counts as refused until the user has answered.
    pub doubt: Option<String>,
    /// The row was imported before, and has since been changed or removed in the tournament.
    pub imported_before: bool,
    /// The row is not coming, hidden or left out before, and is entered only if it is accepted.
    pub stays_out: bool,
    /// The row is refused, but makes a team of three if it is accepted.
    pub may_be_three: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    New,
    /// Already in the tournament.
    Known,
    /// Already on another row.
    Repeated,
    Heading,
    Skipped,
    Refused,
}

impl List {
    fn read(&self, choices: &Choices, tournament: &Tournament) -> Result<Reading, Error> {
        let year = chrono::Local::now().year().unsigned_abs();
        Ok(match self {
            Self::File(path) => match bytes_of(path)? {
                bytes if bytes.starts_with(b"SQLite format 3\0") => {
                    signups::read_tournament(&store::read(path)?, choices, tournament, year)
                }
                bytes => signups::read(&bytes, choices, tournament, year),
            },
            Self::Text(text) => {
                let choices = Choices { encoding: Some("utf-8".to_owned()), ..choices.clone() };
                signups::read(text.as_bytes(), &choices, tournament, year)
            }
        }?)
    }

    pub(crate) fn lines(&self) -> Result<Vec<(u32, String)>, Error> {
        Ok(match self {
            Self::File(path) => signups::lines(&bytes_of(path)?, None),
            Self::Text(text) => signups::lines(text.as_bytes(), Some("utf-8")),
        }?)
    }

    /// Whether the list is sound, and the tournament already has all that is in it.
    pub(crate) fn adds_nothing(
        &self,
        tournament: &Tournament,
        choices: &Choices,
    ) -> Result<bool, Error> {
        let reading = self.read(choices, tournament)?;
        Ok(reading.refusal.is_none() && !reading.has_news())
    }

    pub(crate) fn add_to(
        &self,
        tournament: &mut Tournament,
        choices: &Choices,
    ) -> Result<HistoryEntry, Error> {
        let reading = self.read(choices, tournament)?;
        let (teams, players) = (reading.new_teams().len(), reading.new_players().len());
        let payments = reading.new_payments().len();
        let sum = reading.new_payments().map(|(_, amount)| amount).sum();
        reading.add_to(tournament)?;
        Ok(match (teams + players, payments) {
            (0, 0) => HistoryEntry::RowsLeftOut { rows: reading.newly_left_out() },
            (_, 0) => HistoryEntry::Imported { teams, players },
            (0, _) => HistoryEntry::PaymentsImported { payments, sum },
            _ => HistoryEntry::ImportedWithPayments { teams, players, payments, sum },
        })
    }
}

/// One byte past the limit is enough for the reader to refuse a file, however large.
fn bytes_of(path: &Path) -> Result<Vec<u8>, Error> {
    store::read_start(path, signups::limits::BYTES as u64 + 1).map_err(|error| {
        let path = path.display().to_string();
        match error.kind() {
            ErrorKind::NotFound => Error::ListMissing { path },
            _ => Error::ListUnreadable { path },
        }
    })
}

impl ListPreview {
    pub fn of(cx: Context, list: &List, choices: &Choices) -> Result<Self, Error> {
        let Context { language, tournament, .. } = cx;
        let reading = list.read(choices, tournament)?;
        // Trying it on a copy finds what only the tournament refuses, such as a closed entry.
        let refusal = reading.add_to(&mut tournament.clone()).err();
        let (teams, unteamed) = (reading.new_teams().to_vec(), reading.new_players().to_vec());
        let no_teams = tournament.rotates_partners();
        let columns_in_doubt = refusal.iter().flat_map(|refusal| refusal.columns_in_doubt());
        let (payments, has_fee) = (reading.new_payments(), tournament.settings.fee.is_some());
        let (count, sum) = (payments.len(), payments.map(|(_, amount)| amount).sum());
        let paid = say!(language, "import-payments", count = count, sum = money(language, sum));
        let entries = if no_teams && !unteamed.is_empty() {
            say!(language, "import-new-players", players = unteamed.len())
        } else {
            say!(language, "import-new", teams = teams.len(), players = unteamed.len())
        };
        Ok(Self {
            refused_row: match refusal {
                Some(ListError::Row { row, .. }) => Some(row),
                _ => None,
            },
            columns_in_doubt: columns_in_doubt.cloned().collect(),
            has_encoding: reading.is_text && matches!(list, List::File(_)),
            has_news: reading.has_news(),
            questions: reading
                .questions
                .iter()
                .map(|own| ListQuestion::of(own, language))
                .collect(),
            asks: match &refusal {
                Some(ListError::Unanswered { topic, .. }) => Some(*topic),
                _ => None,
            },
            summary: match (teams.len() + unteamed.len(), count) {
                (0, 0) if reading.has_news() => {
                    say!(language, "import-left-out", rows = reading.newly_left_out())
                }
                (_, 0) => entries,
                (0, _) => paid,
                _ => format!("{entries} {paid}"),
            },
            notices: notices(&reading, no_teams, language),
            no_teams,
            refusal: refusal.map(|refusal| Error::from(refusal).failure(language)),
            rows: reading.rows.into_iter().map(|row| ListRow::of(row, language)).collect(),
            meanings: Meaning::ALL
                .iter()
                .copied()
                .filter(|own| has_fee || !own.is_about_fee())
                .collect(),
            sheets: reading.sheets,
            sheet: reading.sheet,
            heading: reading.heading,
            columns: reading.columns,
            teams,
            unteamed,
        })
    }
}

fn notices(reading: &Reading, no_teams: bool, language: Language) -> Vec<String> {
    let mut notices = Vec::new();
    let has_teams = reading.rows.iter().any(|row| row.players.len() > 1)
        || reading.columns.iter().any(|column| column.meaning == Meaning::Team);
    notices.extend((no_teams && has_teams).then(|| say!(language, "import-no-teams")));
    if let Some(sheet) = reading.sheet.as_ref().filter(|_| reading.sheets.len() > 1) {
        let others = language.list(reading.sheets.iter().filter(|other| *other != sheet));
        notices.push(say!(language, "import-other-sheets", sheet = sheet, others = others));
    }
    notices.extend(reading.recalls_columns.then(|| say!(language, "import-recalled")));
    let ignored = reading.columns.iter().filter(|column| column.meaning == Meaning::Ignore);
    let ignored: Vec<_> = ignored
        .map(|column| if column.heading.is_empty() { &column.letter } else { &column.heading })
        .collect();
    if !ignored.is_empty() {
        let (count, columns) = (ignored.len(), language.list(&ignored));
        notices.push(say!(language, "import-ignored-columns", count = count, columns = columns));
    }
    let count = reading.new_payments().filter(|(by, _)| *by == PaidBy::Other).count();
    notices.extend((count > 0).then(|| say!(language, "import-other-way", count = count)));
    let repeats =
        reading.rows.iter().filter(|row| matches!(row.status, RowStatus::Repeated { .. }));
    let count = repeats.count();
    notices.extend((count > 0).then(|| say!(language, "import-repeats", count = count)));
    notices
}

impl ListQuestion {
    fn of(question: &Question, language: Language) -> Self {
        let asked = ListError::Unanswered { topic: question.topic, text: question.text.clone() };
        let worded = |&answer| (answer, language.describe("list-answer", &answer));
        Self {
            topic: question.topic,
            text: language.describe("list", &asked),
            options: question.topic.answers().iter().map(worded).collect(),
            answer: question.answer,
        }
    }
}

impl ListRow {
    fn of(mut row: Row, language: Language) -> Self {
        use signups::Problem::{InTwoTeams, OwnPartner};
        // A doubt about a note says itself that the note is not kept.
        if let Some(Doubt::Note { text }) = &row.doubt {
            row.remarks.retain(|own| *own != Remark::NotKept { text: text.clone() });
        }
        let stays_out = row.status.stays_out();
        let fate = match row.status {
            _ if row.doubt.is_some() => Fate::Refused,
            RowStatus::SignUp
            | RowStatus::NewTeam
            | RowStatus::NewPlayer
            | RowStatus::NewPlayers { .. }
            | RowStatus::Partner { .. } => Fate::New,
            RowStatus::Known | RowStatus::ImportedBefore => Fate::Known,
            RowStatus::Repeated { .. } | RowStatus::Teamed { .. } => Fate::Repeated,
            RowStatus::Heading => Fate::Heading,
            RowStatus::Refused { .. } => Fate::Refused,
            RowStatus::Text
            | RowStatus::Subheading { .. }
            | RowStatus::Total
            | RowStatus::NoPlayers
            | RowStatus::LeftOut
            | RowStatus::LeftOutBefore
            | RowStatus::NotComing { .. }
            | RowStatus::Hidden => Fate::Skipped,
        };
        Self {
            verdict: language.describe("row-status", &row.status),
            remarks: row.remarks.iter().map(|remark| language.describe("remark", remark)).collect(),
            namesake: matches!(
                row.status,
                RowStatus::Refused { problem: InTwoTeams { .. } | OwnPartner { .. } }
            ),
            doubt: row.doubt.map(|doubt| language.describe("doubt", &doubt)),
            imported_before: row.status == RowStatus::ImportedBefore,
            stays_out,
            may_be_three: row.may_be_three,
            number: row.number,
            cells: row.cells,
            team: row.team,
            category: row.category,
            players: row.players,
            fate,
        }
    }
}
