//! Why a sheet cannot be made, and what to know about one that was.

use serde::Serialize;
use tournament::Refusal;

/// Each is worded by the message `sheet-error-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[error("{self:?}")]
pub enum SheetError {
    Refused {
        refusal: Refusal,
    },
    NoTeams,
    /// Only the teams in a spreadsheet have a private form.
    NothingPrivate,
    NoRoundRobin,
    NoKnockout,
    /// The stage is planned, but who plays it or in which order is not settled.
    LineupUnknown {
        first_stage: bool,
    },
    NoResults,
    NoPrizes,
    EmptyCategory {
        name: String,
    },
    LogoTooLarge {
        megabytes: u64,
        pixels: u32,
    },
    LogoUnreadable,
    Unwritable {
        detail: String,
    },
}

impl From<Refusal> for SheetError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused { refusal }
    }
}

impl SheetError {
    pub(crate) fn unwritable(error: impl ToString) -> Self {
        Self::Unwritable { detail: error.to_string() }
    }
}

/// Each is worded by the message `sheet-warning-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum SheetWarning {
    /// The font lacks these characters, so they print as a question mark in a diamond.
    MissingCharacters { name: String, characters: String },
    /// The same, in the organiser's own texts.
    MissingInText { characters: String },
    /// Prizes or diplomas go by standings that can still change.
    NotFinal { round: u32 },
    /// The stored logo is damaged and was left out.
    LogoLeftOut,
    /// The invitation's rounds go on after its end, as `text` says.
    Overrun { text: String },
}
