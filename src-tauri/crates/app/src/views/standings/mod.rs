//! The standings and the views that belong with them.

mod card;
mod crosstable;
mod places;
mod prizes;

use std::collections::HashMap;

use language::{Language, say};
use serde::Serialize;
use sheets::shapes::{self, Ranked};
use sheets::words;
use tournament::{AsOf, Notice, Points, Standing, Standings, System, TeamId, Tournament};

pub use card::{CardPlayer, CardRound, TeamCard};
pub use crosstable::{CrossTable, CrosstableView};
pub use places::{PlacesLine, PlacesView};
pub use prizes::{PrizeList, PrizeRow, PrizesView};
pub use sheets::shapes::{BracketShape, ColumnShape, Heading, Seat, SlotShape, Square};

use super::TeamLabel;
use crate::Error;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct StandingsView {
    /// "Ställning efter rond 3", "Slutställning".
    pub title: String,
    /// The last round that is counted, in whole or in part; 0 before any.
    pub after: u32,
    pub live: bool,
    pub is_final: bool,
    pub tables: Vec<StandingsTable>,
    /// Every heading that the tables have, once.
    pub legend: Vec<Heading>,
    /// The names of all categories, whichever is shown.
    pub categories: Vec<String>,
    pub has_bracket: bool,
    /// Ties that something hangs on, and that a play-off could still settle.
    pub ties: Vec<OpenTie>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct StandingsTable {
    pub title: Option<String>,
    /// The score, then the tie-breaks that any row has a value in. Empty where the places do
    /// not go by points.
    pub columns: Vec<Heading>,
    pub rows: Vec<StandingsRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct StandingsRow {
    pub rank: u32,
    /// Another team in the table has the same place.
    pub shared: bool,
    pub team: TeamLabel,
    /// Matches won, drawn and lost.
    pub record: [usize; 3],
    /// One for each of the table's columns.
    pub values: Vec<Option<Points>>,
    /// "Har utgått".
    pub remark: Option<String>,
    /// Where it is going, how far it came or where it played: "Till A-final", "Final · Vinst",
    /// or in a table of several groups, "Grupp B".
    pub progress: Option<String>,
    /// The stage is over, and the team is in the next.
    pub goes_on: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct OpenTie {
    pub message: String,
    pub teams: Vec<TeamLabel>,
}

impl StandingsView {
    /// For the whole field, or for the category with this name.
    pub fn of(
        tournament: &Tournament,
        as_of: AsOf,
        category: Option<&str>,
        language: Language,
    ) -> Result<Self, Error> {
        let category = category.map(|name| shapes::category(tournament, name)).transpose()?;
        let standings = tournament.standings(as_of)?;
        let mut tables: Vec<_> = shapes::rankings(language, tournament, &standings, category)
            .iter()
            .map(|ranked| table(language, tournament, ranked, standings.after))
            .collect();
        let (onward, by_lot) = onward(language, tournament, &standings);
        for row in tables.iter_mut().flat_map(|table| &mut table.rows) {
            row.goes_on = onward.contains_key(&row.team.id);
            row.progress = onward.get(&row.team.id).cloned().or(row.progress.take());
        }
        Ok(Self {
            title: shapes::dated(language, "standings-title", &standings),
            after: standings.after,
            live: standings.live,
            is_final: standings.is_final,
            legend: legend(&tables),
            tables,
            categories: tournament.categories.iter().map(|each| each.name.clone()).collect(),
            has_bracket: !tournament.brackets().is_empty(),
            ties: open_ties(language, tournament, &standings, &by_lot),
        })
    }
}

/// The brackets whose teams are known, after a round or as they now stand.
pub fn brackets(
    tournament: &Tournament,
    after: Option<u32>,
    language: Language,
) -> Vec<BracketShape> {
    shapes::brackets(language, tournament, after.unwrap_or(u32::MAX))
}

fn table(
    language: Language,
    tournament: &Tournament,
    ranked: &Ranked,
    after: u32,
) -> StandingsTable {
    let (rows, tiebreaks) = (&ranked.rows, ranked.tiebreaks.as_deref());
    let used: Vec<_> = (tiebreaks.into_iter().flatten().enumerate())
        .filter(|(nth, _)| rows.iter().any(|row| row.figures[*nth].value.is_some()))
        .collect();
    let score = tiebreaks.map(|_| tournament.settings.rank_by.into());
    let columns = score.into_iter().chain(used.iter().map(|(_, tiebreak)| **tiebreak));
    let mixed = rows.windows(2).any(|two| two[0].group != two[1].group);
    let group = |row: &Standing| {
        let stage = tournament.round(row.rounds.first()?.round).ok()?.stage;
        Some(words::group_name(language, stage, row.group.filter(|_| mixed)?))
    };
    let views = rows.chunk_by(|a, b| a.rank == b.rank).flat_map(|tie| {
        tie.iter().map(|row| StandingsRow {
            rank: row.rank,
            shared: tie.len() > 1,
            team: TeamLabel::of(tournament, row.team),
            record: row.record(),
            values: (score.map(|_| Some(row.score)).into_iter())
                .chain(used.iter().map(|(nth, _)| row.figures[*nth].value))
                .collect(),
            remark: shapes::remark(language, tournament, row, after),
            progress: reached(language, tournament, row).or_else(|| group(row)),
            goes_on: false,
        })
    });
    StandingsTable {
        title: ranked.title.clone(),
        columns: columns.map(|tiebreak| Heading::of(language, tiebreak)).collect(),
        rows: views.collect(),
    }
}

fn legend<'a>(tables: impl IntoIterator<Item = &'a StandingsTable>) -> Vec<Heading> {
    let mut headings = Vec::new();
    for heading in tables.into_iter().flat_map(|table| &table.columns) {
        if !headings.contains(heading) {
            headings.push(heading.clone());
        }
    }
    headings
}

/// The team's latest match in a knockout, and how it went.
fn reached(language: Language, tournament: &Tournament, row: &Standing) -> Option<String> {
    let last = row.rounds.iter().rfind(|round| round.attendance.opponent().is_some())?;
    let round = tournament.round(last.round).ok()?;
    if tournament.stage_of(round).plan.system != System::Knockout {
        return None;
    }
    let name = tournament.knockout_round(round, round.match_of(row.team)?)?;
    let (name, how) = (language.describe("knockout", &name), words::attendance(language, last));
    Some(format!("{name} · {how}"))
}

/// Between two stages: where each team that goes on is going, and the teams left to the lot.
fn onward(
    language: Language,
    tournament: &Tournament,
    standings: &Standings,
) -> (HashMap<TeamId, String>, Vec<TeamId>) {
    let lineup = tournament.next_lineup().filter(|_| standings.after == tournament.paired_rounds());
    let (entries, notice) = lineup.unwrap_or_default();
    let several = entries.windows(2).any(|two| two[0].group != two[1].group);
    let onward = entries.iter().map(|entry| {
        let id = if several { "standings-to-final" } else { "standings-goes-on" };
        (entry.team, say!(language, id, group = entry.group.to_string()))
    });
    let by_lot = match notice {
        Some(Notice::QualifiedByLot { teams }) => teams,
        _ => Vec::new(),
    };
    (onward.collect(), by_lot)
}

/// Shared places that decide who goes on, or at the end, a main prize.
fn open_ties(
    language: Language,
    tournament: &Tournament,
    standings: &Standings,
    by_lot: &[TeamId],
) -> Vec<OpenTie> {
    let ties = standings
        .tables
        .iter()
        .flat_map(|table| table.rows.chunk_by(|a, b| (a.rank, a.group) == (b.rank, b.group)));
    let open = ties.filter(|tie| tie.len() > 1).filter_map(|tie| {
        let id = if tie.iter().all(|row| by_lot.contains(&row.team)) {
            "standings-tie-onward"
        } else if standings.is_final && tie[0].rank <= tournament.settings.prizes {
            "standings-tie-prize"
        } else {
            return None;
        };
        let teams: Vec<_> = tie.iter().map(|row| TeamLabel::of(tournament, row.team)).collect();
        let names = some_names(language, tournament, tie);
        Some(OpenTie { message: say!(language, id, teams = names, place = tie[0].rank), teams })
    });
    open.collect()
}

/// "A, B och C", or of many, the first few and how many more.
pub(super) fn some_names<'a>(
    language: Language,
    tournament: &Tournament,
    rows: impl IntoIterator<Item = &'a Standing>,
) -> String {
    const NAMED: usize = 5;
    let mut names: Vec<_> = rows.into_iter().map(|row| tournament.name_of(row.team)).collect();
    if names.len() > NAMED {
        let more = names.split_off(NAMED - 2).len();
        names.push(say!(language, "standings-more-teams", teams = more));
    }
    language.list(names)
}
