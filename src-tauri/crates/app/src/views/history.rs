//! Every change, with its time.

use chrono::{DateTime, Local, Utc};
use language::Language;
use serde::Serialize;
use tournament::Coded;

use crate::{Error, Session, history_entry};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct HistoryLine {
    pub at: DateTime<Utc>,
    /// The same moment on this computer's clock, in words.
    pub date: String,
    pub time: String,
    /// `did`, `undid` or `redid`.
    pub kind: &'static str,
    /// What kind of change it was, such as `paired`; the same in every language.
    pub code: String,
    pub text: String,
    /// The name of the helper who made the change.
    pub helper: Option<String>,
}

impl Session {
    /// Oldest first.
    pub fn history(&self, language: Language) -> Result<Vec<HistoryLine>, Error> {
        let lines = self.store.history()?.into_iter().map(|line| {
            let local = line.at.with_timezone(&Local);
            HistoryLine {
                at: line.at,
                date: language.date(local.date_naive()),
                time: language.time(local.time()),
                kind: line.kind.code(),
                code: line.note["code"].as_str().unwrap_or_default().to_owned(),
                text: history_entry::describe_line(language, line.kind, &line.note),
                helper: history_entry::Signature::name_in(&line.note).map(str::to_owned),
            }
        });
        Ok(lines.collect())
    }
}
