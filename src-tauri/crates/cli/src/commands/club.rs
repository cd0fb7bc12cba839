//! The club's people, series and winners, from files and folders that are only read.

use std::path::{Path, PathBuf};

use app::club::{
    Club, ClubError, ClubPaper, ClubTable, LeftOut, NearMiss, Omission, Reader, SeriesChoice,
};
use app::{Shared, published};
use language::{Language, say};
use serde::Serialize;
use views::club::{Audience, EventWinners, PersonLine, SeriesView};
use views::table::{Medium, Table};

use super::paper::format_of;
use crate::console::{Console, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Add up a series from the tournaments that bear its name
    Series {
        #[command(flatten)]
        files: Files,
        /// Which series [default: the one that was played last]
        #[arg(long, value_name = "SERIES")]
        name: Option<String>,
        /// This category's own table
        #[arg(long, value_name = "NAME")]
        category: Option<String>,
    },
    /// List who won each tournament, the latest first
    Winners(Files),
    /// List everyone who has played
    People(Files),
}

#[derive(clap::Args)]
pub(crate) struct Files {
    /// Tournament files, or folders of them. None is changed
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write the table to OUT.pdf, OUT.xlsx, OUT.csv or OUT.html
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Give a web page whole names, whatever the tournaments' own settings
    #[arg(long, requires = "output")]
    whole_names: bool,
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        let language = console.language;
        match self {
            Self::Series { files, name, category } => {
                let (club, choice) = (files.read(console)?, SeriesChoice { name, category });
                let view = club.table(&choice, Audience::Club, language)?;
                let series = club.series(choice.name.as_deref())?;
                let misses = NearMiss::all(&series, language);
                misses.iter().for_each(|miss| console.warn(&miss.question));
                club.doubts(&series, language).iter().for_each(|doubt| console.warn(doubt));
                let mut others = club.series_names();
                others.retain(|other| *other != view.name);
                if choice.name.is_none() && !others.is_empty() {
                    console.warn(&say!(console, "cli-other-series", series = console.list(others)));
                }
                let left_out = club.left_out_of(&series, language);
                let apart = left_out.iter().filter(|left| left.omission == Omission::NoSeries);
                apart.for_each(|left| warn_of(left, console));
                let json = published::series(&view, &misses, &left_out);
                let text = || series_text(&view, console);
                files.answer(&club, &ClubTable::Series(choice), &json, text, console)
            }
            Self::Winners(files) => {
                let club = files.read(console)?;
                let events = EventWinners::all(&club.people, Audience::Club, language);
                let left_out = club.left_out(language);
                let table = EventWinners::table(&events, language, Medium::Terminal);
                let text = || listed(&table, events.is_empty(), console);
                let json = published::winners(&events, &left_out);
                files.answer(&club, &ClubTable::Winners, &json, text, console)
            }
            Self::People(files) => {
                let club = files.read(console)?;
                let people = PersonLine::all(&club.people, Audience::Club, language);
                let left_out = club.left_out(language);
                let table = PersonLine::table(&people, language, Medium::Terminal);
                let text = || listed(&table, people.is_empty(), console);
                let json = published::people(&people, &left_out);
                files.answer(&club, &ClubTable::People, &json, text, console)
            }
        }
    }
}

impl Files {
    /// Reads the files, and warns of each that was left out, even if they all were.
    fn read(&self, console: Console) -> Result<Club> {
        let club = Reader::default().read(&self.paths, None);
        club.left_out(console.language).iter().for_each(|left| warn_of(left, console));
        if club.people.events.is_empty() { Err(ClubError::NoEvents.into()) } else { Ok(club) }
    }

    fn answer(
        &self,
        club: &Club,
        table: &ClubTable,
        json: &impl Serialize,
        text: impl FnOnce() -> String,
        console: Console,
    ) -> Result {
        let Some(output) = &self.output else { return console.show(json, text) };
        let warnings = save(club, table, output, self.whole_names, console.language)?;
        warnings.iter().for_each(|warning| console.warn(warning));
        let path = output.display().to_string();
        console.show(json, || say!(console, "paper-saved", path = path))
    }
}

fn save(
    club: &Club,
    table: &ClubTable,
    output: &Path,
    whole_names: bool,
    language: Language,
) -> Result<Vec<String>, app::Error> {
    let format = format_of(output);
    if format.is_none() && !output.extension().is_some_and(|own| own.eq_ignore_ascii_case("pdf")) {
        return Err(ClubError::UnknownOutput { path: output.display().to_string() }.into());
    }
    ClubPaper::of(club, table, format, whole_names, &Shared::default(), language)?.save(output)
}

fn warn_of(LeftOut { file, reason, .. }: &LeftOut, console: Console) {
    console.warn(&say!(console, "cli-left-out", file = file, reason = reason));
}

fn series_text(view: &SeriesView, console: Console) -> String {
    let language = console.language;
    if view.events.is_empty() {
        return format!("{}\n{}", view.title, say!(console, "series-nothing-finished"));
    }
    let table = console.draw(&view.to_table(language, Medium::Terminal));
    format!("{}\n{}\n\n{table}\n{}", view.title, view.span, view.notes(language).join("\n"))
}

fn listed(table: &Table, is_empty: bool, console: Console) -> String {
    if is_empty { say!(console, "club-nothing-finished") } else { console.draw(table) }
}
