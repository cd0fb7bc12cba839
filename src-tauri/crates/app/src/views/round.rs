//! A round with the reports that wait.

use chrono::Local;
use language::Language;
use store::Slips;
use views::{Context, RoundView, WaitingReport};

use crate::{Error, Session};

impl Session {
    /// The latest round unless one is named.
    pub fn round(&self, number: Option<u32>, language: Language) -> Result<RoundView, Error> {
        round_view(self.context(language), self.store.slips(), number)
    }
}

pub fn round_view(cx: Context, slips: &Slips, number: Option<u32>) -> Result<RoundView, Error> {
    let waiting = slips.reports().iter().map(|report| WaitingReport {
        id: report.id,
        key: report.key,
        time: report.at.with_timezone(&Local).time(),
        result: &report.result,
        sides: &report.sides,
    });
    Ok(RoundView::of(cx, &waiting.collect::<Vec<_>>(), number)?)
}
