//! What the organiser decides.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Award;
use crate::codes::coded;
use crate::refusal::within;
use crate::{Colour, Name, Points, Refusal, RuleSet, limits};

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
    #[non_exhaustive]
    pub enum Order {
        Rating = "rating",
        Lot = "lot",
        Entry = "entry",
    }
}

coded! {
    /// The score that teams are paired and ranked by.
    #[non_exhaustive]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[non_exhaustive]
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
        }
    }

    /// The same settings with their text tidied, if they make sense.
    pub(crate) fn checked(mut self) -> Result<Self, Refusal> {
        self.name = Name::new(&self.name)?.to_string();
        self.place = Name::optional(&self.place)?.as_deref().unwrap_or_default().to_owned();
        self.rules.check()?;
        self.points.check()?;
        within("prizes", self.prizes, 0..=limits::TEAMS as u32)?;
        if self.bye == Award::Nothing { Err(Refusal::ByeWorthNothing) } else { Ok(self) }
    }
}
