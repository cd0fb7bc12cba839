//! Words for typed values that refer to teams.

use language::Language;
use serde::Serialize;
use serde_json::Value;
use tournament::{TeamId, Tournament};

/// A tournament and the language that its views are wanted in.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub language: Language,
    pub tournament: &'a Tournament,
}

impl<'a> Words<'a> {
    pub(crate) fn new(language: Language, tournament: &'a Tournament) -> Self {
        Self { language, tournament }
    }

    /// Like [`Language::describe`], with the ids in `team`, `other` and `teams` turned to names.
    pub(crate) fn describe(self, prefix: &str, value: &impl Serialize) -> String {
        let mut value = serde_json::to_value(value).unwrap_or_default();
        for field in ["team", "other", "teams"] {
            value.get_mut(field).into_iter().for_each(|ids| self.name(ids));
        }
        self.language.describe(prefix, &value)
    }

    pub(crate) fn all<T: Serialize>(
        self,
        prefix: &str,
        values: impl IntoIterator<Item = T>,
    ) -> Vec<String> {
        values.into_iter().map(|value| self.describe(prefix, &value)).collect()
    }

    fn name(self, value: &mut Value) {
        if let Some(ids) = value.as_array_mut() {
            ids.iter_mut().for_each(|id| self.name(id));
        } else if let Some(id) = value.as_u64().and_then(|id| id.try_into().ok()) {
            *value = self.tournament.name_of(TeamId(id)).into();
        }
    }
}
