//! Words for typed values that refer to teams.

use language::{Language, say};
use serde::Serialize;
use serde_json::Value;
use tournament::{TeamId, Tournament};

/// A tournament and the language that its views are wanted in.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub language: Language,
    pub tournament: &'a Tournament,
}

impl<'a> Words<'a> {
    pub fn new(language: Language, tournament: &'a Tournament) -> Self {
        Self { language, tournament }
    }

    /// Like [`Language::describe`], with the ids in `team`, `other` and `teams` turned to names.
    pub fn describe(self, prefix: &str, value: &impl Serialize) -> String {
        let mut value = serde_json::to_value(value).unwrap_or_default();
        for field in ["team", "other", "teams"] {
            value.get_mut(field).into_iter().for_each(|ids| self.name(ids));
        }
        self.language.describe(prefix, &value)
    }

    pub fn all<T: Serialize>(
        self,
        prefix: &str,
        values: impl IntoIterator<Item = T>,
    ) -> Vec<String> {
        values.into_iter().map(|value| self.describe(prefix, &value)).collect()
    }

    /// "A, B och C", or of many teams, the first few and how many more.
    pub(crate) fn some_names(self, teams: impl IntoIterator<Item = TeamId>) -> String {
        const NAMED: usize = 5;
        let mut names: Vec<_> = teams.into_iter().map(|id| self.tournament.name_of(id)).collect();
        if names.len() > NAMED {
            let more = names.split_off(NAMED - 2).len();
            names.push(say!(
                self.language,
                "standings-more-teams",
                teams = more,
                alone = self.tournament.rotates_partners()
            ));
        }
        self.language.list(names)
    }

    fn name(self, value: &mut Value) {
        if let Some(ids) = value.as_array_mut() {
            ids.iter_mut().for_each(|id| self.name(id));
        } else if let Some(id) = value.as_u64().and_then(|id| id.try_into().ok()) {
            *value = self.tournament.name_of(TeamId(id)).into();
        }
    }
}
