//! Crosstables as tables.

use tournament::Standing;

use super::Source;
use super::standings::{Ranking, points};
use crate::SheetError;
use crate::shapes::{self, Grid, Square};
use crate::table::{Cell, Column, Table, Value, row, without_empty_columns};

impl Source<'_> {
    /// Of every stage so far.
    pub(super) fn crosstable(self) -> Result<Ranking, SheetError> {
        self.require_teams()?;
        let (tournament, language) = (self.tournament, self.language);
        let standings = tournament.standings(self.selection.as_of())?;
        let grids = shapes::grids(language, tournament, &standings);
        let legend = self.legend(grids.iter().map(|grid| &grid.ranked));
        Ok(Ranking {
            title: shapes::dated(language, "crosstable-title", &standings),
            round: standings.after,
            notes: [shapes::grid_legend(language, &grids), legend].concat(),
            tables: without_empty_columns(grids.into_iter().map(|grid| self.crossed(grid))),
        })
    }

    fn crossed(self, grid: Grid) -> Table {
        let Grid { ranked, headings, squares, .. } = grid;
        let mut columns = vec![
            Column::figures(self.word("crosstable-line")).quiet(),
            Column::names(self.word("word-team")).strong(),
        ];
        columns.extend(headings.into_iter().map(Column::squares));
        let before_points = columns.len();
        columns.extend(self.point_columns(&ranked));
        columns.push(Column::figures(self.word("word-place")).strong());

        let row = |((standing, squares), line): ((&Standing, Vec<Square>), u32)| {
            let mut row = row![line, self.tournament.name_of(standing.team)];
            row.extend(squares.into_iter().map(|square| match square {
                Square { blocked: true, .. } => Value::Blocked.into(),
                Square { text, detail, .. } => Cell::from(text).with_detail(detail),
            }));
            row.resize(before_points, Cell::default());
            row.extend(points(&ranked, standing));
            row.push(standing.rank.into());
            row
        };
        let rows = ranked.rows.iter().zip(squares).zip(1..).map(row).collect();
        Table { title: ranked.title, columns, rows }
    }
}
