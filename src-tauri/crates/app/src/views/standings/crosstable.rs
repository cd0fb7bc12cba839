//! The crosstable of every stage so far.

use language::Language;
use serde::Serialize;
use sheets::shapes::{self, Heading, Square};
use tournament::{AsOf, Tournament};

use super::StandingsTable;
use crate::Error;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct CrosstableView {
    pub title: String,
    pub tables: Vec<CrossTable>,
    /// How to read the squares.
    pub notes: Vec<String>,
    pub legend: Vec<Heading>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct CrossTable {
    pub standings: StandingsTable,
    /// The squares' columns are the teams, in the order of the rows, and not the rounds.
    pub by_opponent: bool,
    pub headings: Vec<String>,
    /// A line for each row of the standings.
    pub squares: Vec<Vec<Square>>,
}

impl CrosstableView {
    pub fn of(tournament: &Tournament, as_of: AsOf, language: Language) -> Result<Self, Error> {
        let standings = tournament.standings(as_of)?;
        let grids = shapes::grids(language, tournament, &standings);
        let notes = shapes::grid_legend(language, &grids);
        let tables = grids.into_iter().map(|grid| CrossTable {
            standings: super::table(language, tournament, &grid.ranked, standings.after),
            by_opponent: grid.by_opponent,
            headings: grid.headings,
            squares: grid.squares,
        });
        let tables: Vec<_> = tables.collect();
        Ok(Self {
            title: shapes::dated(language, "crosstable-title", &standings),
            legend: super::legend(tables.iter().map(|table| &table.standings)),
            tables,
            notes,
        })
    }
}
