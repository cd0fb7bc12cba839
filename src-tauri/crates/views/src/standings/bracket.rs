//! Knockout brackets, with their names and scores.

use language::say;
use serde::Serialize;
use tournament::{Bracket, EntrantId, Finish, KnockoutRound, Slot, Status, Verdict};

use crate::Context;
use crate::words::{joined, sides};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct BracketShape {
    pub title: Option<String>,
    /// Each has half the slots of the one before, down to one.
    pub columns: Vec<ColumnShape>,
    /// A column of one slot.
    pub bronze: Option<ColumnShape>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct ColumnShape {
    /// "Semifinal · Rond 6".
    pub name: String,
    pub slots: Vec<SlotShape>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct SlotShape {
    /// The upper and the lower team, where known.
    pub seats: [Option<Seat>; 2],
    /// The one seated team goes through without playing.
    pub bye: bool,
    /// The table, and how the match ended.
    pub caption: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Seat {
    pub team: EntrantId,
    pub name: String,
    pub seed: Option<usize>,
    /// Of a finished match, with any deciders: "2 (1)".
    pub score: String,
    pub won: bool,
}

impl BracketShape {
    /// The brackets whose teams are known, after a round or as they now stand.
    pub fn all(cx: Context, after: Option<u32>) -> Vec<Self> {
        let through = after.unwrap_or(u32::MAX);
        let shape = |bracket: &Bracket| {
            let (first, last) = (bracket.columns.first()?.round, bracket.columns.last()?.round);
            let slot = |slot: &Slot, round: u32| {
                if round == first || round <= through.saturating_add(1) {
                    slot_shape(cx, bracket, slot, round <= through)
                } else {
                    SlotShape::default()
                }
            };
            let columns = bracket.columns.iter().map(|column| ColumnShape {
                name: joined([
                    Some(cx.describe("knockout", &column.name)),
                    Some(say!(cx, "round-n", round = column.round)),
                ]),
                slots: column.slots.iter().map(|each| slot(each, column.round)).collect(),
            });
            Some(BracketShape {
                title: bracket.group.map(|group| cx.group_title(bracket.stage, group)),
                columns: columns.collect(),
                bronze: bracket.bronze.as_ref().map(|bronze| ColumnShape {
                    name: cx.describe("knockout", &KnockoutRound::Bronze),
                    slots: vec![slot(bronze, last)],
                }),
            })
        };
        cx.tournament.brackets().iter().filter_map(shape).collect()
    }
}

fn slot_shape(cx: Context, bracket: &Bracket, slot: &Slot, with_result: bool) -> SlotShape {
    let tournament = cx.tournament;
    let played = slot.key.filter(|_| with_result).and_then(|key| tournament.find_match(key).ok());
    let played = played.map(|(round, meeting)| (meeting, tournament.verdict(round, meeting)));
    let finished = played.as_ref().filter(|(_, verdict)| verdict.status == Status::Finished);
    let score = |team| {
        let (meeting, verdict) = finished?;
        let colour = meeting.colour_of(team)?;
        let own = |verdict: &Verdict| sides(verdict.points)[colour].clone();
        let decider = verdict.deciders.last().map(|last| format!(" ({})", own(last)));
        Some(own(verdict) + &decider.unwrap_or_default())
    };
    let seat = |team: EntrantId| Seat {
        team,
        name: tournament.name_of(team),
        seed: bracket.teams.iter().position(|&seeded| seeded == team).map(|at| at + 1),
        score: score(team).unwrap_or_default(),
        won: finished.is_some() && slot.winner == Some(team),
    };
    let ending = finished.and_then(|(_, verdict)| ending(cx, verdict));
    let table = played.as_ref().map(|(meeting, _)| match meeting.table() {
        Some(table) => say!(cx, "table-n", table = table),
        None => say!(cx, "match-n", number = meeting.number),
    });
    SlotShape {
        seats: slot.seats.map(|team| team.map(seat)),
        bye: slot.bye,
        caption: joined([table, ending]),
    }
}

/// A bracket shows no colours, so [`Context::ending`] would not say which team is meant.
fn ending(cx: Context, verdict: &Verdict) -> Option<String> {
    match verdict.finish? {
        _ if !verdict.deciders.is_empty() => Some(say!(cx, "bracket-decider")),
        Finish::Walkover => Some(say!(cx, "bracket-walkover")),
        Finish::Flag | Finish::TwoFlags => Some(say!(cx, "bracket-on-time")),
        Finish::Target => None,
    }
}
