//! Where each player is to go, in alphabetical order.

use language::say;
use serde::Serialize;
use tournament::{Colour, EntrantId};

use super::{MatchView, RoundView};
use crate::{Context, MatchSeat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PlayerSeat {
    /// The player's team, or where partners rotate, the player's own entry.
    pub entry: EntrantId,
    pub name: String,
    /// The team's name, or where partners rotate, the partner's.
    pub with: Option<String>,
    /// With `colour`, unless there is a `note` instead.
    pub table: Option<u32>,
    pub colour: Option<Colour>,
    /// Why the player need not sit down: "Vilar", "Frirond", "Vinst på walkover".
    pub note: Option<String>,
}

impl RoundView {
    /// A line for every player of the round.
    pub fn players(&self, cx: Context) -> Vec<PlayerSeat> {
        let mut seats = Vec::new();
        let mut add = |entry: EntrantId,
                       partner: Option<&String>,
                       place: Result<(u32, Colour), String>| {
            let Ok(team) = cx.tournament.entrant(entry) else { return };
            let with =
                if !team.is_team() { partner.cloned() } else { Some(cx.tournament.name_of(entry)) };
            seats.extend(cx.tournament.lineup(team, self.number).iter().map(|&player| {
                PlayerSeat {
                    entry,
                    name: if team.is_team() {
                        cx.tournament.names(&[player])
                    } else {
                        cx.tournament.name_of(entry)
                    },
                    with: with.clone(),
                    table: place.as_ref().ok().map(|&(table, _)| table),
                    colour: place.as_ref().ok().map(|&(_, colour)| colour),
                    note: place.clone().err(),
                }
            }));
        };
        for meeting in &self.matches {
            for (side, colour) in [(&meeting.white, Colour::White), (&meeting.black, Colour::Black)]
            {
                let place = place(cx, meeting, colour);
                if let [one, other] = &side.individuals[..] {
                    add(one.id, Some(&other.name), place.clone());
                    add(other.id, Some(&one.name), place);
                } else {
                    add(side.team.id, None, place);
                }
            }
        }
        self.idle().for_each(|idle| add(idle.side.team.id, None, Err(idle.name.clone())));
        cx.sort_by_text(&mut seats, |seat| &seat.name);
        seats
    }
}

/// The side's table and colour, or why it need not sit down, as for a walkover.
fn place(cx: Context, meeting: &MatchView, colour: Colour) -> Result<(u32, Colour), String> {
    let won = meeting.verdict.winner.and_then(|winner| winner.colour()) == Some(colour);
    match &meeting.seat {
        _ if meeting.walkover => Err(say!(cx, "attendance-walkover", won = won)),
        None => Ok((meeting.table, colour)),
        Some(MatchSeat { table: Some(table), .. }) => Ok((*table, colour)),
        Some(MatchSeat { queue: Some(_), text, .. }) => Err(text.clone()),
        Some(MatchSeat { name, .. }) => Err(name.clone()),
    }
}
