//! What a change did or why it was refused, and the history of changes.

use chrono::{DateTime, Utc};
use serde::Serialize;
use tournament::EntrantId;

use crate::HistoryLine;
use crate::{Failure, Outcome};

/// Every command that makes a change and has no object of its own.
#[derive(Serialize)]
struct Change<'a> {
    summary: &'a str,
    notices: &'a [String],
    /// The `id` of the team that was added, which has no number before the draw.
    team: Option<EntrantId>,
    /// The round that was paired.
    paired: Option<u32>,
    /// Whose place the change moved.
    places: Vec<Moved<'a>>,
    /// A correction changes who should have gone through to this round.
    misplaced: Option<Misplaced<'a>>,
    /// The waiting matches that the change gave a table.
    sent: Vec<Sent>,
}

#[derive(Serialize)]
struct Sent {
    table: u32,
    at_table: u32,
}

#[derive(Serialize)]
struct Moved<'a> {
    name: &'a str,
    from: u32,
    to: u32,
}

#[derive(Serialize)]
struct Misplaced<'a> {
    round: u32,
    message: &'a str,
}

pub fn change(outcome: &Outcome) -> impl Serialize {
    let places = outcome.places.iter();
    let misplaced = outcome.misplaced.as_ref();
    Change {
        summary: &outcome.summary,
        notices: &outcome.notices,
        team: outcome.team,
        paired: outcome.paired,
        places: places.map(|one| Moved { name: &one.name, from: one.from, to: one.to }).collect(),
        misplaced: misplaced.map(|one| Misplaced { round: one.round, message: &one.message }),
        sent: outcome
            .calls
            .iter()
            .map(|one| Sent { table: one.number, at_table: one.table })
            .collect(),
    }
}

/// `chock history`.
#[derive(Serialize)]
struct History<'a> {
    /// Oldest first.
    history: Vec<Line<'a>>,
}

#[derive(Serialize)]
struct Line<'a> {
    at: DateTime<Utc>,
    /// The same moment on this computer's clock, in words.
    date: &'a str,
    time: &'a str,
    /// `did`, `undid` or `redid`.
    kind: &'a str,
    /// What kind of change it was, such as `paired`.
    code: &'a str,
    text: &'a str,
    /// The helper who made the change.
    helper: Option<&'a str>,
}

pub fn history(lines: &[HistoryLine]) -> impl Serialize {
    let history = lines.iter().map(|line| Line {
        at: line.at,
        date: &line.date,
        time: &line.time,
        kind: line.kind,
        code: &line.code,
        text: &line.text,
        helper: line.helper.as_deref(),
    });
    History { history: history.collect() }
}

/// What `/api` answers with status 404.
#[derive(Serialize)]
struct Refused<'a> {
    error: Cause<'a>,
}

#[derive(Serialize)]
struct Cause<'a> {
    code: &'a str,
    message: &'a str,
}

pub fn refused(failure: &Failure) -> impl Serialize {
    Refused { error: Cause { code: &failure.code, message: &failure.message } }
}
