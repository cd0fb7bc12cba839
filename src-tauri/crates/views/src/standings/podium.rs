//! The first three places, with every team that holds one.

use language::{Language, say};
use serde::Serialize;
use tournament::{Attendance, Standing, Standings};

use crate::shapes::Ranked;
use crate::{TeamLabel, Words};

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
    pub(super) fn all(said: Words, standings: &Standings, rankings: &[Ranked]) -> Vec<Self> {
        let side_by_side = standings.tables.iter().all(|table| table.stage == 0);
        let podiums = match rankings {
            _ if standings.after == 0 => Vec::new(),
            _ if side_by_side => {
                rankings.iter().map(|one| Self::of(said, one.title.clone(), &one.rows)).collect()
            }
            _ => vec![Self::of(said, None, rankings.iter().flat_map(|one| &one.rows))],
        };
        podiums.into_iter().filter(|podium| !podium.steps.is_empty()).collect()
    }

    fn of<'a>(
        Words { language, tournament }: Words,
        title: Option<String>,
        rows: impl IntoIterator<Item = &'a Standing>,
    ) -> Self {
        let mut top: Vec<_> = rows
            .into_iter()
            .filter(|row| row.rank <= STEPS && !row.annulled && !row.unplayed)
            .collect();
        // In live standings, one group can still be without a result.
        if top.iter().all(|row| {
            row.rounds.iter().all(|had| matches!(had.attendance, Attendance::Playing { .. }))
        }) {
            top.clear();
        }
        let steps = top.chunk_by(|a, b| a.rank == b.rank).map(|tie| PodiumStep {
            place: tie[0].rank,
            name: place_name(language, tie[0].rank, tie.len()),
            teams: tie.iter().map(|row| TeamLabel::as_played(tournament, row.team)).collect(),
        });
        Self { title, steps: steps.collect() }
    }
}

/// For a place that this many teams hold.
pub(super) fn place_name(language: Language, place: u32, teams: usize) -> String {
    match teams {
        1 => say!(language, "diploma-place", place = place),
        _ => say!(language, "diploma-shared-place", place = place),
    }
}
