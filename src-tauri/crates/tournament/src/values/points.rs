//! Exact figures for match points and tie-breaks.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Refusal;

/// A fixed-point figure with two decimals, so that halves and their products are exact.
///
/// ```
/// let half: tournament::Points = "½".parse().unwrap();
/// assert_eq!((half + half + half).to_string(), "1.5");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, ts_rs::TS)]
#[ts(type = "number")]
pub struct Points(i64);

impl Points {
    pub const ZERO: Self = Self(0);

    pub const HALF: Self = Self(50);

    pub const ONE: Self = Self(100);

    pub const fn whole(points: u32) -> Self {
        Self(points as i64 * 100)
    }

    pub const fn from_hundredths(hundredths: i64) -> Self {
        Self(hundredths)
    }

    pub const fn hundredths(self) -> i64 {
        self.0
    }

    pub fn is_whole(self) -> bool {
        self.0 % 100 == 0
    }

    /// Whether the figure is a multiple of a half, not negative, with at most `most` whole points.
    pub(crate) fn is_in_halves(self, most: u32) -> bool {
        self.0 % 50 == 0 && (0..=i64::from(most)).contains(&self.0.div_euclid(100))
    }

    /// The whole points of a figure that is not negative.
    pub fn floor(self) -> u32 {
        (self.0 / 100).try_into().unwrap_or_default()
    }

    pub(crate) fn times(self, other: Self) -> Self {
        Self(self.0 * other.0 / 100)
    }

    pub(crate) fn repeated(self, count: usize) -> Self {
        Self(self.0 * count as i64)
    }

    /// Divides by `count`. The result is exact for halves that are divided by one or two.
    pub(crate) fn shared_by(self, count: usize) -> Self {
        Self(self.0 / count.max(1) as i64)
    }
}

impl Add for Points {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Points {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        points.0 as f64 / 100.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl FromStr for Points {
    type Err = Refusal;

    /// Reads `2`, `0.5`, `0,5`, `½` and `1½`.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let plain = text.trim().replace('½', ".5").replace(',', ".");
        match plain.parse::<f64>() {
            Ok(value) if value.abs() < 1e9 => Ok(Self((value * 100.0).round() as i64)),
            _ => Err(Refusal::BadMatchPoints),
        }
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_i64(self.0 / 100),
            _ => serializer.serialize_f64((*self).into()),
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer).map(|value| Self((value * 100.0).round() as i64))
    }
}

/// Points divided by a number of matches. Ratios compare exactly, and are rounded only for display.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ratio(i64);

impl Ratio {
    /// Large enough to keep any two different ratios over at most a hundred matches distinct.
    const SCALE: i64 = 1_000_000;

    pub(crate) fn new(points: Points, matches: usize) -> Self {
        Self(points.0 * Self::SCALE / matches.max(1) as i64)
    }

    pub(crate) fn rounded(self) -> Points {
        Points((self.0 + self.0.signum() * Self::SCALE / 2) / Self::SCALE)
    }
}
