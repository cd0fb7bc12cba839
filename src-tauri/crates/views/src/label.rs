//! A team wherever it is named.

use language::{Language, say};
use serde::Serialize;
use tournament::{Colour, Entrant, EntrantId, Match, Name, Person, Tournament};

/// A team wherever it is named.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct TeamLabel {
    pub id: EntrantId,
    pub number: Option<u32>,
    pub name: String,
    /// Empty for a team that is called after its players.
    pub players: String,
    /// Why it is no longer paired, if it is not.
    pub left: Option<Leaving>,
}

/// Why a team is no longer paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum Leaving {
    /// The tournament started without it.
    NotArrived,
    Withdrawn,
}

impl Leaving {
    pub fn word(self, language: Language) -> String {
        match self {
            Self::NotArrived => say!(language, "word-not-arrived"),
            Self::Withdrawn => say!(language, "word-withdrawn"),
        }
    }
}

impl TeamLabel {
    /// A side of a match as it was in that round: a team with the players that it then had, or two
    /// individuals under the id of the first.
    pub(crate) fn of_side(
        tournament: &Tournament,
        round: u32,
        meeting: &Match,
        colour: Colour,
    ) -> Self {
        let label = Self::in_round(tournament, round, meeting.team(colour));
        if meeting.partners.is_none() {
            return label;
        }
        let name = tournament.name_of_side(meeting.side(colour));
        Self { number: None, name, left: None, ..label }
    }

    /// The label with the players that the team had in that round.
    pub(crate) fn in_round(tournament: &Tournament, round: u32, id: EntrantId) -> Self {
        Self::with(tournament, id, |team| team.lineup(round))
    }

    /// The label with everyone who has played for the team, as for a prize.
    pub(crate) fn as_played(tournament: &Tournament, id: EntrantId) -> Self {
        Self::with(tournament, id, |team| tournament.people_of(team))
    }

    fn with<'a>(
        tournament: &'a Tournament,
        id: EntrantId,
        players: impl FnOnce(&'a Entrant) -> Vec<&'a Person>,
    ) -> Self {
        let mut label = Self::of(tournament, id);
        if let Some(team) =
            tournament.entrant(id).ok().filter(|team| !team.substitutions.is_empty())
        {
            let lineup = Name::joined(players(team).iter().map(|player| &player.name));
            // A team that is called after its players names them again only if they were others.
            label.players = if lineup == label.name { String::new() } else { lineup };
        }
        label
    }

    /// The side that the team or player met in a round.
    pub(crate) fn of_opponents(
        tournament: &Tournament,
        round: u32,
        own: EntrantId,
    ) -> Option<Self> {
        let meeting = tournament.round(round).ok()?.match_of(own)?;
        Some(Self::of_side(tournament, round, meeting, !meeting.colour_of(own)?))
    }

    pub fn of(tournament: &Tournament, id: EntrantId) -> Self {
        let team = tournament.entrant(id).ok();
        Self {
            id,
            number: team.and_then(|team| team.number),
            name: tournament.name_of(id),
            players: team
                .filter(|team| team.own_name.is_some())
                .map(|team| team.player_names())
                .unwrap_or_default(),
            left: (team.filter(|team| team.out_from().is_some()))
                .map(|team| if team.awaited { Leaving::NotArrived } else { Leaving::Withdrawn }),
        }
    }
}
