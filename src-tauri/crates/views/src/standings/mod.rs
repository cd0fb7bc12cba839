//! The standings and the views that belong with them.

mod card;
mod crosstable;
mod highlights;
mod places;
mod podium;
mod prize_giving;
mod prizes;
mod table;

use std::collections::HashMap;

use language::{Language, say};
use serde::Serialize;
use tournament::{AsOf, Notice, Standing, Standings, TeamId, Tournament};

pub use card::{CardPlayer, CardRound, TeamCard};
pub use crosstable::{CrossTable, CrosstableView};
pub use highlights::{Highlights, Medallist, Medallists};
pub use places::{PlacesLine, PlacesView};
pub use podium::{Podium, PodiumStep};
pub use prize_giving::{PrizeDesk, PrizeGivingView, PrizePlace, held_back};
pub use prizes::{PrizeList, PrizeRow, PrizesView};
pub use table::{StandingsRow, StandingsTable};

pub use crate::shapes::{BracketShape, ColumnShape, Heading, Seat, SlotShape, Square};
use crate::{TeamLabel, ViewError, Words, shapes};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct StandingsView {
    /// "Ställning efter rond 3", "Slutställning".
    pub title: String,
    /// The last round that is counted, in whole or in part; 0 before any.
    pub after: u32,
    pub live: bool,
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
    pub fn of(
        tournament: &Tournament,
        as_of: AsOf,
        category: Option<&str>,
        language: Language,
    ) -> Result<Self, ViewError> {
        let category = category.map(|name| shapes::category(tournament, name)).transpose()?;
        let standings = tournament.standings(as_of)?;
        let said = Words::new(language, tournament);
        let rankings = shapes::rankings(language, tournament, &standings, category);
        let stages = table::stages_behind(tournament, &standings);
        let table = |ranked| StandingsTable::of(said, ranked, standings.after, &stages);
        let mut tables: Vec<_> = rankings.iter().map(table).collect();
        let (onward, by_lot) = onward(language, tournament, &standings);
        for row in tables.iter_mut().flat_map(|table| &mut table.rows) {
            row.goes_on = onward.contains_key(&row.team.id);
            row.progress = onward.get(&row.team.id).cloned().or(row.progress.take());
        }
        Ok(Self {
            title: shapes::dated(language, "standings-title", &standings),
            after: standings.after,
            live: standings.live,
            is_final: standings.is_final,
            legend: table::legend(&tables),
            tables,
            categories: tournament.categories.iter().map(|each| each.name.clone()).collect(),
            has_bracket: !tournament.brackets().is_empty(),
            ties: open_ties(language, tournament, &standings, &by_lot),
            individuals: tournament.rotates_partners(),
            podiums: Podium::all(said, &standings, &rankings),
        })
    }
}

/// The brackets whose teams are known, after a round or as they now stand.
pub fn brackets(
    tournament: &Tournament,
    after: Option<u32>,
    language: Language,
) -> Vec<BracketShape> {
    shapes::brackets(language, tournament, after.unwrap_or(u32::MAX))
}

/// Between two stages: where each team that goes on is going, and the teams left to the lot.
fn onward(
    language: Language,
    tournament: &Tournament,
    standings: &Standings,
) -> (HashMap<TeamId, String>, Vec<TeamId>) {
    let lineup = tournament.next_lineup().filter(|_| standings.after == tournament.paired_rounds());
    let (entries, notice) = lineup.unwrap_or_default();
    let several = entries.windows(2).any(|two| two[0].group != two[1].group);
    let onward = entries.iter().map(|entry| {
        let id = if several { "standings-to-final" } else { "standings-goes-on" };
        (entry.team, say!(language, id, group = entry.group.to_string()))
    });
    let by_lot = match notice {
        Some(Notice::QualifiedByLot { teams }) => teams,
        _ => Vec::new(),
    };
    (onward.collect(), by_lot)
}

/// Shared places that decide who goes on, or at the end, a main prize.
fn open_ties(
    language: Language,
    tournament: &Tournament,
    standings: &Standings,
    by_lot: &[TeamId],
) -> Vec<OpenTie> {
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
        let id = if tie.iter().all(|row| by_lot.contains(&row.team)) {
            "standings-tie-onward"
        } else if standings.is_final && tie[0].rank <= prizes(&tie[0]) {
            "standings-tie-prize"
        } else {
            return None;
        };
        let teams: Vec<_> = tie.iter().map(|row| TeamLabel::of(tournament, row.team)).collect();
        let names = Words::new(language, tournament).some_names(tie.iter().map(|row| row.team));
        Some(OpenTie { message: say!(language, id, teams = names, place = tie[0].rank), teams })
    });
    open.collect()
}
