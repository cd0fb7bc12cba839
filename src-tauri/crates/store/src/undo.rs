//! Undo, redo and the history of an open file.

use crate::contents::Covered;
use crate::error::Error;
use crate::history::{self, Kind, Line, Note, REDO, StackEntry, UNDO};
use crate::store::{Changed, Store};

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
        history::lines(&self.file.connection).map_err(|fault| self.explain(fault))
    }

    /// Applies the top patch of one stack, and puts the patch that reverses it on the other.
    fn step(&mut self, kind: Kind, from: &'static str, to: &str) -> Result<Option<Note>, Error> {
        self.write(|connection, _| {
            let Some((StackEntry { line, note, .. }, patch)) = history::pop(connection, from)?
            else {
                return Ok((None, None));
            };
            let back = patch.apply(connection)?;
            let Covered { tournament, has_older_rows, .. } = Covered::checked(connection)?;
            history::push(connection, to, line, &back)?;
            history::append(connection, kind, &note)?;
            Ok((Some(Changed { tournament, has_older_rows, line }), Some(note)))
        })
    }
}
