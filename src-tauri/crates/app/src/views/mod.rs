//! What screens, tables and pages show. Each view is plain data, with its sentences ready.

mod candidates;
mod explain;
mod formats;
mod history;
mod overview;
mod result;
mod roster;
mod round;
mod rulings;
mod setup;
mod standings;

use serde::Serialize;
use tournament::{TeamId, Tournament};

pub use candidates::{Candidate, Candidates};
pub use explain::{PlaceView, SumView, TermView};
pub use formats::{FormatView, FormatsView, GroupView, Length, PlanView, Turnout};
pub use history::HistoryLine;
pub use overview::{Next, Overview};
pub use result::{BoutView, GameView, MatchDetail, Reading};
pub(crate) use roster::roster;
pub use roster::{Roster, TeamView};
pub use round::{IdleView, MatchView, ReportView, RoundView, Side};
pub use rulings::{ChoiceView, IncidentView};
pub(crate) use setup::setup;
pub use setup::{Setup, StageView};
pub use standings::*;

/// A team wherever it is named.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct TeamLabel {
    pub id: TeamId,
    pub number: Option<u32>,
    pub name: String,
    /// Empty for a team that is called after its players.
    pub players: String,
    pub withdrawn: bool,
}

impl TeamLabel {
    pub fn of(tournament: &Tournament, id: TeamId) -> Self {
        let team = tournament.team(id).ok();
        Self {
            id,
            number: team.and_then(|team| team.number),
            name: tournament.name_of(id),
            players: team
                .filter(|team| team.own_name.is_some())
                .map(|team| team.player_names())
                .unwrap_or_default(),
            withdrawn: team.is_some_and(|team| team.withdrawn_from.is_some()),
        }
    }
}
