//! The tables of the standings, and the headings of their points.

use language::{Language, say};
use serde::Serialize;
use tournament::{Category, Name, Standing, Standings, Table, TieBreak, Tournament};

use crate::{TeamLabel, ViewError, words};

/// A column of points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Heading {
    pub tiebreak: TieBreak,
    pub short: String,
    pub name: String,
    pub meaning: String,
}

impl Heading {
    pub fn of(language: Language, tiebreak: TieBreak) -> Self {
        let [short, name, meaning] = ["tiebreak-short", "tiebreak", "tiebreak-legend"]
            .map(|prefix| language.describe(prefix, &tiebreak));
        Self { tiebreak, short, name, meaning }
    }

    /// Where partners rotate, the score is more than the points: it has the rests in it.
    pub(crate) fn in_event(
        language: Language,
        tournament: &Tournament,
        tiebreak: TieBreak,
    ) -> Self {
        let plain = Self::of(language, tiebreak);
        if !tournament.rotates_partners() || tiebreak != tournament.settings.rank_by.into() {
            return plain;
        }
        Self {
            tiebreak,
            short: say!(language, "column-points-short"),
            name: say!(language, "column-points"),
            meaning: say!(language, "standings-with-rests", points = plain.name.to_lowercase()),
        }
    }
}

/// One table of teams in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranked {
    pub title: Option<String>,
    /// `None` where the places do not go by points.
    pub tiebreaks: Option<Vec<TieBreak>>,
    pub rows: Vec<Standing>,
}

impl Ranked {
    pub(super) fn of(language: Language, tournament: &Tournament, table: &Table) -> Self {
        Self {
            title: words::table_title(language, tournament, table),
            tiebreaks: (!table.system.is_knockout()).then(|| table.tiebreaks.clone()),
            rows: table.rows.clone(),
        }
    }
}

/// Points from different stages do not compare, and a knockout goes by none.
pub fn points_compare(standings: &Standings) -> bool {
    standings.tables.iter().all(|table| table.stage == 0 && !table.system.is_knockout())
}

/// Every table of the standings, or the one of a category.
pub fn rankings(
    language: Language,
    tournament: &Tournament,
    standings: &Standings,
    category: Option<&Category>,
) -> Vec<Ranked> {
    let tables = standings.tables.iter();
    let Some(category) = category else {
        return tables.map(|table| Ranked::of(language, tournament, table)).collect();
    };
    let first = standings.tables.first().filter(|_| points_compare(standings));
    let ranked = |rows: &[Standing]| Ranked {
        title: Some(words::category_title(
            tournament,
            &category.name,
            rows.first().map(|row| row.team),
        )),
        tiebreaks: first.map(|table| table.tiebreaks.clone()),
        rows: rows.to_vec(),
    };
    let rows = tournament.category_standings(standings, category);
    if tournament.classes().is_empty() || rows.is_empty() {
        return vec![ranked(&rows)];
    }
    // Nothing merges classes, so a category that runs through them has a table in each.
    rows.chunk_by(|a, b| a.group == b.group).map(ranked).collect()
}

/// The category with this name, whatever its letter case.
pub fn category<'a>(tournament: &'a Tournament, name: &str) -> Result<&'a Category, ViewError> {
    let all = &tournament.categories;
    all.iter().find(|category| Name::key(&category.name) == Name::key(name)).ok_or_else(|| {
        let categories: Vec<_> = all.iter().map(|category| category.name.clone()).collect();
        if categories.is_empty() {
            ViewError::NoCategories
        } else {
            ViewError::NoSuchCategory { name: name.to_owned(), categories }
        }
    })
}

/// The message `id`, told how far the standings reach.
pub fn dated(language: Language, id: &str, standings: &Standings) -> String {
    let state = match standings {
        Standings { after: 0, .. } => "before",
        Standings { live: true, .. } => "live",
        Standings { is_final: true, .. } => "final",
        _ => "after",
    };
    say!(language, id, state = state, round = standings.after)
}

/// For a team that does not count, has not played, or had left by round `after`.
pub fn remark(
    language: Language,
    tournament: &Tournament,
    row: &Standing,
    after: u32,
) -> Option<String> {
    let team = tournament.team(row.team).ok()?;
    if row.unplayed && after > 0 {
        Some(say!(language, "standings-unplayed"))
    } else if row.annulled {
        Some(say!(language, "standings-annulled"))
    } else {
        let left = TeamLabel::of(tournament, row.team).left.filter(|_| team.has_left_by(after));
        left.map(|why| why.word(language))
    }
}
