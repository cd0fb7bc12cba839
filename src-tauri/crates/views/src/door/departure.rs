//! What must be asked when somebody goes home.

use language::say;
use serde::Serialize;
use tournament::{Person, PersonId, PlayerForm, Refusal};

use super::row::details;
use crate::Context;
use crate::words::joined;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Departure {
    /// The partner who stays, and needs somebody to play with.
    pub stays: Option<String>,
    /// Who could step in, each with why they are free.
    pub substitutes: Vec<(PlayerForm, String)>,
    /// The latest round, if the person's match in it has not begun.
    pub round: Option<u32>,
    /// What becomes of that match if the person leaves before it and nobody is named to step in.
    pub otherwise: Option<String>,
}

impl Departure {
    pub fn of(cx: Context, id: PersonId) -> Result<Self, Refusal> {
        let tournament = cx.tournament;
        let team = tournament.entrant_to_leave(tournament.person(id)?.id)?;
        let goes_on = |id| tournament.plays_on(id) || tournament.match_to_begin(id).is_some();
        let pair = team.filter(|team| team.members.len() == 2 && goes_on(team.id));
        let stays = pair.and_then(|team| tournament.members(team).find(|own| own.id != id));
        let homes = tournament.homes();
        let substitute = |person: &Person| {
            let why = match homes.get(&person.id) {
                Some(team) if team.is_active() => {
                    say!(cx, "door-third-in", team = tournament.name_of(team.id))
                }
                Some(_) => say!(cx, "door-partner-left"),
                None => say!(cx, "door-unteamed"),
            };
            (person.form(), joined([Some(why), Some(details(cx, &person.form()))]))
        };
        let substitutes = pair.into_iter().flat_map(|team| tournament.substitutes_for(team.id));
        let seated = team.filter(|team| tournament.match_to_begin(team.id).is_some());
        let otherwise = seated.filter(|team| !team.members.is_full()).map(|team| match tournament
            .seat_taker(team.id)
        {
            Some(other) => say!(cx, "door-seat-goes-to", name = tournament.name_of(other)),
            None => say!(cx, "door-match-is-lost"),
        });
        Ok(Self {
            stays: stays.map(|person| person.name.to_string()),
            substitutes: substitutes.map(substitute).collect(),
            round: seated.map(|_| tournament.paired_rounds()),
            otherwise,
        })
    }
}
