//! A series' table, with what each total is made of.

use language::{Language, say};
use serde::Serialize;
use tournament::season::{Identity, Series, SeriesResult, SeriesRow};
use tournament::{Category, Name, Points, SeriesPoints, ShortNames};

use super::{Audience, EventLabel};
use crate::table::{Cell, Column, Medium, Table, Value};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct SeriesView {
    pub name: String,
    /// The one that the table is limited to.
    pub category: Option<String>,
    pub categories: Vec<String>,
    /// The name, with the category.
    pub title: String,
    /// How many events, and from when to when.
    pub span: String,
    /// How the points are given, and which of them count.
    pub rules: Vec<String>,
    /// Names the events and files that may belong to the series, and do not count.
    pub missing: Option<String>,
    /// Oldest first.
    pub events: Vec<EventLabel>,
    pub rows: Vec<SeriesLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct SeriesLine {
    pub rank: u32,
    pub shared: bool,
    /// The key to the person's page. Blank for the public.
    pub person: String,
    pub name: String,
    pub club: Option<String>,
    /// What tells the person from a namesake.
    pub detail: Option<String>,
    pub total: Points,
    /// "10 + 8 = 18".
    pub sum: String,
    /// One for each event.
    pub cells: Vec<Option<SeriesCell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct SeriesCell {
    pub place: u32,
    pub points: Points,
    pub counted: bool,
}

impl SeriesView {
    pub fn of(
        series: &Series,
        category: Option<&Category>,
        table: &[SeriesRow],
        missing: Option<String>,
        audience: Audience,
        language: Language,
    ) -> Self {
        let line = |row: &SeriesRow| SeriesLine::of(series, row, audience, language);
        let mut rows: Vec<_> = table.iter().map(line).collect();
        language.sort_by_text(&mut rows, |row| &row.name);
        rows.sort_by_key(|row| row.rank);
        for tie in rows.chunk_by_mut(|a, b| a.rank == b.rank).filter(|tie| tie.len() > 1) {
            tie.iter_mut().for_each(|row| row.shared = true);
        }
        if audience.hides_surnames(series.records()) {
            shorten(series, &mut rows);
        }
        let events: Vec<_> = series.records().map(|one| EventLabel::of(one, language)).collect();
        let (name, category) = (series.title().to_owned(), category.map(|one| one.name.clone()));
        Self {
            title: category.as_ref().map_or(name.clone(), |category| format!("{name}, {category}")),
            categories: series.categories().iter().map(|one| one.name.clone()).collect(),
            span: span(&events, language),
            rules: rules(series, category.is_some(), missing.is_none(), language),
            missing,
            name,
            category,
            events,
            rows,
        }
    }

    pub fn to_table(&self, language: Language, medium: Medium) -> Table {
        let spreadsheet = medium == Medium::Spreadsheet;
        let events = self.events.iter();
        let events =
            events.map(|event| Column::squares(event.short.clone()).short_for(event.in_words()));
        let result = |SeriesCell { points, counted, .. }| match language.number(points) {
            _ if counted => Value::Number(points),
            // A spreadsheet would read a figure in round brackets as a negative one.
            struck if spreadsheet => Value::Remark(format!("[{struck}]")),
            struck => Value::Remark(format!("({struck})")),
        };
        Table::of(&self.rows)
            .column(Column::figures(say!(language, "word-place")).strong(), |line| line.rank)
            .column(Column::names(say!(language, "word-player")).strong(), |line| {
                Cell::from(&line.name).with_detail(line.detail.clone())
            })
            .column(Column::names(say!(language, "word-club")).quiet(), |line| {
                line.club.as_ref().filter(|_| spreadsheet)
            })
            .column(Column::centred(say!(language, "series-total")).strong(), |line| line.total)
            .columns(events, |line, nth| line.cells[nth].map(result))
            .build(None)
    }

    /// The rules, how to read struck-out results in brackets, and what is missing.
    pub fn notes(&self, language: Language) -> Vec<String> {
        let mut cells = self.rows.iter().flat_map(|row| &row.cells).flatten();
        let struck = cells.any(|cell| !cell.counted).then(|| say!(language, "series-bracketed"));
        self.rules.iter().cloned().chain(struck).chain(self.missing.clone()).collect()
    }
}

impl SeriesLine {
    fn of(series: &Series, row: &SeriesRow, audience: Audience, language: Language) -> Self {
        let person = &series.people.all[row.person];
        let mut cells = vec![None; series.events.len()];
        for &SeriesResult { column, place, points, counted } in &row.results {
            cells[column] = Some(SeriesCell { place, points, counted });
        }
        let counted = row.results.iter().filter(|result| result.counted);
        let terms: Vec<_> = counted.map(|result| language.number(result.points)).collect();
        let total = language.number(row.total);
        Self {
            rank: row.rank,
            shared: false,
            person: if audience == Audience::Club { person.key.clone() } else { String::new() },
            name: person.name.clone(),
            club: person.club.clone(),
            detail: told_apart(series, row.person, audience, language),
            total: row.total,
            sum: if terms.len() > 1 { format!("{} = {total}", terms.join(" + ")) } else { total },
            cells,
        }
    }
}

/// A birth year is for the club's own screen. Elsewhere a number stands in for it.
fn told_apart(
    series: &Series,
    nth: usize,
    audience: Audience,
    language: Language,
) -> Option<String> {
    let (all, person) = (&series.people.all, &series.people.all[nth]);
    let is_alike = |other: &&Identity| {
        other.has_namesake
            && other.club == person.club
            && Name::key(&other.name) == Name::key(&person.name)
    };
    let mark = match person.birth_year {
        _ if !person.has_namesake => return None,
        Some(year) if audience == Audience::Club => Some(say!(language, "club-born", year = year)),
        _ => (all.iter().filter(is_alike).count() > 1)
            .then(|| format!("#{}", all[..=nth].iter().filter(is_alike).count())),
    };
    Some(crate::words::joined([person.club.clone(), mark])).filter(|detail| !detail.is_empty())
}

fn shorten(series: &Series, rows: &mut [SeriesLine]) {
    let ShortNames { names, clubs, .. } =
        series.people.short_names(rows.iter().map(|row| (row.name.as_str(), row.club.as_deref())));
    for (row, (name, club)) in rows.iter_mut().zip(names.into_iter().zip(clubs)) {
        (row.name, row.club, row.detail) = (name, club, None);
    }
}

fn span(events: &[EventLabel], language: Language) -> String {
    let count = say!(language, "club-event-count", count = events.len());
    let mut dates: Vec<_> =
        events.iter().filter(|event| event.date.is_some()).map(|event| &*event.when).collect();
    dates.dedup();
    match dates[..] {
        [] => count,
        [only] => format!("{count}, {only}"),
        [first, .., last] => format!("{count}, {first} – {last}"),
    }
}

fn rules(series: &Series, in_category: bool, is_whole: bool, language: Language) -> Vec<String> {
    let settings = &series.latest.settings;
    let mut rules = match &settings.series_points {
        SeriesPoints::Score => vec![say!(language, "series-by-score")],
        SeriesPoints::Places(points) => {
            let all: Vec<_> = points.iter().map(|one| language.number(one)).collect();
            let last = all.last().cloned().unwrap_or_default();
            let mut entrants = series.records().flat_map(|event| &event.entrants);
            let within = match in_category {
                true => "category",
                false if entrants.any(|entrant| entrant.class.is_some()) => "class",
                false => "all",
            };
            let points = all.join("–");
            vec![say!(language, "series-by-place", points = points, last = last, within = within)]
        }
    };
    rules.extend(match settings.series_best {
        Some(best) => Some(say!(language, "series-best", best = best)),
        None => is_whole.then(|| say!(language, "series-all-count")),
    });
    let differs = |event: &tournament::season::EventRecord| {
        let own = &event.settings;
        (&own.series_points, own.series_best) != (&settings.series_points, settings.series_best)
    };
    if series.records().any(differs) {
        let event = EventLabel::of(series.latest, language).in_words();
        rules.push(say!(language, "series-rules-from", event = event));
    }
    rules
}
