//! What a sheet or an export is asked for with: the format, the part and the circumstances.

use std::collections::BTreeMap;

use chrono::{DateTime, FixedOffset};
use language::{Language, say};
use serde::Deserialize;
use tournament::coded;
use tournament::{AsOf, MatchKey};

use crate::separators::Separators;

coded! {
    /// The code is the file name's extension.
    pub enum ExportFormat {
        Csv = "csv",
        Xlsx = "xlsx",
        /// The whole event as one page, which opens with the table that was asked for.
        Html = "html",
    }
}

/// Which part of the tournament a sheet or an export shows. What does not apply is ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, ts_rs::TS)]
#[serde(default)]
#[ts(optional_fields = nullable)]
pub struct Selection {
    /// `None` is the latest round, or all of them for exported results.
    pub round: Option<u32>,
    /// Standings count the finished matches of the round in play.
    #[ts(as = "Option<bool>")]
    pub live: bool,
    /// Standings, prizes and diplomas are for this category alone.
    pub category: Option<String>,
    /// One page of slips, with no teams on them.
    #[ts(as = "Option<bool>")]
    pub blank: bool,
    /// Slips have a box for each team's score, and no rows for the games.
    #[ts(as = "Option<bool>")]
    pub plain: bool,
    /// Those who won no prize get a diploma for taking part.
    #[ts(as = "Option<bool>")]
    pub everyone: bool,
    /// The teams in a spreadsheet have their birth years and payments too.
    #[ts(as = "Option<bool>")]
    pub private: bool,
}

impl Selection {
    pub(crate) fn as_of(&self) -> AsOf {
        if self.live { AsOf::Live } else { self.round.map_or(AsOf::Latest, AsOf::After) }
    }
}

/// What a sheet needs besides the tournament.
#[derive(Clone, Debug)]
pub struct PrintContext {
    pub language: Language,
    /// The local time of printing.
    pub time: DateTime<FixedOffset>,
    /// A match's slip carries its link as a QR code.
    pub links: BTreeMap<MatchKey, String>,
    /// For CSV. They follow the language, unless the computer's region is known.
    pub separators: Separators,
}

impl PrintContext {
    pub fn new(language: Language, time: DateTime<FixedOffset>) -> Self {
        Self {
            language,
            time,
            links: BTreeMap::new(),
            separators: Separators::of_language(language),
        }
    }

    /// The line at the foot of a sheet that says when it was printed.
    pub(crate) fn printed(&self) -> String {
        let [date, time] = self.date_and_time();
        say!(self.language, "sheet-printed", date = date, time = time)
    }

    /// The line at the foot of a web page that says when it was made.
    pub(crate) fn updated(&self) -> String {
        let [date, time] = self.date_and_time();
        say!(self.language, "site-updated", date = date, time = time)
    }

    fn date_and_time(&self) -> [String; 2] {
        [self.language.date(self.time.date_naive()), self.language.time(self.time.time())]
    }
}
