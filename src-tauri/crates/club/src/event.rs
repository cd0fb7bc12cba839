//! The event in one file, and what tells it from its copies.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::NaiveDate;
use store::{FileSummary, HistorySpan};
use tournament::Name;
use tournament::season::EventRecord;

#[derive(Clone, Debug)]
pub struct Event {
    pub(crate) path: PathBuf,
    pub(crate) id: String,
    pub(crate) record: Arc<EventRecord>,
    /// The record of an open-ended evening, once it is taken to be over.
    if_ended: Option<Arc<EventRecord>>,
    pub(crate) history: HistorySpan,
    pub(crate) progress: Progress,
}

/// How far a copy has been played, which decides the one that counts. Fields compare in order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Progress {
    finished: bool,
    results: usize,
    rounds: u32,
    changed: String,
    changes: i64,
}

impl Event {
    pub fn of(path: &Path, FileSummary { id, tournament, history }: FileSummary) -> Self {
        let if_ended = EventRecord::if_ended(&tournament, path.display().to_string()).map(Arc::new);
        let record = EventRecord::of(&tournament, path.display().to_string());
        let progress = Progress {
            finished: record.finished,
            results: tournament.results_from(1),
            rounds: tournament.paired_rounds(),
            changed: history.edited.clone(),
            changes: history.lines,
        };
        Self { path: path.to_owned(), id, record: Arc::new(record), if_ended, history, progress }
    }

    /// Whether a restore in `copy` discarded this state, and nobody has changed this file since.
    pub(crate) fn is_given_up_by(&self, copy: &Self) -> bool {
        match store::is_put_aside(&self.path) && !store::is_put_aside(&copy.path) {
            true => self.history.changed <= copy.history.changed,
            // A backup may have been restored only to be looked at, so it must have been played on.
            false => {
                let HistorySpan { restored, edited, .. } = &copy.history;
                let is_played_on = copy.record.finished && restored < edited;
                is_played_on && self.date() == copy.date() && self.history.changed < *restored
            }
        }
    }

    /// The record that counts. An open-ended evening is over once its date has passed, or one of
    /// the `others` in its series has been played after it.
    pub(crate) fn record_on(&self, today: NaiveDate, others: &[Self]) -> Arc<EventRecord> {
        let series = |event: &Self| Name::key(&event.record.settings.series);
        let is_later = |other: &Self| match self.date().zip(other.date()) {
            Some((own, date)) if own != date => own < date,
            _ => self.history.changed < other.history.created,
        };
        let follows = |other: &Self| {
            other.progress.results > 0 && is_later(other) && series(other) == series(self)
        };
        let is_over = || self.date().is_some_and(|date| date < today) || others.iter().any(follows);
        self.if_ended.as_ref().filter(|_| is_over()).unwrap_or(&self.record).clone()
    }

    pub(crate) fn date(&self) -> Option<NaiveDate> {
        self.record.settings.date
    }

    /// Whether both are finished, with the same teams in the same places and with the same scores.
    pub(crate) fn ended_like(&self, other: &Self) -> bool {
        let table = |event: &Self| {
            let entrants = event.record.entrants.iter();
            Vec::from_iter(entrants.map(|one| (one.name.clone(), one.place, one.score)))
        };
        self.record.finished && table(self) == table(other)
    }
}
