//! The teams, and the players without a partner.

use serde::Serialize;
use tournament::{Award, Group, Player, TeamForm, Tournament};

use super::TeamLabel;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct Roster {
    /// By number, or in order of entry until the draw.
    pub teams: Vec<TeamView>,
    pub unteamed: Vec<Player>,
    pub drawn: bool,
    pub paired_rounds: u32,
    pub planned_rounds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct TeamView {
    pub label: TeamLabel,
    /// To be changed and sent back with `edit-team`.
    pub form: TeamForm,
    pub rating: Option<u32>,
    pub checked_in: bool,
    /// The tournament started without it. Checking it in brings it back.
    pub awaited: bool,
    /// In the first stage: where it is, or where the arbiter has placed it.
    pub group: Option<Group>,
    pub first_round: u32,
    pub withdrawn_from: Option<u32>,
    pub absences: Vec<(u32, Award)>,
    /// It can be removed or split, and not just withdrawn.
    pub removable: bool,
    /// The table of its unfinished match in the latest round.
    pub open_table: Option<u32>,
}

pub(crate) fn roster(tournament: &Tournament) -> Roster {
    let teams = tournament.teams_by_number().into_iter().map(|team| TeamView {
        label: TeamLabel::of(tournament, team.id),
        form: team.form(),
        rating: team.rating(),
        checked_in: team.checked_in,
        awaited: !tournament.rounds.is_empty() && team.has_left_by(1) && !team.checked_in,
        group: tournament.stages[0]
            .group_of(team.id)
            .or(team.group_wish.filter(|_| tournament.rounds.is_empty())),
        first_round: team.first_round,
        withdrawn_from: team.withdrawn_from,
        absences: team.absences.iter().map(|(&round, &award)| (round, award)).collect(),
        removable: !tournament.has_been_paired(team.id),
        open_table: tournament.open_table(team.id),
    });
    Roster {
        teams: teams.collect(),
        unteamed: tournament.unteamed.clone(),
        drawn: tournament.is_drawn(),
        paired_rounds: tournament.paired_rounds(),
        planned_rounds: tournament.planned_rounds(),
    }
}
