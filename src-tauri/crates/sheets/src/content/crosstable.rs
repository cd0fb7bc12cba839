//! Crosstables: team against team for a round robin, and round by round otherwise.

use std::collections::HashMap;

use language::say;
use tournament::{Attendance, Coded, Standing, TeamId, TeamRound};

use super::standings::{Ranking, goes_by_points, points};
use super::{Source, joined};
use crate::table::{Cell, Column, Table, Value, row, without_empty_columns};
use crate::{SheetError, words};

/// Each team's line in its table. Places can be shared, so opponents are given by line.
type Lines = HashMap<TeamId, u32>;

impl Source<'_> {
    /// Of every stage so far.
    pub(super) fn crosstable(self) -> Result<Ranking, SheetError> {
        self.require_teams()?;
        let tournament = self.tournament;
        let standings = tournament.standings(self.selection.as_of())?;
        let last_stage = tournament.round(standings.after).map_or(0, |round| round.stage);
        let ranked: Vec<_> = (0..=last_stage)
            .flat_map(|stage| tournament.stage_tables(stage, standings.after))
            .collect();

        let mut notes = Vec::new();
        if ranked.iter().any(|table| !table.system.is_round_robin()) {
            notes.push(self.word("crosstable-legend-rounds"));
        }
        notes.push(self.word("crosstable-legend"));
        notes.extend(self.legend(&ranked));
        let tables = without_empty_columns(ranked.iter().map(|table| self.crossed(table)));
        Ok(Ranking {
            title: self.dated("crosstable-title", &standings),
            round: standings.after,
            tables,
            notes,
        })
    }

    fn crossed(self, ranked: &tournament::Table) -> Table {
        let language = self.language;
        let lines: Lines = ranked.rows.iter().map(|row| row.team).zip(1..).collect();
        let rounds = ranked.rows.iter().map(|row| &row.rounds).max_by_key(|rounds| rounds.len());
        let rounds: Vec<u32> = rounds.into_iter().flatten().map(|round| round.round).collect();
        let by_opponent = ranked.system.is_round_robin();
        let headings: Vec<String> = match by_opponent {
            true => (1..=lines.len()).map(|line| line.to_string()).collect(),
            false => rounds
                .iter()
                .map(|&round| say!(language, "crosstable-round", round = round))
                .collect(),
        };
        let mut columns = vec![
            Column::figures(self.word("crosstable-line")).quiet(),
            Column::names(self.word("word-team")).strong(),
        ];
        columns.extend(headings.into_iter().map(Column::squares));
        let totals = goes_by_points(ranked).then(|| self.point_columns(&ranked.tiebreaks));
        columns.extend(totals.into_iter().flatten());
        columns.push(Column::figures(self.word("word-place")).strong());

        let row =
            |(standing, line): (&Standing, u32)| {
                let mut row = row![line, self.tournament.name_of(standing.team)];
                if by_opponent {
                    row.extend(self.by_opponent(standing, &lines));
                } else {
                    let played =
                        |number: &u32| standing.rounds.iter().find(|round| round.round == *number);
                    row.extend(rounds.iter().map(|number| {
                        played(number).map(|round| self.by_round(round, &lines)).into()
                    }));
                }
                row.extend(points(standing).filter(|_| goes_by_points(ranked)));
                row.push(standing.rank.into());
                row
            };
        let title = words::table_title(language, self.tournament, ranked)
            .or_else(|| words::stage_name(language, self.tournament, ranked.stage));
        Table { title, columns, rows: ranked.rows.iter().zip(1..).map(row).collect() }
    }

    fn by_opponent(self, standing: &Standing, lines: &Lines) -> Vec<Cell> {
        let mut meetings = vec![Vec::new(); lines.len()];
        for round in &standing.rounds {
            if let Some(&line) =
                round.attendance.opponent().and_then(|opponent| lines.get(&opponent))
            {
                meetings[line as usize - 1].push(Some(words::cell(self.language, round)));
            }
        }
        let mut cells: Vec<Cell> =
            meetings.into_iter().map(|scores| joined(scores).into()).collect();
        cells[lines[&standing.team] as usize - 1] = Value::Blocked.into();
        cells
    }

    fn by_round(self, round: &TeamRound, lines: &Lines) -> Cell {
        let colour = match round.attendance {
            Attendance::Played { colour, .. } | Attendance::Playing { colour, .. } => colour.code(),
            _ => "none",
        };
        let line = round.attendance.opponent().and_then(|opponent| lines.get(&opponent));
        let opponent = line
            .map(|&line| say!(self.language, "crosstable-opponent", line = line, colour = colour));
        Cell::from(words::cell(self.language, round)).with_detail(opponent)
    }
}
