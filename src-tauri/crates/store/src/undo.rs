//! Undo, redo and the history of an open file.

use rusqlite::Connection;
use tournament::Tournament;

use crate::contents::Covered;
use crate::error::{Error, Fault};
use crate::history::{self, Kind, Line, Note, REDO, Step, UNDO};
use crate::open_file::copy_in_memory;
use crate::store::{Changed, Store};

impl Store {
    /// Takes back the latest change and gives its note, or `None` if there is none.
    pub fn undo(&mut self) -> Result<Option<Note>, Error> {
        self.undo_if(|_| Ok(()))
    }

    /// As [`undo`](Self::undo), unless `check` objects to the change, which it sees under the lock.
    pub fn undo_if<E: From<Error>>(
        &mut self,
        check: impl FnOnce(&Step) -> Result<(), E>,
    ) -> Result<Option<Note>, E> {
        self.write(|connection, contents| match contents.steps.undo.as_ref().map(check) {
            Some(Err(objection)) => Ok((None, Err(objection))),
            _ => step(connection, Kind::Undid, UNDO, REDO).map(|(done, note)| (done, Ok(note))),
        })?
    }

    /// Makes the latest undone change again and gives its note, or `None` if there is none.
    pub fn redo(&mut self) -> Result<Option<Note>, Error> {
        self.write(|connection, _| step(connection, Kind::Redid, REDO, UNDO))
    }

    /// The note of the change that [`undo`](Self::undo) would take back.
    pub fn next_undo(&self) -> Option<&Note> {
        self.contents.steps.undo.as_ref().map(|step| &step.note)
    }

    /// The line of that change.
    pub fn undo_line(&self) -> Option<i64> {
        self.contents.steps.undo.as_ref().map(|step| step.line)
    }

    /// The note of the change that [`redo`](Self::redo) would make again.
    pub fn next_redo(&self) -> Option<&Note> {
        self.contents.steps.redo.as_ref().map(|step| &step.note)
    }

    /// Every line, oldest first. No line is ever removed.
    pub fn history(&self) -> Result<Vec<Line>, Error> {
        history::lines(&self.file.connection).map_err(|fault| self.explain(fault))
    }

    /// The number of the history's last line.
    pub fn last_line(&self) -> i64 {
        self.contents.steps.last_line.unwrap_or_default()
    }

    /// The latest line after the line `after` whose note has this text.
    pub fn find_line(&self, after: i64, text: &str) -> Result<Option<(Kind, Note)>, Error> {
        history::find(&self.file.connection, after, text).map_err(|fault| self.explain(fault))
    }

    /// The latest changes that have not been undone, newest first.
    pub fn latest_steps(&self, most: u32) -> Result<Vec<Step>, Error> {
        history::latest(&self.file.connection, UNDO, most).map_err(|fault| self.explain(fault))
    }

    /// The tournament as it would be without the change at `line`, and with those made since.
    /// `None` if it cannot do without it, or a later change that is not `ignored` is about the same
    /// match, team or person. The file is left as it is.
    pub fn without(&self, line: i64, ignored: &[i64]) -> Result<Option<Tournament>, Error> {
        let trial = || -> Result<_, Fault> {
            let (copy, mut later) = (copy_in_memory(&self.file.connection)?, Vec::new());
            copy.execute_batch("PRAGMA foreign_keys = ON; BEGIN")?;
            while let Some((step, patch)) = history::pop(&copy, UNDO)? {
                if step.line != line {
                    later.extend((!ignored.contains(&step.line)).then_some(patch));
                } else if later.iter().all(|other| !other.overlaps(&patch)) {
                    let applied = patch.apply(&copy).and_then(|_| Covered::checked(&copy));
                    let sound = applied.ok().filter(|_| copy.execute_batch("COMMIT").is_ok());
                    return Ok(sound.map(|covered| covered.tournament));
                } else {
                    break;
                }
            }
            Ok(None)
        };
        trial().map_err(|fault| self.explain(fault))
    }
}

/// Applies the top patch of one stack, and puts the patch that reverses it on the other.
fn step(
    connection: &Connection,
    kind: Kind,
    from: &'static str,
    to: &str,
) -> Result<(Option<Changed>, Option<Note>), Fault> {
    let Some((Step { line, note, .. }, patch)) = history::pop(connection, from)? else {
        return Ok((None, None));
    };
    let back = patch.apply(connection)?;
    let Covered { tournament, has_older_rows, .. } = Covered::checked(connection)?;
    history::push(connection, to, line, &back)?;
    history::append(connection, kind, &note)?;
    Ok((Some(Changed { tournament, has_older_rows, line }), Some(note)))
}
