//! Sign-up lists: how one would be read, and adding what is new in it.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use chrono::Datelike;
use language::{Language, say};
use serde::{Deserialize, Serialize};
pub use signups::{Choices, Column, Meaning};
use signups::{Reading, Row, Verdict};
use tournament::{Coded, PlayerForm, TeamForm, Tournament};

use crate::deed::Deed;
use crate::{Error, Failure, Outcome, Session};

/// Where a list comes from.
#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum List {
    File(PathBuf),
    Text(String),
}

/// How a list is read, with every row and column accounted for.
#[derive(Clone, Debug, Serialize, ts_rs::TS)]
#[non_exhaustive]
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
    pub summary: String,
    /// The sheets and the columns that are not read.
    pub notices: Vec<String>,
    /// Why nothing can be added as the list is now read.
    pub refusal: Option<Failure>,
}

#[derive(Clone, Debug, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct ListRow {
    pub number: u32,
    pub cells: Vec<String>,
    pub team: String,
    pub players: Vec<PlayerForm>,
    pub fate: Fate,
    /// The verdict in words.
    pub verdict: String,
    pub remarks: Vec<String>,
    /// The row would go through if namesakes were taken to be different people.
    pub namesake: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
            Self::File(path) => signups::read(&bytes_of(path)?, choices, tournament, year),
            Self::Text(text) => signups::read(text.as_bytes(), choices, tournament, year),
        }?)
    }
}

/// One byte past the limit is enough for the reader to refuse a file, however large.
fn bytes_of(path: &Path) -> Result<Vec<u8>, Error> {
    let (mut bytes, most) = (Vec::new(), signups::limits::BYTES as u64 + 1);
    File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)).map_err(|error| {
        let path = path.display().to_string();
        match error.kind() {
            ErrorKind::NotFound => Error::ListMissing { path },
            _ => Error::ListUnreadable { path },
        }
    })?;
    Ok(bytes)
}

impl Session {
    pub fn preview_list(
        &self,
        list: &List,
        choices: &Choices,
        language: Language,
    ) -> Result<ListPreview, Error> {
        let reading = list.read(choices, self.tournament())?;
        // Trying it on a copy finds what only the tournament refuses, such as a closed entry.
        let refusal = reading.add_to(&mut self.tournament().clone()).err();
        let (teams, unteamed) = (reading.new_teams().to_vec(), reading.new_players().to_vec());
        Ok(ListPreview {
            summary: say!(language, "import-new", teams = teams.len(), players = unteamed.len()),
            notices: notices(&reading, language),
            refusal: refusal.map(|refusal| Error::from(refusal).failure(language)),
            rows: reading.rows.into_iter().map(|row| ListRow::of(row, language)).collect(),
            meanings: Meaning::ALL.to_vec(),
            sheets: reading.sheets,
            sheet: reading.sheet,
            heading: reading.heading,
            columns: reading.columns,
            teams,
            unteamed,
        })
    }

    /// A list with nothing new in it leaves no line in the history.
    pub(crate) fn import(
        &mut self,
        list: &List,
        choices: &Choices,
        language: Language,
    ) -> Result<Outcome, Error> {
        self.refresh()?;
        let reading = list.read(choices, self.tournament())?;
        if reading.refusal.is_none()
            && reading.new_teams().is_empty()
            && reading.new_players().is_empty()
        {
            return Ok(Outcome::saying(say!(language, "import-new", teams = 0, players = 0)));
        }
        self.commit(language, |tournament| {
            // Read again under the file's lock, since another program may just have added teams.
            let reading = list.read(choices, tournament)?;
            reading.add_to(tournament)?;
            Ok(Deed::Imported {
                teams: reading.new_teams().len(),
                players: reading.new_players().len(),
            })
        })
    }
}

fn notices(reading: &Reading, language: Language) -> Vec<String> {
    let mut notices = Vec::new();
    if let Some(sheet) = reading.sheet.as_ref().filter(|_| reading.sheets.len() > 1) {
        let others = language.list(reading.sheets.iter().filter(|other| *other != sheet));
        notices.push(say!(language, "import-other-sheets", sheet = sheet, others = others));
    }
    let ignored = reading.columns.iter().filter(|column| column.meaning == Meaning::Ignore);
    let ignored: Vec<_> = ignored
        .map(|column| if column.heading.is_empty() { &column.letter } else { &column.heading })
        .collect();
    if !ignored.is_empty() {
        let columns = language.list(&ignored);
        notices.push(say!(
            language,
            "import-ignored-columns",
            count = ignored.len(),
            columns = columns
        ));
    }
    let repeats = reading.rows.iter().filter(|row| matches!(row.verdict, Verdict::Repeated { .. }));
    let count = repeats.count();
    notices.extend((count > 0).then(|| say!(language, "import-repeats", count = count)));
    notices
}

impl ListRow {
    fn of(row: Row, language: Language) -> Self {
        use signups::Problem::{InTwoTeams, OwnPartner};
        let fate = match row.verdict {
            Verdict::NewTeam | Verdict::NewPlayer | Verdict::Partner { .. } => Fate::New,
            Verdict::Known => Fate::Known,
            Verdict::Repeated { .. } | Verdict::Teamed { .. } => Fate::Repeated,
            Verdict::Heading => Fate::Heading,
            Verdict::Refused { .. } => Fate::Refused,
            _ => Fate::Skipped,
        };
        Self {
            verdict: language.describe("verdict", &row.verdict),
            remarks: row.remarks.iter().map(|remark| language.describe("remark", remark)).collect(),
            namesake: matches!(
                row.verdict,
                Verdict::Refused { problem: InTwoTeams { .. } | OwnPartner { .. } }
            ),
            number: row.number,
            cells: row.cells,
            team: row.team,
            players: row.players,
            fate,
        }
    }
}
