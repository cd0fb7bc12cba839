//! The club's people, series and winners, from its files and folders.

use std::path::{Path, PathBuf};

use app::club::{
    Club, ClubChange, ClubError, ClubPaper, ClubTable, Correction, DifferentPeople, EarlierList,
    LeftOut, NearMiss, Notes, Omission, Reader, SeriesChoice, is_same_pair,
};
use app::import::List;
use app::{Shared, published};
use language::{Language, say};
use serde::Serialize;
use views::club::{Audience, PersonLine, SeriesView};
use views::table::{Medium, Table};

use super::paper::format_of;
use crate::console::{Console, Error, Result};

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
    /// List who won each tournament, the latest first, or report on a year
    Winners {
        #[command(flatten)]
        files: Files,
        /// Report on this year: who played, places 1 to 3, the other prizes and totals
        #[arg(long)]
        year: Option<i32>,
        /// Add earlier winners to the folder, from a file of lines such as "2015 Lars Bly & Ulf Sten"
        #[arg(long, value_name = "LIST", group = "earlier", requires = "event", conflicts_with_all = ["year", "output"])]
        add: Option<PathBuf>,
        /// Remove the earlier winners of this year from the folder
        #[arg(long, value_name = "YEAR", group = "earlier", requires = "event", conflicts_with_all = ["year", "output"])]
        remove: Option<i32>,
        /// The event that --add or --remove is about
        #[arg(long, value_name = "NAME", requires = "earlier")]
        event: Option<String>,
    },
    /// List everyone who has played, or say who is who
    #[command(group = clap::ArgGroup::new("who").conflicts_with("output"))]
    People {
        #[command(flatten)]
        files: Files,
        /// Make two people one, under the second name, in every tournament that has the first
        #[arg(long, num_args = 2, value_names = ["OLD", "NEW"], group = "who", action = clap::ArgAction::Set)]
        same: Vec<String>,
        /// Note in the folder that two names that are alike are two people's
        #[arg(long, num_args = 2, value_names = ["ONE", "OTHER"], group = "who", action = clap::ArgAction::Set)]
        different: Vec<String>,
        /// Take --different back
        #[arg(long, num_args = 2, value_names = ["ONE", "OTHER"], group = "who", action = clap::ArgAction::Set)]
        not_different: Vec<String>,
    },
}

#[derive(clap::Args)]
pub(crate) struct Files {
    /// Tournament files, or folders of them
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
                let misses = NearMiss::all(&club, &series, language);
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
            Self::Winners { files, add, remove, event: Some(event), .. } => {
                let file = match &files.paths[..] {
                    [folder] if folder.is_dir() => Notes::file_in(folder),
                    _ => return Err(Error::Text(say!(console, "cli-one-folder"))),
                };
                let list = add
                    .map(|list| EarlierList::read(&List::File(list), &event, &file, &[], language));
                let EarlierList { new: add, unread, known } = list.transpose()?.unwrap_or_default();
                unread.iter().for_each(|(_, why)| console.warn(why));
                let remove = remove.map(|year| Notes::wins_of(&file, &event, year)).transpose()?;
                if remove.is_none() && add.len() + known == 0 {
                    return Err(Error::Text(say!(console, "earlier-none")));
                }
                change(
                    ClubChange::Winners { file, remove: remove.unwrap_or_default(), add },
                    &unread,
                    console,
                )
            }
            Self::Winners { files, year, .. } => {
                let club = files.read(console)?;
                let view = club.winners(year, Audience::Club, language)?;
                let left_out = club.left_out(language);
                let text = || {
                    let table = listed(
                        &view.to_table(language, Medium::Terminal),
                        view.rows.is_empty(),
                        console,
                    );
                    let notes = [view.extent.clone()].into_iter().chain(view.missing.clone());
                    notes
                        .filter(|_| year.is_some())
                        .fold(table, |text, note| format!("{text}\n{note}"))
                };
                files.answer(
                    &club,
                    &ClubTable::Winners(year),
                    &published::winners(&view, &left_out),
                    text,
                    console,
                )
            }
            Self::People { files, same, different, not_different } => {
                let club = files.read(console)?;
                if let Some(who) = who_is_who(&club, &same, &different, &not_different, console)? {
                    return change(who, &[], console);
                }
                let people = PersonLine::all(&club.people, Audience::Club, language);
                let left_out = club.left_out(language);
                let table = PersonLine::table(&people, language, Medium::Terminal);
                let apart = club.different.iter().map(|own| {
                    format!(
                        "\n{}",
                        say!(
                            console,
                            "club-told-apart",
                            names = console.list(&own.names),
                            apart = true
                        )
                    )
                });
                let text =
                    || listed(&table, people.is_empty(), console) + &apart.collect::<String>();
                let json = published::people(&people, &club.different, &left_out);
                files.answer(&club, &ClubTable::People, &json, text, console)
            }
        }
    }
}

fn change(change: ClubChange, unread: &[(u32, String)], console: Console) -> Result {
    let added =
        if let ClubChange::Winners { add, .. } = &change { add.clone() } else { Vec::new() };
    let summary = change.apply(&Shared::default(), console.language)?.summary;
    console.after_saving().show(&published::club_change(&summary, unread), || {
        added
            .iter()
            .fold(summary.clone(), |text, win| format!("{text}\n{} {}", win.year, win.who()))
    })
}

/// The change that the flags ask for, if any. Each has two names or none.
fn who_is_who(
    club: &Club,
    same: &[String],
    different: &[String],
    not_different: &[String],
    console: Console,
) -> Result<Option<ClubChange>> {
    let find = |name| club.find(name, console.language);
    Ok(Some(match (same, different, not_different) {
        ([from, to], ..) => ClubChange::Join {
            correction: Correction::joining(&club.people, find(from)?, find(to)?)?,
            undo: false,
        },
        (_, [one, other], _) if find(one)?.name == find(other)?.name => {
            return Err(Error::idle(console, "--different"));
        }
        (_, [one, other], _) => ClubChange::TellApart {
            people: DifferentPeople::of(&club.people, [find(one)?, find(other)?]),
            apart: true,
        },
        (.., [one, other]) => {
            let names = [one.clone(), other.clone()];
            let noted = club.different.iter().find(|own| is_same_pair(&own.names, &names));
            let unknown =
                || Error::Text(say!(console, "cli-not-told-apart", names = console.list(&names)));
            ClubChange::TellApart { people: noted.ok_or_else(unknown)?.clone(), apart: false }
        }
        _ => return Ok(None),
    }))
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
