//! What can be asked for.

use std::collections::BTreeMap;

use chrono::{DateTime, FixedOffset};
use language::Language;
use serde::{Deserialize, Serialize};
use tournament::{AsOf, Coded, MatchKey};

use crate::separators::Separators;

/// A sheet of paper. Each is named by the message `sheet-CODE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum Sheet {
    Pairings,
    ByName,
    Slips,
    Standings,
    Crosstable,
    Teams,
    Schedule,
    Bracket,
    Prizes,
    Diplomas,
    Rules,
    Invitation,
    /// The treasurer's list.
    Fees,
}

impl Coded for Sheet {
    const ALL: &'static [Self] = &[
        Self::Pairings,
        Self::ByName,
        Self::Slips,
        Self::Standings,
        Self::Crosstable,
        Self::Teams,
        Self::Schedule,
        Self::Bracket,
        Self::Prizes,
        Self::Diplomas,
        Self::Rules,
    ];

    const KNOWN: &'static [Self] = &[
        Self::Pairings,
        Self::ByName,
        Self::Slips,
        Self::Standings,
        Self::Crosstable,
        Self::Teams,
        Self::Schedule,
        Self::Bracket,
        Self::Prizes,
        Self::Diplomas,
        Self::Rules,
        Self::Invitation,
        Self::Fees,
    ];

    fn code(self) -> &'static str {
        match self {
            Self::Pairings => "pairings",
            Self::ByName => "by-name",
            Self::Slips => "slips",
            Self::Standings => "standings",
            Self::Crosstable => "crosstable",
            Self::Teams => "teams",
            Self::Schedule => "schedule",
            Self::Bracket => "bracket",
            Self::Prizes => "prizes",
            Self::Diplomas => "diplomas",
            Self::Rules => "rules",
            Self::Invitation => "invitation",
            Self::Fees => "fees",
        }
    }
}

/// A table that can be exported or copied. Each is named by the message `export-CODE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum Export {
    Teams,
    Results,
    Standings,
    Crosstable,
}

impl Coded for Export {
    const ALL: &'static [Self] = &[Self::Teams, Self::Results, Self::Standings, Self::Crosstable];

    fn code(self) -> &'static str {
        match self {
            Self::Teams => "teams",
            Self::Results => "results",
            Self::Standings => "standings",
            Self::Crosstable => "crosstable",
        }
    }
}

/// The code is the file name's extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum ExportFormat {
    Csv,
    Xlsx,
    /// The whole event as one page, which opens with the table that was asked for.
    Html,
}

impl Coded for ExportFormat {
    const ALL: &'static [Self] = &[Self::Csv, Self::Xlsx, Self::Html];

    fn code(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
            Self::Html => "html",
        }
    }
}

/// Which part of the tournament a sheet or an export shows. What does not apply is ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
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
    pub fn round(round: Option<u32>) -> Self {
        Self { round, ..Self::default() }
    }

    pub(crate) fn as_of(&self) -> AsOf {
        if self.live { AsOf::Live } else { self.round.map_or(AsOf::Latest, AsOf::After) }
    }
}

/// What a sheet needs besides the tournament.
#[derive(Clone, Debug)]
pub struct Press {
    pub language: Language,
    /// The local time of printing.
    pub time: DateTime<FixedOffset>,
    /// A match's slip carries its link as a QR code.
    pub links: BTreeMap<MatchKey, String>,
    /// For CSV. They follow the language, unless the computer's region is known.
    pub separators: Separators,
}

impl Press {
    pub fn new(language: Language, time: DateTime<FixedOffset>) -> Self {
        Self {
            language,
            time,
            links: BTreeMap::new(),
            separators: Separators::of_language(language),
        }
    }

    /// The message `id` with the date and time of printing.
    pub(crate) fn stamp(&self, id: &str) -> String {
        let (language, time) = (self.language, self.time.naive_local());
        language::say!(
            language,
            id,
            date = language.date(time.date()),
            time = language.time(time.time())
        )
    }
}
