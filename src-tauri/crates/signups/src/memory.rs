//! The user's choices of columns and answers about rows, kept for a newer copy of the list.

use tournament::{Coded, ImportedColumn, ImportedLists};

use crate::answers::{Questions, fingerprint};
use crate::meaning::Field;
use crate::table::{Chosen, Table};
use crate::text::*;
use crate::{Meaning, Row, RowStatus};

/// How far down a list without headings its first row may have moved.
const DEPTH: usize = 100;

/// A list is known by its headings, or else by one of its first rows, the likeliest first.
fn landmarks(table: &Table) -> impl Iterator<Item = Vec<u32>> {
    let is_landmark = |row: &&Row| table.heading.map_or(row.is_open(), |own| own == row.number);
    table.rows.iter().filter(is_landmark).take(DEPTH).map(|row| {
        let cut = table.meanings[table.own..].iter().map(|own| own.code());
        (0..table.own).map(|at| row.cell(at)).chain(cut).map(|own| fingerprint([own])).collect()
    })
}

/// The choices for the latest list whose columns this one has too, in whatever order.
pub(crate) fn recall(table: &Table, lists: &ImportedLists) -> Chosen {
    let recalled = |earlier: &Vec<ImportedColumn>, now: &Vec<u32>| {
        let (mut free, mut chosen): (Vec<_>, _) = (now.iter().map(Some).collect(), Chosen::new());
        for ImportedColumn { fingerprint, meaning } in earlier {
            let column = free.iter().position(|own| *own == Some(fingerprint))?;
            free[column] = None;
            chosen.extend(meaning.as_deref().and_then(Meaning::from_code).map(|own| (column, own)));
        }
        Some(chosen)
    };
    let rows: Vec<_> = landmarks(table).take_while(|_| !lists.layouts.is_empty()).collect();
    let mut earlier = lists.layouts.iter().rev();
    earlier.find_map(|list| rows.iter().find_map(|now| recalled(list, now))).unwrap_or_default()
}

/// What to remember of the choices, if there are any.
pub(crate) fn note(table: &Table) -> Option<Vec<ImportedColumn>> {
    let line = landmarks(table).next().filter(|_| !table.chosen.is_empty())?;
    let column = |(column, fingerprint)| ImportedColumn {
        fingerprint,
        meaning: table.chosen.get(&column).map(|meaning| meaning.code().to_owned()),
    };
    Some(line.into_iter().enumerate().map(column).collect())
}

/// Follows what the user says of each row now, or else said of it in an earlier copy.
pub(crate) fn answer_rows(table: &mut Table, questions: &mut Questions) {
    let choices = questions.choices;
    let known_by = |row: &Row| {
        let seats = table.seated(row).len();
        let tells_who = |&(_, field): &(_, Field)| match field {
            Field::Club | Field::Born => true,
            _ => seats == 0 || field.names_a_player() || field == Field::Team && seats == 1,
        };
        fingerprint(table.fields(row).filter(tells_who).map(|own| own.0).sorted())
    };
    let prints = table.rows.iter().map(known_by).collect_vec();
    let kept = table.rows.iter().zip(&prints).filter(|own| !choices.skip.contains(&own.0.number));
    let kept = kept.map(|own| *own.1).collect_vec();
    for (row, print) in table.rows.iter_mut().zip(prints) {
        let number = &row.number;
        let is_typed = choices.cells.iter().any(|cell| cell.row == *number);
        let given = match number {
            // To leave out a row that comes twice says nothing against its players.
            _ if choices.skip.contains(number) => Some("skip").filter(|_| !kept.contains(&print)),
            _ if choices.alone.contains(number) => Some("alone"),
            _ if !choices.accept.contains(number) => None,
            _ if matches!(row.status, RowStatus::Subheading { .. }) => Some("alone"),
            _ => Some(if row.is_open() { "accept" } else { "read" }),
        };
        let answer = questions.recall(print, given);
        // A row that was typed over stays out for as long as the list has it wrong.
        let read = row.cells.iter().zip(&table.meanings).filter(|own| *own.1 != Meaning::Ignore);
        let whole = fingerprint(read.map(|own| own.0.as_str()).chain(["typed"]));
        let was_typed = questions.recall(whole, is_typed.then_some("typed")).is_some() && !is_typed;
        row.is_accepted = choices.accept.contains(number);
        row.is_alone = choices.alone.contains(number) || answer == Some("alone");
        row.doubt.take_if(|_| answer == Some("read"));
        row.left_out = match answer {
            _ if choices.skip.contains(number) => Some(RowStatus::LeftOut),
            Some("skip") => Some(RowStatus::LeftOutBefore),
            _ if was_typed => Some(RowStatus::ImportedBefore),
            _ => row.left_out.take(),
        };
    }
}
