//! How many teams each prize category has, and which cannot be judged.

use language::say;
use serde::Serialize;
use tournament::Category;

use crate::{Context, TeamLabel};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct CategoryCount {
    pub name: String,
    pub teams: usize,
    pub prizes: u32,
    /// The teams that might belong to it, if their missing birth years were known.
    pub unjudged: Vec<TeamLabel>,
    /// "4 lag. Födelseår saknas för Tornen, som därför inte räknas med."
    pub text: String,
}

impl CategoryCount {
    pub(crate) fn all(cx: Context) -> Vec<Self> {
        cx.tournament.categories.iter().map(|category| Self::of(cx, category)).collect()
    }

    fn of(cx: Context, category: &Category) -> Self {
        let tournament = cx.tournament;
        let teams = tournament.counted_in(category).len();
        let unjudged = tournament.unjudged(category);
        let mut text = say!(cx, "category-count", teams = teams, alone = cx.alone());
        if !unjudged.is_empty() {
            let names = cx.some_names(unjudged.iter().copied());
            text = say!(cx, "category-unjudged", count = text, teams = names);
        }
        Self {
            name: category.name.clone(),
            teams,
            prizes: tournament.prizes_in(category),
            unjudged: unjudged.into_iter().map(|id| TeamLabel::of(tournament, id)).collect(),
            text,
        }
    }
}
