//! Why a view cannot be given.

use serde::Serialize;
use tournament::Refusal;

/// Each but a refusal is worded by the message `view-error-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[error("{self:?}")]
pub enum ViewError {
    NoCategories,
    NoSuchCategory {
        name: String,
        categories: Vec<String>,
    },
    /// The team entered after the round asked about, or is not in the category.
    Unplaced {
        name: String,
    },
    #[serde(untagged)]
    Refused(#[from] Refusal),
}
