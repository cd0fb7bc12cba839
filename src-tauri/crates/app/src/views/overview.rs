//! What the frame around every screen shows.

use language::Language;
use serde::Serialize;
use views::Next;

use crate::{Session, history_entry};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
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
    /// Players enter and not teams, so `teams` counts players.
    pub individuals: bool,
    /// Rounds are paired until the arbiter finishes the evening.
    pub open_ended: bool,
    pub short_names: bool,
}

impl Session {
    pub fn overview(&self, language: Language) -> Overview {
        let (cx, tournament) = (self.context(language), self.tournament());
        let settings = &tournament.settings;

        Overview {
            path: self.path().display().to_string(),
            name: settings.name.clone(),
            subtitle: cx.occasion(),
            teams: tournament.entrants.len(),
            paired_rounds: tournament.paired_rounds(),
            complete_rounds: tournament.complete_rounds(),
            planned_rounds: tournament.planned_rounds(),
            next: Next::of(cx),
            undo: self.store.next_undo().map(|note| history_entry::describe(language, note)),
            redo: self.store.next_redo().map(|note| history_entry::describe(language, note)),
            reports: self.store.reports().len(),
            individuals: tournament.rotates_partners(),
            open_ended: tournament.is_open_ended(),
            short_names: settings.short_names,
        }
    }
}
