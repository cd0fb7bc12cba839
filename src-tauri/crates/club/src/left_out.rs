//! The files that do not count, and why.

use language::Language;
use serde::Serialize;

/// Why a file is left out. Each cause is worded by the message `left-out-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Omission {
    /// The file or folder is not there.
    Gone,
    Forbidden,
    Damaged,
    /// The club's notes cannot be read from this line on.
    BadNotes {
        line: usize,
    },
    /// The club's notes have an earlier winner that cannot be.
    BadWinner {
        refusal: tournament::Refusal,
    },
    Newer,
    Locked,
    /// A save was cut short, and mending that would change the file.
    Interrupted,
    Unavailable {
        cause: String,
    },
    Unfinished,
    Copy {
        of: String,
    },
    /// A restore has taken its place.
    PutAside,
    OtherSeries {
        series: String,
    },
    NoSeries,
}

impl Omission {
    /// Whether the file could not be read, so that nothing is known of its event.
    pub(crate) fn is_unread(&self) -> bool {
        use Omission::*;
        match self {
            Gone | Forbidden | Damaged | Newer | Locked | Interrupted | Unavailable { .. } => true,
            BadNotes { .. } | BadWinner { .. } => true,
            Unfinished | Copy { .. } | PutAside | OtherSeries { .. } | NoSeries => false,
        }
    }
}

impl From<store::Error> for Omission {
    fn from(error: store::Error) -> Self {
        use store::Error::*;
        match error {
            Missing { .. } | NoSuchFolder { .. } => Self::Gone,
            Forbidden { .. } => Self::Forbidden,
            Newer { .. } => Self::Newer,
            Locked { .. } => Self::Locked,
            ReadOnly { .. } => Self::Interrupted,
            NotAFile { .. } => Self::Damaged,
            Unavailable { cause, .. } => Self::Unavailable { cause },
            error if error.is_damaged() => Self::Damaged,
            error => Self::Unavailable { cause: error.to_string() },
        }
    }
}

impl From<std::io::Error> for Omission {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        match error.kind() {
            NotFound | NotADirectory => Self::Gone,
            PermissionDenied => Self::Forbidden,
            _ => Self::Unavailable { cause: error.to_string() },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct LeftOut {
    pub file: String,
    #[serde(skip)]
    #[ts(skip)]
    pub omission: Omission,
    /// The cause, and what to do about it, in words.
    pub reason: String,
    /// Whether the user should be offered to open the file, since that can put it right.
    pub opens: bool,
}

impl LeftOut {
    pub(crate) fn new(file: &str, omission: Omission, language: Language) -> Self {
        Self {
            file: file.to_owned(),
            reason: language.describe("left-out", &omission),
            opens: matches!(
                omission,
                Omission::Unfinished | Omission::Interrupted | Omission::Damaged
            ),
            omission,
        }
    }
}
