//! A round with the reports that wait.

use chrono::Local;
use language::Language;
use store::Report;
use views::{Context, RoundView, WaitingReport};

use crate::{Error, Session};

impl Session {
    /// The latest round unless one is named.
    pub fn round(&self, number: Option<u32>, language: Language) -> Result<RoundView, Error> {
        round(self.context(language), self.store.reports(), number)
    }
}

pub(crate) fn round(
    cx: Context,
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
