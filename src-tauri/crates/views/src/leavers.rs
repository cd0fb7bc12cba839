//! The choices that the arbiter has when a paired team leaves.

use language::say;
use serde::Serialize;
use tournament::{EntrantId, NextStep};

use crate::Context;

/// An offer to let the team with the bye play in place of one that has left, or four players
/// without a match to take a free table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct StandIn {
    /// To be sent with `add-match`.
    pub teams: Vec<EntrantId>,
    pub text: String,
}

/// There are no offers once the other tables have been played, since a new match would hold up the
/// round.
pub(crate) fn stand_ins(cx: Context) -> Vec<StandIn> {
    let tournament = cx.tournament;
    let Some(round) = tournament.rounds.last() else { return Vec::new() };
    let begun = round.matches.iter().any(|paired| paired.has_begun());
    if begun && tournament.open_matches(round).next().is_none() {
        return Vec::new();
    }
    let offers = tournament.stand_ins().into_iter().map(|teams| {
        let mut names =
            teams.chunks(teams.len() / 2).map(|side| tournament.name_of_side(side.to_vec()));
        let [white, black] = [(); 2].map(|()| names.next().unwrap_or_default());
        let text = match round.bye_of(teams[0]) {
            _ if cx.alone() => say!(cx, "next-free-table", white = white, black = black),
            Some(_) => say!(cx, "next-stand-in", team = black, bye = white),
            None => say!(cx, "next-stand-in", team = white, bye = black),
        };
        StandIn { teams, text }
    });
    offers.collect()
}

/// Says who is still playing, if leavers' matches are all that `step` waits for.
pub(crate) fn forfeit(cx: Context, step: &NextStep) -> Option<String> {
    let tournament = cx.tournament;
    let NextStep::EnterResults { round, tables: open } = step else { return None };
    let leavers = tournament.leavers_still_playing();
    let is_theirs = |table: &u32| leavers.iter().any(|(own, _)| own == table);
    (*round == tournament.paired_rounds() && open.iter().all(is_theirs)).then(|| {
        let teams = cx.list(leavers.iter().map(|&(_, team)| tournament.name_of(team)));
        let (count, tables) = (leavers.len(), cx.list(open));
        if cx.alone() {
            return say!(cx, "next-players-playing", players = teams, tables = tables);
        }
        say!(cx, "next-leavers-playing", teams = teams, tables = tables, count = count)
    })
}
