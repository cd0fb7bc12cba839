//! A series: the points that each person has taken in the events with the same series name.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{NaiveDate, TimeDelta};

use super::record::PLACES;
use super::{EventRecord, People, Visit, Won};
use crate::facts::{Category, Settings};
use crate::values::{Name, Points, SeriesPoints, folded};

/// An event this close to a series' first or last event may have been meant to be part of it.
const SAME_SEASON: TimeDelta = TimeDelta::days(183);

pub struct Series<'a> {
    pub people: &'a People,
    /// The finished events, as indices into [`People::events`].
    pub events: Vec<usize>,
    /// The event whose series rules apply: the latest finished one, or else the latest of all.
    pub latest: &'a EventRecord,
}

/// One person's row in the series table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeriesRow {
    /// Equal totals share the best of their places.
    pub rank: u32,
    /// An index into [`People::all`].
    pub person: usize,
    pub total: Points,
    /// One for each event that the person played, oldest first.
    pub results: Vec<SeriesResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeriesResult {
    /// An index into [`Series::events`].
    pub column: usize,
    pub place: u32,
    pub points: Points,
    /// Whether the result is among the person's best. Of equal results, the earlier ones count.
    pub counted: bool,
}

impl SeriesPoints {
    fn worth(&self, place: u32, score: Points) -> Points {
        match self {
            Self::Score => score,
            Self::Places(points) => {
                points.iter().take(place as usize).next_back().copied().unwrap_or_default()
            }
        }
    }
}

impl<'a> Series<'a> {
    /// Every series, the most recently played first.
    pub fn all(people: &'a People) -> Vec<Self> {
        let mut by_name = BTreeMap::<String, Vec<usize>>::new();
        for (nth, event) in people.events.iter().enumerate() {
            if !event.settings.series.is_empty() {
                by_name.entry(Name::key(&event.settings.series)).or_default().push(nth);
            }
        }
        let series = |mut events: Vec<usize>| {
            let last = *events.last()?;
            events.retain(|&nth| people.events[nth].finished);
            let latest = &people.events[events.last().copied().unwrap_or(last)];
            Some(Self { people, events, latest })
        };
        let mut all: Vec<_> = by_name.into_values().filter_map(series).collect();
        all.sort_by_key(|series| Reverse(series.events.last().copied()));
        all
    }

    pub fn title(&self) -> &'a str {
        &self.latest.settings.series
    }

    pub fn is_called(&self, name: &str) -> bool {
        Name::key(self.title()) == Name::key(name)
    }

    /// Whether the series counts the event with this index in [`People::events`].
    pub fn has(&self, event: usize) -> bool {
        self.events.binary_search(&event).is_ok()
    }

    pub fn records(&self) -> impl DoubleEndedIterator<Item = &'a EventRecord> {
        self.events.iter().map(|&nth| &*self.people.events[nth])
    }

    /// The events that do not count but may have been meant to: the series' unfinished events, and
    /// events from about the same time whose series name is blank or looks misspelt, meaning that
    /// no other event has it and it begins like this series' name.
    pub fn lacking(&self, today: NaiveDate) -> impl Iterator<Item = &'a EventRecord> {
        let dates = || self.records().filter_map(|event| event.settings.date);
        let span = dates().min().zip(dates().max());
        let is_near = move |date: NaiveDate| {
            span.is_none_or(|(first, last)| (first - date).max(date - last) <= SAME_SEASON)
        };
        let events = self.people.events.iter().map(|event| &**event);
        let outline = |name: &str| {
            let figures = name.chars().filter(char::is_ascii_digit);
            String::from_iter(folded(name).chars().take(3).chain(figures))
        };
        let is_misspelt = move |name: &str| {
            let mut bearers = self.people.events.iter().filter(|one| one.settings.series == name);
            outline(name) == outline(self.title()) && bearers.nth(1).is_none()
        };
        events.filter(move |event| {
            let Settings { series, date, .. } = &event.settings;
            if self.is_called(series) {
                !event.finished && (event.started || date.is_some_and(|date| date <= today))
            } else {
                event.started
                    && date.is_none_or(is_near)
                    && (series.is_empty() || is_misspelt(series))
            }
        })
    }

    /// The categories of all the series' events, each as defined by the latest event that has it.
    pub fn categories(&self) -> Vec<&'a Category> {
        let mut known = Vec::<&Category>::new();
        for category in self.records().rev().flat_map(|event| &event.categories) {
            if !known.iter().any(|other| other.is_called(&category.name)) {
                known.push(category);
            }
        }
        known
    }

    /// The series as it was after the event with this index in [`People::events`].
    pub fn through(&self, last: usize) -> Self {
        let events = self.events.iter().copied().take_while(|&nth| nth <= last).collect();
        Self { people: self.people, events, latest: &self.people.events[last] }
    }

    /// The first three and each category's winners, as indices into [`People::all`].
    pub fn leaders(&self) -> Vec<(Won, usize)> {
        let best = self.table(None).into_iter().take_while(|row| row.rank <= PLACES);
        let categories = self.categories().into_iter().flat_map(|category| {
            let firsts = self.table(Some(category)).into_iter().take_while(|row| row.rank == 1);
            firsts.map(|row| (Won::Category(category.name.clone()), row.person))
        });
        best.map(|row| (Won::Place(row.rank), row.person)).chain(categories).collect()
    }

    /// The series table, best first. In a category, places are counted among that category's teams.
    pub fn table(&self, category: Option<&Category>) -> Vec<SeriesRow> {
        let rules = &self.latest.settings;
        let is_wanted = |class: &Category| category.is_some_and(|own| class.is_called(&own.name));
        let mut latest_first = self.records().rev().map(|event| &event.classes[..]);
        let classes =
            latest_first.find(|classes| classes.iter().any(is_wanted)).unwrap_or_default();
        let mut results = BTreeMap::<usize, Vec<SeriesResult>>::new();
        for (column, (&event, record)) in self.events.iter().zip(self.records()).enumerate() {
            let places = match category {
                Some(category) => record.places_in(category, classes),
                None => record.entrants.iter().map(|entrant| Some(entrant.place)).collect(),
            };
            let played = record.appearances.iter().enumerate();
            for (appearance, &entrant) in
                played.flat_map(|(nth, one)| one.entrants.iter().map(move |own| (nth, own)))
            {
                let Some(place) = places[entrant] else { continue };
                let points = rules.series_points.worth(place, record.entrants[entrant].score);
                let person = self.people.who(Visit { event, appearance });
                let own = results.entry(person).or_default();
                let other = own.pop_if(|last| last.column == column);
                let better = other.filter(|other| (other.points, place) >= (points, other.place));
                own.push(better.unwrap_or(SeriesResult { column, place, points, counted: true }));
            }
        }
        let row = |(person, mut results): (usize, Vec<SeriesResult>)| {
            let mut played: Vec<_> = results.iter_mut().collect();
            played.sort_by_key(|result| Reverse(result.points));
            let best = rules.series_best.map_or(usize::MAX, |best| best as usize);
            played.iter_mut().skip(best).for_each(|result| result.counted = false);
            let total = played.iter().take(best).map(|result| result.points).sum();
            SeriesRow { rank: 0, person, total, results }
        };
        let mut rows: Vec<_> = results.into_iter().map(row).collect();
        rows.sort_by_key(|row| Reverse(row.total));
        let mut rank = 1;
        for tie in rows.chunk_by_mut(|a, b| a.total == b.total) {
            tie.iter_mut().for_each(|row| row.rank = rank);
            rank += tie.len() as u32;
        }
        rows
    }
}
