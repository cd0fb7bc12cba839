//! What is remembered of imported lists, as rows and back.

use tournament::{ImportedColumn, ImportedLists, PlayerForm};

use super::cell::{Cell, Cells};
use super::tables::{IMPORTED_COLUMNS, IMPORTED_PLAYERS, REMOVED_PAYMENTS, Reader, SqlTable};
use crate::error::Fault;

type Row = (&'static SqlTable, Vec<Cell>);

pub(super) fn list_rows(lists: &ImportedLists) -> impl Iterator<Item = Row> {
    let players = nested_rows(IMPORTED_PLAYERS, &lists.sign_ups, |player| {
        vec![player.name.as_str().into(), player.club.as_str().into(), player.birth_year.into()]
    });
    let payments = lists.removed_payments.iter().enumerate().map(|(position, (name, amount))| {
        (REMOVED_PAYMENTS, vec![position.into(), name.as_str().into(), (*amount).into()])
    });
    players.chain(payments).chain(nested_rows(IMPORTED_COLUMNS, &lists.layouts, |column| {
        vec![column.fingerprint.into(), column.meaning.as_deref().into()]
    }))
}

pub(super) fn read_lists(file: &mut Reader) -> Result<ImportedLists, Fault> {
    let sign_ups = read_nested(file, IMPORTED_PLAYERS, |row| {
        let mut player = PlayerForm::named(row.text()?);
        (player.club, player.birth_year) = (row.take()?, row.take()?);
        Some(player)
    })?;
    let layouts = read_nested(file, IMPORTED_COLUMNS, |row| {
        Some(ImportedColumn { fingerprint: row.take()?, meaning: row.take()? })
    })?;
    let mut removed_payments = Vec::new();
    file.each_row(REMOVED_PAYMENTS, |row| {
        row.follows(&removed_payments)?;
        removed_payments.push((row.take()?, row.take()?));
        Some(())
    })?;
    Ok(ImportedLists { sign_ups, layouts, removed_payments })
}

/// A row for each item, whose key is the place of its group and its place in the group.
fn nested_rows<T>(
    table: &'static SqlTable,
    groups: &[Vec<T>],
    cells: fn(&T) -> Vec<Cell>,
) -> impl Iterator<Item = Row> {
    groups.iter().enumerate().flat_map(move |(group, items)| {
        items.iter().enumerate().map(move |(position, item)| {
            (table, [vec![group.into(), position.into()], cells(item)].concat())
        })
    })
}

fn read_nested<T>(
    file: &mut Reader,
    table: &SqlTable,
    item: fn(&mut Cells<'_>) -> Option<T>,
) -> Result<Vec<Vec<T>>, Fault> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    file.each_row(table, |row| {
        let group: usize = row.take()?;
        if group == groups.len() {
            groups.push(Vec::new());
        }
        let items = groups.get_mut(group)?;
        row.follows(items)?;
        items.push(item(row)?);
        Some(())
    })?;
    Ok(groups)
}
