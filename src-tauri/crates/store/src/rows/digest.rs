//! The digest that tells whether the rows are as the program left them.
//!
//! It is the sum of every row's CRC-32. So reading works it out on the way, and a change corrects
//! it by the rows that it touches.

use rusqlite::{Connection, OptionalExtension};

use crate::error::Fault;

/// The file's digest, or `None` if its row has been removed.
pub(crate) fn stored(connection: &Connection) -> Result<Option<i64>, Fault> {
    Ok(connection.query_row("SELECT sum FROM digest", [], |row| row.get(0)).optional()?)
}

pub(crate) fn store(connection: &Connection, sum: i64) -> Result<(), Fault> {
    connection.execute("REPLACE INTO digest (only_row, sum) VALUES (1, ?)", [sum])?;
    Ok(())
}

pub(super) fn add(connection: &Connection, difference: i64) -> Result<(), Fault> {
    connection.execute("UPDATE digest SET sum = sum + ?", [difference])?;
    Ok(())
}
