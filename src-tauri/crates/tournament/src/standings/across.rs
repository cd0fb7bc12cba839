//! Compares teams across groups and stages.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::rank::{placed, placed_again, split};
use super::{GroupStandings, Separator, Standing, Standings};
use crate::facts::{EntrantId, Tournament};
use crate::scoring::TeamRound;
use crate::values::Ratio;

/// A stage's teams in the order that they go on to the next.
pub(crate) struct Qualifiers {
    pub order: Vec<EntrantId>,
    /// Sets of teams whose order among themselves is by lot.
    pub ties: Vec<Vec<EntrantId>>,
}

/// Groups may differ in size, so teams with the same place are compared per match: by score,
/// game difference and game points.
fn per_match(row: &Standing) -> Reverse<[Ratio; 3]> {
    let matches = row.record().iter().sum();
    let difference = row.rounds.iter().map(TeamRound::game_difference).sum();
    Reverse([row.score, difference, row.game_points].map(|total| Ratio::new(total, matches)))
}

/// The rows of one stage's tables as one ranking.
fn merged(tables: &[GroupStandings]) -> Vec<Standing> {
    let side_by_side = tables.len() > 1 && tables.iter().all(|table| table.stage == 0);
    if side_by_side {
        let rows = tables
            .iter()
            .flat_map(|table| &table.rows)
            .map(|row| Standing { ahead_by: None, ..row.clone() });
        let (unplayed, played): (Vec<_>, Vec<_>) = rows.partition(|row| row.unplayed);
        let mut ties =
            split(played, Separator::AcrossGroups, |row| (row.annulled, row.rank, per_match(row)));
        if let Some(last) = ties.last_mut().and_then(|tie| tie.last_mut()) {
            last.ahead_by = (!unplayed.is_empty()).then_some(Separator::Unplayed);
        }
        return placed(ties.into_iter().chain([unplayed]), 1);
    }
    let mut rows = Vec::new();
    for table in tables {
        rows.extend(placed_again(table.rows.clone(), rows.len() as u32 + 1));
    }
    rows
}

impl Standings {
    /// One ranking of all teams, also where groups played side by side.
    pub fn overall(&self) -> Vec<Standing> {
        merged(&self.tables)
    }
}

impl Tournament {
    /// The table of each group in every stage that these standings cover.
    pub fn tables_of_every_stage(&self, standings: &Standings) -> Vec<GroupStandings> {
        let last = self.round(standings.after).map_or(0, |round| round.stage);
        (0..=last).flat_map(|stage| self.stage_tables(stage, standings.after)).collect()
    }

    pub(super) fn tables_across_stages(&self, current: usize, through: u32) -> Vec<GroupStandings> {
        let mut tables = self.stage_tables(current, through);
        if current == 0 {
            return tables;
        }
        // A correction or an earlier release can leave a team that never came in a later stage.
        tables.iter_mut().for_each(|table| table.rows.retain(|row| !row.unplayed));
        tables.retain(|table| !table.rows.is_empty());
        for stage in (0..current).rev() {
            let listed: HashSet<_> =
                tables.iter().flat_map(|table| &table.rows).map(|row| row.team).collect();
            let earlier = self.stage_tables(stage, through);
            let mut rows = merged(&earlier);
            rows.retain(|row| !listed.contains(&row.team) && (stage == 0 || !row.unplayed));
            let table = earlier.into_iter().next().filter(|_| !rows.is_empty());
            tables.extend(table.map(|table| GroupStandings {
                group: None,
                eliminated: true,
                rows,
                ..table
            }));
        }
        let (mut first, count) = (1, tables.len());
        for (nth, table) in tables.iter_mut().enumerate() {
            table.rows = placed_again(std::mem::take(&mut table.rows), first);
            first += table.rows.len() as u32;
            if let Some(last) = table.rows.last_mut() {
                last.ahead_by = (nth + 1 < count).then_some(Separator::Stage);
            }
        }
        tables
    }

    /// The teams of a finished stage that have played and are still there for `round`, best first.
    pub(crate) fn qualifiers(&self, stage: usize, round: u32) -> Qualifiers {
        let mut ties = Vec::new();
        let mut by_lot = |rows: &mut Vec<Standing>| {
            let shared = rows.chunk_by(|a, b| a.rank == b.rank).filter(|tie| tie.len() > 1);
            ties.extend(shared.map(|tie| tie.iter().map(|row| row.team).collect::<Vec<_>>()));
            rows.sort_by_cached_key(|row| (row.rank, self.ticket(row.team)));
            rows.iter_mut().zip(1..).for_each(|(row, rank)| row.rank = rank);
        };
        let mut tables = self.stage_tables(stage, round - 1);
        for table in &mut tables {
            let there = |team| self.entrant(team).is_ok_and(|team| !team.presence(round).is_away());
            table.rows.retain(|row| !row.unplayed && there(row.team));
            by_lot(&mut table.rows);
        }
        let mut rows = merged(&tables);
        by_lot(&mut rows);
        Qualifiers { order: rows.iter().map(|row| row.team).collect(), ties }
    }
}
