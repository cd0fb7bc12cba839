//! The score and each tie-break, term by term.

use language::say;
use serde::Serialize;
use tournament::{
    Attendance, Basis, Cut, Figure, GroupStandings, Points, Standing, Term, TieBreak,
};

use super::Explainer;
use super::ties::{have_all_met, tie_at};
use crate::{Heading, TeamLabel};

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

impl Explainer<'_> {
    pub(super) fn sums(&self, table: &GroupStandings, line: usize) -> Vec<SumView> {
        let row = &table.rows[line];
        let sum = |figure: &Figure, note| SumView {
            heading: Heading::of(self.cx, figure.tiebreak),
            value: figure.value,
            terms: figure.terms.iter().filter_map(|term| self.term(table, row, term)).collect(),
            note,
        };
        let score = row.score_figure(self.cx.tournament.settings.rank_by);
        let score = (!table.system.is_knockout()).then(|| sum(&score, None));
        let tiebreaks = row.figures.iter().enumerate().map(|(nth, figure)| {
            let tie = figure.tiebreak.is_place().then(|| tie_at(table, line, nth));
            sum(figure, tie.map(|tie| self.among(figure, tie)))
        });
        score.into_iter().chain(tiebreaks).collect()
    }

    fn among(&self, figure: &Figure, tie: &[Standing]) -> String {
        let (cx, teams) = (self.cx, self.cx.some_names(tie.iter().map(|row| row.team)));
        match (figure.value, figure.tiebreak == TieBreak::Direct) {
            _ if tie.len() < 2 => say!(cx, "explain-not-needed"),
            (Some(place), _) => {
                say!(cx, "explain-place-among", teams = teams, place = place.to_string())
            }
            (None, true) if have_all_met(tie) => say!(cx, "explain-direct-level", teams = teams),
            (None, true) => say!(cx, "explain-direct-open", teams = teams),
            (None, false) => say!(cx, "explain-no-playoff", teams = teams),
        }
    }

    fn term(&self, table: &GroupStandings, row: &Standing, term: &Term) -> Option<TermView> {
        let cx = self.cx;
        let round = row.rounds.iter().find(|round| round.round == term.round)?;
        let opponent = round.attendance.opponent();
        let mut what = cx.attendance(round);
        if matches!(round.attendance, Attendance::Played { .. }) && !round.annulled {
            what = format!("{what} {}", cx.cell(round));
        }
        let ours = cx.number(row.score);
        let basis = match term.basis {
            Basis::Own | Basis::Opponent => None,
            Basis::AdjustedOpponent => {
                let theirs = table.rows.iter().find(|other| Some(other.team) == opponent);
                let theirs = cx.number(theirs.map(|other| other.score).unwrap_or_default());
                Some(say!(cx, "explain-adjusted", theirs = theirs))
            }
            Basis::Rest => Some(say!(cx, "explain-rest")),
            Basis::Dummy => Some(say!(cx, "explain-dummy")),
            Basis::CappedDummy => Some(match opponent {
                Some(_) => say!(cx, "explain-dummy-walkover", ours = ours),
                None => say!(cx, "explain-dummy-draws", ours = ours, rounds = row.rounds.len()),
            }),
        };
        let cut = term.cut.map(|cut| cx.describe("explain-cut", &cut));
        Some(TermView {
            round: term.round,
            opponent: TeamLabel::of_opponents(self.cx.tournament, term.round, row.team),
            what,
            basis: term.basis,
            factors: term.factors,
            value: term.value,
            cut: term.cut,
            notes: basis.into_iter().chain(cut).collect(),
        })
    }
}
