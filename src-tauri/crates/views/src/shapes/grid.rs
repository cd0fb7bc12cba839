//! Crosstables: team against team for a round robin, and round by round otherwise.

use std::collections::HashMap;

use language::{Language, say};
use serde::Serialize;
use tournament::{Attendance, Coded, Outcome, Standing, Standings, TeamId, TeamRound, Tournament};

use super::Ranked;
use crate::words::{self, joined};

/// Each team's line in its table. Places can be shared, so opponents are given by line.
type Lines = HashMap<TeamId, usize>;

/// The crosstable of one group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub ranked: Ranked,
    /// The squares' columns are the teams, by line, and not the rounds.
    pub by_opponent: bool,
    pub headings: Vec<String>,
    /// A line for each of the ranked rows.
    pub squares: Vec<Vec<Square>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Square {
    /// "2–1", "+wo" or "fri"; empty for a match that is yet to come.
    pub text: String,
    /// In a table by round: the opponent's line and the team's colour, "7v".
    pub detail: Option<String>,
    pub opponent: Option<TeamId>,
    /// What it was worth, if the square holds one round.
    #[ts(inline)]
    pub outcome: Option<Outcome>,
    /// The team against itself.
    pub blocked: bool,
}

/// Of every stage that the standings reach.
pub fn grids(language: Language, tournament: &Tournament, standings: &Standings) -> Vec<Grid> {
    let grids = tournament.tables_of_every_stage(standings).into_iter().map(|table| {
        let mut ranked = Ranked::of(language, tournament, &table);
        ranked.title = ranked.title.or(words::stage_name(language, tournament, table.stage));
        let lines: Lines = table.rows.iter().map(|row| row.team).zip(1..).collect();
        let (rows, by_opponent) = (table.rows.iter(), table.system.is_round_robin());
        let (headings, squares) = if by_opponent {
            let headings = (1..=lines.len()).map(|line| line.to_string());
            (headings.collect(), rows.map(|row| against_each(language, row, &lines)).collect())
        } else {
            let rounds = table.rows.first().into_iter().flat_map(|row| &row.rounds);
            // Where partners rotate, the partner says more than one of the two opponents.
            let other = |own: TeamId, had: &TeamRound| {
                if !tournament.rotates_partners() {
                    return had.attendance.opponent();
                }
                let meeting = tournament.round(had.round).ok()?.match_of(own)?;
                meeting.side(meeting.colour_of(own)?).find(|&id| id != own)
            };
            let line = |row: &Standing| {
                row.rounds
                    .iter()
                    .map(|round| in_round(language, round, other(row.team, round), &lines))
                    .collect()
            };
            let heading =
                |round: &TeamRound| say!(language, "crosstable-round", round = round.round);
            (rounds.map(heading).collect(), rows.map(line).collect())
        };
        Grid { ranked, by_opponent, headings, squares }
    });
    grids.collect()
}

/// How to read the squares.
pub fn grid_legend(language: Language, grids: &[Grid]) -> Vec<String> {
    let by_round = grids.iter().any(|grid| !grid.by_opponent);
    let mut squares = grids.iter().flat_map(|grid| &grid.squares).flatten();
    let deciders = squares.any(|square| square.text.ends_with('+'));
    let notes = [
        (by_round, "crosstable-legend-rounds"),
        (true, "crosstable-legend"),
        (deciders, "crosstable-legend-deciders"),
    ];
    notes.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| say!(language, id)).collect()
}

fn worth(round: &TeamRound) -> Option<Outcome> {
    round.attendance.worth().filter(|_| !round.annulled)
}

fn against_each(language: Language, row: &Standing, lines: &Lines) -> Vec<Square> {
    let mut squares = vec![Square::default(); lines.len()];
    squares[lines[&row.team] - 1].blocked = true;
    for round in &row.rounds {
        let opponent = round.attendance.opponent();
        if let Some(line) = opponent.and_then(|opponent| lines.get(&opponent)) {
            let square = &mut squares[line - 1];
            square.outcome = worth(round).filter(|_| square.text.is_empty());
            square.text = joined([Some(square.text.clone()), Some(words::cell(language, round))]);
            square.opponent = opponent;
        }
    }
    squares
}

fn in_round(
    language: Language,
    round: &TeamRound,
    opponent: Option<TeamId>,
    lines: &Lines,
) -> Square {
    let colour = match round.attendance {
        Attendance::Played { colour, .. } | Attendance::Playing { colour, .. } => colour.code(),
        _ => "none",
    };
    let line = opponent.and_then(|opponent| lines.get(&opponent));
    Square {
        text: words::cell(language, round),
        detail: line
            .map(|&line| say!(language, "crosstable-opponent", line = line, colour = colour)),
        opponent,
        outcome: worth(round),
        blocked: false,
    }
}
