//! The score and each tie-break, term by term.

use crate::shapes::Heading;
use crate::words;
use language::say;
use serde::Serialize;
use tournament::{Attendance, Basis, Cut, Figure, Points, Standing, Table, Term, TieBreak};

use super::Case;
use super::ties::{have_all_met, tie_at};
use crate::TeamLabel;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct SumView {
    pub heading: Heading,
    /// `None` for a place among tied teams that did not come into it or did not part them.
    pub value: Option<Points>,
    pub terms: Vec<TermView>,
    /// For a place among tied teams: which they were, and what came of it.
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct TermView {
    pub round: u32,
    pub opponent: Option<TeamLabel>,
    /// "Vinst 2–1", "Frirond".
    pub what: String,
    pub basis: Basis,
    /// For Sonneborn-Berger: the opponent's score, and the points taken against it.
    pub factors: Option<[Points; 2]>,
    pub value: Points,
    /// Why the term is left out of the sum, if it is.
    pub cut: Option<Cut>,
    /// Where the number comes from when that is not plain, and why it is cut.
    pub notes: Vec<String>,
}

impl Case<'_> {
    pub(super) fn sums(&self, table: &Table, line: usize) -> Vec<SumView> {
        let row = &table.rows[line];
        let sum = |figure: &Figure, note| SumView {
            heading: Heading::in_event(self.language, self.tournament, figure.tiebreak),
            value: figure.value,
            terms: figure.terms.iter().filter_map(|term| self.term(table, row, term)).collect(),
            note,
        };
        let score = row.score_figure(self.tournament.settings.rank_by);
        let score = (!table.system.is_knockout()).then(|| sum(&score, None));
        let tiebreaks = row.figures.iter().enumerate().map(|(nth, figure)| {
            let tie = figure.tiebreak.is_place().then(|| tie_at(table, line, nth));
            sum(figure, tie.map(|tie| self.among(figure, tie)))
        });
        score.into_iter().chain(tiebreaks).collect()
    }

    fn among(&self, figure: &Figure, tie: &[Standing]) -> String {
        let id = match (figure.value, figure.tiebreak) {
            _ if tie.len() < 2 => "explain-not-needed",
            (Some(_), _) => "explain-place-among",
            (None, TieBreak::Direct) if have_all_met(tie) => "explain-direct-level",
            (None, TieBreak::Direct) => "explain-direct-open",
            (None, _) => "explain-no-playoff",
        };
        let (teams, place) = (self.some_names(tie), figure.value);
        say!(self.language, id, teams = teams, place = place.unwrap_or_default().to_string())
    }

    fn term(&self, table: &Table, row: &Standing, term: &Term) -> Option<TermView> {
        let language = self.language;
        let round = row.rounds.iter().find(|round| round.round == term.round)?;
        let opponent = round.attendance.opponent();
        let mut what = words::attendance(language, round);
        if matches!(round.attendance, Attendance::Played { .. }) && !round.annulled {
            what = format!("{what} {}", words::cell(language, round));
        }
        let basis = match (term.basis, opponent) {
            (Basis::AdjustedOpponent, _) => Some("explain-adjusted"),
            (Basis::Rest, _) => Some("explain-rest"),
            (Basis::Dummy, _) => Some("explain-dummy"),
            (Basis::CappedDummy, Some(_)) => Some("explain-dummy-walkover"),
            (Basis::CappedDummy, None) => Some("explain-dummy-draws"),
            _ => None,
        };
        let basis = basis.map(|id| {
            let theirs = table.rows.iter().find(|other| Some(other.team) == opponent);
            let theirs = language.number(theirs.map(|other| other.score).unwrap_or_default());
            let (ours, rounds) = (language.number(row.score), row.rounds.len());
            say!(language, id, theirs = theirs, ours = ours, rounds = rounds)
        });
        let cut = term.cut.map(|cut| language.describe("explain-cut", &cut));
        Some(TermView {
            round: term.round,
            opponent: TeamLabel::of_opponents(self.tournament, term.round, row.team),
            what,
            basis: term.basis,
            factors: term.factors,
            value: term.value,
            cut: term.cut,
            notes: basis.into_iter().chain(cut).collect(),
        })
    }
}
