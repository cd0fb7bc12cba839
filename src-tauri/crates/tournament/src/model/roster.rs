//! Players, teams and prize categories.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::codes::coded;
use crate::refusal::within;
use crate::{Name, Refusal, limits};

/// Identifies a team within its tournament. It is not the team's number.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ts_rs::TS,
)]
pub struct TeamId(pub u32);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ts_rs::TS,
)]
pub struct PlayerId(pub u32);

/// Two different teams, in no order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair([TeamId; 2]);

impl Pair {
    /// `None` for a team and itself.
    pub fn new(a: TeamId, b: TeamId) -> Option<Self> {
        (a != b).then_some(Self([a.min(b), a.max(b)]))
    }

    pub fn teams(self) -> [TeamId; 2] {
        self.0
    }
}

/// A player as typed or imported, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(default)]
#[non_exhaustive]
pub struct PlayerForm {
    pub name: String,
    /// Blank for none.
    pub club: String,
    pub rating: Option<u32>,
    pub birth_year: Option<u32>,
}

impl PlayerForm {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// A team as typed or imported, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(default)]
#[non_exhaustive]
pub struct TeamForm {
    /// Blank for a team called after its players.
    pub name: String,
    pub players: [PlayerForm; 2],
    /// Blank for none.
    pub tag: String,
}

impl TeamForm {
    pub fn new(name: impl Into<String>, players: [PlayerForm; 2]) -> Self {
        Self { name: name.into(), players, tag: String::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub club: Option<Name>,
    pub rating: Option<u32>,
    pub birth_year: Option<u32>,
}

impl Player {
    pub fn new(id: PlayerId, form: &PlayerForm) -> Result<Self, Refusal> {
        let name = Name::optional(&form.name)?.ok_or(Refusal::PlayerWithoutName)?;
        let PlayerForm { rating, birth_year, .. } = *form;
        rating.map(|rating| within("rating", rating, limits::RATING)).transpose()?;
        birth_year.map(|year| within("birth-year", year, limits::BIRTH_YEAR)).transpose()?;
        Ok(Self { id, name, club: Name::optional(&form.club)?, rating, birth_year })
    }

    /// The form that would give this player again.
    pub fn form(&self) -> PlayerForm {
        PlayerForm {
            name: self.name.to_string(),
            club: self.club.as_deref().unwrap_or_default().to_owned(),
            rating: self.rating,
            birth_year: self.birth_year,
        }
    }
}

coded! {
    /// What a round without a match is worth.
    pub enum Award {
        Nothing = "nothing",
        Draw = "draw",
        Win = "win",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Team {
    pub id: TeamId,
    /// Given at the draw, and never changed.
    pub number: Option<u32>,
    /// See [`Team::name`].
    pub own_name: Option<Name>,
    pub players: [Player; 2],
    /// A label that prize categories can go by, such as "Junior".
    pub tag: Option<Name>,
    pub checked_in: bool,
    /// The group of the first stage that the arbiter has placed the team in.
    pub group_wish: Option<super::Group>,
    /// The first round that the team was entered for.
    pub first_round: u32,
    /// The first round that the team has left.
    pub withdrawn_from: Option<u32>,
    /// Announced absences, by round.
    pub absences: BTreeMap<u32, Award>,
}

impl Team {
    pub fn new(id: TeamId, players: [Player; 2]) -> Self {
        Self {
            id,
            number: None,
            own_name: None,
            players,
            tag: None,
            checked_in: false,
            group_wish: None,
            first_round: 1,
            withdrawn_from: None,
            absences: BTreeMap::new(),
        }
    }

    /// The team's own name, or else its players'.
    pub fn name(&self) -> Cow<'_, str> {
        self.own_name.as_deref().map_or_else(|| self.player_names().into(), Cow::Borrowed)
    }

    /// "Åsa Öberg & Erik Lindqvist".
    pub fn player_names(&self) -> String {
        format!("{} & {}", self.players[0].name, self.players[1].name)
    }

    /// The mean rating of the rated partners, doubled to stay exact.
    pub(crate) fn double_rating(&self) -> Option<u32> {
        let [a, b] = self.players.each_ref().map(|player| player.rating);
        Some(a.or(b)? + b.or(a)?)
    }

    /// The mean rating of the rated partners, rounded up.
    pub fn rating(&self) -> Option<u32> {
        self.double_rating().map(|double| double.div_ceil(2))
    }

    /// The players' clubs, each once.
    pub fn clubs(&self) -> Vec<&Name> {
        let mut clubs: Vec<_> = self.players.iter().filter_map(|p| p.club.as_ref()).collect();
        clubs.dedup_by(|a, b| a.matches(b));
        clubs
    }

    pub fn has_left_by(&self, round: u32) -> bool {
        self.withdrawn_from.is_some_and(|from| from <= round)
    }

    /// Whether the team is expected at the boards in `round`.
    pub fn plays_in(&self, round: u32) -> bool {
        !self.has_left_by(round) && !self.absences.contains_key(&round)
    }

    /// The form that would give this team again.
    pub fn form(&self) -> TeamForm {
        TeamForm {
            name: self.own_name.as_deref().unwrap_or_default().to_owned(),
            players: self.players.each_ref().map(Player::form),
            tag: self.tag.as_deref().unwrap_or_default().to_owned(),
        }
    }
}

/// Which teams a category is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Criterion {
    Tag {
        tag: String,
    },
    /// The older player was born in this year or later.
    BornFrom {
        year: u32,
    },
    /// The team's mean rating is below this; an unrated team qualifies.
    RatingBelow {
        rating: u32,
    },
}

/// Some of the teams, with standings and prizes of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[non_exhaustive]
pub struct Category {
    pub name: String,
    pub criterion: Criterion,
    pub prizes: u32,
}

impl Category {
    pub fn new(name: impl Into<String>, criterion: Criterion, prizes: u32) -> Self {
        Self { name: name.into(), criterion, prizes }
    }

    pub fn admits(&self, team: &Team) -> bool {
        match &self.criterion {
            Criterion::Tag { tag } => team
                .tag
                .iter()
                .flat_map(|tags| tags.split([',', ';']))
                .any(|own| Name::key(own) == Name::key(tag)),
            Criterion::BornFrom { year } => team
                .players
                .iter()
                .all(|player| player.birth_year.is_some_and(|born| born >= *year)),
            Criterion::RatingBelow { rating } => {
                team.double_rating().is_none_or(|double| double / 2 < *rating)
            }
        }
    }
}
