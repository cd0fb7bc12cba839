//! The history of changes, and the two stacks of patches that undo and redo them.

use chrono::{DateTime, SecondsFormat, Utc};
use rusqlite::{Connection, OptionalExtension};
use tournament::{Coded, coded};

use crate::error::Fault;
use crate::rows::{HISTORY, Patch, Reader};

/// What a line of history says. The store keeps it without looking inside.
pub type Note = serde_json::Value;

coded! {
    /// Whether a change was made, undone or made again.
    pub enum Kind {
        Did = "did",
        Undid = "undid",
        Redid = "redid",
    }
}

/// A line of history. An undo or a redo has the note of the change that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub at: DateTime<Utc>,
    pub kind: Kind,
    pub note: Note,
}

/// The two tables of patches, each used as a stack.
pub(crate) const UNDO: &str = "undo";
pub(crate) const REDO: &str = "redo";

/// Selects the line of the latest restore, or 0. It is numbered above all that the restore gave
/// up, and so follows a gap.
pub(crate) const LATEST_RESTORE: &str = "SELECT coalesce(max(line), 0) FROM history AS later
    WHERE line > 1 AND NOT EXISTS (SELECT 1 FROM history WHERE line = later.line - 1)";

/// The last line of the history, and the top of each stack.
#[derive(Debug, PartialEq)]
pub(crate) struct Steps {
    pub(crate) last_line: Option<i64>,
    pub(crate) undo: Option<Step>,
    pub(crate) redo: Option<Step>,
}

/// A change on one of the stacks.
#[derive(Debug, PartialEq)]
pub struct Step {
    position: i64,
    /// The number of its line of history.
    pub line: i64,
    pub note: Note,
}

impl Steps {
    pub(crate) fn read(connection: &Connection) -> Result<Self, Fault> {
        let last_line =
            connection.query_row("SELECT max(line) FROM history", [], |row| row.get(0))?;
        Ok(Self { last_line, undo: top(connection, UNDO)?, redo: top(connection, REDO)? })
    }
}

/// The latest line after the line `after` whose note has this text.
pub(crate) fn find(
    connection: &Connection,
    after: i64,
    text: &str,
) -> Result<Option<(Kind, Note)>, Fault> {
    let query = "SELECT kind, note FROM history WHERE line > ? AND instr(note, ?)
        ORDER BY line DESC LIMIT 1";
    let row = connection.query_row(query, (after, text), |row| row.try_into()).optional()?;
    let read = |(kind, note): (String, String)| {
        Kind::from_code(&kind).zip(serde_json::from_str(&note).ok()).ok_or(Fault::Row("history"))
    };
    row.map(read).transpose()
}

/// Every line, oldest first.
pub(crate) fn lines(connection: &Connection) -> Result<Vec<Line>, Fault> {
    let mut lines = Vec::new();
    Reader::of(connection).each_row(HISTORY, |row| {
        row.take::<usize>()?;
        let (at, code) = (row.take()?, row.text()?);
        let kind = Kind::from_code(code)?;
        lines.push(Line { at, kind, note: row.take()? });
        Some(())
    })?;
    Ok(lines)
}

/// Notes a new change, which `back` undoes, and gives the number of its line.
pub(crate) fn record(connection: &Connection, note: &Note, back: &Patch) -> Result<i64, Fault> {
    connection.execute("DELETE FROM redo WHERE true", [])?;
    let line = append(connection, Kind::Did, note)?;
    push(connection, UNDO, line, back)?;
    Ok(line)
}

/// Adds a line to the history, and gives its number.
pub(crate) fn append(connection: &Connection, kind: Kind, note: &Note) -> Result<i64, Fault> {
    let insert = "INSERT INTO history (at, kind, note) VALUES (?, ?, ?)";
    connection.execute(insert, (timestamp(Utc::now()), kind.code(), note.to_string()))?;
    Ok(connection.last_insert_rowid())
}

/// A time as files hold it.
pub(crate) fn timestamp(at: DateTime<Utc>) -> String {
    at.to_rfc3339_opts(SecondsFormat::Millis, true)
}

/// Takes the top step off a stack.
pub(crate) fn pop(
    connection: &Connection,
    stack: &'static str,
) -> Result<Option<(Step, Patch)>, Fault> {
    let Some(step) = top(connection, stack)? else { return Ok(None) };
    let delete = format!("DELETE FROM {stack} WHERE position = ? RETURNING patch, checksum");
    let (patch, checksum): (String, Option<u32>) =
        connection.query_row(&delete, [step.position], |row| row.try_into())?;
    let is_sound = checksum.is_none_or(|sum| sum == crc32fast::hash(patch.as_bytes()));
    let patch = serde_json::from_str(&patch).ok().filter(|_| is_sound);
    Ok(Some((step, patch.ok_or(Fault::Row(stack))?)))
}

pub(crate) fn push(
    connection: &Connection,
    stack: &str,
    line: i64,
    patch: &Patch,
) -> Result<(), Fault> {
    let insert = format!("INSERT INTO {stack} (line, patch, checksum) VALUES (?, ?, ?)");
    let patch = serde_json::to_string(patch)?;
    connection.execute(&insert, (line, &patch, crc32fast::hash(patch.as_bytes())))?;
    Ok(())
}

fn top(connection: &Connection, stack: &'static str) -> Result<Option<Step>, Fault> {
    Ok(latest(connection, stack, 1)?.pop())
}

/// The topmost steps of a stack, from the top down.
pub(crate) fn latest(
    connection: &Connection,
    stack: &'static str,
    most: u32,
) -> Result<Vec<Step>, Fault> {
    let mut query = connection.prepare(&format!(
        "SELECT position, line, note FROM {stack} LEFT JOIN history USING (line)
         ORDER BY position DESC LIMIT ?"
    ))?;
    let steps = query.query_and_then([most], |row| {
        let (position, line, note): (_, _, Option<String>) = row.try_into()?;
        let note = note.and_then(|note| serde_json::from_str(&note).ok());
        Ok(Step { position, line, note: note.ok_or(Fault::Row(stack))? })
    });
    steps?.collect()
}
