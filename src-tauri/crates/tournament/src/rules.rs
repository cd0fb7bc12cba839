//! The rule set that a tournament is played under.

use serde::{Deserialize, Serialize};

use crate::codes::coded;
use crate::refusal::within;
use crate::{Refusal, limits};

coded! {
    /// The rule sheet that a rule set starts from, and that settles what its values do not.
    pub enum Preset {
        Lucia = "lucia",
        Chock = "chock",
    }
}

coded! {
    /// What a flag in each team means.
    pub enum TwoFlags {
        /// The score stands: the leader wins, and level is a draw.
        LeaderWins = "leader-wins",
        /// Both teams go to the target, whatever the score.
        Draw = "draw",
    }
}

coded! {
    /// Who decides on the clock penalty after an illegal move.
    pub enum IllegalMove {
        OffendersChoose = "offenders-choose",
        OpponentsChoose = "opponents-choose",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct RuleSet {
    pub preset: Preset,
    /// The game points that win a match.
    pub target: u32,
    /// A match is this many games instead, each worth a point. See [`MatchForm`](crate::MatchForm).
    #[serde(default)]
    pub games: Option<u32>,
    /// A player's time for the whole match, or where that is a number of games, for each.
    pub minutes: u32,
    /// Seconds added for each move.
    #[serde(default)]
    pub increment: u32,
    pub two_flags: TwoFlags,
    pub illegal_move: IllegalMove,
}

impl RuleSet {
    pub const LUCIA: Self = Self {
        preset: Preset::Lucia,
        target: 2,
        games: None,
        increment: 0,
        minutes: 5,
        two_flags: TwoFlags::LeaderWins,
        illegal_move: IllegalMove::OffendersChoose,
    };

    pub const CHOCK: Self = Self {
        preset: Preset::Chock,
        target: 3,
        games: None,
        increment: 0,
        minutes: 5,
        two_flags: TwoFlags::Draw,
        illegal_move: IllegalMove::OpponentsChoose,
    };

    /// Another rule sheet's values. The time stays, since it is the organiser's choice under both.
    pub fn with_preset(self, preset: Preset) -> Self {
        Self {
            minutes: self.minutes,
            increment: self.increment,
            games: self.games,
            ..preset.into()
        }
    }

    pub(crate) fn with_target(self, target: u32) -> Self {
        Self { target, ..self }
    }

    pub(crate) fn check(self) -> Result<(), Refusal> {
        within("target", self.target, limits::TARGET)?;
        self.games.map(|games| within("games", games, limits::GAMES)).transpose()?;
        within("increment", self.increment, limits::INCREMENT)?;
        within("minutes", self.minutes, limits::MINUTES)
    }
}

impl From<Preset> for RuleSet {
    fn from(preset: Preset) -> Self {
        match preset {
            Preset::Lucia => Self::LUCIA,
            Preset::Chock => Self::CHOCK,
        }
    }
}
