//! Reads the sign-up lists that people send in.
//!
//! A list's bytes become rows of cells (`source`). The columns get their meanings, and running text
//! is cut into further columns by the list's pattern (`table`, `text`). Each row then becomes a team
//! or a player (`rows`), what may be misread is questioned (`doubt`, `questions`), and what is
//! already known is set aside (`merge`).
//! The [`Reading`] accounts for every row, and nothing changes until it is added.

mod answers;
mod doubt;
mod entry;
mod error;
mod heading;
pub mod limits;
mod meaning;
mod memory;
mod merge;
mod paid;
mod payments;
mod person;
mod questions;
mod reading;
mod rows;
mod source;
mod table;
mod text;

use tournament::{Refusal, Tournament};

pub use error::{Doubt, ListError, Problem};
pub use meaning::Meaning;
pub use questions::{Answer, Question, Topic};
pub use reading::{Choices, Column, Reading, Remark, Row, RowStatus, TypedCell};
pub use text::is_person;

use answers::Questions;
use reading::Additions;
use source::Source;
use table::Table;
use text::{Itertools, key};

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
    let mut sheets = match source::open(bytes, choices.encoding.as_deref())? {
        Source::Text(text) => {
            let table = Table::of_text(text, choices, year)?;
            return Ok(Reading { is_text: true, ..reading(table, choices, tournament)? });
        }
        Source::Workbook(sheets) => sheets,
    };
    let at = source::choose_sheet(&sheets, choices.sheet.as_deref())?;
    let table = Table::of_rows(std::mem::take(&mut sheets[at].rows), choices, year)?;
    let sheets = sheets.into_iter().map(|sheet| sheet.name).collect_vec();
    Ok(Reading { sheet: Some(sheets[at].clone()), sheets, ..reading(table, choices, tournament)? })
}

/// Like [`read`], for the teams and players of `other` as the list.
pub fn read_tournament(
    other: &Tournament,
    choices: &Choices,
    tournament: &Tournament,
    year: u32,
) -> Result<Reading, ListError> {
    reading(Table::of_tournament(other, year), choices, tournament)
}

/// The numbered lines of a text, or the rows of a workbook's first sheet with tabs between cells.
pub fn lines(bytes: &[u8], encoding: Option<&str>) -> Result<Vec<(u32, String)>, ListError> {
    let tidy = |line: &str| line.split('\t').map(source::tidy).join("\t");
    let of_row = |row: &Row| (row.number, row.cells.join("\t"));
    Ok(match source::open(bytes, encoding)? {
        Source::Text(text) => (1..).zip(text.lines().map(tidy)).collect(),
        Source::Workbook(all) => all.iter().take(1).flat_map(|own| &own.rows).map(of_row).collect(),
    })
}

fn reading(mut table: Table, choices: &Choices, event: &Tournament) -> Result<Reading, ListError> {
    table.chosen = memory::recall(&table, &event.lists);
    let recalls_columns = !table.chosen.is_empty();
    table.choose(choices)?;
    let (layout, mut questions) = (memory::note(&table), Questions::new(choices, &event.lists));
    table.tidy(&mut questions);
    memory::answer_rows(&mut table, &mut questions);
    table.type_over(choices)?;
    table.finish(&mut questions);
    let has_fee = event.settings.fee.is_some();
    for meaning in table.meanings.iter_mut().filter(|own| own.is_about_fee() && !has_fee) {
        *meaning = Meaning::Ignore;
    }
    let is_read = |at| at >= table.own && table.meanings[at] != Meaning::Ignore;
    let shown =
        (0..table.meanings.len()).filter(|&at| table.is_used(at) || is_read(at)).collect_vec();
    let (fault, mut rows) = (table.fault(), std::mem::take(&mut table.rows));
    rows::read(&table, &mut rows, choices, event.rotates_partners());

    let additions = merge::merge(&mut rows, event, &mut questions);
    let mut additions = Additions { layout, answers: questions.noted, ..additions };
    if !choices.namesakes {
        person::doubt_respelt(&mut rows, event);
    }
    let entered = event.people.iter().counts_by(|own| key(&own.name));
    for row in &mut rows {
        // A question about a row that adds nothing needs no answer.
        row.doubt.take_if(|_| matches!(row.status, RowStatus::Known | RowStatus::ImportedBefore));
        let absent =
            row.players.iter().filter(|_| matches!(row.status, RowStatus::NotComing { .. }));
        let absent = absent.filter(|own| entered.contains_key(&key(&own.name)));
        row.remarks.extend(absent.map(|own| Remark::StillEntered { player: own.name.clone() }));
    }
    if table.meanings.iter().any(|meaning| meaning.is_about_fee())
        && let Ok(with_new_players) = additions.added_to(event.clone())
    {
        additions.payments = payments::find(&mut rows, &table, &with_new_players);
    }

    for row in &mut rows {
        row.cells = shown.iter().map(|&column| std::mem::take(&mut row.cells[column])).collect();
    }
    let column = |&column: &usize| Column {
        letter: table::letter(column),
        heading: table.headings[column].replace('\n', " "),
        meaning: table.meanings[column],
    };
    let lacks_fee = !has_fee && choices.columns.values().any(|meaning| meaning.is_about_fee());
    let open = questions.asked.iter().find(|question| question.answer.is_none()).cloned();
    let refusal = (lacks_fee.then_some(ListError::Refused { refusal: Refusal::NoFee }))
        .or(fault)
        .or(open.map(|Question { topic, text, .. }| ListError::Unanswered { topic, text }))
        .or_else(|| refusal(&rows, &additions, event));
    let (columns, questions) = (shown.iter().map(column).collect(), questions.asked);
    let base = Reading { heading: table.heading, recalls_columns, ..Reading::default() };
    Ok(Reading { columns, rows, questions, refusal, additions, ..base })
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
