//! What is wrong with a result. The text for each error is the message `problem-CODE`.

use serde::Serialize;

/// Why a result cannot be read, or cannot have happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[error("{self:?}")]
pub enum ResultError {
    Unreadable {
        text: String,
    },
    NoSuchBoard {
        text: String,
    },
    /// A match to a target has no half points.
    HalfPoints,
    NotHalves {
        text: String,
    },
    HalfAGame {
        score: String,
    },
    TooManyGames {
        score: String,
        games: u32,
    },
    ScoreNotFirst {
        text: String,
    },
    WalkoverNotAlone,
    UnreachableScore {
        score: String,
        target: u32,
    },
    GameAfterTheEnd {
        score: String,
    },
    AlreadyFinished,
    EmptyGame,
    TwoPointsOnOneBoard,
    TooManyPoints,
    ResignedTwice,
    FlagFellTwice,
    DeciderOutsideKnockout,
    DeciderWithoutDraw,
}
