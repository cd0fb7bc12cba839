//! The forms that a match can have, and a score with halves.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::Serialize;

use crate::{Colour, Points, Score};

/// How long a match is, and how its games are scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", content = "length", rename_all = "kebab-case")]
pub enum MatchForm {
    /// The rule sheets' way: a point for each board, up to this target, on one setting of the clocks.
    Target(u32),
    /// This many games, each on fresh clocks and worth one point.
    Games(u32),
    /// Such games, until a team has at least this many points.
    FirstTo(u32),
}

impl MatchForm {
    /// The target or the number of games, which is what a walkover is worth.
    pub fn length(self) -> u32 {
        match self {
            Self::Target(length) | Self::Games(length) | Self::FirstTo(length) => length,
        }
    }

    /// Whether each game has fresh clocks and is worth one point, which a draw halves.
    pub fn has_halves(self) -> bool {
        match self {
            Self::Target(_) => false,
            Self::Games(_) | Self::FirstTo(_) => true,
        }
    }

    /// The most games that the match proper can have.
    pub fn most_games(self) -> u32 {
        match self {
            Self::Target(target) => 2 * target - 1,
            Self::Games(games) => games,
            Self::FirstTo(points) => 2 * points,
        }
    }

    /// Reading 9: what an unplayed draw gives each team.
    pub(crate) fn unplayed_draw(self) -> Points {
        let half = Points::whole(self.length()).shared_by(2);
        if self.has_halves() { half } else { Points::whole(half.floor()) }
    }

    /// A match to 1, or a single game.
    pub fn of_decider(self) -> Self {
        if self.has_halves() { Self::Games(1) } else { Self::Target(1) }
    }
}

/// Game points with any halves, White's first. It displays as on paper.
///
/// ```
/// use tournament::{ExactScore, Points};
///
/// let [white, black] = [250, 50].map(Points::from_hundredths);
/// assert_eq!(ExactScore::new(white, black).to_string(), "2½–½");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct ExactScore([Points; 2]);

impl ExactScore {
    pub const fn new(white: Points, black: Points) -> Self {
        Self([white, black])
    }

    /// The side that is ahead.
    pub fn leader(self) -> Option<Colour> {
        let [white, black] = self.0;
        (white != black).then_some(if white > black { Colour::White } else { Colour::Black })
    }

    /// The same score with `colour`'s points first.
    pub fn seen_by(self, colour: Colour) -> Self {
        Self([self[colour], self[!colour]])
    }

    /// Without the halves.
    pub fn whole(self) -> Score {
        Score::new(self.0[0].floor(), self.0[1].floor())
    }

    /// The lower points, and the higher.
    pub(super) fn sorted(self) -> [Points; 2] {
        [self.0[0].min(self.0[1]), self.0[0].max(self.0[1])]
    }
}

impl From<Score> for ExactScore {
    fn from(score: Score) -> Self {
        Self([Colour::White, Colour::Black].map(|colour| Points::whole(score[colour])))
    }
}

impl Index<Colour> for ExactScore {
    type Output = Points;
    fn index(&self, colour: Colour) -> &Points {
        &self.0[colour as usize]
    }
}

impl IndexMut<Colour> for ExactScore {
    fn index_mut(&mut self, colour: Colour) -> &mut Points {
        &mut self.0[colour as usize]
    }
}

impl fmt::Display for ExactScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [white, black] = self.0.map(|points| match (points.floor(), points.is_whole()) {
            (whole, true) => whole.to_string(),
            (0, false) => "½".to_owned(),
            (whole, false) => format!("{whole}½"),
        });
        write!(f, "{white}–{black}")
    }
}
