//! A team in a round: at a table, or without one.

use language::say;
use serde::Serialize;
use tournament::{Coded, EntrantId, Person, Points, Presence, Round, Side, Tournament};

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
    pub(super) fn idle(tournament: &Tournament, id: EntrantId, points: Points) -> Self {
        let team = TeamLabel::of(tournament, id);
        Self { team, points, individuals: Vec::new(), sitting_out: None, playing: None }
    }

    pub(super) fn seated(cx: Context, round: &Round, side: &Side, points: Points) -> Self {
        let tournament = cx.tournament;
        let individuals = side.entrants().filter(|_| side.partner.is_some());
        let resting = tournament.sitting_out(side, round.number);
        let others = |resting: &Person| {
            Vec::from_iter(side.people.iter().copied().filter(|&id| id != resting.id))
        };
        Self {
            team: TeamLabel::of_side(tournament, side),
            points,
            playing: resting.map(|resting| tournament.names(&others(resting))),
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
    let latest = round.number == tournament.paired_rounds();
    tournament.missing_from(round).into_iter().filter_map(move |(id, presence)| {
        let team = tournament.entrant(id).ok()?;
        let why = match presence {
            Presence::Absent { award } => say!(cx, "round-absent", award = award.code()),
            Presence::NotArrived | Presence::NotEntered if team.is_awaited() => {
                say!(cx, "word-not-arrived")
            }
            _ if latest && team.is_active() => say!(cx, "round-came-late"),
            Presence::Expected | Presence::NotEntered | Presence::NotArrived | Presence::Left => {
                return None;
            }
        };
        Some((id, why))
    })
}
