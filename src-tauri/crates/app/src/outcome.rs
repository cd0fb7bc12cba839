//! What the user is told after a change.

use language::{Language, say};
use serde::Serialize;
use tournament::{AsOf, TeamId, Tournament};

use crate::history_entry::{self, HistoryEntry, Record};
use crate::wording::Words;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Outcome {
    /// What was done, as in the history.
    pub summary: String,
    /// What the user should also know.
    pub notices: Vec<String>,
    /// The team that was added.
    pub team: Option<TeamId>,
    /// The round that was paired.
    pub paired: Option<u32>,
    /// Whose place changed, by a corrected result or by new points, tie-breaks or rules.
    pub places: Vec<PlaceChange>,
    /// The correction changes who should have gone through.
    pub misplaced: Option<Misplacement>,
    /// The waiting matches that now have a table.
    pub calls: Vec<views::Call>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PlaceChange {
    pub name: String,
    pub from: u32,
    pub to: u32,
}

/// The arbiter lets the rounds stand, or takes them back from `round` and pairs again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Misplacement {
    pub round: u32,
    pub message: String,
}

impl Outcome {
    pub(crate) fn saying(summary: String) -> Self {
        Self { summary, ..Self::default() }
    }

    pub(crate) fn of(
        record: &Record,
        before: &Tournament,
        tournament: &Tournament,
        language: Language,
    ) -> Self {
        let mut outcome = Self::saying(history_entry::describe(language, &record.note()));
        match record.entry {
            HistoryEntry::TeamAdded { id, .. } | HistoryEntry::PlayerEntered { id, .. } => {
                outcome.team = Some(id)
            }
            HistoryEntry::Paired { round, .. } => {
                let notices = tournament.round(round).into_iter().flat_map(|round| &round.notices);
                outcome.notices = Words::new(language, tournament).all("notice", notices);
                outcome.paired = Some(round);
            }
            HistoryEntry::TeamsFormed { .. } => {
                let left = tournament.unteamed.iter();
                outcome.notices = left
                    .map(|player| say!(language, "notice-odd-one-out", name = &*player.name))
                    .collect();
            }
            _ => {}
        }
        if record.far_reaching {
            let cautions = tournament.cautions_since(before);
            outcome.notices.extend(Words::new(language, tournament).all("caution", cautions));
            if record.entry.can_move_places() {
                outcome.compare(before, tournament, language);
            }
        }
        outcome
    }

    /// Adds what the change has done to the standings of the rounds that were complete.
    fn compare(&mut self, before: &Tournament, after: &Tournament, language: Language) {
        let as_of = AsOf::After(before.complete_rounds());
        if let (Ok(old), Ok(new)) = (before.standings(as_of), after.standings(as_of)) {
            let was: std::collections::HashMap<_, _> =
                old.rows().map(|row| (row.team, row.rank)).collect();
            let moved = new.rows().filter_map(|row| {
                let from = *was.get(&row.team).filter(|&&from| from != row.rank)?;
                Some(PlaceChange { name: after.name_of(row.team), from, to: row.rank })
            });
            self.places = moved.collect();
        }
        let misplaced = after.misplaced().filter(|now| before.misplaced().as_ref() != Some(now));
        self.misplaced = misplaced.map(|misplaced| {
            let names = language.list(misplaced.teams.iter().map(|&team| after.name_of(team)));
            let message =
                say!(language, "notice-misplaced", teams = names, round = misplaced.round);
            Misplacement { round: misplaced.round, message }
        });
    }
}
