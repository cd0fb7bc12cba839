//! The club's series, winners and people.

use ::club::{LeftOut, NearMiss};
use chrono::NaiveDate;
use serde::Serialize;
use tournament::Points;
use views::club::{EventLabel, EventWinners, PersonLine, SeriesView};

#[derive(Serialize)]
struct Event<'a> {
    name: &'a str,
    date: Option<NaiveDate>,
    file: &'a str,
}

impl<'a> From<&'a EventLabel> for Event<'a> {
    fn from(event: &'a EventLabel) -> Self {
        Self { name: &event.name, date: event.date, file: &event.file }
    }
}

#[derive(Serialize)]
struct Skipped<'a> {
    file: &'a str,
    code: serde_json::Value,
    reason: &'a str,
}

fn skipped<'a>(files: &'a [LeftOut]) -> Vec<Skipped<'a>> {
    let one = |left: &'a LeftOut| Skipped {
        file: &left.file,
        code: serde_json::json!(left.omission)["code"].take(),
        reason: &left.reason,
    };
    files.iter().map(one).collect()
}

/// `chock series`.
#[derive(Serialize)]
struct Series<'a> {
    series: &'a str,
    category: Option<&'a str>,
    events: Vec<Event<'a>>,
    skipped: Vec<Skipped<'a>>,
    standings: Vec<Line<'a>>,
    /// Pairs of names that may be one person's, the rarer spelling first.
    near_misses: Vec<[&'a str; 2]>,
}

#[derive(Serialize)]
struct Line<'a> {
    rank: u32,
    name: &'a str,
    club: Option<&'a str>,
    total: Points,
    places: Vec<Option<u32>>,
    points: Vec<Option<Points>>,
    counted: Vec<bool>,
}

pub fn series<'a>(
    view: &'a SeriesView,
    misses: &'a [NearMiss],
    left_out: &'a [LeftOut],
) -> impl Serialize {
    let lines = view.rows.iter().map(|row| Line {
        rank: row.rank,
        name: &row.name,
        club: row.club.as_deref(),
        total: row.total,
        places: row.cells.iter().map(|cell| cell.map(|cell| cell.place)).collect(),
        points: row.cells.iter().map(|cell| cell.map(|cell| cell.points)).collect(),
        counted: row.cells.iter().map(|cell| cell.is_some_and(|cell| cell.counted)).collect(),
    });
    let likeliest = misses.iter().map(|miss| &miss.corrections[0]);
    Series {
        series: &view.name,
        category: view.category.as_deref(),
        events: view.events.iter().map(Event::from).collect(),
        skipped: skipped(left_out),
        standings: lines.collect(),
        near_misses: likeliest.map(|one| [&*one.from, &*one.to]).collect(),
    }
}

/// `chock winners`.
#[derive(Serialize)]
struct Winners<'a> {
    events: Vec<Won<'a>>,
    skipped: Vec<Skipped<'a>>,
}

#[derive(Serialize)]
struct Won<'a> {
    #[serde(flatten)]
    event: Event<'a>,
    winners: Vec<Winner<'a>>,
}

#[derive(Serialize)]
struct Winner<'a> {
    name: &'a str,
    players: &'a [String],
    class: Option<&'a str>,
}

pub fn winners<'a>(events: &'a [EventWinners], left_out: &'a [LeftOut]) -> impl Serialize {
    let events = events.iter().map(|EventWinners { event, winners }| {
        let winners = winners.iter().map(|one| Winner {
            name: &one.name,
            players: &one.players,
            class: one.class.as_deref(),
        });
        Won { event: event.into(), winners: winners.collect() }
    });
    Winners { events: events.collect(), skipped: skipped(left_out) }
}

/// `chock people`.
#[derive(Serialize)]
struct People<'a> {
    people: Vec<PersonRow<'a>>,
    skipped: Vec<Skipped<'a>>,
}

#[derive(Serialize)]
struct PersonRow<'a> {
    name: &'a str,
    club: Option<&'a str>,
    rating: Option<u32>,
    birth_year: Option<u32>,
    events: usize,
    wins: usize,
}

pub fn people<'a>(lines: &'a [PersonLine], left_out: &'a [LeftOut]) -> impl Serialize {
    let people = lines.iter().map(|line| PersonRow {
        name: &line.name,
        club: line.club.as_deref(),
        rating: line.rating,
        birth_year: line.birth_year,
        events: line.events,
        wins: line.wins,
    });
    People { people: people.collect(), skipped: skipped(left_out) }
}
