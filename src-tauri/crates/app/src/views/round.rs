//! A round with the reports that wait, and how an entry would be read.

use chrono::Local;
use language::Language;
use store::Report;
use tournament::{MatchKey, Refusal};
use views::{Reading, RoundView, WaitingReport, Words};

use crate::{Error, Given, Session};

impl Session {
    /// The latest round unless one is named.
    pub fn round(&self, number: Option<u32>, language: Language) -> Result<RoundView, Error> {
        round(self.words(language), self.store.reports(), number)
    }
}

pub(crate) fn round(
    cx: Words,
    reports: &[Report],
    number: Option<u32>,
) -> Result<RoundView, Error> {
    let waiting = reports.iter().map(|report| WaitingReport {
        id: report.id,
        key: report.key,
        time: report.at.with_timezone(&Local).time(),
        result: &report.result,
    });
    Ok(RoundView::of(cx, &waiting.collect::<Vec<_>>(), number)?)
}

/// What this entry would mean for the match, or why it cannot be. Nothing is saved.
pub(crate) fn reading(cx: Words, key: MatchKey, given: Given) -> Result<Reading, Error> {
    let (round, meeting) = cx.tournament.find_match(key)?;
    let result = (given.read(meeting, cx.tournament.match_rules(round)))
        .map_err(|problem| Refusal::BadResult { table: meeting.number, problem })?;
    Ok(Reading::of(cx, key, result)?)
}
