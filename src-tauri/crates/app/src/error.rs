//! What can go wrong, as typed values and as words.

use language::Language;
use serde::Serialize;
use tournament::Refusal;

/// Nothing has changed when one of these is returned.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[error("{self:?}")]
pub enum Error {
    NothingOpen,
    NothingToUndo,
    NothingToRedo,
    /// The round that was to be paired has been paired from elsewhere, or taken back.
    RoundMoved {
        round: u32,
    },
    /// What was to be overwritten has been changed from elsewhere since it was read.
    ChangedMeanwhile,
    /// The change that undo would take back is a helper's, or itself took one back.
    HelpersChange {
        what: String,
    },
    /// A later change rests on it, or it has been taken back already.
    CannotRevert,
    /// A helper's form names something that only the desk can decide.
    ForTheDesk,
    /// A helper's form has come again, after its change was taken back.
    Undone {
        what: String,
    },
    AlreadyPaid {
        name: String,
    },
    ReportGone,
    ReportUnfinished,
    ReportWalkover,
    ListMissing {
        path: String,
    },
    ListUnreadable {
        path: String,
    },
    // Those below carry a code of their own; `failure` names the catalogue prefix of each.
    #[serde(untagged)]
    Refused(#[from] Refusal),
    #[serde(untagged)]
    List(#[from] signups::ListError),
    #[serde(untagged)]
    Store(#[from] store::Error),
    #[serde(untagged)]
    Sheet(#[from] sheets::SheetError),
    #[serde(untagged)]
    Paper(#[from] crate::paper::PaperError),
    #[serde(untagged)]
    Club(#[from] club::ClubError),
}

/// An error in the user's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Failure {
    /// Stable, and the same in every language.
    pub code: String,
    /// The cause and the way out.
    pub message: String,
    /// The change was sound but could not be written: retry, or continue in a copy.
    pub unsaved: bool,
    /// The file cannot be read, and its backups are the way out.
    pub damaged: bool,
    /// The same change goes through with a yes to rematches.
    pub needs_consent: bool,
}

impl Failure {
    /// For a fault outside the app, such as in a window or a server.
    pub fn new(code: impl Into<String>, message: impl Into<String>) -> Self {
        Self {
            code: code.into(),
            message: message.into(),
            unsaved: false,
            damaged: false,
            needs_consent: false,
        }
    }
}

impl Error {
    pub fn failure(&self, language: Language) -> Failure {
        let prefix = match self {
            Self::Refused(_) => "refusal",
            Self::List(_) => "list",
            Self::Store(_) => "store",
            Self::Sheet(_) => "sheet-error",
            Self::Paper(_) => "paper-error",
            Self::Club(_) => "club-error",
            Self::NothingOpen
            | Self::NothingToUndo
            | Self::NothingToRedo
            | Self::RoundMoved { .. }
            | Self::ChangedMeanwhile
            | Self::HelpersChange { .. }
            | Self::CannotRevert
            | Self::ForTheDesk
            | Self::Undone { .. }
            | Self::AlreadyPaid { .. }
            | Self::ReportGone
            | Self::ReportUnfinished
            | Self::ReportWalkover
            | Self::ListMissing { .. }
            | Self::ListUnreadable { .. } => "error",
        };
        let value = serde_json::to_value(self).unwrap_or_default();
        Failure {
            unsaved: matches!(self, Self::Store(error) if error.is_unsaved()),
            damaged: matches!(self, Self::Store(error) if error.is_damaged()),
            needs_consent: matches!(self, Self::Refused(refusal) if refusal.needs_consent()),
            ..Failure::new(
                value["code"].as_str().unwrap_or_default(),
                language.describe(prefix, &value),
            )
        }
    }
}
