//! Why the club cannot show what was asked for.

use serde::Serialize;
use tournament::Refusal;

use crate::Omission;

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
    SeriesTooLarge {
        series: String,
        people: usize,
        events: usize,
        most: usize,
    },
    NoSuchYear {
        year: String,
        years: Vec<String>,
    },
    NotesUnread {
        path: String,
        #[serde(rename = "left-out")]
        why: Omission,
    },
    NotesUnsaved {
        path: String,
        cause: String,
    },
    NotesReadOnly {
        path: String,
    },
    NoEventName,
    TooManyWins {
        most: usize,
    },
    NoEarlierWin {
        event: String,
        year: String,
    },
    NoSuchPerson {
        name: String,
    },
    /// Each choice describes one of those who have the name.
    Namesakes {
        name: String,
        choices: Vec<String>,
    },
    /// Nothing tells which of the namesakes played in these files.
    NamesakesUnclear {
        name: String,
        files: Vec<String>,
    },
    SamePerson {
        name: String,
    },
    PlayedAtOnce {
        names: [String; 2],
    },
    YearsDiffer {
        names: [String; 2],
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
