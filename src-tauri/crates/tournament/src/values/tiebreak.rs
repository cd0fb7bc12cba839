//! The tie-breaks that can be chosen. Articles are those of FIDE's C.07.

use super::coded;

coded! {
    pub enum TieBreak {
        /// Article 8.1.
        Buchholz = "buchholz",
        /// Article 14.1.
        BuchholzCut1 = "buchholz-cut1",
        /// Article 14.3.
        BuchholzMedian = "buchholz-median",
        /// Article 9.1.
        SonnebornBerger = "sonneborn-berger",
        /// Article 6.
        Direct = "direct",
        GamePoints = "game-points",
        GameDiff = "game-diff",
        MatchPoints = "match-points",
        /// Article 7.1.
        Wins = "wins",
        /// Article 7.5.
        Progressive = "progressive",
        Playoff = "playoff",
        Lot = "lot",
        /// For rotating partners, where players have not all played as many matches.
        GameDiffPerMatch = "game-diff-per-match",
    }
}

impl TieBreak {
    pub(crate) fn is_buchholz(self) -> bool {
        matches!(self, Self::Buchholz | Self::BuchholzCut1 | Self::BuchholzMedian)
    }

    /// Whether the tie-break gives a place among the tied teams, where 1 is best, and not a sum.
    pub fn is_place(self) -> bool {
        matches!(self, Self::Direct | Self::Playoff | Self::Lot)
    }

    /// Adds the play-off before any lot, if it is not in the list.
    pub(crate) fn add_playoff(list: &mut Vec<Self>) {
        if !list.contains(&Self::Playoff) {
            let at = list.iter().position(|&own| own == Self::Lot);
            list.insert(at.unwrap_or(list.len()), Self::Playoff);
        }
    }
}

coded! {
    /// The score that teams are paired and ranked by.
    pub enum RankBy {
        MatchPoints = "match-points",
        GamePoints = "game-points",
    }
}

impl RankBy {
    /// The kind of points that is secondary when this kind is the score.
    pub(crate) fn other(self) -> Self {
        match self {
            Self::MatchPoints => Self::GamePoints,
            Self::GamePoints => Self::MatchPoints,
        }
    }
}

/// The score is shown, and summed, like the tie-break of the same name.
impl From<RankBy> for TieBreak {
    fn from(rank_by: RankBy) -> Self {
        match rank_by {
            RankBy::MatchPoints => Self::MatchPoints,
            RankBy::GamePoints => Self::GamePoints,
        }
    }
}
