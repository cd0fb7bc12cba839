//! What phones have reported, as the arbiter sees it.

use chrono::NaiveTime;
use language::say;
use serde::Serialize;
use tournament::{Match, MatchKey, MatchResult, Round};

use crate::Context;
use crate::result::{Reading, read};

/// A result that a phone has sent, and that the arbiter has yet to accept.
pub struct WaitingReport<'a> {
    pub id: u32,
    pub key: MatchKey,
    /// On the hall's clock.
    pub time: NaiveTime,
    pub result: &'a MatchResult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct ReportView {
    pub id: u32,
    pub time: String,
    pub reading: Reading,
    /// Why it must not be accepted unread: it lacks what a ruling gave.
    pub warning: Option<String>,
}

pub(super) fn of(
    cx: Context,
    all: &[WaitingReport],
    round: &Round,
    meeting: &Match,
) -> Vec<ReportView> {
    let reports = all.iter().filter(|report| report.key == round.key(meeting));
    let views = reports.filter_map(|report| {
        let time = cx.time(report.time);
        let reading = read(cx, round, meeting, report.result.clone()).ok()?;
        Some(ReportView {
            id: report.id,
            time: say!(cx, "report-at", time = time),
            reading,
            warning: (!meeting.keeps_rulings(report.result))
                .then(|| say!(cx, "report-lacks-ruling")),
        })
    });
    views.collect()
}

/// Whether they differ in the winner or the score. Games that add up to the same are no dispute.
pub(super) fn differ(reports: &[ReportView]) -> bool {
    reports.windows(2).any(|two| {
        let [a, b] = [0, 1].map(|index| &two[index].reading.verdict);
        (a.winner, a.points, &a.deciders) != (b.winner, b.points, &b.deciders)
    })
}

pub(super) fn undisputed(reports: &[ReportView]) -> Option<u32> {
    reports
        .iter()
        .find(|report| report.warning.is_none())
        .filter(|_| !differ(reports))
        .map(|report| report.id)
}
