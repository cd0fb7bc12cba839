//! The crosstable of every stage so far.

use crate::shapes::{self, Heading, Square};
use language::Language;
use serde::Serialize;
use tournament::{AsOf, Tournament};

use super::table::{StandingsTable, legend};
use crate::ViewError;
use crate::Words;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct CrosstableView {
    pub title: String,
    /// The last round that is counted.
    pub after: u32,
    pub tables: Vec<CrossTable>,
    /// How to read the squares.
    pub notes: Vec<String>,
    pub legend: Vec<Heading>,
    /// Partners rotate: each row is a player, and a square names the partner's row.
    pub individuals: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct CrossTable {
    pub standings: StandingsTable,
    /// The squares' columns are the teams, in the order of the rows, and not the rounds.
    pub by_opponent: bool,
    pub headings: Vec<String>,
    /// A line for each row of the standings.
    pub squares: Vec<Vec<Square>>,
}

impl CrosstableView {
    pub fn of(tournament: &Tournament, as_of: AsOf, language: Language) -> Result<Self, ViewError> {
        let standings = tournament.standings(as_of)?;
        let said = Words::new(language, tournament);
        let grids = shapes::grids(language, tournament, &standings);
        let individuals = tournament.rotates_partners();
        let notes = match individuals {
            true => vec![language::say!(language, "crosstable-legend-partners")],
            false => shapes::grid_legend(language, &grids),
        };
        let tables = grids.into_iter().map(|grid| CrossTable {
            standings: StandingsTable::of(said, &grid.ranked, standings.after, &[]),
            by_opponent: grid.by_opponent,
            headings: grid.headings,
            squares: grid.squares,
        });
        let tables: Vec<_> = tables.collect();
        Ok(Self {
            title: shapes::dated(language, "crosstable-title", &standings),
            legend: legend(tables.iter().map(|table| &table.standings)),
            after: standings.after,
            tables,
            notes,
            individuals,
        })
    }
}
