//! The standings and the views that belong with them.

mod bracket;
mod card;
mod columns;
mod crosstable;
mod highlights;
mod places;
mod podium;
mod prize_giving;
mod prizes;
pub(crate) mod ranking;
mod squares;
mod table;

use std::collections::HashMap;

use language::say;
use serde::Serialize;
use tournament::{AsOf, EntrantId, Notice, Refusal, Standing, Standings};

pub use bracket::{BracketShape, ColumnShape, Seat, SlotShape};
pub use card::{CardPlayer, CardRound, TeamCard};
pub use crosstable::{CrossTable, CrosstableView};
pub use highlights::{Highlights, Medallist, Medallists};
pub use places::{PlacesLine, PlacesView};
pub use podium::{Podium, PodiumStep, place_name};
pub use prize_giving::{PrizeDesk, PrizeGivingView, PrizePlace, held_back};
pub use prizes::{PrizeList, PrizeRow, PrizesView};
pub use ranking::Heading;
pub use squares::Square;
pub use table::{StandingsRow, StandingsTable, legend};

use crate::{Context, TeamLabel};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct StandingsView {
    /// "Ställning efter rond 3", "Slutställning".
    pub title: String,
    /// The last round that is counted, in whole or in part; 0 before any.
    pub after: u32,
    pub is_final: bool,
    pub tables: Vec<StandingsTable>,
    /// Every heading that the tables have, once.
    pub legend: Vec<Heading>,
    /// The names of all categories, whichever is shown.
    pub categories: Vec<String>,
    pub has_bracket: bool,
    /// Ties that something hangs on, and that a play-off could still settle.
    pub ties: Vec<OpenTie>,
    pub podiums: Vec<Podium>,
    /// Partners rotate, so each row is a player.
    pub individuals: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct OpenTie {
    pub message: String,
    pub teams: Vec<TeamLabel>,
}

impl StandingsView {
    /// For the whole field, or for the category with this name.
    pub fn of(cx: Context, as_of: AsOf, category: Option<&str>) -> Result<Self, Refusal> {
        let tournament = cx.tournament;
        let category = cx.category(category)?;
        let standings = cx.standings(as_of)?;
        let rankings = ranking::rankings(cx, &standings, category);
        let stages = table::earlier_stages(tournament, &standings);
        let table = |ranked| StandingsTable::of(cx, ranked, standings.after, &stages);
        let mut tables: Vec<_> = rankings.iter().map(table).collect();
        let (onward, by_lot) = onward(cx, &standings);
        for row in tables.iter_mut().flat_map(|table| &mut table.rows) {
            row.goes_on = onward.contains_key(&row.team.id);
            row.progress = onward.get(&row.team.id).cloned().or(row.progress.take());
        }
        Ok(Self {
            title: ranking::title(cx, &standings),
            after: standings.after,
            is_final: standings.is_final,
            legend: legend(tables.iter().flat_map(|table| &table.columns)),
            tables,
            categories: tournament.categories.iter().map(|each| each.name.clone()).collect(),
            has_bracket: !tournament.brackets().is_empty(),
            ties: open_ties(cx, &standings, &by_lot),
            individuals: cx.alone(),
            podiums: Podium::all(cx, &standings, &rankings),
        })
    }
}

/// Between two stages: where each team that goes on is going, and the teams left to the lot.
fn onward(cx: Context, standings: &Standings) -> (HashMap<EntrantId, String>, Vec<EntrantId>) {
    let lineup = cx
        .tournament
        .next_stage_entries()
        .filter(|_| standings.after == cx.tournament.paired_rounds());
    let (entries, notice) = lineup.unwrap_or_default();
    let several = entries.windows(2).any(|two| two[0].group != two[1].group);
    let onward = entries.iter().map(|entry| match several {
        true => (entry.team, say!(cx, "standings-to-final", group = entry.group.to_string())),
        false => (entry.team, say!(cx, "standings-goes-on")),
    });
    let by_lot = match notice {
        Some(Notice::QualifiedByLot { teams }) => teams,
        _ => Vec::new(),
    };
    (onward.collect(), by_lot)
}

/// Shared places that decide who goes on, or at the end, a main prize.
fn open_ties(cx: Context, standings: &Standings, by_lot: &[EntrantId]) -> Vec<OpenTie> {
    let tournament = cx.tournament;
    let ties = standings
        .tables
        .iter()
        .flat_map(|table| table.rows.chunk_by(|a, b| (a.rank, a.group) == (b.rank, b.group)));
    let classes = tournament.classes();
    let prizes = |row: &Standing| {
        let class = row.group.and_then(|group| classes.get(group.index() as usize));
        class.map_or(tournament.settings.prizes, |class| class.prizes)
    };
    let open = ties.filter(|tie| tie.len() > 1).filter_map(|tie| {
        let names = || cx.some_names(tie.iter().map(|row| row.team));
        let message = if tie.iter().all(|row| by_lot.contains(&row.team)) {
            say!(cx, "standings-tie-onward", teams = names())
        } else if standings.is_final && tie[0].rank <= prizes(&tie[0]) {
            say!(cx, "standings-tie-prize", teams = names(), place = tie[0].rank)
        } else {
            return None;
        };
        let teams = tie.iter().map(|row| TeamLabel::of(tournament, row.team)).collect();
        Some(OpenTie { message, teams })
    });
    open.collect()
}
