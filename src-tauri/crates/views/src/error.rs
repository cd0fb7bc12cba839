//! Why a view cannot be given. `app` and `sheets` turn these into errors of their own.

use tournament::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum ViewError {
    Refused(#[from] Refusal),
    NoCategories,
    NoSuchCategory { name: String, categories: Vec<String> },
}

/// Why a team's place cannot be explained.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum PlaceError {
    View(#[from] ViewError),
    /// The team entered after the round asked about, or is not in the category.
    Unplaced {
        name: String,
    },
}

impl From<Refusal> for PlaceError {
    fn from(refusal: Refusal) -> Self {
        Self::View(refusal.into())
    }
}
