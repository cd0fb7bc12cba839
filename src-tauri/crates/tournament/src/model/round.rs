//! Rounds as they were drawn, and their matches.

use serde::{Deserialize, Serialize};

use super::TeamId;
use crate::{Colour, MatchResult, Notice, Reason, Ruling};

/// Names a match by what it is rather than by its table, so that an entry made on a stale view
/// cannot land on another match.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ts_rs::TS,
)]
pub struct MatchKey {
    pub round: u32,
    pub white: TeamId,
    pub black: TeamId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    pub table: u32,
    pub white: TeamId,
    pub black: TeamId,
    /// In a knockout: the position in the bracket's column, from 0. The bronze match is 1 in the
    /// last column.
    pub slot: Option<u32>,
    pub result: MatchResult,
    pub rulings: Vec<Ruling>,
    /// Why these teams meet, and with these colours.
    pub reasons: Vec<Reason>,
}

impl Match {
    pub fn new(table: u32, white: TeamId, black: TeamId) -> Self {
        let (rulings, reasons) = (Vec::new(), Vec::new());
        Self { table, white, black, slot: None, result: MatchResult::NotStarted, rulings, reasons }
    }

    pub fn team(&self, colour: Colour) -> TeamId {
        self.teams()[colour as usize]
    }

    /// White, then Black.
    pub fn teams(&self) -> [TeamId; 2] {
        [self.white, self.black]
    }

    pub fn colour_of(&self, team: TeamId) -> Option<Colour> {
        [Colour::White, Colour::Black].into_iter().find(|&colour| self.team(colour) == team)
    }
}

/// A team that is present but has no opponent: the bye of a Swiss or Monrad round, the free team
/// of a round robin, or a team that goes straight through in a knockout.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bye {
    pub team: TeamId,
    /// As for [`Match::slot`].
    pub slot: Option<u32>,
    pub reasons: Vec<Reason>,
}

impl Bye {
    pub fn new(team: TeamId) -> Self {
        Self { team, slot: None, reasons: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// From 1, running on through the stages.
    pub number: u32,
    /// The index of its stage, from 0.
    pub stage: usize,
    /// By table.
    pub matches: Vec<Match>,
    pub byes: Vec<Bye>,
    /// What the arbiter was told when the round was paired.
    pub notices: Vec<Notice>,
    /// One known way to pair the stage's later rounds, for look-ahead to fall back on.
    pub completion: Vec<Vec<[TeamId; 2]>>,
}

impl Round {
    pub fn new(number: u32, stage: usize) -> Self {
        let (matches, byes) = (Vec::new(), Vec::new());
        Self { number, stage, matches, byes, notices: Vec::new(), completion: Vec::new() }
    }

    pub fn key(&self, of: &Match) -> MatchKey {
        MatchKey { round: self.number, white: of.white, black: of.black }
    }

    pub fn match_of(&self, team: TeamId) -> Option<&Match> {
        self.matches.iter().find(|game| game.teams().contains(&team))
    }

    pub fn bye_of(&self, team: TeamId) -> Option<&Bye> {
        self.byes.iter().find(|bye| bye.team == team)
    }

    /// Every team with a match or a bye.
    pub fn teams(&self) -> impl Iterator<Item = TeamId> {
        self.matches.iter().flat_map(Match::teams).chain(self.byes.iter().map(|bye| bye.team))
    }
}
