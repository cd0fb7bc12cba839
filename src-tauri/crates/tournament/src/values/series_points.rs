//! What an event is worth in a series.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Points, Refusal, limits};

/// How an event gives series points. JSON has it as `"score"`, or as the list of points.
///
/// ```
/// use tournament::SeriesPoints;
///
/// assert_eq!("10, 8, 6, 5, 4, 3, 2, 1".parse(), Ok(SeriesPoints::default()));
/// assert!("10 8 1,5".parse::<SeriesPoints>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum SeriesPoints {
    /// The score that the event itself is ranked by.
    Score,
    /// Points for each place, from the first. The last value also goes to every lower place.
    #[serde(untagged)]
    Places(Vec<Points>),
}

impl Default for SeriesPoints {
    fn default() -> Self {
        Self::Places([10, 8, 6, 5, 4, 3, 2, 1].map(Points::whole).into())
    }
}

impl SeriesPoints {
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        let Self::Places(points) = self else { return Ok(()) };
        let possible = |one: &Points| (Points::ZERO..=Points::whole(1000)).contains(one);
        let fits = (1..=limits::TEAMS).contains(&points.len())
            && points.iter().all(possible)
            && points.iter().rev().is_sorted();
        if fits { Ok(()) } else { Err(Refusal::BadSeriesPoints) }
    }
}

impl FromStr for SeriesPoints {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.trim() == "score" {
            return Ok(Self::Score);
        }
        let parts = text.split([',', ';', ' ']).filter(|part| !part.is_empty());
        let points: Result<_, _> = parts.map(str::parse).collect();
        let read = Self::Places(points.map_err(|_| Refusal::BadSeriesPoints)?);
        read.check().map(|()| read)
    }
}
