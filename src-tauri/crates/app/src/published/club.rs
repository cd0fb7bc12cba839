//! The club's series, winners and people.

use std::path::PathBuf;

use ::club::{DifferentPeople, LeftOut, NearMiss};
use chrono::NaiveDate;
use serde::Serialize;
use tournament::season::{Turnout, Won};
use tournament::{Level, Points};
use views::club::{EventLabel, EventWinners, PersonLine, SeriesView, WinnersView};

use crate::backups::DeletionView;
use crate::erase::ErasureView;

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
    events: Vec<Report<'a>>,
    /// With a year: each series that its report gives one row.
    series: Vec<SeriesReport<'a>>,
    totals: Turnout,
    skipped: Vec<Skipped<'a>>,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    event: Event<'a>,
    year: Option<i32>,
    series: Option<&'a str>,
    players: Option<usize>,
    winners: Vec<Winner<'a>>,
    prizes: Vec<Prize<'a>>,
    awards: Vec<Award<'a>>,
}

#[derive(Serialize)]
struct SeriesReport<'a> {
    name: &'a str,
    players: Option<usize>,
    prizes: Vec<Prize<'a>>,
}

#[derive(Serialize)]
struct Winner<'a> {
    name: &'a str,
    players: &'a [String],
    class: Option<&'a str>,
}

#[derive(Serialize)]
struct Prize<'a> {
    category: Option<&'a str>,
    place: u32,
    name: &'a str,
    players: &'a [String],
}

#[derive(Serialize)]
struct Award<'a> {
    award: &'a str,
    name: &'a str,
    players: &'a [String],
}

fn report(row: &EventWinners) -> Report<'_> {
    let (mut winners, mut prizes, mut awards) = (Vec::new(), Vec::new(), Vec::new());
    for line in &row.winners {
        let (name, players) = (&*line.name, &*line.players);
        let (category, place) = match &line.won {
            Won::Place(place) => (None, *place),
            Won::Class(category) | Won::Category(category) => (Some(&**category), 1),
            Won::Jury(award) => {
                awards.push(Award { award, name, players });
                continue;
            }
        };
        winners.extend(line.won.is_win().then_some(Winner { name, players, class: category }));
        prizes.push(Prize { category, place, name, players });
    }
    let (event, series) = ((&row.event).into(), row.series.as_deref());
    Report { event, year: row.event.year, series, players: row.players, winners, prizes, awards }
}

pub fn winners<'a>(view: &'a WinnersView, left_out: &'a [LeftOut]) -> impl Serialize {
    let series = view.series.iter().map(report);
    let series = series.map(|Report { event, players, prizes, .. }| SeriesReport {
        name: event.name,
        players,
        prizes,
    });
    let events = view.events.iter().map(report).collect();
    Winners { events, series: series.collect(), totals: view.turnout, skipped: skipped(left_out) }
}

/// `chock people`.
#[derive(Serialize)]
struct People<'a> {
    people: Vec<PersonRow<'a>>,
    different_people: Vec<&'a [String; 2]>,
    skipped: Vec<Skipped<'a>>,
}

#[derive(Serialize)]
struct PersonRow<'a> {
    name: &'a str,
    club: Option<&'a str>,
    rating: Option<u32>,
    birth_year: Option<u32>,
    level: Option<Level>,
    events: usize,
    wins: usize,
}

pub fn people<'a>(
    lines: &'a [PersonLine],
    different: &'a [DifferentPeople],
    left_out: &'a [LeftOut],
) -> impl Serialize {
    let people = lines.iter().map(|line| PersonRow {
        name: &line.name,
        club: line.club.as_deref(),
        rating: line.rating,
        birth_year: line.birth_year,
        level: line.level,
        events: line.events,
        wins: line.wins,
    });
    let different_people = different.iter().map(|pair| &pair.names).collect();
    People { people: people.collect(), different_people, skipped: skipped(left_out) }
}

/// `chock winners --add` and `--remove`, and `chock people --same` and the like.
#[derive(Serialize)]
struct Changed<'a> {
    summary: &'a str,
    /// The lines of a list that were not added.
    unread: Vec<UnreadLine<'a>>,
}

#[derive(Serialize)]
struct UnreadLine<'a> {
    line: u32,
    reason: &'a str,
}

pub fn club_change<'a>(summary: &'a str, unread: &'a [(u32, String)]) -> impl Serialize {
    Changed {
        summary,
        unread: unread.iter().map(|(line, reason)| UnreadLine { line: *line, reason }).collect(),
    }
}

/// `chock erase`.
#[derive(Serialize)]
struct Erased<'a> {
    label: Option<&'a str>,
    files: Vec<String>,
    backups: usize,
    deleted: Vec<String>,
    skipped: Vec<Unreached<'a>>,
}

#[derive(Serialize)]
struct Unreached<'a> {
    file: String,
    code: &'a str,
    reason: &'a str,
}

fn shown(paths: &[PathBuf]) -> Vec<String> {
    paths.iter().map(|path| path.display().to_string()).collect()
}

pub fn erased(view: &ErasureView) -> impl Serialize {
    let skipped = view.unreached.iter().map(|own| Unreached {
        file: own.file.display().to_string(),
        code: &own.code,
        reason: &own.reason,
    });
    let (files, deleted) = (shown(&view.files), shown(&view.deleted));
    Erased {
        label: view.label.as_deref(),
        files,
        backups: view.backups,
        deleted,
        skipped: skipped.collect(),
    }
}

/// `chock delete`.
#[derive(Serialize)]
struct Deleted {
    files: Vec<String>,
    backups: usize,
}

pub fn deleted(view: &DeletionView) -> impl Serialize {
    Deleted { files: shown(&view.files), backups: view.backups }
}
