//! The two sides of a table, its two boards, and a score between the sides.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

use super::{Points, coded};

coded! {
    /// The side that a team plays in a match. White sits down first.
    pub enum Colour {
        White = "white",
        Black = "black",
    }
}

impl Not for Colour {
    type Output = Self;
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

coded! {
    /// One of a table's two boards. The White team has the white pieces on board 1.
    pub enum Board {
        One = "1",
        Two = "2",
    }
}

/// One value for each side of a table, White's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct ByColour<T>(pub [T; 2]);

impl<T> ByColour<T> {
    pub fn from_fn(of: impl FnMut(Colour) -> T) -> Self {
        Self([Colour::White, Colour::Black].map(of))
    }

    pub fn map<U>(self, to: impl FnMut(T) -> U) -> ByColour<U> {
        ByColour(self.0.map(to))
    }

    /// The same values with `colour`'s first.
    pub fn seen_by(mut self, colour: Colour) -> Self {
        self.0.swap(0, colour as usize);
        self
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;
    fn index(&self, colour: Colour) -> &T {
        &self.0[colour as usize]
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self.0[colour as usize]
    }
}

/// Both sides' game points, with any halves. A score displays as it is written on paper.
///
/// ```
/// use tournament::{ByColour, Points};
///
/// assert_eq!(ByColour([250, 50]).map(Points::from_hundredths).to_string(), "2½–½");
/// ```
pub type Score = ByColour<Points>;

impl Score {
    pub const fn whole(white: u32, black: u32) -> Self {
        Self([Points::whole(white), Points::whole(black)])
    }

    /// The side that is ahead.
    pub fn leader(self) -> Option<Colour> {
        let [white, black] = self.0;
        (white != black).then_some(if white > black { Colour::White } else { Colour::Black })
    }

    /// Both sides' points, the lower first.
    pub fn sorted(mut self) -> [Points; 2] {
        self.0.sort();
        self.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [white, black] = self.0.map(|points| match (points.floor(), points.is_whole()) {
            (whole, true) => whole.to_string(),
            (0, false) => "½".to_owned(),
            (whole, false) => format!("{whole}½"),
        });
        write!(f, "{white}–{black}")
    }
}
