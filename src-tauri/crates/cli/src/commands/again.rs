//! A new tournament like an earlier one.

use std::path::PathBuf;

use app::{LastTime, Session};
use chrono::NaiveDate;
use language::say;

use super::settings::created;
use crate::console::{Console, Result};

/// Create a tournament with the settings, format and categories of an earlier one
#[derive(clap::Args)]
pub(crate) struct Again {
    /// The earlier tournament's file, which is only read
    old: PathBuf,
    /// The file to create
    new: PathBuf,
    /// The new event's name
    #[arg(long)]
    name: String,
    /// Its date, as YYYY-MM-DD [default: none]
    #[arg(long)]
    date: Option<NaiveDate>,
    /// Its series; "" is none [default: the earlier one's, with any term or year brought up to date]
    #[arg(long)]
    series: Option<String>,
    /// Copy the teams and players too, with nobody checked in
    #[arg(long)]
    with_players: bool,
    /// Move the categories' birth years on by as many years as the date has moved, even if the
    /// earlier event was within 45 days [default: if it was not]
    #[arg(long)]
    move_birth_years: bool,
    /// Leave the categories' birth years as they are
    #[arg(long, conflicts_with = "move_birth_years")]
    keep_birth_years: bool,
}

impl Again {
    pub(crate) fn run(self, console: Console) -> Result {
        let language = console.language;
        let last = LastTime::read(&self.old, self.date, language)?;
        let again = app::Again {
            like: self.old,
            name: self.name,
            date: self.date,
            series: self.series,
            with_players: self.with_players,
            move_birth_years: self.move_birth_years || !(self.keep_birth_years || last.is_recent),
        };
        created(console, &Session::create_again(&self.new, &again)?)?;
        let about_years = match last.birth_years {
            Some(moved) if again.move_birth_years => Some(moved),
            Some(_) if self.keep_birth_years => None,
            Some(moved) => Some(say!(language, "again-years-kept", moved = moved)),
            None => self.move_birth_years.then(|| say!(language, "again-no-years")),
        };
        let about_series = last.about_series.iter().filter(|_| again.series.is_none());
        about_years
            .iter()
            .chain(about_series)
            .chain(&last.reminder)
            .for_each(|notice| console.warn(notice));
        Ok(())
    }
}
