//! The teams, and the players without a partner.

use serde::Serialize;
use tournament::{Award, Entrant, EntrantId, Group, Person, Presence, TeamForm, Tournament};

use crate::{Context, TeamLabel};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Roster {
    /// By number, or in order of entry until the draw.
    pub teams: Vec<TeamView>,
    pub unteamed: Vec<Person>,
    pub drawn: bool,
    pub paired_rounds: u32,
    /// The numbers may be drawn, or drawn again.
    pub may_draw: bool,
    /// The rounds that a team may be announced absent from.
    pub absence_rounds: Vec<AbsenceRound>,
    /// How many teams have not withdrawn, whether or not they have come.
    pub expected: usize,
    /// How many of those are checked in.
    pub here: usize,
    /// The others, less any latecomer for which there is no place.
    pub to_check_in: Vec<EntrantId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct AbsenceRound {
    pub round: u32,
    /// The absence may count as a draw.
    pub draw: bool,
    /// The team is paired all the same, and loses by walkover.
    pub walkover: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct TeamView {
    pub label: TeamLabel,
    /// To be changed and sent back with `edit-team`.
    pub form: TeamForm,
    pub checked_in: bool,
    /// The tournament started without it. Checking it in brings it back.
    pub awaited: bool,
    /// In the first stage: where it is, or where the arbiter has placed it.
    pub group: Option<Group>,
    /// The name of that group, if it is a class.
    pub class: Option<String>,
    pub first_round: u32,
    /// Each with what it scores, which may be less than was announced.
    pub absences: Vec<(u32, Award)>,
    /// It can be removed or split, and not just withdrawn.
    pub removable: bool,
    /// The table of its unfinished match in the latest round.
    pub open_match_number: Option<u32>,
    /// It has had a round, so that a changed name may be a substitute's.
    pub has_lineup: bool,
}

impl Roster {
    pub fn of(cx: Context) -> Self {
        let tournament = cx.tournament;
        let teams = tournament.teams_by_number().into_iter().map(|team| TeamView {
            label: TeamLabel::of(tournament, team.id),
            form: team.form(),
            checked_in: team.checked_in,
            awaited: team.awaited,
            group: tournament.stages[0]
                .group_of(team.id)
                .or(team.group_wish.filter(|_| tournament.rounds.is_empty())),
            class: (tournament.stages[0].group_of(team.id).or(tournament.class_of(team)))
                .and_then(|group| tournament.class_name(group).map(str::to_owned)),
            first_round: team.first_round,
            absences: absences(tournament, team),
            removable: !tournament.has_been_paired(team.id),
            open_match_number: tournament.open_match_number(team.id),
            has_lineup: !team.is_individual()
                && team.first_round <= tournament.paired_rounds()
                && !team.awaited,
        });
        let expected = || tournament.entrants.iter().filter(|team| team.withdrawn_from.is_none());
        Self {
            teams: teams.collect(),
            unteamed: tournament.unteamed.clone(),
            drawn: tournament.is_drawn(),
            paired_rounds: tournament.paired_rounds(),
            may_draw: tournament.can_redraw()
                || (!tournament.is_drawn() && tournament.entrants.len() > 1),
            absence_rounds: (tournament.paired_rounds() + 1..=tournament.planned_rounds())
                .map(|round| AbsenceRound {
                    round,
                    draw: tournament.absence_awards(round).contains(&Award::Draw),
                    walkover: !tournament.system_of_round(round).pairs_those_present(),
                })
                .collect(),
            expected: expected().count(),
            here: expected().filter(|team| team.checked_in).count(),
            to_check_in: with_room(tournament, expected().filter(|team| !team.checked_in)),
        }
    }
}

fn absences(tournament: &Tournament, team: &Entrant) -> Vec<(u32, Award)> {
    let scored = team.absences.keys().filter_map(|&round| match tournament.presence(team, round) {
        Presence::Absent { award } => Some((round, award)),
        Presence::Expected | Presence::NotArrived | Presence::Left => None,
    });
    scored.collect()
}

/// The teams that there is a place for. Only a latecomer can lack one, so the tournament is copied
/// only when there is a latecomer to try.
fn with_room<'a>(
    tournament: &Tournament,
    teams: impl Iterator<Item = &'a Entrant>,
) -> Vec<EntrantId> {
    let mut trial = None;
    let fits = |team: &&Entrant| {
        !team.awaited
            || trial.get_or_insert_with(|| tournament.clone()).check_in(team.id, true).is_ok()
    };
    teams.filter(fits).map(|team| team.id).collect()
}
