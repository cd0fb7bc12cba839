//! Reads the sign-up lists that people send in.
//!
//! A list's bytes become rows of cells (`source`), the columns get their meanings (`layout`), each
//! row becomes a team or a player (`entries`), and what is already known is set aside (`merge`).
//! The [`Reading`] accounts for every row, and nothing changes until it is added.
//!
//! ```
//! use tournament::{Settings, StagePlan, System, Tournament};
//!
//! let swiss = vec![StagePlan::new(System::Swiss)];
//! let mut evening = Tournament::new(Settings::new("Luciachock"), swiss, 13)?;
//! let list = "1. Tornen: Åsa Öberg & Erik Lindqvist\n2. Märta Ek (söker partner)";
//! let reading = signups::read(list.as_bytes(), &Default::default(), &evening, 2026)?;
//! reading.add_to(&mut evening)?;
//!
//! assert_eq!(evening.teams[0].name(), "Tornen");
//! assert_eq!(&*evening.unteamed[0].name, "Märta Ek");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod entries;
mod error;
mod layout;
pub mod limits;
mod meaning;
mod merge;
mod numbers;
mod people;
mod reading;
mod source;
mod words;

use tournament::{Refusal, Tournament};

pub use error::{ListError, Problem};
pub use meaning::Meaning;
pub use reading::{Choices, Column, Reading, Remark, Row, Verdict};

use layout::Layout;
use reading::Additions;
use source::Source;

/// Reads a list for `tournament`. `year` is the present one, for birth years of two digits.
///
/// An error means that there is no table to show. A table that cannot be added as it stands is
/// a [`Reading`] with a refusal, which other `choices` may lift.
pub fn read(
    bytes: &[u8],
    choices: &Choices,
    tournament: &Tournament,
    year: u32,
) -> Result<Reading, ListError> {
    let (mut layout, sheets, sheet) = match source::open(bytes)? {
        Source::Text(text) => (Layout::of_text(&text, choices)?, Vec::new(), None),
        Source::Workbook(sheets) => {
            let sheet = layout::choose_sheet(&sheets, choices)?;
            let names = sheets.iter().map(|sheet| sheet.name.clone()).collect();
            (Layout::of_table(sheet.lines.clone(), choices)?, names, Some(sheet.name.clone()))
        }
    };
    layout.overrule(choices)?;
    let mut entries = entries::read(&layout, year);
    let additions = merge::merge(&mut entries, tournament, choices.namesakes);

    let is_used = |&column: &usize| layout.lines.iter().any(|line| !line.cell(column).is_empty());
    let used: Vec<_> = (0..layout.meanings.len()).filter(is_used).collect();
    let column = |&column: &usize| Column {
        letter: layout::letter(column),
        heading: layout.headings[column].replace('\n', " "),
        meaning: layout.meanings[column],
    };
    let row = |(line, entry): (&source::Line, entries::Entry)| Row {
        number: line.number,
        cells: used.iter().map(|&column| line.cell(column).to_owned()).collect(),
        team: entry.team,
        players: entry.players,
        verdict: entry.verdict.unwrap_or(Verdict::NoPlayers),
        remarks: entry.remarks,
    };
    let rows: Vec<_> = layout.lines.iter().zip(entries).map(row).collect();
    let refusal = layout.fault().or_else(|| refusal(&rows, &additions, tournament));
    let columns = used.iter().map(column).collect();
    Ok(Reading { sheets, sheet, heading: layout.heading, columns, rows, refusal, additions })
}

fn refusal(rows: &[Row], additions: &Additions, tournament: &Tournament) -> Option<ListError> {
    let mut problems = rows.iter().filter_map(|row| match &row.verdict {
        Verdict::Refused { problem } => Some((row.number, problem)),
        _ => None,
    });
    let most = tournament::limits::TEAMS;
    if let Some((row, problem)) = problems.next() {
        Some(ListError::Row { row, problem: problem.clone(), more: problems.count() })
    } else if tournament.teams.len() + additions.teams.len() > most {
        Some(ListError::Refused { refusal: Refusal::TooManyTeams { most } })
    } else {
        rows.iter().all(|row| row.players.is_empty()).then_some(ListError::NoEntries)
    }
}
