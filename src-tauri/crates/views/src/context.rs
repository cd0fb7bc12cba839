//! The context that every view is made in: a tournament and a language.

use std::ops::Deref;

use language::{Language, say};
use serde::Serialize;
use serde_json::Value;
use tournament::{AsOf, Category, EntrantId, PublicTournament, Refusal, Standings, Tournament};

/// A tournament and the language that its views are wanted in. It stands in for the language, so
/// `say!(cx, …)` and `cx.number(…)` work on it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub language: Language,
    pub tournament: &'a Tournament,
    /// The copy that `tournament` is of, in views for the public.
    pub public: Option<&'a PublicTournament>,
}

impl Deref for Context<'_> {
    type Target = Language;

    fn deref(&self) -> &Language {
        &self.language
    }
}

impl<'a> Context<'a> {
    pub fn new(language: Language, tournament: &'a Tournament) -> Self {
        Self { language, tournament, public: None }
    }

    pub fn public(language: Language, copy: &'a PublicTournament) -> Self {
        Self { language, tournament: copy.shown(), public: Some(copy) }
    }

    /// The standings as far as the reader may see them. No view asks the tournament itself.
    pub fn standings(self, as_of: AsOf) -> Result<Standings, Refusal> {
        self.public.map_or_else(|| self.tournament.standings(as_of), |copy| copy.standings(as_of))
    }

    /// See [`PublicTournament::awaits_prizes`].
    pub fn awaits_prizes(self) -> bool {
        self.public.is_some_and(PublicTournament::awaits_prizes)
    }

    /// [Describes](Language::describe) each value, with the ids in its fields `team`, `other` and
    /// `teams` turned to names.
    pub fn all<T: Serialize>(
        self,
        prefix: &str,
        values: impl IntoIterator<Item = T>,
    ) -> Vec<String> {
        let described = values.into_iter().map(|value| {
            let mut value = serde_json::to_value(value).unwrap_or_default();
            for field in ["team", "other", "teams"] {
                value.get_mut(field).into_iter().for_each(|ids| self.name(ids));
            }
            self.describe(prefix, &value)
        });
        described.collect()
    }

    /// Whether players enter by themselves, which many messages are worded differently for.
    pub fn alone(self) -> bool {
        self.tournament.rotates_partners()
    }

    /// The category with this name, whatever its letter case. No name stands for the whole field.
    pub fn category(self, name: Option<&str>) -> Result<Option<&'a Category>, Refusal> {
        name.map(|name| Category::find(name, &self.tournament.categories)).transpose()
    }

    /// "A, B och C", or of many teams, the first few and how many more.
    pub(crate) fn some_names(self, teams: impl IntoIterator<Item = EntrantId>) -> String {
        const NAMED: usize = 5;
        let mut names: Vec<_> = teams.into_iter().map(|id| self.tournament.name_of(id)).collect();
        if names.len() > NAMED {
            let more = names.split_off(NAMED - 2).len();
            names.push(say!(self, "standings-more-teams", teams = more, alone = self.alone()));
        }
        self.list(names)
    }

    fn name(self, value: &mut Value) {
        if let Some(ids) = value.as_array_mut() {
            ids.iter_mut().for_each(|id| self.name(id));
        } else if let Some(id) = value.as_u64().and_then(|id| id.try_into().ok()) {
            *value = self.tournament.name_of(EntrantId(id)).into();
        }
    }
}
