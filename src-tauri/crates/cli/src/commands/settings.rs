//! Creating a tournament, and its settings.

use app::{Change, Session, published};
use language::say;
use tournament::{Category, Criterion, Setting, Settings, StagePlan, System};

use super::format_flags::FormatFlags;
use super::setting_flags::SettingFlags;
use crate::arguments::File;
use crate::console::{Console, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Create a tournament file; an existing file is never overwritten
    New {
        #[command(flatten)]
        file: File,
        /// The tournament's name
        #[arg(long)]
        name: String,
        /// The number that every lot comes from [default: a random one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        settings: SettingFlags,
        #[command(flatten)]
        format: FormatFlags,
    },
    /// Create the example tournament, some rounds in
    Demo {
        #[command(flatten)]
        file: File,
        /// A junior night with rotating partners, instead of Luciachock
        #[arg(long)]
        junior: bool,
    },
    /// Change settings; with no flags, show them
    Set {
        #[command(flatten)]
        file: File,
        /// The tournament's name
        #[arg(long)]
        name: Option<String>,
        #[command(flatten)]
        settings: SettingFlags,
    },
    /// Add, change or remove a prize category
    #[command(group = clap::ArgGroup::new("criterion").required(true))]
    Category {
        #[command(flatten)]
        file: File,
        /// The category's name
        name: String,
        /// For teams with this tag
        #[arg(long, group = "criterion")]
        tag: Option<String>,
        /// For teams whose older player was born in this year or later
        #[arg(long, group = "criterion", value_name = "YEAR")]
        born_from: Option<u32>,
        /// For teams with a mean rating below this, and unrated ones
        #[arg(long, group = "criterion", value_name = "RATING")]
        rating_below: Option<u32>,
        /// Remove the category
        #[arg(long, group = "criterion")]
        remove: bool,
        /// How many places get a prize [default: 1, or for a class, as many as the main prizes]
        #[arg(long, value_name = "N", conflicts_with = "remove")]
        prizes: Option<u32>,
    },
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        match self {
            Self::New { file, name, seed, settings, format } => {
                let stages =
                    format.applied_to(vec![StagePlan::new(System::Swiss)], &[], console)?;
                let settings = Settings::new(name).with(settings.changes()?)?;
                created(console, &Session::create(&file.path, settings, stages, seed)?)
            }
            Self::Demo { file, junior: true } => {
                created(console, &Session::create_junior_example(&file.path)?)
            }
            Self::Demo { file, .. } => created(console, &Session::create_example(&file.path)?),
            Self::Set { file, name, settings: flags } => {
                let mut session = file.open()?;
                let mut settings = flags.changes()?;
                settings.extend(name.map(Setting::Name));
                if settings.is_empty() {
                    let settings = published::settings(session.tournament());
                    return console.show(&settings, || as_lines("", &settings));
                }
                console.execute(&mut session, Change::Set { settings })
            }
            Self::Category { file, name, tag, born_from, rating_below, prizes, .. } => {
                let criterion = (tag.map(|tag| Criterion::Tag { tag }))
                    .or(born_from.map(|year| Criterion::BornFrom { year }))
                    .or(rating_below.map(|rating| Criterion::RatingBelow { rating }));
                let mut session = file.open()?;
                let mut categories = session.tournament().categories.clone();
                let found = categories.iter().position(|category| category.is_called(&name));
                match (found, criterion.map(|criterion| Category::new(&name, criterion, prizes))) {
                    (Some(index), Some(category)) => {
                        categories[index] =
                            Category { prizes: prizes.or(categories[index].prizes), ..category };
                    }
                    (None, Some(category)) => categories.push(category),
                    (_, None) => {
                        Category::find(&name, &categories)?;
                        categories.retain(|category| !category.is_called(&name));
                    }
                }
                console.execute(&mut session, Change::SetCategories { categories })
            }
        }
    }
}

pub(super) fn created(console: Console, session: &Session) -> Result {
    let console = console.after_saving();
    let (file, name) = (session.path().display().to_string(), &session.tournament().settings.name);
    console.show(&published::Created { file: &file, name }, || {
        say!(console, "cli-created", file = &file, name = name)
    })
}

/// A line for each setting, under the name that it has in JSON.
fn as_lines(name: &str, value: &serde_json::Value) -> String {
    match value.as_object() {
        Some(fields) => {
            let line = |(field, value): (&String, _)| {
                as_lines(format!("{name}.{field}").trim_start_matches('.'), value)
            };
            fields.iter().map(line).collect()
        }
        None if value.is_null() => format!("{name:<22}–\n"),
        None => format!("{name:<22}{}\n", value.as_str().map_or(value.to_string(), str::to_owned)),
    }
}
