//! Creating a tournament, and its settings.

use app::{Command, Session, published};
use chrono::NaiveDate;
use language::say;
use tournament::{
    Award, Category, Colour, Criterion, IllegalMove, MatchPoints, Name, Order, Points, Preset,
    RankBy, Refusal, Settings, StagePlan, System, TwoFlags,
};

use super::format::FormatFlags;
use super::optional_settings::OptionalFlags;
use crate::arguments::{File, coded, on_off, set};
use crate::console::{Console, Done, Stop};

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
        /// How many places get a prize
        #[arg(long, default_value_t = 1, value_name = "N")]
        prizes: u32,
    },
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Settings")]
pub(crate) struct SettingFlags {
    /// The day of play, such as 2026-12-13
    #[arg(long)]
    date: Option<NaiveDate>,
    /// Where it is played
    #[arg(long)]
    place: Option<String>,
    /// The rule set [default: lucia]
    #[arg(long, value_parser = coded::<Preset>())]
    rules: Option<Preset>,
    /// The game points that win a match [default: the rule set's]
    #[arg(long, value_name = "N")]
    target: Option<u32>,
    /// Make a match this many games, each on fresh clocks; --target changes back
    #[arg(long, value_name = "N", conflicts_with = "target")]
    games: Option<u32>,
    /// Seconds added for each move [default: 0]
    #[arg(long, value_name = "SECONDS")]
    increment: Option<u32>,
    /// A player's time for the whole match, or with --games for each game [default: 5]
    #[arg(long, value_name = "N")]
    minutes: Option<u32>,
    /// What a flag in each team means [default: the rule set's]
    #[arg(long, value_parser = coded::<TwoFlags>())]
    two_flags: Option<TwoFlags>,
    /// Who chooses the penalty for an illegal move [default: the rule set's]
    #[arg(long, value_parser = coded::<IllegalMove>())]
    illegal_move: Option<IllegalMove>,
    /// Match points; halves are allowed [default: 2,1,0]
    #[arg(long, value_name = "WIN,DRAW,LOSS", value_parser = match_points)]
    points: Option<MatchPoints>,
    /// What a Swiss or Monrad bye is worth: win or draw [default: win]
    #[arg(long, value_parser = coded::<Award>(), hide_possible_values = true)]
    bye: Option<Award>,
    /// The score to pair and rank by [default: match-points, or game-points with --games]
    #[arg(long, value_parser = coded::<RankBy>())]
    rank_by: Option<RankBy>,
    /// How teams get their numbers [default: rating, or lot for Monrad]
    #[arg(long, value_parser = coded::<Order>())]
    order: Option<Order>,
    /// Team 1's colour in round 1 of a Swiss [default: by lot]
    #[arg(long, value_parser = coded::<Colour>())]
    initial_colour: Option<Colour>,
    /// Pair so that the later rounds stay possible [default: on]
    #[arg(long, value_parser = on_off())]
    lookahead: Option<bool>,
    /// Keep teams with a club in common from meeting; =off turns it off again
    #[arg(long, value_parser = on_off(), num_args = 0..=1, require_equals = true, default_missing_value = "on")]
    keep_clubs_apart: Option<bool>,
    /// Strike the results of a team that leaves a round robin before half-way [default: on]
    #[arg(long, value_parser = on_off())]
    annul_early_leavers: Option<bool>,
    /// How many places get a prize [default: 3]
    #[arg(long, value_name = "N")]
    prizes: Option<u32>,
    /// Give each team at most one prize [default: off]
    #[arg(long, value_parser = on_off())]
    one_prize_a_team: Option<bool>,
    #[command(flatten)]
    optional: OptionalFlags,
}

fn match_points(text: &str) -> Result<MatchPoints, &'static str> {
    let points: Option<Vec<Points>> = text.split(',').map(|points| points.parse().ok()).collect();
    match points.as_deref() {
        Some(&[win, draw, loss]) => Ok(MatchPoints { win, draw, loss }),
        _ => Err("give three numbers, such as 2,1,0 or 1,0.5,0"),
    }
}

impl SettingFlags {
    fn applied_to(self, mut settings: Settings) -> Result<Settings, Refusal> {
        set(&mut settings.date, self.date.map(Some));
        set(&mut settings.place, self.place);
        let rules = self.rules.map(|preset| settings.rules.with_preset(preset));
        set(&mut settings.rules, rules);
        set(&mut settings.rules.target, self.target);
        if self.games.is_some() || self.target.is_some() {
            settings.set_games(self.games);
        }
        set(&mut settings.rules.increment, self.increment);
        set(&mut settings.rules.minutes, self.minutes);
        set(&mut settings.rules.two_flags, self.two_flags);
        set(&mut settings.rules.illegal_move, self.illegal_move);
        set(&mut settings.points, self.points);
        set(&mut settings.bye, self.bye);
        set(&mut settings.rank_by, self.rank_by);
        set(&mut settings.order, self.order.map(Some));
        set(&mut settings.initial_colour, self.initial_colour.map(Some));
        set(&mut settings.lookahead, self.lookahead);
        set(&mut settings.keep_clubs_apart, self.keep_clubs_apart);
        set(&mut settings.annul_early_leavers, self.annul_early_leavers);
        set(&mut settings.prizes, self.prizes);
        set(&mut settings.one_prize_a_team, self.one_prize_a_team);
        self.optional.applied_to(settings)
    }
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Done {
        match self {
            Self::New { file, name, seed, settings, format } => {
                let stages = format.applied_to(vec![StagePlan::new(System::Swiss)], console);
                created(
                    console,
                    &Session::create(
                        &file.path,
                        settings.applied_to(Settings::new(name))?,
                        stages,
                        seed,
                    )?,
                )
            }
            Self::Demo { file, junior: true } => {
                created(console, &Session::create_junior_example(&file.path)?)
            }
            Self::Demo { file, .. } => created(console, &Session::create_example(&file.path)?),
            Self::Set { file, name, settings: flags } => {
                let mut session = file.open()?;
                let mut settings = session.tournament().settings.clone();
                if name.is_none() && flags == SettingFlags::default() {
                    let settings = published::settings(session.tournament());
                    return console.show(&settings, || as_lines("", &serde_json::json!(settings)));
                }
                settings.name = name.unwrap_or(settings.name);
                console.execute(
                    &mut session,
                    Command::SetSettings { settings: flags.applied_to(settings)? },
                )
            }
            Self::Category { file, name, tag, born_from, rating_below, prizes, .. } => {
                let criterion = (tag.map(|tag| Criterion::Tag { tag }))
                    .or(born_from.map(|year| Criterion::BornFrom { year }))
                    .or(rating_below.map(|rating| Criterion::RatingBelow { rating }));
                let mut session = file.open()?;
                let mut categories = session.tournament().categories.clone();
                let found = categories
                    .iter()
                    .position(|category| Name::key(&category.name) == Name::key(&name));
                match (found, criterion) {
                    (Some(index), Some(criterion)) => {
                        categories[index] = Category::new(name, criterion, prizes)
                    }
                    (None, Some(criterion)) => {
                        categories.push(Category::new(name, criterion, prizes))
                    }
                    (Some(index), None) => drop(categories.remove(index)),
                    (None, None) => {
                        return Err(Stop::Said(say!(console, "cli-no-such-category", name = name)));
                    }
                }
                console.execute(&mut session, Command::SetCategories { categories })
            }
        }
    }
}

pub(super) fn created(console: Console, session: &Session) -> Done {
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
