//! Taking back one change while later ones stay, as is needed when several people work at once.

use language::Language;
use serde::Serialize;
use store::{Kind, Step};
use views::Context;

use crate::clock::now;
use crate::history_entry::{self, HistoryEntry, Signature, describe_line};
use crate::{Error, Outcome, Session};

/// How many changes back one's own latest is looked for.
const REACH: u32 = 200;
/// The codes of the changes that make or remove rounds. Only undo takes those back.
const OF_ROUNDS: [&str; 2] = ["paired", "taken-back"];
/// The codes of the other changes that go by who is here and by the results so far.
const BUILT_ON_ALL: [&str; 6] = [
    "teams-formed",
    "match-added",
    "teams-swapped",
    "playoff",
    "prize-revealed",
    "prizes-revealed",
];

/// A change that can be named to [`Command::Revert`](crate::Command::Revert).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Revertible {
    #[ts(type = "number")]
    pub line: i64,
    pub text: String,
    /// It took another change back, so to undo it is to redo that one.
    pub is_revert: bool,
}

/// What the desk can undo when the latest change is a helper's, or a revert.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct UndoChoices {
    pub latest: Option<Revertible>,
    /// The desk's own latest change, unless a later one rests on it.
    pub own: Option<Revertible>,
}

impl Revertible {
    pub(crate) fn of(step: &Step, language: Language) -> Self {
        let text = history_entry::describe(language, &step.note);
        Self { line: step.line, text, is_revert: history_entry::reverted(&step.note).is_some() }
    }
}

impl Session {
    /// The line of the change that undo would take back.
    pub fn undo_line(&self) -> Option<i64> {
        self.store.undo_line()
    }

    pub fn undo_choices(&self, language: Language) -> Result<UndoChoices, Error> {
        let latest = self.store.latest_steps(1)?.pop();
        let own = match self.latest_by(None)? {
            Some((step, cancelled)) => self.store.without(step.line, &cancelled)?.map(|_| step),
            None => None,
        };
        let [latest, own] = [latest, own].map(|step| Some(Revertible::of(&step?, language)));
        Ok(UndoChoices { latest, own })
    }

    /// The latest change of the helper with this id, or of the desk, unless a later one plainly rests
    /// on it.
    pub(crate) fn latest_by(
        &self,
        helper: Option<&str>,
    ) -> Result<Option<(Step, Vec<i64>)>, Error> {
        self.find_step(|step| Signature::id_in(&step.note) == helper)
    }

    /// The latest step that still holds and `fits`, with the later lines that cancel each other out.
    fn find_step(&self, fits: impl Fn(&Step) -> bool) -> Result<Option<(Step, Vec<i64>)>, Error> {
        let (mut reverts, mut cancelled, mut is_built_on) = (Vec::new(), Vec::new(), false);
        for step in self.store.latest_steps(REACH)? {
            let code = step.note["code"].as_str().unwrap_or_default();
            if code == "reverted" {
                reverts.extend(step.note["line"].as_i64().map(|line| [line, step.line]));
            } else if let Some(pair) = reverts.iter().find(|[line, _]| *line == step.line) {
                cancelled.extend(pair);
            } else if fits(&step) {
                let is_free = !OF_ROUNDS.contains(&code) && (!is_built_on || code == "paid");
                return Ok(is_free.then_some((step, cancelled)));
            } else {
                is_built_on |= OF_ROUNDS.contains(&code) || BUILT_ON_ALL.contains(&code);
            }
        }
        Ok(None)
    }

    /// Undoes the latest change: the one at `line`, or with none, one that is plainly the desk's to
    /// undo. A revert is not, since a second Ctrl+Z would then put back what the first took away.
    pub(crate) fn undo(&mut self, line: Option<i64>, language: Language) -> Result<Outcome, Error> {
        let note = self.store.undo_if(|step| {
            let latest = Revertible::of(step, language);
            match line {
                Some(line) if line != step.line => Err(Error::ChangedMeanwhile),
                None if latest.is_revert || Signature::id_in(&step.note).is_some() => {
                    Err(Error::HelpersChange { what: latest.text })
                }
                _ => Ok(()),
            }
        });
        Ok(Outcome::saying(describe_line(
            language,
            Kind::Undid,
            &note?.ok_or(Error::NothingToUndo)?,
        )))
    }

    /// Takes the change at `line` back by a new change. The desk's very latest is simply undone.
    pub(crate) fn revert(
        &mut self,
        line: i64,
        by: Option<&Signature>,
        language: Language,
    ) -> Result<Outcome, Error> {
        self.refresh()?;
        let found = match by {
            None if self.undo_line() == Some(line) => return self.undo(Some(line), language),
            None => self.find_step(|step| step.line == line)?,
            Some(helper) => self.latest_by(Some(&helper.id))?.filter(|own| own.0.line == line),
        };
        let (step, cancelled) = found.ok_or(Error::CannotRevert)?;
        let without = self.store.without(line, &cancelled)?.ok_or(Error::CannotRevert)?;
        let (seen, now) = (self.tournament().clone(), now().to_utc());
        let called_back = without.called_back(&seen, now).ok_or(Error::CannotRevert)?;
        let entry = HistoryEntry::Reverted { line, what: step.note };
        self.store.change_back(Some(line), |before, after| {
            if *before != seen {
                return Err(Error::ChangedMeanwhile);
            }
            *after = without;
            let note = Signature::put_on(entry.note(), by);
            let cautions = [called_back, after.sync_seating(before, now)].concat();
            let outcome =
                Outcome::of(Context::new(language, after), before, &entry, &note, cautions);
            Ok((note, outcome))
        })
    }
}
