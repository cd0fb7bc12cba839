//! The rounds and breaks of the evening, a line each.

use chrono::{DurationRound, NaiveTime, TimeDelta};
use language::say;
use serde::Serialize;
use tournament::{Break, PlannedRound, Timetable, Tournament};

use super::Now;
use crate::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum LineKind {
    Round,
    Break,
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct TimetableLine {
    pub kind: LineKind,
    /// The round, or the one that a break or the end follows.
    pub round: u32,
    /// "Rond 1", "Final", "Paus" or "Slut".
    pub label: String,
    /// "18.00", or nothing where it is not known.
    pub time: String,
    #[serde(skip)]
    pub at: Option<NaiveTime>,
    /// How long it takes.
    pub minutes: Option<u32>,
    /// "25 min", or "45 min · 1 match väntar på bord".
    pub detail: String,
    /// It is over.
    pub past: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct TimetableView {
    /// Empty while the number of rounds is not known.
    pub lines: Vec<TimetableLine>,
    /// The times are those that the evening has had and is heading for, and not its plan.
    pub live: bool,
    /// What the times are reckoned from, or what is missing for there to be any.
    pub basis: String,
    /// What does not work out.
    pub warnings: Vec<String>,
    /// A break to add, for the organiser to adjust.
    pub suggested_break: Option<Break>,
}

/// A round with when it begins and ends, and how many minutes that is.
type Span = (PlannedRound, [Option<NaiveTime>; 2], Option<u32>);

impl TimetableView {
    /// The timetable by the plan alone, as an invitation has it. The lines have no times without a
    /// start.
    pub fn planned(cx: Context) -> Self {
        let tournament = cx.tournament;
        let settings = &tournament.settings;
        let Some(plan) = tournament.timetable() else {
            let basis = say!(cx, "timetable-unknown", open = tournament.is_open_ended());
            return Self {
                basis,
                suggested_break: tournament.suggested_break(0),
                ..Self::default()
            };
        };
        let at = |offset: u32| Some(settings.start?.time() + TimeDelta::minutes(offset.into()));
        let spans = plan.offsets().map(|(offset, &round)| {
            (round, [at(offset), at(offset + round.minutes)], Some(round.minutes))
        });
        let mut view = Self::of_spans(cx, spans.collect());
        view.basis = say!(cx, "timetable-planned", start = settings.start.is_some());
        let overrun = overrun(cx, plan.minutes_after(0)).map(|overrun| {
            let undecided =
                (!tournament.has_chosen_format()).then(|| say!(cx, "timetable-undecided"));
            let sentences = [undecided.unwrap_or(overrun)].into_iter();
            Vec::from_iter(sentences.chain(more_tables(cx, Tournament::timetable))).join(" ")
        });
        view.warnings.splice(..0, overrun);
        view
    }

    /// The timetable by the forecast while the evening runs, and otherwise by the plan.
    pub fn of(cx: Context, now: Now) -> Self {
        let Some(forecast) = cx.tournament.forecast(now) else {
            return Self::planned(cx);
        };
        let spans = forecast.rounds.iter().map(|timed| {
            let [begins, ends] =
                [timed.begins, timed.ends].map(|at| at?.duration_trunc(TimeDelta::minutes(1)).ok());
            let minutes = begins.zip(ends).map(|(begins, ends)| (ends - begins).num_minutes());
            let clock = [begins, ends].map(|at| Some(at?.with_timezone(now.offset()).time()));
            (timed.round, clock, minutes.and_then(|minutes| minutes.try_into().ok()))
        });
        let mut view = Self::of_spans(cx, spans.collect());
        view.live = true;
        view.basis = say!(cx, "timetable-live", timed = forecast.pace.is_some());
        view
    }

    fn of_spans(cx: Context, spans: Vec<Span>) -> Self {
        let tournament = cx.tournament;
        let (complete, last) = (tournament.complete_rounds(), spans.len() as u32);
        let line =
            |kind, round: u32, label, at: Option<NaiveTime>, minutes: Option<u32>| TimetableLine {
                kind,
                round,
                label,
                time: at.map(|at| cx.time(at)).unwrap_or_default(),
                at,
                minutes,
                detail: minutes.map(|minutes| cx.duration(minutes)).unwrap_or_default(),
                past: round + u32::from(kind == LineKind::Break) <= complete,
            };
        let mut lines = Vec::new();
        for (round, [begins, ends], minutes) in spans {
            let label = match round.knockout {
                Some(name) => cx.describe("knockout", &name),
                None => say!(cx, "round-n", round = round.number),
            };
            let mut own = line(LineKind::Round, round.number, label, begins, minutes);
            let waiting = tournament.settings.tables.map_or(0, |n| round.matches.saturating_sub(n));
            if waiting > 0 {
                own.detail = say!(cx, "timetable-waiting", time = &own.detail, count = waiting);
            }
            lines.push(own);
            if round.pause > 0 {
                let label = say!(cx, "timetable-break");
                lines.push(line(LineKind::Break, round.number, label, ends, Some(round.pause)));
            } else if round.number == last && ends.is_some() {
                lines.push(line(LineKind::End, last, say!(cx, "timetable-end"), ends, None));
            }
        }
        Self {
            lines,
            warnings: idle_breaks(cx, last).collect(),
            suggested_break: tournament.suggested_break(last),
            ..Self::default()
        }
    }
}

/// The warning for each break that an evening of `last` rounds never gets to.
pub(crate) fn idle_breaks(cx: Context, last: u32) -> impl Iterator<Item = String> {
    let idle = cx.tournament.settings.breaks.iter().filter(move |pause| pause.after >= last);
    idle.map(move |pause| say!(cx, "timetable-idle-break", round = pause.after, last = last))
}

/// What more tables would save, if matches have to wait for one.
pub(crate) fn more_tables(
    cx: Context,
    plan: impl Fn(&Tournament) -> Option<Timetable>,
) -> Option<String> {
    let (count, minutes) = cx.tournament.more_tables(plan)?;
    Some(say!(cx, "timetable-more-tables", count = count, time = cx.duration(minutes)))
}

/// The warning that a plan of so many minutes does not fit between the start and the end.
pub(crate) fn overrun(cx: Context, minutes: u32) -> Option<String> {
    let over =
        minutes.checked_sub(cx.tournament.settings.minutes_allowed()?).filter(|&over| over > 0)?;
    let end = cx.time(cx.tournament.settings.end?.time());
    Some(say!(cx, "timetable-overrun", over = cx.duration(over), end = end))
}
