//! Every team's place after each round.

use std::collections::HashMap;

use serde::Serialize;
use tournament::{AsOf, EntrantId, Refusal, Standings};

use crate::{Context, TeamLabel};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PlacesView {
    pub rounds: u32,
    /// In the order of the last of those rounds.
    pub lines: Vec<PlacesLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PlacesLine {
    pub team: TeamLabel,
    /// The class that it plays in, if the event has classes.
    pub class: Option<String>,
    /// In its class, or else among all teams, also where they play in groups. `None` before a late
    /// entry came.
    pub places: Vec<Option<u32>>,
}

impl PlacesView {
    pub fn of(cx: Context, as_of: AsOf) -> Result<Self, Refusal> {
        let tournament = cx.tournament;
        let ranking = |standings: &Standings| match tournament.classes().is_empty() {
            true => standings.overall(),
            false => standings.rows().cloned().collect(),
        };
        let last = cx.standings(as_of)?;
        // Where an earlier round is open too, live standings skip from the complete rounds.
        let earlier = (1..last.after).map(|round| {
            let rows = cx.standings(AsOf::After(round)).map(|then| ranking(&then));
            rows.into_iter().flatten().map(|row| (row.team, row.rank)).collect()
        });
        let earlier: Vec<HashMap<EntrantId, u32>> = earlier.collect();
        let lines = ranking(&last).into_iter().filter(|_| last.after > 0).map(|row| PlacesLine {
            team: TeamLabel::of(tournament, row.team),
            class: row.group.and_then(|group| tournament.class_name(group)).map(str::to_owned),
            places: (earlier.iter().map(|places| places.get(&row.team).copied()))
                .chain([Some(row.rank)])
                .collect(),
        });
        Ok(Self { rounds: last.after, lines: lines.collect() })
    }
}
