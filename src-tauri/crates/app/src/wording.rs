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

#[cfg(test)]
mod tests {
    use language::Language;
    use tournament::*;

    /// The codes of an enum, read from the type that TypeScript would be given.
    fn codes<T: ts_rs::TS>() -> Vec<String> {
        let declaration = T::inline(&ts_rs::Config::new());
        let opening = if declaration.starts_with('"') { " \"" } else { "\"code\": \"" };
        let padded = format!(" {declaration}");
        let codes = padded.split(opening).skip(1).filter_map(|rest| rest.split('"').next());
        codes.map(str::to_owned).collect()
    }

    #[test]
    fn every_code_has_words() {
        let kinds = [
            ("attendance", codes::<Attendance>()),
            ("chooser", codes::<Chooser>()),
            ("clause", codes::<Clause>()),
            ("flaw", codes::<Flaw>()),
            ("history", codes::<crate::deed::Deed>()),
            ("incident", codes::<Incident>()),
            ("knockout", codes::<KnockoutRound>()),
            ("notice", codes::<Notice>()),
            ("problem", codes::<ResultError>()),
            ("reason", codes::<Reason>()),
            ("refusal", codes::<Refusal>()),
            ("remedy", codes::<Remedy>()),
            ("system", codes::<System>()),
            ("tiebreak", codes::<TieBreak>()),
        ];
        for (prefix, codes) in kinds {
            assert!(codes.len() > 2, "{prefix}: {codes:?}");
            for id in codes.iter().map(|code| format!("{prefix}-{code}")) {
                assert!(Language::ALL.iter().all(|language| language.knows(&id)), "{id}");
            }
        }
    }
}
