//! What the arbiter may change in a round by hand. The engine is asked about each.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tournament::{Match, Round, TeamId, Tournament};

use crate::TeamLabel;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct MatchChoices {
    pub swap_colours: bool,
    /// With another match that may.
    pub swap_tables: bool,
}

/// A team without a match that could be given one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Addition {
    pub team: TeamLabel,
    /// At least one. A rematch is among them, and takes the arbiter's consent.
    pub opponents: Vec<TeamId>,
}

impl MatchChoices {
    pub(super) fn of(tournament: &Tournament, round: &Round, meeting: &Match) -> Self {
        let open = tournament.can_rearrange(round, meeting);
        Self { swap_colours: open, swap_tables: open }
    }
}

impl Addition {
    /// For the latest round.
    pub(super) fn all(tournament: &Tournament) -> Vec<Self> {
        let mut opponents = BTreeMap::<_, BTreeSet<_>>::new();
        for pool in tournament.match_pools() {
            for &team in &pool {
                let others = pool.iter().copied().filter(|&other| other != team);
                opponents.entry((tournament.number_of(team), team)).or_default().extend(others);
            }
        }
        let additions = opponents.into_iter().map(|((_, team), opponents)| Self {
            team: TeamLabel::of(tournament, team),
            opponents: opponents.into_iter().collect(),
        });
        additions.collect()
    }
}
