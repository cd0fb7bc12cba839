//! Reads the sign-up lists that people send in.
//!
//! A list's bytes become rows of cells (`source`), the columns get their meanings (`layout`), each
//! row becomes a team or a player (`entries`), what may be misread is questioned (`doubt`), and
//! what is already known is set aside (`merge`, or `individuals` where partners rotate).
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
//! assert_eq!(evening.name(&evening.entrants[0]), "Tornen");
//! assert_eq!(evening.unteamed().next().map(|own| &*own.name), Some("Märta Ek"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod doubt;
mod entries;
mod entry;
mod error;
mod individuals;
mod layout;
pub mod limits;
mod look;
mod marker;
mod meaning;
mod memory;
mod merge;
mod numbers;
mod paid;
mod payments;
mod people;
mod person;
mod reading;
mod respelt;
mod source;
mod words;

use tournament::{Refusal, Tournament};

pub use error::{Doubt, ListError, Problem};
pub use meaning::Meaning;
pub use reading::{Choices, Column, Reading, Remark, Row, RowStatus};

use layout::Layout;
use reading::Additions;
use source::{Line, Source};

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
    match source::open(bytes, choices.encoding.as_deref())? {
        Source::Text(text) => {
            let layout = Layout::of_text(&text, choices, year)?;
            Ok(Reading { is_text: true, ..reading(layout, choices, tournament, year)? })
        }
        Source::Workbook(sheets) => {
            let sheet = layout::choose_sheet(&sheets, choices)?;
            let layout = Layout::of_table(sheet.lines.clone(), choices, year)?;
            Ok(Reading {
                sheet: Some(sheet.name.clone()),
                sheets: sheets.into_iter().map(|sheet| sheet.name).collect(),
                ..reading(layout, choices, tournament, year)?
            })
        }
    }
}

/// Like [`read`], for the teams and players of `other` as the list.
pub fn read_tournament(
    other: &Tournament,
    choices: &Choices,
    tournament: &Tournament,
    year: u32,
) -> Result<Reading, ListError> {
    reading(Layout::of_tournament(other), choices, tournament, year)
}

fn reading(
    mut layout: Layout,
    choices: &Choices,
    tournament: &Tournament,
    year: u32,
) -> Result<Reading, ListError> {
    let earlier = memory::recall(&layout, &tournament.lists);
    let recalls_columns = !earlier.is_empty();
    let chosen = layout.chosen(choices, earlier)?;
    let noted = memory::note(&layout, &chosen);
    layout.overrule(&chosen, choices)?;
    let has_fee = tournament.settings.fee.is_some();
    for meaning in layout.meanings.iter_mut().filter(|own| own.is_about_fee() && !has_fee) {
        *meaning = Meaning::Ignore;
    }
    let no_teams = tournament.rotates_partners();
    let mut entries = entries::read(&layout, choices, no_teams, year);
    let merge = if no_teams { individuals::merge } else { merge::merge };
    let mut additions = Additions { layout: noted, ..merge(&mut entries, tournament, choices) };
    respelt::question(&mut entries, tournament, choices);
    // A question about a row that adds nothing needs no answer.
    for entry in &mut entries {
        let is_old = matches!(entry.status, Some(RowStatus::Known | RowStatus::ImportedBefore));
        entry.doubt.take_if(|_| is_old);
    }
    if layout.meanings.iter().any(|meaning| meaning.is_about_fee())
        && let Ok(with_new_players) = additions.added_to(tournament.clone())
    {
        additions.payments = payments::find(&mut entries, &layout, choices, &with_new_players);
    }

    let is_used = |&column: &usize| layout.lines.iter().any(|line| !line.cell(column).is_empty());
    let used: Vec<_> = (0..layout.meanings.len()).filter(is_used).collect();
    let column = |&column: &usize| Column {
        letter: layout::letter(column),
        heading: layout.headings[column].replace('\n', " "),
        meaning: layout.meanings[column],
    };
    let row = |(line, entry): (&Line, entry::Entry)| Row {
        number: line.number,
        cells: used.iter().map(|&column| line.cell(column).to_owned()).collect(),
        team: entry.team,
        category: entry.tag,
        players: entry.players,
        status: entry.status.unwrap_or(RowStatus::NoPlayers),
        remarks: entry.remarks,
        doubt: entry.doubt,
        may_be_three: entry.may_be_three,
    };
    let rows: Vec<_> = layout.lines.iter().zip(entries).map(row).collect();
    let lacks_fee = !has_fee && choices.columns.values().any(|meaning| meaning.is_about_fee());
    let refusal = (lacks_fee.then_some(ListError::Refused { refusal: Refusal::NoFee }))
        .or_else(|| layout.fault())
        .or_else(|| refusal(&rows, &additions, tournament));
    let columns = used.iter().map(column).collect();
    let (sheets, sheet, heading) = (Vec::new(), None, layout.heading);
    Ok(Reading {
        sheets,
        sheet,
        heading,
        columns,
        rows,
        refusal,
        is_text: false,
        recalls_columns,
        additions,
    })
}

fn refusal(rows: &[Row], additions: &Additions, tournament: &Tournament) -> Option<ListError> {
    let mut problems = rows.iter().filter_map(|row| match (&row.doubt, &row.status) {
        (Some(doubt), _) => Some((row.number, Problem::Doubted { doubt: doubt.clone() })),
        (None, RowStatus::Refused { problem }) => Some((row.number, problem.clone())),
        _ => None,
    });
    let most = tournament::limits::TEAMS;
    if let Some((row, problem)) = problems.next() {
        Some(ListError::Row { row, problem, more: problems.count() })
    } else if tournament.entrants.len() + additions.teams.len() > most {
        Some(ListError::Refused { refusal: Refusal::TooManyTeams { most } })
    } else {
        rows.iter().all(|row| row.players.is_empty()).then_some(ListError::NoEntries)
    }
}
