//! What phones have reported, as the arbiter sees it.

use chrono::NaiveTime;
use language::say;
use serde::Serialize;
use tournament::{Colour, Match, MatchKey, MatchResult, Round};

use crate::Context;
use crate::result::{Reading, read};

/// A result that a phone has sent, and that the arbiter has yet to accept.
pub struct WaitingReport<'a> {
    pub id: u32,
    pub key: MatchKey,
    /// On the hall's clock.
    pub time: NaiveTime,
    pub result: &'a MatchResult,
    /// The sides whose pages it has come from, and `None` for a slip.
    pub sides: &'a [Option<Colour>],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct ReportView {
    pub id: u32,
    pub time: String,
    pub reading: Reading,
    /// Why it must not be accepted unread: it lacks what a ruling gave.
    pub warning: Option<String>,
    /// "Bara från Tornen", if neither a slip nor the other team's phone says the same.
    pub one_sided: Option<String>,
}

pub(super) fn of(
    cx: Context,
    all: &[WaitingReport],
    round: &Round,
    meeting: &Match,
) -> Vec<ReportView> {
    let reports = all.iter().filter(|report| report.key == round.key(meeting));
    let read = |report: &&WaitingReport| read(cx, round, meeting, report.result.clone()).ok();
    let reports: Vec<_> = reports.filter_map(|own| Some((own, read(&own)?))).collect();
    let views = reports.iter().map(|(report, reading)| {
        let agreeing = reports.iter().filter(|(_, other)| agree(reading, other));
        let mut sides = agreeing.flat_map(|(other, _)| other.sides.iter().copied());
        let only = sides.next().filter(|&first| sides.all(|other| other == first)).flatten();
        let team = only.map(|side| cx.tournament.name_of_side(meeting.side(side)));
        ReportView {
            id: report.id,
            time: say!(cx, "report-at", time = cx.time(report.time)),
            reading: reading.clone(),
            warning: (!meeting.keeps_rulings(report.result))
                .then(|| say!(cx, "report-lacks-ruling")),
            one_sided: team.map(|team| say!(cx, "report-one-sided", team = team)),
        }
    });
    views.collect()
}

/// Whether they have the same winner and score. Games that add up to the same are no dispute.
fn agree(one: &Reading, other: &Reading) -> bool {
    let [a, b] = [&one.verdict, &other.verdict];
    (a.winner, a.points, &a.deciders) == (b.winner, b.points, &b.deciders)
}

pub(super) fn differ(reports: &[ReportView]) -> bool {
    reports.windows(2).any(|two| !agree(&two[0].reading, &two[1].reading))
}

pub(super) fn undisputed(reports: &[ReportView]) -> Option<u32> {
    reports
        .iter()
        .find(|report| report.warning.is_none())
        .filter(|_| !differ(reports))
        .map(|report| report.id)
}
