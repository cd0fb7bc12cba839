//! The history of changes, and undo and redo.

use chrono::{DateTime, SecondsFormat, Utc};
use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;

use crate::error::{Error, Fault};
use crate::rows::{HISTORY, Patch, each_row, read_tournament};
use crate::store::Store;

/// What a line of history says. The store keeps it without looking inside.
pub type Note = serde_json::Value;

/// Whether a change was made, undone or made again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Did,
    Undid,
    Redid,
}

impl Kind {
    /// The name that it has in files and in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Did => "did",
            Self::Undid => "undid",
            Self::Redid => "redid",
        }
    }
}

/// A line of history. An undo or a redo has the note of the change that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    pub at: DateTime<Utc>,
    pub kind: Kind,
    pub note: Note,
}

/// The two tables of patches, each used as a stack.
const UNDO: &str = "undo";
const REDO: &str = "redo";

/// Where the history stands.
#[derive(Debug, PartialEq)]
pub(crate) struct Steps {
    last_line: Option<i64>,
    undo: Option<Step>,
    redo: Option<Step>,
}

#[derive(Debug, PartialEq)]
struct Step {
    position: i64,
    line: i64,
    note: Note,
}

impl Steps {
    pub(crate) fn read(connection: &Connection) -> Result<Self, Fault> {
        let last_line =
            connection.query_row("SELECT max(line) FROM history", [], |row| row.get(0))?;
        Ok(Self { last_line, undo: top(connection, UNDO)?, redo: top(connection, REDO)? })
    }
}

impl Store {
    /// Takes back the latest change and gives its note, or `None` if there is none.
    pub fn undo(&mut self) -> Result<Option<Note>, Error> {
        self.step(Kind::Undid, UNDO, REDO)
    }

    /// Makes the latest undone change again and gives its note, or `None` if there is none.
    pub fn redo(&mut self) -> Result<Option<Note>, Error> {
        self.step(Kind::Redid, REDO, UNDO)
    }

    /// The note of the change that [`undo`](Self::undo) would take back.
    pub fn next_undo(&self) -> Option<&Note> {
        self.contents.steps.undo.as_ref().map(|step| &step.note)
    }

    /// The note of the change that [`redo`](Self::redo) would make again.
    pub fn next_redo(&self) -> Option<&Note> {
        self.contents.steps.redo.as_ref().map(|step| &step.note)
    }

    /// Every line, oldest first. No line is ever removed.
    pub fn history(&self) -> Result<Vec<Line>, Error> {
        let mut lines = Vec::new();
        let read = each_row(&self.link.connection, HISTORY, |row| {
            row.take::<usize>()?;
            let (at, code) = (row.take()?, row.text()?);
            let kind = [Kind::Did, Kind::Undid, Kind::Redid]
                .into_iter()
                .find(|kind| kind.code() == code)?;
            lines.push(Line { at, kind, note: row.json()? });
            Some(())
        });
        read.map(|()| lines).map_err(|fault| self.explain(fault))
    }

    /// Applies the top patch of one stack, and puts the patch that reverses it on the other.
    fn step(&mut self, kind: Kind, from: &'static str, to: &str) -> Result<Option<Note>, Error> {
        self.write(|connection, contents| {
            let Some(Step { position, line, note }) = top(connection, from)? else {
                return Ok((None, None));
            };
            let pop = format!("DELETE FROM {from} WHERE position = ? RETURNING patch");
            let patch: String = connection.query_row(&pop, [position], |row| row.get(0))?;
            let patch: Patch = serde_json::from_str(&patch).map_err(|_| Fault::Row(from))?;
            patch.apply(connection)?;
            let tournament = read_tournament(connection)?;
            let (_, back) = Patch::between(&contents.tournament, &tournament);
            push(connection, to, line, &back)?;
            append(connection, kind, &note)?;
            Ok((Some(tournament), Some(note)))
        })
    }
}

/// Notes a new change, which `back` undoes.
pub(crate) fn record(connection: &Connection, note: &Note, back: &Patch) -> Result<(), Fault> {
    connection.execute("DELETE FROM redo WHERE true", [])?;
    let line = append(connection, Kind::Did, note)?;
    push(connection, UNDO, line, back)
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

fn push(connection: &Connection, stack: &str, line: i64, patch: &Patch) -> Result<(), Fault> {
    let insert = format!("INSERT INTO {stack} (line, patch) VALUES (?, ?)");
    connection.execute(&insert, (line, serde_json::to_string(patch)?))?;
    Ok(())
}

fn top(connection: &Connection, stack: &'static str) -> Result<Option<Step>, Fault> {
    let query = format!(
        "SELECT position, line, note FROM {stack} LEFT JOIN history USING (line)
         ORDER BY position DESC LIMIT 1"
    );
    let row = connection.query_row(&query, [], |row| row.try_into()).optional()?;
    row.map(|(position, line, note): (i64, i64, Option<String>)| {
        let note = note.and_then(|note| serde_json::from_str(&note).ok());
        Ok(Step { position, line, note: note.ok_or(Fault::Row(stack))? })
    })
    .transpose()
}
