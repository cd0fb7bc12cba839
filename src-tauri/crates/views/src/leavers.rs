//! The choices that the arbiter has when a paired team leaves.

use std::collections::BTreeSet;

use language::say;
use serde::Serialize;
use tournament::{EntrantId, NextStep, Tournament};

use crate::Context;

/// An offer to let the team with the bye play in place of one that has left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct StandIn {
    /// To be sent with `add-match`.
    pub teams: [EntrantId; 2],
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
    let offers = tournament.stand_ins().into_iter().map(|teams @ [white, black]| {
        let winner_first = if round.bye_of(white).is_some() { [black, white] } else { teams };
        let [team, bye] = winner_first.map(|team| tournament.name_of(team));
        StandIn { teams, text: say!(cx, "next-stand-in", team = team, bye = bye) }
    });
    offers.collect()
}

fn tables(tournament: &Tournament) -> BTreeSet<u32> {
    tournament.leavers_still_playing().into_iter().map(|(table, _)| table).collect()
}

/// The engine's next step, except that it waits for a leaver's match, which pairing would forfeit.
pub(crate) fn next_step(tournament: &Tournament) -> NextStep {
    let (latest, mut waiting) = (tournament.paired_rounds(), tables(tournament));
    match tournament.next_step() {
        NextStep::EnterResults { round, tables } if round == latest => waiting.extend(tables),
        NextStep::Pair { .. } if !waiting.is_empty() => {}
        step => return step,
    }
    NextStep::EnterResults { round: latest, tables: waiting.into_iter().collect() }
}

/// Says who is still playing, if leavers' matches are all that `step` waits for.
pub(crate) fn forfeit(cx: Context, step: &NextStep) -> Option<String> {
    let tournament = cx.tournament;
    let NextStep::EnterResults { round, tables: open } = step else { return None };
    let theirs = *round == tournament.paired_rounds() && tables(tournament).iter().eq(open);
    theirs.then(|| {
        let leavers = tournament.leavers_still_playing();
        let teams = cx.list(leavers.iter().map(|&(_, team)| tournament.name_of(team)));
        let (count, tables) = (leavers.len(), cx.list(open));
        if cx.alone() {
            return say!(cx, "next-players-playing", players = teams, tables = tables);
        }
        say!(cx, "next-leavers-playing", teams = teams, tables = tables, count = count)
    })
}
