//! The first three places, with every team that holds one.

use language::say;
use serde::Serialize;
use tournament::{Attendance, Standing, Standings};

use super::ranking::Ranked;
use crate::{Context, TeamLabel};

const STEPS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Podium {
    /// The group or category that it is for.
    pub title: Option<String>,
    /// From the top. A shared place leaves out those below it that it covers.
    pub steps: Vec<PodiumStep>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PodiumStep {
    pub place: u32,
    /// "Första plats", "Delad andraplats".
    pub name: String,
    pub teams: Vec<TeamLabel>,
}

impl Podium {
    /// Groups that stand side by side have one each. There is none before any result.
    pub(super) fn all(cx: Context, standings: &Standings, rankings: &[Ranked]) -> Vec<Self> {
        let side_by_side = standings.tables.iter().all(|table| table.stage == 0);
        let podiums = match rankings {
            _ if standings.after == 0 => Vec::new(),
            _ if side_by_side => {
                rankings.iter().map(|one| Self::of(cx, one.title.clone(), &one.rows)).collect()
            }
            _ => vec![Self::of(cx, None, rankings.iter().flat_map(|one| &one.rows))],
        };
        podiums.into_iter().filter(|podium| !podium.steps.is_empty()).collect()
    }

    fn of<'a>(
        cx: Context,
        title: Option<String>,
        rows: impl IntoIterator<Item = &'a Standing>,
    ) -> Self {
        let mut top: Vec<_> =
            rows.into_iter().filter(|row| row.rank <= STEPS && row.excluded.is_none()).collect();
        // In live standings, one group can still be without a result.
        if top.iter().all(|row| {
            row.rounds.iter().all(|had| matches!(had.attendance, Attendance::Playing { .. }))
        }) {
            top.clear();
        }
        let lineups = cx.tournament.lineups();
        let steps = top.chunk_by(|a, b| a.rank == b.rank).map(|tie| PodiumStep {
            place: tie[0].rank,
            name: place_name(cx, tie[0].rank, tie.len() > 1),
            teams: tie
                .iter()
                .map(|row| TeamLabel::as_played(cx.tournament, &lineups, row.team))
                .collect(),
        });
        Self { title, steps: steps.collect() }
    }
}

/// "Första plats", "Delad andraplats".
pub fn place_name(cx: Context, place: u32, shared: bool) -> String {
    match shared {
        false => say!(cx, "diploma-place", place = place),
        true => say!(cx, "diploma-shared-place", place = place),
    }
}
