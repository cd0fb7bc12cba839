//! A team in a round: at a table, or without one.

use language::say;
use serde::Serialize;
use tournament::{Coded, Colour, EntrantId, Match, Name, Points, Presence, Round, Tournament};

use crate::{Context, TeamLabel};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct SideView {
    pub team: TeamLabel,
    /// Its score before the round.
    pub points: Points,
    /// Where partners rotate: the side's two players. `team` then has both their names.
    pub individuals: Vec<TeamLabel>,
    /// In a team of three: "Noor står på tur att vila".
    pub sitting_out: Option<String>,
    /// The two who then play.
    pub playing: Option<String>,
}

impl SideView {
    pub(super) fn idle(
        tournament: &Tournament,
        round: &Round,
        id: EntrantId,
        points: Points,
    ) -> Self {
        let team = TeamLabel::in_round(tournament, round.number, id);
        Self { team, points, individuals: Vec::new(), sitting_out: None, playing: None }
    }

    pub(super) fn seated(
        cx: Context,
        round: &Round,
        meeting: &Match,
        colour: Colour,
        points: Points,
    ) -> Self {
        let tournament = cx.tournament;
        let individuals = meeting.side(colour).filter(|_| meeting.partners.is_some());
        let team = tournament.entrant(meeting.team(colour)).ok();
        let three = team.filter(|team| team.lineup(round.number).len() > 2);
        let resting = three.and_then(|team| tournament.sitting_out(team, round.number));
        Self {
            team: TeamLabel::of_side(tournament, round.number, meeting, colour),
            points,
            playing: three.zip(resting).map(|(team, resting)| {
                let others =
                    team.lineup(round.number).into_iter().filter(|one| one.id != resting.id);
                Name::joined(others.map(|one| &one.name))
            }),
            individuals: individuals.map(|id| TeamLabel::of(tournament, id)).collect(),
            sitting_out: resting
                .map(|player| say!(cx, "round-sitting-out", player = &*player.name)),
        }
    }
}

/// A team without an opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct IdleView {
    pub side: SideView,
    /// "Frirond", "Står över" or "Direkt vidare"; "Frånvarande" or "Har inte kommit".
    pub name: String,
    pub reasons: Vec<String>,
    /// The team is not in the hall.
    pub away: bool,
}

/// The teams that are missing from the round, each with a word for why. Those that have left are
/// not listed, nor is a latecomer in the rounds that were over when it came.
pub(super) fn away(cx: Context, round: &Round) -> impl Iterator<Item = (EntrantId, String)> {
    let tournament = cx.tournament;
    let (number, latest) = (round.number, round.number == tournament.paired_rounds());
    tournament.missing_from(round).into_iter().filter_map(move |(id, presence)| {
        let team = tournament.entrant(id).ok()?;
        let why = match presence {
            Presence::NotArrived if team.awaited => say!(cx, "word-not-arrived"),
            _ if team.first_round > number && team.out_from().is_none() => {
                latest.then(|| say!(cx, "round-came-late"))?
            }
            Presence::Absent { award } => say!(cx, "round-absent", award = award.code()),
            Presence::Expected | Presence::NotArrived | Presence::Left => return None,
        };
        Some((id, why))
    })
}
