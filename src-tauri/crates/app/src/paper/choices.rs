//! What there is to print.

use language::Language;
use serde::Serialize;
use sheets::{Selection, Sheet};
use tournament::Coded;

use super::press;
use crate::Session;

#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct SheetChoices {
    pub sheets: Vec<SheetChoice>,
    /// Whether there are results for the result picture.
    pub picture: bool,
    pub paired_rounds: u32,
    pub complete_rounds: u32,
    pub categories: Vec<String>,
}

#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct SheetChoice {
    pub sheet: Sheet,
    /// Whether it can be made as the tournament now stands.
    pub applies: bool,
}

impl Session {
    pub(crate) fn sheet_choices(&self, language: Language) -> SheetChoices {
        let (tournament, press) = (self.tournament(), press(language));
        let choice = |&sheet: &Sheet| SheetChoice {
            sheet,
            applies: sheet.check(tournament, &Selection::default(), &press).is_ok(),
        };
        SheetChoices {
            sheets: Sheet::KNOWN.iter().map(choice).collect(),
            picture: tournament.complete_rounds() > 0,
            paired_rounds: tournament.paired_rounds(),
            complete_rounds: tournament.complete_rounds(),
            categories: tournament
                .categories
                .iter()
                .map(|category| category.name.clone())
                .collect(),
        }
    }
}
