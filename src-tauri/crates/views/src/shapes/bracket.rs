//! Knockout brackets, with their names and scores.

use language::{Language, say};
use serde::Serialize;
use tournament::{
    Bracket, Colour, Finish, KnockoutRound, Slot, Status, TeamId, Tournament, Verdict,
};

use crate::words::{self, joined};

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
    pub team: TeamId,
    pub name: String,
    pub seed: Option<usize>,
    /// Of a finished match, with any deciders: "2 (1)".
    pub score: String,
    pub won: bool,
}

/// The brackets whose teams are known, as they stood after round `through`.
pub fn brackets(language: Language, tournament: &Tournament, through: u32) -> Vec<BracketShape> {
    let shape = |bracket: &Bracket| {
        let (first, last) = (bracket.columns.first()?.round, bracket.columns.last()?.round);
        let slot = |slot: &Slot, round: u32| {
            if round == first || round <= through.saturating_add(1) {
                slot_shape(language, tournament, bracket, slot, round <= through)
            } else {
                SlotShape::default()
            }
        };
        let columns = bracket.columns.iter().map(|column| ColumnShape {
            name: joined([
                Some(language.describe("knockout", &column.name)),
                Some(say!(language, "round-n", round = column.round)),
            ]),
            slots: column.slots.iter().map(|each| slot(each, column.round)).collect(),
        });
        Some(BracketShape {
            title: bracket
                .group
                .map(|group| words::group_title(language, tournament, bracket.stage, group)),
            columns: columns.collect(),
            bronze: bracket.bronze.as_ref().map(|bronze| ColumnShape {
                name: language.describe("knockout", &KnockoutRound::Bronze),
                slots: vec![slot(bronze, last)],
            }),
        })
    };
    tournament.brackets().iter().filter_map(shape).collect()
}

fn slot_shape(
    language: Language,
    tournament: &Tournament,
    bracket: &Bracket,
    slot: &Slot,
    with_result: bool,
) -> SlotShape {
    let played = slot.key.filter(|_| with_result).and_then(|key| tournament.find_match(key).ok());
    let played = played.map(|(round, meeting)| (meeting, tournament.verdict(round, meeting)));
    let finished = played.as_ref().filter(|(_, verdict)| verdict.status == Status::Finished);
    let score = |team| {
        let (meeting, verdict) = finished?;
        let colour = meeting.colour_of(team)?;
        let deciders =
            verdict.deciders.last().map(|last| format!(" ({})", own_points(last, colour)));
        Some(format!("{}{}", own_points(verdict, colour), deciders.unwrap_or_default()))
    };
    let seat = |team: TeamId| Seat {
        team,
        name: tournament.name_of(team),
        seed: bracket.teams.iter().position(|&seeded| seeded == team).map(|at| at + 1),
        score: score(team).unwrap_or_default(),
        won: finished.is_some() && slot.winner == Some(team),
    };
    let ending = finished.and_then(|(_, verdict)| ending(language, verdict));
    let table = played.as_ref().map(|(meeting, _)| match meeting.played_at() {
        Some(table) => say!(language, "table-n", table = table),
        None => say!(language, "match-n", number = meeting.table),
    });
    SlotShape {
        seats: slot.seats.map(|team| team.map(seat)),
        bye: slot.bye,
        caption: joined([table, ending]),
    }
}

/// "2" or "2½".
fn own_points(verdict: &Verdict, colour: Colour) -> String {
    let score = verdict.points.seen_by(colour).to_string();
    score.split('–').next().unwrap_or_default().to_owned()
}

/// A bracket shows no colours, so [`words::ending`] would not say which team is meant.
fn ending(language: Language, verdict: &Verdict) -> Option<String> {
    let id = match verdict.finish? {
        _ if !verdict.deciders.is_empty() => "bracket-decider",
        Finish::Walkover => "bracket-walkover",
        Finish::Flag | Finish::TwoFlags => "bracket-on-time",
        _ => return None,
    };
    Some(say!(language, id))
}
