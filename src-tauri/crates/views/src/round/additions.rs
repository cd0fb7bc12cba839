//! The matches that the arbiter may add to the round in play.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tournament::{EntrantId, Tournament};

use crate::TeamLabel;

/// A team without a match that could be given one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Addition {
    pub team: TeamLabel,
    /// At least one. A rematch is among them, and takes the arbiter's consent.
    pub opponents: Vec<EntrantId>,
}

impl Addition {
    /// Every team that could be given a match in the latest round.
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
