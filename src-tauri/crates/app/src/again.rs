//! A new tournament like an earlier one.

use std::path::{Path, PathBuf};

use chrono::{Datelike, NaiveDate};
use language::{Language, say};
use serde::{Deserialize, Serialize};
use tournament::{Category, Criterion, Settings, Tournament, with_years_moved};

use crate::next_series::next_series;
use crate::session::fresh_seed;
use crate::{Error, Session};

/// Within this many days of an event, mostly the same people are expected at the next.
const RECENT_DAYS: i64 = 45;

/// The choices for a new tournament that copies an earlier one.
#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
pub struct Again {
    /// The earlier tournament's file. It is only read.
    pub like: PathBuf,
    pub name: String,
    pub date: Option<NaiveDate>,
    /// `None` is the earlier one's, [brought up to date](LastTime::series).
    pub series: Option<String>,
    pub with_players: bool,
    /// The categories' birth years move as many years as the date has.
    pub move_birth_years: bool,
}

/// What can be copied from an earlier tournament, in words.
#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct LastTime {
    /// Its name, with any year or date in it brought up to date.
    pub name: String,
    /// Its series, with any term or year in the name brought up to date. Blank for none.
    pub series: String,
    /// That the series is a new one, or may have ended.
    pub about_series: Option<String>,
    /// What is copied whatever is chosen.
    pub copied: String,
    /// The offer to copy its teams or players, if it has any.
    pub players: Option<String>,
    /// What the birth years would become, if the year has changed and there are any.
    pub birth_years: Option<String>,
    /// The event was so recent that the same people are likely to come.
    pub is_recent: bool,
    /// What is copied, but may be out of date.
    pub reminder: Option<String>,
}

impl LastTime {
    pub fn read(like: &Path, date: Option<NaiveDate>, language: Language) -> Result<Self, Error> {
        let last = store::read(like)?;
        let (settings, years) = (&last.settings, years_since(&last, date));
        let is_recent =
            settings.date.is_some_and(|old| (day(date) - old).num_days().abs() <= RECENT_DAYS);
        let homes = last.homes();
        let players =
            homes.len() + last.unteamed().filter(|own| !homes.contains_key(&own.id)).count();
        let teams = if last.rotates_partners() { 0 } else { last.entrants.len() };
        let series = next_series(&settings.series, settings.date, day(date));
        let about_series = [
            (series != settings.series).then(|| {
                say!(language, "again-new-series", series = &series, was = &settings.series)
            }),
            (series == settings.series && !series.is_empty() && (!is_recent || years != 0))
                .then(|| say!(language, "again-check-series", series = &series)),
        ];
        Ok(Self {
            name: brought_up_to_date(&settings.name, settings.date, day(date)),
            series,
            copied: copied(&last, language),
            players: (players > 0)
                .then(|| say!(language, "again-players", teams = teams, players = players)),
            birth_years: birth_years(&last, years, language),
            is_recent,
            about_series: about_series.into_iter().flatten().next(),
            reminder: (!settings.invitation.is_empty())
                .then(|| say!(language, "again-check-invitation")),
        })
    }
}

impl Session {
    /// Creates a file, and never overwrites one. The earlier file is left as it is, whatever its
    /// format.
    pub fn create_again(path: impl AsRef<Path>, again: &Again) -> Result<Self, Error> {
        let last = store::read(&again.like)?;
        let make =
            if again.with_players { Tournament::again_with_players } else { Tournament::again };
        let mut next = make(&last, &again.name, again.date, fresh_seed())?;
        let usual = || next_series(&last.settings.series, last.settings.date, day(again.date));
        let series = again.series.clone().unwrap_or_else(usual);
        next.set_settings(Settings { series, ..next.settings.clone() })?;
        if again.move_birth_years {
            next.move_birth_years(years_since(&last, again.date))?;
        }
        Self::create_from(path.as_ref(), &next)
    }
}

/// An event with no date is taken to be today.
fn day(date: Option<NaiveDate>) -> NaiveDate {
    date.unwrap_or_else(|| chrono::Local::now().date_naive())
}

fn years_since(last: &Tournament, date: Option<NaiveDate>) -> i32 {
    last.settings.date.map_or(0, |old| day(date).year() - old.year())
}

fn brought_up_to_date(name: &str, old: Option<NaiveDate>, new: NaiveDate) -> String {
    let Some(old) = old else { return name.to_owned() };
    let [was, now] = [old, new].map(|date| {
        let written = Language::ALL.iter().map(|language| language.date(date));
        let in_full = written.clone().chain([date.to_string()]);
        let no_year = written.filter_map(|text| Some(text.rsplit_once(' ')?.0.to_owned()));
        let short = [format!("{}/{}", date.day(), date.month()), date.year().to_string()];
        in_full.chain(no_year).chain(short).collect::<Vec<_>>()
    });
    // "2026/27" is a season, and "13/9" does not hold "3/9".
    let goes_on = |c: char| c.is_ascii_digit() || "/-–".contains(c);
    let replaced = was.iter().zip(now).find_map(|(was, now)| {
        let (before, after) = name.split_once(was)?;
        let stands_alone = !before.ends_with(goes_on) && !after.starts_with(goes_on);
        stands_alone.then(|| format!("{before}{now}{after}"))
    });
    replaced.unwrap_or_else(|| name.to_owned())
}

fn copied(last: &Tournament, language: Language) -> String {
    let settings = &last.settings;
    let texts = [&settings.contact, &settings.invitation, &settings.house_rule];
    let parts = [
        Some(say!(language, "again-rules")),
        Some(say!(language, "again-format")),
        (!last.categories.is_empty()).then(|| say!(language, "again-categories")),
        settings.start.or(settings.end).map(|_| say!(language, "again-times")),
        settings.fee.map(|fee| say!(language, "again-fee", fee = views::money(language, fee))),
        texts.iter().any(|text| !text.is_empty()).then(|| say!(language, "again-texts")),
        last.logo.as_ref().map(|_| say!(language, "again-logo")),
    ];
    say!(language, "again-copied", parts = language.list(parts.into_iter().flatten()))
}

fn birth_years(last: &Tournament, years: i32, language: Language) -> Option<String> {
    let moved = |category: &Category| match category.criterion {
        Criterion::BornFrom { year } if years != 0 => {
            let (was, now) = (year.to_string(), year.saturating_add_signed(years).to_string());
            let name = with_years_moved(&category.name, years);
            Some(say!(language, "again-birth-year", name = name, was = was, now = now))
        }
        Criterion::Tag { .. } | Criterion::BornFrom { .. } | Criterion::RatingBelow { .. } => None,
    };
    let moved: Vec<_> = last.categories.iter().filter_map(moved).collect();
    (!moved.is_empty()).then(|| moved.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_in_the_name_moves_on_and_other_figures_stay() {
        let (old, new) = ("2026-09-03".parse().ok(), "2027-10-14".parse().unwrap());
        for (name, expected) in [
            ("Luciachock 2026", "Luciachock 2027"),
            ("Torsdag 2026-09-03", "Torsdag 2027-10-14"),
            ("Torsdag 3 september", "Torsdag 14 oktober"),
            ("Thursday 3 September 2026", "Thursday 14 October 2027"),
            ("Chock 3/9", "Chock 14/10"),
            ("Chock 13/9", "Chock 13/9"),
            ("KM 2026/27", "KM 2026/27"),
            ("U 12", "U 12"),
        ] {
            assert_eq!(brought_up_to_date(name, old, new), expected);
        }
    }
}
