//! What the frame around every screen shows.

use language::{Language, say};
use serde::Serialize;
use tournament::{Step, Tournament};

use crate::{Session, deed};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct Overview {
    pub path: String,
    pub name: String,
    /// The date and the place, as far as they are given.
    pub subtitle: String,
    pub teams: usize,
    pub paired_rounds: u32,
    pub complete_rounds: u32,
    pub planned_rounds: u32,
    pub next: Next,
    /// What undo would take back, and redo put back.
    pub undo: Option<String>,
    pub redo: Option<String>,
    /// How many reports from phones are waiting.
    pub reports: usize,
}

/// The one prominent button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct Next {
    pub step: Step,
    /// "Lotta rond 3". While results are missing, it is what comes after them.
    pub label: String,
    /// Why it cannot be pressed: "Bord 4 och 9 saknar resultat".
    pub blocked: Option<String>,
    /// The latest round has just been paired and no match has started: it is time to print.
    pub fresh_round: bool,
}

/// More open tables than this are counted rather than named.
const TABLES_NAMED: usize = 5;

impl Session {
    pub fn overview(&self, language: Language) -> Overview {
        let tournament = self.tournament();
        let settings = &tournament.settings;
        let subtitle = settings
            .date
            .map(|date| language.date(date))
            .into_iter()
            .chain([settings.place.clone()]);
        Overview {
            path: self.path().display().to_string(),
            name: settings.name.clone(),
            subtitle: subtitle.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · "),
            teams: tournament.teams.len(),
            paired_rounds: tournament.paired_rounds(),
            complete_rounds: tournament.complete_rounds(),
            planned_rounds: tournament.planned_rounds(),
            next: next(tournament, language),
            undo: self.store.next_undo().map(|note| deed::describe(language, note)),
            redo: self.store.next_redo().map(|note| deed::describe(language, note)),
            reports: self.store.reports().len(),
        }
    }
}

fn next(tournament: &Tournament, language: Language) -> Next {
    let (step, paired) = (tournament.next_step(), tournament.paired_rounds());
    let label = match step {
        Step::AddTeams => say!(language, "next-add-teams"),
        _ if tournament.next_stage().is_some() => match tournament.next_knockout_round() {
            Some(name) => {
                let name = language.describe("knockout", &name).to_lowercase();
                say!(language, "next-pair-knockout", round = paired + 1, name = name)
            }
            None => say!(language, "next-pair", round = paired + 1),
        },
        _ => say!(language, "next-final-standings"),
    };
    let blocked = match &step {
        Step::EnterResults { round, tables } => {
            let id = if tables.len() > TABLES_NAMED {
                "next-tables-open"
            } else {
                "next-tables-missing"
            };
            let (named, earlier) = (language.list(tables), *round < paired);
            Some(say!(
                language,
                id,
                tables = named,
                count = tables.len(),
                round = *round,
                earlier = earlier
            ))
        }
        _ => None,
    };
    let unplayed =
        |round: &tournament::Round| round.matches.iter().all(|game| game.result.bouts().is_empty());
    let fresh_round = blocked.is_some() && tournament.rounds.last().is_some_and(unplayed);
    Next { step, label, blocked, fresh_round }
}
