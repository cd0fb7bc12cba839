//! Standings with their tie-breaks, for the whole field or one category.

use language::say;
use tournament::{Category, Coded, Name, RankBy, Standing, Standings, System, TeamId, TieBreak};

use super::{Content, Source, clubs_of};
use crate::layout::{Body, Tables};
use crate::table::{Cell, Column, Table, Value, row, without_empty_columns};
use crate::{SheetError, words};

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

pub(super) fn goes_by_points(table: &tournament::Table) -> bool {
    table.system != System::Knockout
}

impl<'a> Source<'a> {
    pub(super) fn standings(self) -> Result<Ranking, SheetError> {
        self.require_teams()?;
        let standings = self.tournament.standings(self.selection.as_of())?;
        let tables = match self.category()? {
            Some(category) => {
                let rows = self.tournament.category_standings(&standings, category);
                if rows.is_empty() {
                    return Err(SheetError::EmptyCategory { name: category.name.clone() });
                }
                let comparable =
                    standings.tables.iter().all(|table| table.stage == 0 && goes_by_points(table));
                let tiebreaks =
                    standings.tables.first().filter(|_| comparable).map(|table| &*table.tiebreaks);
                vec![self.ranked(Some(category.name.clone()), &rows, tiebreaks, standings.after)]
            }
            None => (standings.tables.iter())
                .map(|table| {
                    let tiebreaks = goes_by_points(table).then_some(&*table.tiebreaks);
                    let title = words::table_title(self.language, self.tournament, table);
                    self.ranked(title, &table.rows, tiebreaks, standings.after)
                })
                .collect(),
        };
        let tables = without_empty_columns(tables);
        let mut notes = vec![self.word("standings-legend-record")];
        if standings.tables.iter().any(goes_by_points) {
            notes.push(self.word("standings-legend-order"));
        }
        notes.extend(self.legend(&standings.tables));
        Ok(Ranking {
            title: self.dated("standings-title", &standings),
            round: standings.after,
            tables,
            notes,
        })
    }

    /// The category that was asked for, if any.
    pub(super) fn category(self) -> Result<Option<&'a Category>, SheetError> {
        let Some(name) = &self.selection.category else { return Ok(None) };
        let all = &self.tournament.categories;
        match all.iter().find(|category| Name::key(&category.name) == Name::key(name)) {
            None if all.is_empty() => Err(SheetError::NoCategories),
            None => {
                let categories = all.iter().map(|category| category.name.clone()).collect();
                Err(SheetError::NoSuchCategory { name: name.clone(), categories })
            }
            found => Ok(found),
        }
    }

    /// The message `id`, told how far the standings reach.
    pub(super) fn dated(self, id: &str, standings: &Standings) -> String {
        let state = match standings {
            Standings { after: 0, .. } => "before",
            Standings { live: true, .. } => "live",
            Standings { is_final: true, .. } => "final",
            _ => "after",
        };
        say!(self.language, id, state = state, round = standings.after)
    }

    /// With no `tiebreaks`, the places do not go by points.
    fn ranked(
        self,
        title: Option<String>,
        rows: &[Standing],
        tiebreaks: Option<&[TieBreak]>,
        after: u32,
    ) -> Table {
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
        columns.extend(tiebreaks.into_iter().flat_map(|tiebreaks| self.point_columns(tiebreaks)));
        let row = |standing: &Standing| {
            let clubs = self.tournament.team(standing.team).ok().map(clubs_of);
            let remark = match standing.annulled {
                true => Some(Value::Remark(self.word("standings-annulled"))),
                false => self.withdrawal(standing.team, after),
            };
            let mut row = row![standing.rank, self.team_cell(standing.team), clubs, remark];
            row.extend(standing.record().map(|count| Cell::from(count as u32)));
            row.extend(tiebreaks.into_iter().flat_map(|_| points(standing)));
            row
        };
        Table { title, columns, rows: rows.iter().map(row).collect() }
    }

    /// The headings of [`points`].
    pub(super) fn point_columns(self, tiebreaks: &[TieBreak]) -> Vec<Column> {
        let column = |tiebreak: &TieBreak| {
            let [short, full] = ["tiebreak-short", "tiebreak"]
                .map(|prefix| self.language.describe(prefix, tiebreak));
            Column::figures(short).short_for(full)
        };
        std::iter::once(column(&self.ranked_by()).strong())
            .chain(tiebreaks.iter().map(column))
            .collect()
    }

    /// What the headings of the points mean, in the order that they apply.
    pub(super) fn legend(self, tables: &[tournament::Table]) -> Vec<String> {
        let language = self.language;
        let entry = |tiebreak: &TieBreak| {
            let [short, name, meaning] = ["tiebreak-short", "tiebreak", "tiebreak-legend"]
                .map(|prefix| self.word(&format!("{prefix}-{}", tiebreak.code())));
            say!(language, "standings-legend", short = short, name = name, meaning = meaning)
        };
        let mut shown = Vec::new();
        for table in tables.iter().filter(|table| goes_by_points(table)) {
            for tiebreak in std::iter::once(self.ranked_by()).chain(table.tiebreaks.iter().copied())
            {
                let has_value = |row: &Standing| {
                    row.figures
                        .iter()
                        .any(|figure| figure.tiebreak == tiebreak && figure.value.is_some())
                };
                if !shown.contains(&tiebreak)
                    && (tiebreak == self.ranked_by() || table.rows.iter().any(has_value))
                {
                    shown.push(tiebreak);
                }
            }
        }
        shown.iter().map(entry).collect()
    }

    /// A remark for a team that had left by `round`.
    pub(super) fn withdrawal(self, team: TeamId, round: u32) -> Option<Value> {
        let has_left = self.tournament.team(team).is_ok_and(|team| team.has_left_by(round));
        has_left.then(|| Value::Remark(self.word("word-withdrawn")))
    }

    fn ranked_by(self) -> TieBreak {
        match self.tournament.settings.rank_by {
            RankBy::GamePoints => TieBreak::GamePoints,
            _ => TieBreak::MatchPoints,
        }
    }
}

/// The score, and then each tie-break.
pub(super) fn points(standing: &Standing) -> impl Iterator<Item = Cell> {
    std::iter::once(standing.score.into())
        .chain(standing.figures.iter().map(|figure| figure.value.into()))
}
