//! Standings with their tie-breaks, for the whole field or one category.

use std::collections::BTreeSet;

use language::say;
use tournament::{Category, Standing, TieBreak};

use super::{Content, Source, clubs_of};
use crate::SheetError;
use crate::layout::{Body, Tables};
use crate::shapes::{self, Heading, Ranked};
use crate::table::{Cell, Column, Table, Value, row, without_empty_columns};

/// Ranked tables, the same on paper and in exports.
pub(super) struct Ranking {
    pub title: String,
    pub round: u32,
    pub tables: Vec<Table>,
    pub notes: Vec<String>,
}

impl Ranking {
    pub(super) fn on_paper(self) -> Content {
        let least = if self.tables.iter().any(Table::is_grid) { 8 } else { 10 };
        let body = Body::Tables(Tables::new(self.tables, least..=14));
        Content { notes: self.notes, ..Content::new(self.title, self.round, body) }
    }
}

impl<'a> Source<'a> {
    pub(super) fn standings(self) -> Result<Ranking, SheetError> {
        self.require_teams()?;
        let (tournament, language, category) = (self.tournament, self.language, self.category()?);
        let standings = tournament.standings(self.selection.as_of())?;
        let rankings = shapes::rankings(language, tournament, &standings, category);
        if let Some(category) = category.filter(|_| rankings.iter().all(|one| one.rows.is_empty()))
        {
            return Err(SheetError::EmptyCategory { name: category.name.clone() });
        }
        let (mut notes, legend) =
            (vec![self.word("standings-legend-record")], self.legend(&rankings));
        notes.extend((!legend.is_empty()).then(|| self.word("standings-legend-order")));
        let tables = rankings.iter().map(|ranked| self.ranked(ranked, standings.after));
        Ok(Ranking {
            title: shapes::dated(language, "standings-title", &standings),
            round: standings.after,
            tables: without_empty_columns(tables),
            notes: [notes, legend].concat(),
        })
    }

    /// The category that was asked for, if any.
    pub(super) fn category(self) -> Result<Option<&'a Category>, SheetError> {
        let name = self.selection.category.as_deref();
        name.map(|name| shapes::category(self.tournament, name)).transpose()
    }

    fn ranked(self, ranked: &Ranked, after: u32) -> Table {
        let mut columns = vec![
            Column::figures(self.word("word-place")).strong(),
            Column::teams(self.language),
            Column::names(self.word("word-club")).quiet(),
            Column::centred(self.word("column-remark")),
        ];
        columns.extend(["won", "drawn", "lost"].map(|what| {
            let [short, full] =
                ["", "-full"].map(|form| self.word(&format!("column-{what}{form}")));
            Column::figures(short).short_for(full).quiet()
        }));
        columns.extend(self.point_columns(ranked));
        let row = |standing: &Standing| {
            let clubs = self.tournament.team(standing.team).ok().map(clubs_of);
            let remark = shapes::remark(self.language, self.tournament, standing, after);
            let mut row = row![
                standing.rank,
                self.team_cell(standing.team),
                clubs,
                remark.map(Value::Remark)
            ];
            row.extend(standing.record().map(|count| Cell::from(count as u32)));
            row.extend(points(ranked, standing));
            row
        };
        Table { title: ranked.title.clone(), columns, rows: ranked.rows.iter().map(row).collect() }
    }

    /// The headings of [`points`].
    pub(super) fn point_columns(self, ranked: &Ranked) -> impl Iterator<Item = Column> {
        self.criteria(ranked).enumerate().map(move |(index, tiebreak)| {
            let Heading { short, name, .. } = Heading::of(self.language, tiebreak);
            let column = Column::figures(short).short_for(name);
            if index == 0 { column.strong() } else { column }
        })
    }

    /// What the headings of the points mean, in the order that they apply. A tie-break that
    /// separated nobody has no column, but keeps its place in the order.
    pub(super) fn legend<'r>(self, rankings: impl IntoIterator<Item = &'r Ranked>) -> Vec<String> {
        let criteria = rankings.into_iter().flat_map(|ranked| self.criteria(ranked));
        let mut listed = BTreeSet::new();
        let entry = |tiebreak| {
            let Heading { short, name, meaning, .. } = Heading::of(self.language, tiebreak);
            say!(self.language, "standings-legend", short = short, name = name, meaning = meaning)
        };
        criteria.filter(|&tiebreak| listed.insert(tiebreak)).map(entry).collect()
    }

    fn criteria(self, ranked: &Ranked) -> impl Iterator<Item = TieBreak> {
        let score = TieBreak::from(self.tournament.settings.rank_by);
        ranked.tiebreaks.iter().flat_map(move |rest| std::iter::once(score).chain(rest.clone()))
    }
}

/// The score and then each tie-break, where the places go by points.
pub(super) fn points(ranked: &Ranked, standing: &Standing) -> impl Iterator<Item = Cell> {
    let figures = standing.figures.iter().map(|figure| figure.value.into());
    std::iter::once(standing.score.into()).chain(figures).filter(|_| ranked.tiebreaks.is_some())
}
