//! What the room is told of those who came without a partner.

use serde::Serialize;
use tournament::Partner;

use crate::{Context, TeamLabel};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PartnersView {
    /// Those who are here and seek a partner, in alphabetical order.
    pub seeking: Vec<String>,
    /// The teams that have been made of such players, until their first round is paired.
    pub new_teams: Vec<TeamLabel>,
}

impl PartnersView {
    pub fn of(cx: Context) -> Self {
        let tournament = cx.tournament;
        let mut seeking: Vec<_> =
            tournament.ready_to_team().iter().map(|own| own.name.to_string()).collect();
        cx.sort_by_text(&mut seeking, |name| name);
        let new = tournament.entrants.iter().filter(|team| {
            team.is_active()
                && team.first_round() > tournament.paired_rounds()
                && tournament.members(team).any(|own| own.partner == Partner::Found)
        });
        let mut new_teams: Vec<_> = new.map(|team| TeamLabel::of(tournament, team.id)).collect();
        cx.sort_by_text(&mut new_teams, |team| &team.name);
        Self { seeking, new_teams }
    }
}
