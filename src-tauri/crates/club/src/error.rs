//! Why the club cannot show what was asked for.

use serde::Serialize;
use tournament::Refusal;

/// Each error is worded by the message `club-error-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[error("{self:?}")]
pub enum ClubError {
    NoEvents,
    NoSeries,
    NoSuchSeries {
        name: String,
        series: Vec<String>,
    },
    NoCategories {
        series: String,
    },
    Refused {
        refusal: Refusal,
    },
    UnknownOutput {
        path: String,
    },
    PersonGone,
    /// The name that was to be corrected is no longer in the file.
    SpellingGone {
        name: String,
        path: String,
    },
    /// The correction is no longer the file's latest change.
    ChangedSince {
        path: String,
    },
}
