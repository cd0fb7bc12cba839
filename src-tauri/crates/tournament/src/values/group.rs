//! The letter that identifies a group or a final.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Refusal, limits};

/// A group of a stage, or one of its finals. It displays as a letter: 0 is A.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    ts_rs::TS,
)]
#[serde(into = "char", try_from = "char")]
#[ts(type = "string")]
pub struct Group(u8);

impl Group {
    /// The group with this index, or `None` if that is past Z.
    pub fn new(index: u32) -> Option<Self> {
        (index < limits::GROUPS).then_some(Self(index as u8))
    }

    pub fn index(self) -> u32 {
        self.0.into()
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..).map_while(Self::new)
    }
}

impl From<Group> for char {
    fn from(group: Group) -> Self {
        (b'A' + group.0).into()
    }
}

impl TryFrom<char> for Group {
    type Error = Refusal;

    fn try_from(letter: char) -> Result<Self, Refusal> {
        let index = u32::from(letter.to_ascii_uppercase()).checked_sub('A'.into());
        index.and_then(Self::new).ok_or(Refusal::NoSuchGroup { group: letter.to_string() })
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}
