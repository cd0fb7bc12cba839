//! What is paired and ranked: a team, or one person.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Exit, Facts, Lineup, Participation, Person, PlayerForm, Presence};
use crate::values::{Group, Name};

/// Identifies an entrant within its tournament. It is not the entrant's number.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ts_rs::TS,
)]
pub struct EntrantId(pub u32);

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

    pub fn members_mut(&mut self) -> impl Iterator<Item = &mut PlayerForm> {
        self.players.iter_mut().chain(&mut self.third)
    }

    /// A team of the first three of these players. Any that are lacking are blank.
    pub fn of(name: impl Into<String>, players: impl IntoIterator<Item = PlayerForm>) -> Self {
        let mut players = players.into_iter();
        let two = [(); 2].map(|()| players.next().unwrap_or_default());
        Self { third: players.next(), ..Self::new(name, two) }
    }
}

/// A team of two or three people or, where partners rotate, one person. Fields and messages call
/// either a team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub id: EntrantId,
    /// Given at the draw, and never changed once round 1 is paired.
    pub number: Option<u32>,
    /// The name that the team has chosen, if any. See [`Facts::name`].
    pub own_name: Option<Name>,
    /// Those who will play its next match. Who has played is in the [matches](super::Side).
    pub members: Lineup,
    /// A team's label that prize categories can go by, such as "Junior". See [`Facts::tag`].
    pub tag: Option<Name>,
    /// The group of the first stage that the arbiter has placed the team in.
    pub group_wish: Option<Group>,
    pub status: Participation,
    /// How it left, if it has withdrawn.
    pub exit: Exit,
    /// The rounds that it is announced absent from, and those that went by before it came or came
    /// back.
    pub missed: BTreeMap<u32, Presence>,
}

impl Entrant {
    pub fn new(id: EntrantId, members: Lineup) -> Self {
        let (status, missed) = (Participation::Active, BTreeMap::new());
        Self {
            id,
            number: None,
            own_name: None,
            members,
            tag: None,
            group_wish: None,
            status,
            exit: Exit::default(),
            missed,
        }
    }

    pub fn is_team(&self) -> bool {
        self.members.len() > 1
    }
}

/// The mean rating of those who are rated, in sixths to stay exact.
pub(crate) fn rating_in_sixths<'a>(
    people: impl Iterator<Item = &'a Person> + Clone,
) -> Option<u32> {
    let ratings = people.filter_map(|person| person.rating);
    (6 * ratings.clone().sum::<u32>()).checked_div(ratings.count() as u32)
}

impl Facts {
    pub fn members(&self, team: &Entrant) -> impl Iterator<Item = &Person> + Clone + use<'_> {
        self.people_with(team.members.clone())
    }

    /// The team's own name, or else its members'.
    pub fn name<'a>(&self, team: &'a Entrant) -> Cow<'a, str> {
        team.own_name.as_deref().map_or_else(|| self.names(&team.members).into(), Cow::Borrowed)
    }

    pub fn tag<'a>(&'a self, team: &'a Entrant) -> Option<&'a Name> {
        if team.is_team() { team.tag.as_ref() } else { self.members(team).next()?.tag.as_ref() }
    }

    /// The mean rating of the rated members, rounded up.
    pub fn rating(&self, team: &Entrant) -> Option<u32> {
        rating_in_sixths(self.members(team)).map(|sixths| sixths.div_ceil(6))
    }

    /// The members' clubs, each once.
    pub fn clubs(&self, team: &Entrant) -> Vec<&Name> {
        let mut clubs = Vec::<&Name>::new();
        for club in self.members(team).filter_map(|person| person.club.as_ref()) {
            if !clubs.iter().any(|known| Name::same(known, club)) {
                clubs.push(club);
            }
        }
        clubs
    }

    /// A team's details as a form to edit.
    pub fn team_form(&self, team: &Entrant) -> TeamForm {
        let [name, tag] = [&team.own_name, &team.tag].map(|own| own.as_deref().unwrap_or_default());
        TeamForm { tag: tag.to_owned(), ..TeamForm::of(name, self.members(team).map(Person::form)) }
    }
}
