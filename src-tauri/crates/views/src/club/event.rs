//! An event wherever the club names it.

use chrono::{Datelike, NaiveDate};
use language::{Language, say};
use serde::Serialize;
use tournament::season::EventRecord;

/// Whom a view is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The secretary's own screen.
    Club,
    /// What is handed on with whole names: no birth years.
    Members,
    /// No birth years, and short names if any event has them.
    Public,
}

impl Audience {
    /// One event that asks for short names is enough, since its people are among the others.
    pub(super) fn hides_surnames<'a>(self, events: impl Iterator<Item = &'a EventRecord>) -> bool {
        // Winners from before the files have no setting, and follow the files if there are any.
        let mut files = events.filter(|event| event.earlier.is_empty()).peekable();
        self == Self::Public
            && (files.peek().is_none() || files.any(|own| own.settings.short_names))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct EventLabel {
    pub name: String,
    pub date: Option<NaiveDate>,
    pub year: Option<i32>,
    pub file: String,
    /// "3 september 2026", the year alone, or that it has no date.
    pub when: String,
    /// "3/9", for the head of a column.
    pub short: String,
}

impl EventLabel {
    pub fn of(event: &EventRecord, language: Language) -> Self {
        let date = event.settings.date;
        Self {
            name: event.settings.name.clone(),
            date,
            year: event.year,
            file: event.file.clone(),
            when: (date
                .map(|date| language.date(date))
                .or(event.year.map(|year| year.to_string())))
            .unwrap_or_else(|| say!(language, "club-undated")),
            short: date.map_or_else(|| "?".to_owned(), |d| format!("{}/{}", d.day(), d.month())),
        }
    }

    /// "Torsdagschack (3 september 2026)".
    pub fn in_words(&self) -> String {
        format!("{} ({})", self.name, self.when)
    }
}
