//! Players and teams.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::values::{Group, Name, Refusal, coded, limits, within};

/// Identifies a team within its tournament. It is not the team's number.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ts_rs::TS,
)]
pub struct EntrantId(pub u32);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ts_rs::TS,
)]
pub struct PersonId(pub u32);

/// Two different teams, in no order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pair([EntrantId; 2]);

impl Pair {
    /// `None` for a team and itself.
    pub fn new(a: EntrantId, b: EntrantId) -> Option<Self> {
        (a != b).then_some(Self([a.min(b), a.max(b)]))
    }

    pub fn teams(self) -> [EntrantId; 2] {
        self.0
    }
}

/// A player as typed or imported, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct PlayerForm {
    pub name: String,
    /// Blank for none.
    pub club: String,
    pub rating: Option<u32>,
    pub birth_year: Option<u32>,
    /// Blank for none. See [`Person::tag`].
    pub tag: String,
}

impl PlayerForm {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// A team as typed or imported, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct TeamForm {
    /// Blank for a team called after its players.
    pub name: String,
    pub players: [PlayerForm; 2],
    pub third: Option<PlayerForm>,
    /// Blank for none.
    pub tag: String,
}

impl TeamForm {
    pub fn new(name: impl Into<String>, players: [PlayerForm; 2]) -> Self {
        Self { name: name.into(), players, third: None, tag: String::new() }
    }

    pub fn members(&self) -> impl Iterator<Item = &PlayerForm> {
        self.players.iter().chain(&self.third)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Person {
    pub id: PersonId,
    pub name: Name,
    pub club: Option<Name>,
    pub rating: Option<u32>,
    pub birth_year: Option<u32>,
    /// For a player without a partner: the [tag](Entrant::tag) that the future team gets.
    pub tag: Option<Name>,
}

impl Person {
    pub fn new(id: PersonId, form: &PlayerForm) -> Result<Self, Refusal> {
        let name = Name::optional(&form.name)?.ok_or(Refusal::PlayerWithoutName)?;
        let PlayerForm { rating, birth_year, .. } = *form;
        rating.map(|rating| within("rating", rating, limits::RATING)).transpose()?;
        birth_year.map(|year| within("birth-year", year, limits::BIRTH_YEAR)).transpose()?;
        let (club, tag) = (Name::optional(&form.club)?, Name::optional(&form.tag)?);
        Ok(Self { id, name, club, rating, birth_year, tag })
    }

    /// Whether the two have the same name, and no club or birth year that tells them apart.
    pub(crate) fn may_be(&self, other: &Self) -> bool {
        let clubs = self.club.as_ref().zip(other.club.as_ref());
        self.name.matches(&other.name)
            && clubs.is_none_or(|(own, other)| own.matches(other))
            && self.birth_year.zip(other.birth_year).is_none_or(|(own, other)| own == other)
    }

    /// The player's details as a form to edit.
    pub fn form(&self) -> PlayerForm {
        PlayerForm {
            name: self.name.to_string(),
            club: self.club.as_deref().unwrap_or_default().to_owned(),
            rating: self.rating,
            birth_year: self.birth_year,
            tag: self.tag.as_deref().unwrap_or_default().to_owned(),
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

coded! {
    /// Why a team was no part of the tournament for a time.
    pub enum Away {
        NotArrived = "not-arrived",
        Left = "left",
    }
}

/// From `round` on, a seat in the team has another player or is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Substitution {
    pub round: u32,
    /// 0 and 1 are [`Entrant::players`], and 2 is the [third](Entrant::third).
    pub seat: usize,
    /// Who had the seat until then.
    pub before: Option<Person>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub id: EntrantId,
    /// Given at the draw, and never changed once round 1 is paired.
    pub number: Option<u32>,
    /// The name that the team has chosen, if any. See [`Entrant::name`].
    pub own_name: Option<Name>,
    /// An [individual](Entrant::individual) fills both seats. See also [`Entrant::members`].
    pub players: [Person; 2],
    /// A team of three plays with two at a time.
    pub third: Option<Person>,
    /// Oldest first.
    pub substitutions: Vec<Substitution>,
    /// A label that prize categories can go by, such as "Junior".
    pub tag: Option<Name>,
    pub checked_in: bool,
    /// The tournament goes on without the team until it checks in.
    pub awaited: bool,
    /// The group of the first stage that the arbiter has placed the team in.
    pub group_wish: Option<Group>,
    /// The first round that the team was entered for.
    pub first_round: u32,
    /// The first round after the team left.
    pub withdrawn_from: Option<u32>,
    /// Announced absences, by round.
    pub absences: BTreeMap<u32, Award>,
    /// The paired rounds that the team was away for before it came, or came back.
    pub missed: BTreeMap<u32, Away>,
}

impl Entrant {
    pub fn new(id: EntrantId, players: [Person; 2]) -> Self {
        Self {
            id,
            number: None,
            own_name: None,
            players,
            third: None,
            substitutions: Vec::new(),
            tag: None,
            checked_in: false,
            awaited: false,
            group_wish: None,
            first_round: 1,
            withdrawn_from: None,
            absences: BTreeMap::new(),
            missed: BTreeMap::new(),
        }
    }

    /// A player who enters alone, where partners rotate, and is numbered, checked in and ranked as
    /// a team is.
    pub fn individual(id: EntrantId, player: Person) -> Self {
        Self { tag: player.tag.clone(), ..Self::new(id, [player.clone(), player]) }
    }

    /// The team's own name, or else its players'.
    pub fn name(&self) -> Cow<'_, str> {
        self.own_name.as_deref().map_or_else(|| self.player_names().into(), Cow::Borrowed)
    }

    /// The players' names, as in "Åsa Öberg & Erik Lindqvist".
    pub fn player_names(&self) -> String {
        Name::joined(self.members().map(|player| &player.name))
    }

    /// The mean rating of the rated players, in sixths to stay exact.
    pub(crate) fn rating_in_sixths(&self) -> Option<u32> {
        let ratings = || self.members().filter_map(|player| player.rating);
        (6 * ratings().sum::<u32>()).checked_div(ratings().count() as u32)
    }

    /// The mean rating of the rated players, rounded up.
    pub fn rating(&self) -> Option<u32> {
        self.rating_in_sixths().map(|sixths| sixths.div_ceil(6))
    }

    /// The players' clubs, each once.
    pub fn clubs(&self) -> Vec<&Name> {
        let mut clubs = Vec::<&Name>::new();
        for club in self.members().filter_map(|player| player.club.as_ref()) {
            if !clubs.iter().any(|known| known.matches(club)) {
                clubs.push(club);
            }
        }
        clubs
    }

    /// The tag that the team inherits from its players, unless they have two different ones.
    pub(crate) fn players_tag(&self) -> Option<Name> {
        match self.players.each_ref().map(|player| player.tag.as_ref()) {
            [Some(a), Some(b)] => a.matches(b).then(|| a.clone()),
            [a, b] => a.or(b).cloned(),
        }
    }

    /// Whether the players were given different tags while they waited for partners.
    pub(crate) fn tags_differ(&self) -> bool {
        let [a, b] = self.players.each_ref().map(|player| player.tag.as_deref().map(Name::key));
        a != b
    }

    /// The team's details as a form to edit.
    pub fn form(&self) -> TeamForm {
        TeamForm {
            name: self.own_name.as_deref().unwrap_or_default().to_owned(),
            players: self.players.each_ref().map(Person::form),
            third: self.third.as_ref().map(Person::form),
            tag: self.tag.as_deref().unwrap_or_default().to_owned(),
        }
    }
}
