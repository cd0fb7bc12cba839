//! Which teams were level when a tie-break was reached.

use tournament::{GroupStandings, Separator, Standing, TieBreak};

/// The index of the tie-break that `separator` stands for, or `None` for what comes before them.
pub(super) fn depth(table: &GroupStandings, separator: Separator) -> Option<usize> {
    table.tiebreaks.iter().position(|&tiebreak| separator == Separator::TieBreak { tiebreak })
}

/// The teams that were still level with the one on `line` when tie-break `nth` was reached.
pub(super) fn tie_at(table: &GroupStandings, line: usize, nth: usize) -> &[Standing] {
    let level = |row: &Standing, _: &Standing| {
        row.ahead_by.is_none_or(|separator| depth(table, separator) >= Some(nth))
    };
    let team = table.rows[line].team;
    let mut ties = table.rows.chunk_by(level);
    ties.find(|tie| tie.iter().any(|row| row.team == team)).unwrap_or_default()
}

/// Whether each team's terms in direct encounter cover all the others.
pub(super) fn have_all_met(tie: &[Standing]) -> bool {
    tie.iter().all(|row| {
        let direct = row.figures.iter().filter(|figure| figure.tiebreak == TieBreak::Direct);
        let counted: Vec<_> =
            direct.flat_map(|figure| &figure.terms).map(|term| term.round).collect();
        let met = |other: &Standing| {
            let mut rounds = row.rounds.iter().filter(|round| counted.contains(&round.round));
            other.team == row.team
                || rounds.any(|round| round.attendance.opponent() == Some(other.team))
        };
        tie.iter().all(met)
    })
}
