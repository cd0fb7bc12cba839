//! "Why this place?"

mod compare;
mod sums;
mod ties;

use language::say;
use serde::Serialize;
use tournament::{
    AsOf, EntrantId, Exclusion, GroupStandings, Refusal, Standing, Standings, TieBreak,
};

pub use sums::{SumView, TermView};
use ties::tie_at;

use crate::standings::ranking;
use crate::{Context, TeamLabel};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PlaceView {
    pub team: TeamLabel,
    /// Which standings this is about.
    pub title: String,
    pub rank: u32,
    /// "Delad plats 3 av 6 · Grupp A".
    pub place: String,
    /// Why it is behind the team above, level with others, and ahead of the team below.
    pub reasons: Vec<String>,
    /// The score and then each tie-break, in the latest stage that the team has played.
    pub sums: Vec<SumView>,
    /// The teams that a play-off could put in order, this one among them. Otherwise empty.
    pub playoff: Vec<TeamLabel>,
}

impl PlaceView {
    /// The team's place in the standings, or in the category with this name.
    pub fn of(
        cx: Context,
        team: EntrantId,
        as_of: AsOf,
        category: Option<&str>,
    ) -> Result<Self, Refusal> {
        let tournament = cx.tournament;
        let name = tournament.name_of(tournament.entrant(team)?.id);
        let category = cx.category(category)?;
        let standings = cx.standings(as_of)?;
        let mut rankings = ranking::rankings(cx, &standings, category);
        let has_team = |rows: &[Standing]| rows.iter().any(|row| row.team == team);
        let own = rankings.iter().position(|ranked| has_team(&ranked.rows));
        let unplaced = || Refusal::Unplaced { name: name.clone() };
        let own = own.ok_or_else(unplaced)?;
        let title = rankings[own].title.clone();
        // After the first stage, places run on through the tables.
        if standings.tables.iter().all(|table| table.stage == 0) {
            rankings = vec![rankings.swap_remove(own)];
        }
        let rows: Vec<_> = rankings.iter().flat_map(|ranked| &ranked.rows).collect();
        let ties: Vec<_> = rows.chunk_by(|a, b| a.rank == b.rank).collect();
        let at = ties.iter().position(|tie| tie.iter().any(|row| row.team == team));
        let at = at.ok_or_else(unplaced)?;

        let tables = tournament.tables_of_every_stage(&standings);
        let explainer = Explainer { cx, standings: &standings, tables };
        let (table, line) = explainer.home(team).ok_or_else(unplaced)?;
        let above = ties[..at].last().and_then(|tie| tie.last());
        let level = (ties[at].len() > 1).then(|| {
            let others = ties[at].iter().copied().filter(|row| row.team != team);
            let (team, teams, alone) =
                (&name, cx.some_names(others.map(|row| row.team)), cx.alone());
            if standings.after == 0 {
                say!(cx, "explain-level-unplayed", team = team, teams = teams, alone = alone)
            } else if ties[at][0].excluded == Some(Exclusion::Disqualified) {
                say!(cx, "explain-level-disqualified", team = team, teams = teams)
            } else if !ties[at][0].is_ranked() {
                say!(cx, "explain-level-never-came", team = team, teams = teams, alone = alone)
            } else if table.system.is_knockout() {
                say!(cx, "explain-level-knockout", team = team, teams = teams)
            } else {
                say!(cx, "explain-level", team = team, teams = teams, alone = alone)
            }
        });
        let reasons = [
            above.and_then(|above| explainer.why_ahead(above.team, team)),
            level,
            ties.get(at + 1).and_then(|below| explainer.why_ahead(team, below[0].team)),
        ];
        let (rank, shared) = (ties[at][0].rank, ties[at].len() > 1);
        let place = say!(cx, "explain-place", place = rank, of = rows.len(), shared = shared);
        Ok(Self {
            team: TeamLabel::of(tournament, team),
            title: ranking::title(cx, &standings),
            rank,
            place: title.map_or(place.clone(), |title| format!("{place} · {title}")),
            reasons: reasons.into_iter().flatten().collect(),
            sums: explainer.sums(table, line),
            playoff: explainer.playoff(table, line),
        })
    }
}

/// The standings being explained, with each group's own table of every stage that they reach.
struct Explainer<'a> {
    cx: Context<'a>,
    standings: &'a Standings,
    tables: Vec<GroupStandings>,
}

impl Explainer<'_> {
    /// The latest table that the team is in, and its line there.
    fn home(&self, team: EntrantId) -> Option<(&GroupStandings, usize)> {
        let mut latest_first = self.tables.iter().rev();
        latest_first
            .find_map(|table| Some((table, table.rows.iter().position(|row| row.team == team)?)))
    }

    /// A play-off follows the last round of its stage, and comes before any lot.
    fn playoff(&self, table: &GroupStandings, line: usize) -> Vec<TeamLabel> {
        let late = |tiebreak: &TieBreak| matches!(tiebreak, TieBreak::Playoff | TieBreak::Lot);
        let tie = tie_at(table, line, table.tiebreaks.iter().position(late).unwrap_or(usize::MAX));
        let latest =
            self.standings.after == self.cx.tournament.complete_rounds() && !self.standings.live;
        let open = tie.len() > 1 && tie[0].is_ranked() && table.has_had_its_rounds && latest;
        tie.iter().filter(|_| open).map(|row| TeamLabel::of(self.cx.tournament, row.team)).collect()
    }
}
