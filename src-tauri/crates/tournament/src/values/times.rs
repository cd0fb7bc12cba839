//! The times that an organiser plans with.

use std::fmt;
use std::str::FromStr;

use chrono::{NaiveTime, Timelike};
use serde::{Deserialize, Serialize};

use super::Refusal;

/// A local time, in whole minutes. JSON has it as `"18:00"`.
///
/// ```
/// let time: tournament::TimeOfDay = "9.05".parse().unwrap();
/// assert_eq!(time.to_string(), "09:05");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ts_rs::TS)]
#[serde(into = "String", try_from = "String")]
#[ts(type = "string")]
pub struct TimeOfDay(NaiveTime);

impl TimeOfDay {
    pub fn time(self) -> NaiveTime {
        self.0
    }

    /// The minutes until the clock next shows `later`, past midnight if need be.
    pub fn minutes_until(self, later: Self) -> u32 {
        (later.0 - self.0).num_minutes().rem_euclid(24 * 60) as u32
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0.hour(), self.0.minute())
    }
}

impl FromStr for TimeOfDay {
    type Err = Refusal;

    /// Reads `18:30`, `18.30`, `1830` and `18`. `24:00` is midnight.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let time = text.trim();
        let run_together = || time.split_at_checked(time.len().checked_sub(2).filter(|&n| n > 0)?);
        let (hour, minute) =
            time.split_once([':', '.']).or_else(run_together).unwrap_or((time, "00"));
        let read = match (hour.parse(), minute.parse()) {
            _ if minute.len() != 2 => None,
            (Ok(24), Ok(0)) => Some(NaiveTime::MIN),
            (Ok(hour), Ok(minute)) => NaiveTime::from_hms_opt(hour, minute, 0),
            _ => None,
        };
        read.map(Self).ok_or_else(|| Refusal::BadTime { text: Refusal::quote(text) })
    }
}

impl From<TimeOfDay> for String {
    fn from(time: TimeOfDay) -> Self {
        time.to_string()
    }
}

impl TryFrom<String> for TimeOfDay {
    type Error = Refusal;
    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

/// A pause between two rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ts_rs::TS)]
pub struct Break {
    /// The round that the break follows.
    pub after: u32,
    pub minutes: u32,
}

impl FromStr for Break {
    type Err = Refusal;

    /// Reads `4:20`: twenty minutes after round 4.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let read = text.split_once(':').and_then(|(after, minutes)| {
            Some(Self { after: after.trim().parse().ok()?, minutes: minutes.trim().parse().ok()? })
        });
        read.ok_or_else(|| Refusal::BadBreak { text: Refusal::quote(text) })
    }
}
