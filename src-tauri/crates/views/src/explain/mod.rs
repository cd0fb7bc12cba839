//! "Why this place?"

mod compare;
mod sums;
mod ties;

use crate::{shapes, words};
use language::{Language, say};
use serde::Serialize;
use tournament::{AsOf, Standing, Standings, Table, TeamId, TieBreak, Tournament};

pub use sums::{SumView, TermView};
use ties::tie_at;

use crate::PlaceError;
use crate::{TeamLabel, Words};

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
        tournament: &Tournament,
        team: TeamId,
        as_of: AsOf,
        category: Option<&str>,
        language: Language,
    ) -> Result<Self, PlaceError> {
        let name = tournament.team(team)?.name().into_owned();
        let category = category.map(|name| shapes::category(tournament, name)).transpose()?;
        let standings = tournament.standings(as_of)?;
        let mut rankings = shapes::rankings(language, tournament, &standings, category);
        let has_team = |rows: &[Standing]| rows.iter().any(|row| row.team == team);
        let own = rankings.iter().position(|ranked| has_team(&ranked.rows));
        let unplaced = || PlaceError::Unplaced { name: name.clone() };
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

        let case = Case::new(language, tournament, &standings);
        let (table, line) = case.home(team).ok_or_else(unplaced)?;
        let above = ties[..at].last().and_then(|tie| tie.last());
        let level = (ties[at].len() > 1).then(|| {
            let others = ties[at].iter().copied().filter(|row| row.team != team);
            let id = match ties[at][0] {
                _ if standings.after == 0 => "explain-level-unplayed",
                row if row.unplayed => "explain-level-never-came",
                _ if table.system.is_knockout() => "explain-level-knockout",
                _ => "explain-level",
            };
            say!(
                language,
                id,
                team = &name,
                teams = case.some_names(others),
                alone = tournament.rotates_partners()
            )
        });
        let reasons = [
            above.and_then(|above| case.why_ahead(above.team, team)),
            level,
            ties.get(at + 1).and_then(|below| case.why_ahead(team, below[0].team)),
        ];
        let (rank, shared) = (ties[at][0].rank, ties[at].len() > 1);
        let place = say!(language, "explain-place", place = rank, of = rows.len(), shared = shared);
        Ok(Self {
            team: TeamLabel::of(tournament, team),
            title: shapes::dated(language, "standings-title", &standings),
            rank,
            place: title.map_or(place.clone(), |title| format!("{place} · {title}")),
            reasons: reasons.into_iter().flatten().collect(),
            sums: case.sums(table, line),
            playoff: case.playoff(table, line),
        })
    }
}

/// The standings being explained, with each group's own table of every stage that they reach.
struct Case<'a> {
    language: Language,
    tournament: &'a Tournament,
    standings: &'a Standings,
    tables: Vec<Table>,
}

impl<'a> Case<'a> {
    fn new(language: Language, tournament: &'a Tournament, standings: &'a Standings) -> Self {
        Self {
            language,
            tournament,
            standings,
            tables: tournament.tables_of_every_stage(standings),
        }
    }

    /// The latest table that the team is in, and its line there.
    fn home(&self, team: TeamId) -> Option<(&Table, usize)> {
        let mut latest_first = self.tables.iter().rev();
        latest_first
            .find_map(|table| Some((table, table.rows.iter().position(|row| row.team == team)?)))
    }

    fn some_names<'r>(&self, rows: impl IntoIterator<Item = &'r Standing>) -> String {
        Words::new(self.language, self.tournament).some_names(rows.into_iter().map(|row| row.team))
    }

    fn name_of(&self, table: &Table) -> String {
        words::table_title(self.language, self.tournament, table).unwrap_or_default()
    }

    /// A play-off follows the last round of its stage, and comes before any lot.
    fn playoff(&self, table: &Table, line: usize) -> Vec<TeamLabel> {
        let late = |tiebreak: &TieBreak| matches!(tiebreak, TieBreak::Playoff | TieBreak::Lot);
        let tie = tie_at(table, line, table.tiebreaks.iter().position(late).unwrap_or(usize::MAX));
        let over = self.tournament.next_stage().is_none_or(|next| next > table.stage);
        let latest =
            self.standings.after == self.tournament.paired_rounds() && !self.standings.live;
        let open = tie.len() > 1 && over && latest;
        tie.iter().filter(|_| open).map(|row| TeamLabel::of(self.tournament, row.team)).collect()
    }
}
