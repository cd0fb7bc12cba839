//! The two sides of a table, its two boards, and a score between the sides.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

use crate::codes::coded;

coded! {
    /// A team's lot in a match: White sits down first.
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
    /// The White team has the white pieces on board 1.
    pub enum Board {
        One = "1",
        Two = "2",
    }
}

/// Game points, White's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Score([u32; 2]);

impl Score {
    pub const fn new(white: u32, black: u32) -> Self {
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

    pub(crate) fn highest(self) -> u32 {
        self.0[0].max(self.0[1])
    }

    pub(crate) fn capped(self, target: u32) -> Self {
        Self(self.0.map(|points| points.min(target)))
    }
}

impl Index<Colour> for Score {
    type Output = u32;
    fn index(&self, colour: Colour) -> &u32 {
        &self.0[colour as usize]
    }
}

impl IndexMut<Colour> for Score {
    fn index_mut(&mut self, colour: Colour) -> &mut u32 {
        &mut self.0[colour as usize]
    }
}

/// With an en dash, as on paper: 2–1.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}–{}", self.0[0], self.0[1])
    }
}
