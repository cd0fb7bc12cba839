//! What the organiser decides.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Award, Break, SeriesPoints, TimeOfDay};
use crate::codes::coded;
use crate::name::paragraphs;
use crate::refusal::within;
use crate::{Colour, Money, Name, Points, Refusal, RuleSet, TieBreak, limits};

/// Match points for a win, a draw and a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct MatchPoints {
    pub win: Points,
    pub draw: Points,
    pub loss: Points,
}

impl MatchPoints {
    fn check(self) -> Result<(), Refusal> {
        let Self { win, draw, loss } = self;
        let in_order =
            [Points::ZERO, loss, draw, win, Points::whole(100)].is_sorted() && loss < win;
        let in_halves = [win, draw, loss].iter().all(|points| points.hundredths() % 50 == 0);
        if in_order && in_halves { Ok(()) } else { Err(Refusal::BadMatchPoints) }
    }
}

coded! {
    /// How teams get their numbers.
    pub enum Order {
        Rating = "rating",
        Lot = "lot",
        Entry = "entry",
    }
}

coded! {
    /// The score that teams are paired and ranked by.
    pub enum RankBy {
        MatchPoints = "match-points",
        GamePoints = "game-points",
    }
}

impl RankBy {
    /// The kind of points that is then secondary.
    pub(crate) fn other(self) -> Self {
        match self {
            Self::MatchPoints => Self::GamePoints,
            Self::GamePoints => Self::MatchPoints,
        }
    }
}

/// The score is shown, and summed, like the tie-break of the same name.
impl From<RankBy> for TieBreak {
    fn from(rank_by: RankBy) -> Self {
        match rank_by {
            RankBy::MatchPoints => Self::MatchPoints,
            RankBy::GamePoints => Self::GamePoints,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Settings {
    pub name: String,
    pub date: Option<NaiveDate>,
    /// Blank for none.
    pub place: String,
    pub rules: RuleSet,
    pub points: MatchPoints,
    /// What a Swiss or Monrad bye is worth.
    pub bye: Award,
    pub rank_by: RankBy,
    /// `None` leaves it to the pairing system.
    pub order: Option<Order>,
    /// `None` until it is drawn by lot.
    pub initial_colour: Option<Colour>,
    pub lookahead: bool,
    pub keep_clubs_apart: bool,
    /// In a round robin, a team that withdraws having played under half its matches leaves the
    /// standings of the others.
    pub annul_early_leavers: bool,
    /// How many places get a prize.
    pub prizes: u32,
    pub one_prize_a_team: bool,
    /// How many matches can be played at once. `None` is any number.
    #[serde(default)]
    pub tables: Option<u32>,
    #[serde(default)]
    pub start: Option<TimeOfDay>,
    /// It may be past midnight.
    #[serde(default)]
    pub end: Option<TimeOfDay>,
    /// In order of their rounds.
    #[serde(default)]
    pub breaks: Vec<Break>,
    /// For each player.
    #[serde(default)]
    pub fee: Option<Money>,
    /// The number to pay to, as it was typed. Like the texts below, it is blank for none.
    #[serde(default)]
    pub swish: String,
    /// The name of the series that the event is a part of.
    #[serde(default)]
    pub series: String,
    #[serde(default)]
    pub series_points: SeriesPoints,
    /// How many of a person's events count in the series. `None` is all.
    #[serde(default)]
    pub series_best: Option<u32>,
    /// Whom to ask, or sign up with.
    #[serde(default)]
    pub contact: String,
    /// The organiser's own text in the invitation.
    #[serde(default)]
    pub invitation: String,
    #[serde(default)]
    pub house_rule: String,
    /// The public sees "Åsa Ö." for Åsa Öberg.
    #[serde(default)]
    pub short_names: bool,
    /// The public sees the final places only as they are revealed.
    #[serde(default)]
    pub prize_giving: bool,
}

coded! {
    /// A setting that can be written in more than one way, and is given to [`Settings::read`].
    pub enum TypedSetting {
        Start = "start",
        End = "end",
        Fee = "fee",
        SeriesPoints = "series-points",
    }
}

impl Settings {
    /// The defaults: Uppsala Luciachock's rules, and match points 2, 1, 0.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            date: None,
            place: String::new(),
            rules: RuleSet::LUCIA,
            points: MatchPoints {
                win: Points::whole(2),
                draw: Points::whole(1),
                loss: Points::ZERO,
            },
            bye: Award::Win,
            rank_by: RankBy::MatchPoints,
            order: None,
            initial_colour: None,
            lookahead: true,
            keep_clubs_apart: false,
            annul_early_leavers: true,
            prizes: 3,
            one_prize_a_team: false,
            tables: None,
            start: None,
            end: None,
            breaks: Vec::new(),
            fee: None,
            swish: String::new(),
            series: String::new(),
            series_points: SeriesPoints::default(),
            series_best: None,
            contact: String::new(),
            invitation: String::new(),
            house_rule: String::new(),
            short_names: true,
            prize_giving: false,
        }
    }

    /// Sets one value from what was typed. Blank text gives its default.
    pub fn read(&mut self, setting: TypedSetting, text: &str) -> Result<(), Refusal> {
        fn optional<T: std::str::FromStr>(text: &str) -> Result<Option<T>, T::Err> {
            (!text.trim().is_empty()).then(|| text.parse()).transpose()
        }
        match setting {
            TypedSetting::Start => self.start = optional(text)?,
            TypedSetting::End => self.end = optional(text)?,
            TypedSetting::Fee => self.fee = optional(text)?,
            TypedSetting::SeriesPoints => self.series_points = optional(text)?.unwrap_or_default(),
        }
        Ok(())
    }

    /// The digits of the Swish number: a mobile's ten, a company's ten from 123, or a charity's
    /// seven from 90. `None` if there is no such number.
    pub fn swish_digits(&self) -> Option<String> {
        let digits = self.swish.replace([' ', '-', '–'], "").replacen("+46", "0", 1);
        let known = [("07", 10), ("123", 10), ("90", 7)]
            .iter()
            .any(|&(start, length)| digits.starts_with(start) && digits.len() == length);
        (known && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
    }

    /// Makes a match this many games, or with `None`, a match to the target. A change from one to
    /// the other also changes what the teams are ranked by, to what is usual there.
    pub fn set_games(&mut self, games: Option<u32>) {
        if games.is_some() != self.rules.games.is_some() {
            self.rank_by = if games.is_some() { RankBy::GamePoints } else { RankBy::MatchPoints };
        }
        self.rules.games = games;
    }

    /// The same settings with their text tidied, if they make sense.
    pub(crate) fn checked(mut self) -> Result<Self, Refusal> {
        self.name = Name::new(&self.name)?.to_string();
        for line in [&mut self.place, &mut self.swish, &mut self.series, &mut self.contact] {
            *line = Name::optional(line)?.as_deref().unwrap_or_default().to_owned();
        }
        for text in [&mut self.invitation, &mut self.house_rule] {
            *text = paragraphs(text)?;
        }
        if !self.swish.is_empty() && self.swish_digits().is_none() {
            return Err(Refusal::BadSwishNumber { text: Refusal::quote(&self.swish) });
        }
        self.fee = self.fee.map(Money::checked).transpose()?.filter(|&fee| fee > Money::ZERO);
        self.series_points.check()?;
        self.series_best.map(|best| within("series-best", best, 1..=1000)).transpose()?;
        self.breaks.sort();
        self.check_times()?;
        self.rules.check()?;
        self.points.check()?;
        self.tables.map(|tables| within("tables", tables, 1..=limits::TEAMS as u32)).transpose()?;
        within("prizes", self.prizes, 0..=limits::TEAMS as u32)?;
        if self.bye == Award::Nothing { Err(Refusal::ByeWorthNothing) } else { Ok(self) }
    }

    fn check_times(&self) -> Result<(), Refusal> {
        let hours = limits::HOURS_OVERNIGHT;
        if let Some((start, end)) = self.start.zip(self.end)
            && end <= start
            && !(1..=hours * 60).contains(&start.minutes_until(end))
        {
            return Err(Refusal::EndBeforeStart { start: start.into(), end: end.into(), hours });
        }
        for pause in &self.breaks {
            within("round", pause.after, 1..=limits::ROUNDS)?;
            within("break", pause.minutes, limits::BREAK_MINUTES)?;
        }
        let twice = self.breaks.windows(2).find(|two| two[0].after == two[1].after);
        twice.map_or(Ok(()), |two| Err(Refusal::BreakTwice { round: two[0].after }))
    }
}
