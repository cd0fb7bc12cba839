//! The forms that a match can have.

use serde::{Deserialize, Serialize};

use super::{Points, Refusal, limits, within};

/// How long a match is, and how its games are scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "code", content = "length", rename_all = "kebab-case")]
pub enum MatchForm {
    /// As on the rule sheets: a point for each board, up to this target, with no reset of clocks.
    Target(u32),
    /// This many games, each on fresh clocks and worth one point.
    Games(u32),
    /// Games on fresh clocks, worth one point each, until a team has at least this many points.
    FirstTo(u32),
}

impl MatchForm {
    /// The target or the number of games, which is what a walkover is worth.
    pub fn length(self) -> u32 {
        match self {
            Self::Target(length) | Self::Games(length) | Self::FirstTo(length) => length,
        }
    }

    /// The points that win the match, unless it is a number of games.
    pub fn target(self) -> Option<u32> {
        self.games().is_none().then_some(self.length())
    }

    pub fn games(self) -> Option<u32> {
        matches!(self, Self::Games(_)).then_some(self.length())
    }

    /// Whether each game has fresh clocks and is worth one point, which a draw halves.
    pub fn has_halves(self) -> bool {
        match self {
            Self::Target(_) => false,
            Self::Games(_) | Self::FirstTo(_) => true,
        }
    }

    /// The most games that a match can have, not counting deciders.
    pub fn most_games(self) -> u32 {
        match self {
            Self::Target(target) => 2 * target - 1,
            Self::Games(games) => games,
            Self::FirstTo(points) => 2 * points,
        }
    }

    /// Reading 9: what an unplayed draw gives each team.
    pub(crate) fn unplayed_draw(self) -> Points {
        let half = Points::whole(self.length()).shared_by(2);
        if self.has_halves() { half } else { Points::whole(half.floor()) }
    }

    /// The form of a decider after a drawn match: a match to 1, or a single game.
    pub fn of_decider(self) -> Self {
        if self.has_halves() { Self::Games(1) } else { Self::Target(1) }
    }

    pub(crate) fn check(self) -> Result<(), Refusal> {
        match self {
            Self::Games(games) => within("games", games, limits::GAMES),
            Self::Target(target) | Self::FirstTo(target) => {
                within("target", target, limits::TARGET)
            }
        }
    }
}
