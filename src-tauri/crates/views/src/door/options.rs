//! What can be done about an entrant's rounds and class.

use language::say;
use serde::Serialize;
use tournament::{Award, EntrantId, Group};

use crate::Context;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct EntrantOptions {
    /// The rounds that it may be announced absent from.
    pub absence_rounds: Vec<AbsenceRound>,
    /// The other classes that it can move to, once round 1 is paired.
    pub classes: Vec<ClassChoice>,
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
pub struct ClassChoice {
    pub group: Group,
    /// "Flytta till Åk 4–6".
    pub label: String,
}

impl ClassChoice {
    pub(super) fn of(cx: Context, team: EntrantId, group: Group) -> Option<Self> {
        let name =
            cx.tournament.class_name(group).filter(|_| cx.tournament.can_move(team, group))?;
        Some(Self { group, label: say!(cx, "door-move-to", name = name) })
    }
}

impl EntrantOptions {
    pub fn of(cx: Context, team: EntrantId) -> Self {
        let tournament = cx.tournament;
        let rounds =
            (tournament.paired_rounds() + 1..=tournament.planned_rounds()).filter_map(|round| {
                let awards =
                    Some(tournament.absence_awards(team, round)).filter(|own| !own.is_empty())?;
                let walkover = !tournament.system_for(team, round).pairs_those_present();
                Some(AbsenceRound { round, draw: awards.contains(&Award::Draw), walkover })
            });
        let others = tournament.divisions(0).into_iter().filter(|own| !own.teams.contains(&team));
        let classes = others.filter_map(|own| ClassChoice::of(cx, team, own.group));
        Self { absence_rounds: rounds.collect(), classes: classes.collect() }
    }
}
