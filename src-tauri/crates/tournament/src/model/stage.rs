//! Stages and their groups.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{RankBy, TeamId};
use crate::codes::coded;
use crate::refusal::within;
use crate::{Refusal, TieBreak, limits};

coded! {
    #[non_exhaustive]
    pub enum System {
        Swiss = "swiss",
        Monrad = "monrad",
        RoundRobin = "round-robin",
        DoubleRoundRobin = "double-round-robin",
        Knockout = "knockout",
    }
}

impl System {
    /// Whether each round is paired from the scores, so that the organiser sets their number.
    pub fn pairs_by_score(self) -> bool {
        matches!(self, Self::Swiss | Self::Monrad)
    }

    pub fn is_round_robin(self) -> bool {
        matches!(self, Self::RoundRobin | Self::DoubleRoundRobin)
    }

    /// The last is whichever kind of points the score is not.
    fn default_tiebreaks(self, rank_by: RankBy) -> Vec<TieBreak> {
        use TieBreak::*;
        let other = rank_by.other().into();
        match self {
            Self::Swiss | Self::Monrad => vec![BuchholzCut1, Direct, GameDiff, other],
            Self::RoundRobin | Self::DoubleRoundRobin => {
                vec![Direct, SonnebornBerger, GameDiff, other]
            }
            Self::Knockout => Vec::new(),
        }
    }

    /// Whether the tie-break means anything in this system.
    pub fn offers(self, tiebreak: TieBreak) -> bool {
        self.pairs_by_score() || !tiebreak.is_buchholz()
    }
}

/// A group of a stage, or one of its finals. It displays as a letter: 0 is A.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    ts_rs::TS,
)]
#[serde(into = "char", try_from = "char")]
#[ts(type = "string")]
pub struct Group(u8);

impl Group {
    /// `None` past Z.
    pub fn new(index: u32) -> Option<Self> {
        (index < limits::GROUPS).then_some(Self(index as u8))
    }

    pub fn index(self) -> u32 {
        self.0.into()
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..).map_while(Self::new)
    }
}

impl From<Group> for char {
    fn from(group: Group) -> Self {
        (b'A' + group.0).into()
    }
}

impl TryFrom<char> for Group {
    type Error = Refusal;

    fn try_from(letter: char) -> Result<Self, Refusal> {
        let index = u32::from(letter.to_ascii_uppercase()).checked_sub('A'.into());
        index.and_then(Self::new).ok_or(Refusal::NoSuchGroup { group: letter.to_string() })
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}

/// How a stage is to be played. All its groups play the same system side by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[non_exhaustive]
pub struct StagePlan {
    pub system: System,
    /// For Swiss and Monrad. `None` becomes a number that suits the field when the stage starts.
    pub rounds: Option<u32>,
    /// For the first stage: how many groups the teams are dealt into.
    pub groups: u32,
    /// For a later stage: how many teams go to the A final, the B final and so on, best first.
    pub finals: Vec<u32>,
    /// `None` is the rule set's target.
    pub target: Option<u32>,
    /// `None` is the system's default.
    pub tiebreaks: Option<Vec<TieBreak>>,
    /// For a knockout: whether the losing semi-finalists play for third place.
    pub bronze: bool,
}

impl StagePlan {
    /// A stage with one group.
    pub fn new(system: System) -> Self {
        let finals = Vec::new();
        Self {
            system,
            rounds: None,
            groups: 1,
            finals,
            target: None,
            tiebreaks: None,
            bronze: false,
        }
    }

    /// A later stage with a final of each of these sizes.
    pub fn finals(system: System, sizes: impl Into<Vec<u32>>) -> Self {
        Self { finals: sizes.into(), ..Self::new(system) }
    }

    /// Those in force in a tournament that ranks by this score.
    pub fn tiebreaks(&self, rank_by: RankBy) -> Vec<TieBreak> {
        self.tiebreaks.clone().unwrap_or_else(|| self.system.default_tiebreaks(rank_by))
    }

    /// The same plan less what its system and position have no use for, if it makes sense.
    pub(crate) fn checked(mut self, first: bool) -> Result<Self, Refusal> {
        self.rounds = self.rounds.filter(|_| self.system.pairs_by_score());
        self.bronze &= self.system == System::Knockout;
        if first {
            self.finals.clear();
            within("groups", self.groups, 1..=limits::GROUPS)?;
        } else {
            self.groups = 1;
            within("finals", self.finals.len() as u32, 1..=limits::GROUPS)?;
        }
        for &size in &self.finals {
            within("final-size", size, 2..=limits::TEAMS as u32)?;
        }
        self.rounds.map(|rounds| within("rounds", rounds, 1..=limits::ROUNDS)).transpose()?;
        self.target.map(|target| within("target", target, limits::TARGET)).transpose()?;
        let chosen = self.tiebreaks.as_deref().unwrap_or_default();
        for (index, &tiebreak) in chosen.iter().enumerate() {
            if !self.system.offers(tiebreak) {
                return Err(Refusal::TieBreakNotOffered { tiebreak });
            } else if chosen[..index].contains(&tiebreak) {
                return Err(Refusal::TieBreakTwice { tiebreak });
            }
        }
        Ok(self)
    }
}

/// A team's place in a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    pub team: TeamId,
    pub group: Group,
    /// The team's place in a play-off, from 1.
    pub playoff: Option<u32>,
}

impl Entry {
    pub fn new(team: TeamId, group: Group) -> Self {
        Self { team, group, playoff: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    pub plan: StagePlan,
    /// Empty until the stage's first round is paired. Within a group they are in seeding order,
    /// which gives the Berger numbers and the places in a bracket.
    pub entries: Vec<Entry>,
}

impl Stage {
    pub fn new(plan: StagePlan) -> Self {
        Self { plan, entries: Vec::new() }
    }

    pub fn has_started(&self) -> bool {
        !self.entries.is_empty()
    }

    /// Each group with its teams, in seeding order.
    pub fn groups(&self) -> Vec<(Group, Vec<TeamId>)> {
        let members = |group| self.entries.iter().filter(move |entry| entry.group == group);
        Group::all()
            .map(|group| (group, members(group).map(|entry| entry.team).collect::<Vec<_>>()))
            .filter(|(_, teams)| !teams.is_empty())
            .collect()
    }

    pub fn has_groups(&self) -> bool {
        self.entries.iter().any(|entry| entry.group != Group::default())
    }

    /// The team's group, if the stage has more than one.
    pub fn group_of(&self, team: TeamId) -> Option<Group> {
        let entry = self.has_groups().then(|| self.entries.iter().find(|entry| entry.team == team));
        entry.flatten().map(|entry| entry.group)
    }
}
