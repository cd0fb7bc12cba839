//! What the rule set prescribes at the table, and the rulings that were made.

use language::say;
use serde::Serialize;
use tournament::{Board, Chooser, Coded, Incident, Match, Remedy, Ruling};

use crate::Context;
use crate::rulebook::covered_elsewhere;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct IncidentView {
    pub incident: Incident,
    pub name: String,
    /// What this tournament's rule set says.
    pub rule: String,
    pub choices: Vec<ChoiceView>,
    /// The ruling has to say in its own words what happened.
    pub needs_note: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct ChoiceView {
    pub chooser: Chooser,
    pub remedy: Remedy,
    pub name: String,
    /// A clock loses a minute, which may empty it.
    pub docks_a_clock: bool,
}

impl IncidentView {
    pub fn all(cx: Context) -> Vec<Self> {
        let views = Incident::ALL.iter().map(|&incident| {
            let prescription = cx.tournament.settings.rules.prescribe(incident);
            let choices = prescription.choices.iter().map(|&(chooser, remedy)| ChoiceView {
                chooser,
                remedy,
                name: cx.describe("remedy", &remedy),
                docks_a_clock: remedy.clock_docked(Board::One).is_some(),
            });
            let elsewhere = covered_elsewhere(cx.tournament.settings.rules, incident).map(
                |(preset, clause)| {
                    let (sheet, clause) =
                        (cx.describe("rules", &preset), cx.describe("clause", &clause));
                    say!(cx, "clause-elsewhere", sheet = sheet, clause = clause)
                },
            );
            let rule = [cx.describe("clause", &prescription.clause)].into_iter().chain(elsewhere);
            Self {
                incident,
                name: cx.describe("incident", &incident),
                rule: rule.collect::<Vec<_>>().join(" "),
                choices: choices.collect(),
                needs_note: incident == Incident::Other,
            }
        });
        views.collect()
    }
}

pub(super) fn describe(cx: Context, meeting: &Match, ruling: &Ruling) -> String {
    let text = say!(
        cx,
        "ruling",
        incident = cx.describe("incident", &ruling.incident),
        team = cx.tournament.name_of_side(meeting.side(ruling.offender)),
        board = ruling.board.code(),
        remedy = cx.describe("remedy", &ruling.remedy),
        emptied = ruling.clock_emptied,
    );
    format!("{text} {}", ruling.note).trim_end().to_owned()
}
