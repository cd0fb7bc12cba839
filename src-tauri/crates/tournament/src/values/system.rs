//! The pairing systems, and what each can do.
//!
//! Other code asks a [`System`] what it can do and never matches on it, so a new system does not
//! compile until every question here has an answer for it.

use super::{RankBy, TieBreak, coded};

coded! {
    pub enum System {
        Swiss = "swiss",
        Monrad = "monrad",
        RoundRobin = "round-robin",
        DoubleRoundRobin = "double-round-robin",
        Knockout = "knockout",
        /// Players enter by themselves, and get a new partner each round.
        Rotating = "rotating",
    }
}

coded! {
    /// Which goal a schedule of rotating partners pursues once repeated partners are minimal.
    #[derive(Default)]
    pub enum Aim {
        /// New opponents come first, and sides of even strength second.
        #[default]
        Mix = "mix",
        /// Sides of even strength come first, and new opponents second.
        Even = "even",
    }
}

/// How a system finds the matches of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    ByScore(Engine),
    /// Everyone meets everyone `cycles` times.
    Berger {
        cycles: u32,
    },
    Bracket,
    Rotation,
}

/// The two ways of pairing by score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    Swiss,
    Monrad,
}

impl Engine {
    /// Whether a walkover win rules out the bye (C.04.6, C2). In Monrad only an earlier bye does.
    pub(crate) fn walkover_bars_the_bye(self) -> bool {
        match self {
            Self::Swiss => true,
            Self::Monrad => false,
        }
    }

    /// Whether neighbours in a running list meet, rather than the halves of a score group.
    pub(crate) fn pairs_neighbours(self) -> bool {
        match self {
            Self::Swiss => false,
            Self::Monrad => true,
        }
    }
}

impl System {
    pub(crate) fn method(self) -> Method {
        match self {
            Self::Swiss => Method::ByScore(Engine::Swiss),
            Self::Monrad => Method::ByScore(Engine::Monrad),
            Self::RoundRobin => Method::Berger { cycles: 1 },
            Self::DoubleRoundRobin => Method::Berger { cycles: 2 },
            Self::Knockout => Method::Bracket,
            Self::Rotating => Method::Rotation,
        }
    }

    pub(crate) fn engine(self) -> Option<Engine> {
        match self.method() {
            Method::ByScore(engine) => Some(engine),
            Method::Berger { .. } | Method::Bracket | Method::Rotation => None,
        }
    }

    /// Whether each round is paired from the scores. The arbiter may then choose opponents, and a
    /// bye or an absence can give points.
    pub fn pairs_by_score(self) -> bool {
        self.engine().is_some()
    }

    /// Whether everyone meets everyone, by a schedule that is known from the start.
    pub fn is_round_robin(self) -> bool {
        match self.method() {
            Method::Berger { .. } => true,
            Method::ByScore(_) | Method::Bracket | Method::Rotation => false,
        }
    }

    /// Whether losers go out, so that every match needs a winner and there can be a bronze match.
    pub fn is_knockout(self) -> bool {
        match self.method() {
            Method::Bracket => true,
            Method::ByScore(_) | Method::Berger { .. } | Method::Rotation => false,
        }
    }

    /// Whether players enter and are ranked individually. Such an event has one stage, no groups.
    pub fn rotates_partners(self) -> bool {
        match self.method() {
            Method::Rotation => true,
            Method::ByScore(_) | Method::Berger { .. } | Method::Bracket => false,
        }
    }

    /// Whether each round is paired among the teams present, so that the organiser sets the number
    /// of rounds. A fixed schedule pairs every team, and an absent one loses by walkover.
    pub fn pairs_those_present(self) -> bool {
        match self.method() {
            Method::ByScore(_) | Method::Rotation => true,
            Method::Berger { .. } | Method::Bracket => false,
        }
    }

    /// Whether a group of this size can take a late entry once it has started.
    pub(crate) fn has_room_in(self, teams: usize) -> bool {
        match self.method() {
            Method::ByScore(_) | Method::Rotation => true,
            // A late entry can only take the place of the dummy, which an odd group has.
            Method::Berger { .. } => teams % 2 == 1,
            Method::Bracket => false,
        }
    }

    /// Whether opponents can be changed in the stage's `nth` round, from 1. A round robin's
    /// schedule fixes them, and so do the results in every knockout round but the first.
    pub(crate) fn frees_opponents_in(self, nth: usize) -> bool {
        match self.method() {
            Method::ByScore(_) | Method::Rotation => true,
            Method::Berger { .. } => false,
            Method::Bracket => nth == 1,
        }
    }

    /// The default tie-breaks. Those that include points end with the kind that is not the score.
    pub(crate) fn default_tiebreaks(self, rank_by: RankBy) -> Vec<TieBreak> {
        use TieBreak::*;
        let other = rank_by.other().into();
        match self.method() {
            Method::ByScore(_) => vec![BuchholzCut1, Direct, GameDiff, other],
            Method::Berger { .. } => vec![Direct, SonnebornBerger, GameDiff, other],
            Method::Bracket => Vec::new(),
            Method::Rotation => vec![GameDiffPerMatch],
        }
    }

    /// Whether the tie-break means anything in this system.
    pub fn offers(self, tiebreak: TieBreak) -> bool {
        use TieBreak::*;
        match self.method() {
            Method::ByScore(_) => tiebreak != GameDiffPerMatch,
            Method::Berger { .. } | Method::Bracket => {
                tiebreak != GameDiffPerMatch && !tiebreak.is_buchholz()
            }
            Method::Rotation => [GameDiffPerMatch, Wins, Playoff, Lot].contains(&tiebreak),
        }
    }
}

/// The rounds it takes for everyone to meet everyone once.
pub(crate) fn round_robin_rounds(teams: usize) -> u32 {
    if teams < 2 { 0 } else { teams.next_multiple_of(2) as u32 - 1 }
}

pub(crate) fn knockout_rounds(teams: usize) -> u32 {
    teams.next_power_of_two().ilog2()
}
