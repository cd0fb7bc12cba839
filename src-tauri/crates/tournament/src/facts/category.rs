//! Prize categories.

use serde::{Deserialize, Serialize};

use super::{Entrant, EntrantId};
use crate::values::{Name, Refusal};

/// Which teams a category is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Criterion {
    Tag {
        tag: String,
    },
    /// The oldest player was born in this year or later.
    BornFrom {
        year: u32,
    },
    /// The team's mean rating is below this; an unrated team qualifies.
    RatingBelow {
        rating: u32,
    },
}

/// A subset of the teams, with standings and prizes of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Category {
    pub name: String,
    pub criterion: Criterion,
    pub prizes: u32,
}

impl Category {
    pub fn new(name: impl Into<String>, criterion: Criterion, prizes: u32) -> Self {
        Self { name: name.into(), criterion, prizes }
    }

    /// Whether this is its name, whatever the letter case.
    pub fn is_called(&self, name: &str) -> bool {
        Name::key(&self.name) == Name::key(name)
    }

    /// The one with this name, or a refusal that lists those there are.
    pub fn find<'a>(
        name: &str,
        among: impl IntoIterator<Item = &'a Self>,
    ) -> Result<&'a Self, Refusal> {
        let mut categories = Vec::new();
        for category in among {
            if category.is_called(name) {
                return Ok(category);
            }
            categories.push(category.name.clone());
        }
        let name = name.trim().to_owned();
        Err(match categories.is_empty() {
            true => Refusal::NoCategories { name },
            false => Refusal::NoSuchCategory { name, categories },
        })
    }

    /// Whether a missing birth year is all that keeps the team out.
    pub(crate) fn cannot_judge(&self, team: &Entrant) -> bool {
        let years: Vec<_> = team.everyone().map(|player| player.birth_year).collect();
        match self.criterion {
            Criterion::BornFrom { year } => {
                years.contains(&None) && years.iter().flatten().all(|&born| born >= year)
            }
            Criterion::Tag { .. } | Criterion::RatingBelow { .. } => false,
        }
    }

    pub fn admits(&self, team: &Entrant) -> bool {
        match &self.criterion {
            Criterion::Tag { tag } => team
                .tag
                .iter()
                .flat_map(|tags| tags.split([',', ';']))
                .any(|own| Name::key(own) == Name::key(tag)),
            Criterion::BornFrom { year } => {
                team.everyone().all(|player| player.birth_year.is_some_and(|born| born >= *year))
            }
            Criterion::RatingBelow { rating } => {
                team.rating_in_sixths().is_none_or(|sixths| sixths / 6 < *rating)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prize {
    /// `None` for the tournament as a whole.
    pub category: Option<String>,
    /// Teams that share a place share its prize.
    pub place: u32,
    pub team: EntrantId,
}
