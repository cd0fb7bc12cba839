//! Those whom a club remembers an event by.

use serde::{Deserialize, Serialize};

use crate::public::ShortNames;
use crate::values::Name;

/// What somebody won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Won {
    /// One of the first three places, where there are no classes.
    Place(u32),
    Class(String),
    Category(String),
    Jury(String),
}

impl Won {
    /// Whether this is to win the event.
    pub fn is_win(&self) -> bool {
        matches!(self, Self::Place(1) | Self::Class(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Winner {
    pub won: Won,
    pub name: String,
    pub players: Vec<String>,
    /// The name that the team had chosen, if it had.
    pub(super) own_name: Option<Name>,
    /// The players, as indices into the event's appearances.
    pub(super) people: Vec<usize>,
}

impl Winner {
    /// `short` has the names of the event's appearances.
    pub(super) fn shortened(&self, short: &ShortNames) -> Self {
        let own = self.people.iter().copied();
        let players: Vec<_> = own.clone().map(|nth| short.names[nth].clone()).collect();
        let masked = self.own_name.as_ref().and_then(|name| short.team(name, own));
        Self { name: masked.unwrap_or_else(|| Name::joined(&players)), players, ..self.clone() }
    }
}

/// The winner of an event that has no file. It has a team's name, players or both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct EarlierWin {
    pub event: String,
    pub year: i32,
    /// Blank for a team that is called after its players.
    pub team: String,
    pub players: Vec<String>,
}

impl EarlierWin {
    pub fn is_of(&self, event: &str, year: i32) -> bool {
        self.year == year && Name::key(&self.event) == Name::key(event)
    }

    /// Whether the two are one win: that of the same players or, if either lacks them, team.
    pub fn is_like(&self, other: &Self) -> bool {
        self.is_of(&other.event, other.year) && self.is_by(&other.team, &other.players)
    }

    pub(super) fn is_by(&self, team: &str, players: &[String]) -> bool {
        let has = |all: &[String], names: &[String]| {
            names.iter().all(|name| all.iter().any(|own| Name::same(own, name)))
        };
        match self.players.is_empty() || players.is_empty() {
            true => Name::same(&self.team, team),
            false => has(players, &self.players) || has(&self.players, players),
        }
    }

    /// "Tornen: Lars Bly & Ulf Sten".
    pub fn who(&self) -> String {
        let parts = [self.team.clone(), Name::joined(&self.players)];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(": ")
    }
}
