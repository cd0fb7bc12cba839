//! The squares of a crosstable: team against team for a round robin, and round by round otherwise.

use std::collections::HashMap;

use language::say;
use serde::Serialize;
use tournament::{Attendance, Coded, EntrantId, GroupStandings, Outcome, Standing, TeamRound};

use crate::Context;
use crate::words::joined;

/// Each team's line in its table. Places can be shared, so opponents are given by line.
type Lines = HashMap<EntrantId, usize>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Square {
    /// "2–1", "+wo" or "fri"; empty for a match that is yet to come.
    pub text: String,
    /// In a table by round: the opponent's line and the team's colour, "7v".
    pub detail: Option<String>,
    pub opponent: Option<EntrantId>,
    /// What it was worth, if the square holds one round.
    #[ts(inline)]
    pub outcome: Option<Outcome>,
    /// The team against itself.
    pub blocked: bool,
}

/// The headings of the table's squares, and a line of squares for each of its rows.
pub(super) fn of(cx: Context, table: &GroupStandings) -> (Vec<String>, Vec<Vec<Square>>) {
    let lines: Lines = table.rows.iter().map(|row| row.team).zip(1..).collect();
    let rows = table.rows.iter();
    if table.system.is_round_robin() {
        let headings = (1..=lines.len()).map(|line| line.to_string());
        return (headings.collect(), rows.map(|row| against_each(cx, row, &lines)).collect());
    }
    let rounds = table.rows.first().into_iter().flat_map(|row| &row.rounds);
    let headings = rounds.map(|had| say!(cx, "crosstable-round", round = had.round));
    let line =
        |row: &Standing| row.rounds.iter().map(|had| in_round(cx, row.team, had, &lines)).collect();
    (headings.collect(), rows.map(line).collect())
}

/// The player's partner in a round. A team has none.
pub(super) fn partner_of(cx: Context, round: u32, own: EntrantId) -> Option<EntrantId> {
    let meeting = cx.tournament.round(round).ok().filter(|_| cx.alone())?.match_of(own)?;
    meeting.side(meeting.colour_of(own)?).find(|&id| id != own)
}

/// The outcome that a round counts as, unless it is annulled.
pub(super) fn worth(round: &TeamRound) -> Option<Outcome> {
    round.attendance.worth().filter(|_| !round.annulled)
}

fn against_each(cx: Context, row: &Standing, lines: &Lines) -> Vec<Square> {
    let mut squares = vec![Square::default(); lines.len()];
    squares[lines[&row.team] - 1].blocked = true;
    for round in &row.rounds {
        let opponent = round.attendance.opponent();
        if let Some(line) = opponent.and_then(|opponent| lines.get(&opponent)) {
            let square = &mut squares[line - 1];
            square.outcome = worth(round).filter(|_| square.text.is_empty());
            square.text = joined([Some(square.text.clone()), Some(cx.cell(round))]);
            square.opponent = opponent;
        }
    }
    squares
}

fn in_round(cx: Context, own: EntrantId, round: &TeamRound, lines: &Lines) -> Square {
    // Where partners rotate, the square names the partner, who says more than one of two opponents.
    let opponent = partner_of(cx, round.round, own).or(round.attendance.opponent());
    let colour = match round.attendance {
        Attendance::Played { colour, .. } | Attendance::Playing { colour, .. } => colour.code(),
        Attendance::Walkover { .. }
        | Attendance::Bye { .. }
        | Attendance::FreeRound
        | Attendance::Rest { .. }
        | Attendance::Absent { .. } => "none",
    };
    let line = opponent.and_then(|opponent| lines.get(&opponent));
    Square {
        text: cx.cell(round),
        detail: line.map(|&line| say!(cx, "crosstable-opponent", line = line, colour = colour)),
        opponent,
        outcome: worth(round),
        blocked: false,
    }
}
