//! The crosstable of every stage so far.

use language::say;
use serde::Serialize;
use tournament::{AsOf, Refusal};

use super::ranking::{self, Heading, Ranked};
use super::squares::{self, Square};
use super::table::{StandingsTable, legend};
use crate::Context;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct CrosstableView {
    pub title: String,
    /// The last round that is counted.
    pub after: u32,
    pub tables: Vec<CrossTable>,
    /// How to read the squares.
    pub notes: Vec<String>,
    pub legend: Vec<Heading>,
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
    pub fn of(cx: Context, as_of: AsOf) -> Result<Self, Refusal> {
        let standings = cx.standings(as_of)?;
        let (after, state) = (standings.after, ranking::state(&standings));
        let tables = cx.tournament.tables_of_every_stage(&standings).into_iter().map(|table| {
            let mut ranked = Ranked::of(cx, &table);
            ranked.title = ranked.title.or(cx.stage_name(table.stage));
            let (headings, squares) = squares::of(cx, &table);
            let standings = StandingsTable::of(cx, &ranked, &[]);
            CrossTable { standings, by_opponent: table.system.is_round_robin(), headings, squares }
        });
        let tables: Vec<_> = tables.collect();
        Ok(Self {
            title: say!(cx, "crosstable-title", state = state, round = after),
            legend: legend(tables.iter().flat_map(|table| &table.standings.columns)),
            notes: notes(cx, &tables),
            after,
            tables,
        })
    }
}

fn notes(cx: Context, tables: &[CrossTable]) -> Vec<String> {
    if cx.alone() {
        return vec![say!(cx, "crosstable-legend-partners")];
    }
    let by_round = tables.iter().any(|table| !table.by_opponent);
    let mut squares = tables.iter().flat_map(|table| &table.squares).flatten();
    let deciders = squares.any(|square| square.text.ends_with('+'));
    let notes = [
        by_round.then(|| say!(cx, "crosstable-legend-rounds")),
        Some(say!(cx, "crosstable-legend")),
        deciders.then(|| say!(cx, "crosstable-legend-deciders")),
    ];
    notes.into_iter().flatten().collect()
}
