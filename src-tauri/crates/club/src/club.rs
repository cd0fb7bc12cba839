//! The events that have been read, each once, and what they add up to.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::NaiveDate;
use language::{Language, say};
use serde::{Deserialize, Serialize};
use tournament::season::{EventRecord, Identity, People, Series};
use tournament::{Category, Name, limits};
use views::club::{Audience, EventLabel, SeriesView, WinnersView};

use crate::missing::{self, Missing};
use crate::{ClubError, DifferentPeople, Event, LeftOut, Omission};

/// The refusal of a year names no more than the latest years.
const YEARS_NAMED: usize = 10;
/// How many tournaments are offered to start a new one from: more than a year of weekly evenings.
const LATEST: usize = 60;

pub struct Club {
    pub people: People,
    pub different: Vec<DifferentPeople>,
    /// Of the folders that were read, the one with the most tournaments.
    pub home: Option<PathBuf>,
    pub(crate) omitted: Vec<(String, Omission)>,
    /// Pairs of copies with the same results but different dates, which therefore both count.
    pub(crate) twins: Vec<[Arc<EventRecord>; 2]>,
    pub(crate) today: NaiveDate,
}

/// Which table to show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct SeriesChoice {
    /// `None` is the series that was played last.
    pub name: Option<String>,
    pub category: Option<String>,
}

impl Club {
    pub(crate) fn of(
        mut events: Vec<Event>,
        earlier: Vec<EventRecord>,
        omitted: Vec<(PathBuf, Omission)>,
        today: NaiveDate,
    ) -> Self {
        let named = |(path, why): (PathBuf, Omission)| {
            let is_replaced = why == Omission::Damaged && store::is_put_aside(&path);
            (path.display().to_string(), if is_replaced { Omission::PutAside } else { why })
        };
        let mut omitted: Vec<_> = omitted.into_iter().map(named).collect();
        // Among copies with equal progress, the original tends to be the older file, or else to
        // have the shorter name.
        let age = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
        let same = |event: &Event| (event.id.clone(), event.date());
        events.sort_by_cached_key(|event| {
            let original = (age(&event.path), event.path.as_os_str().len());
            (same(event), Reverse(event.progress.clone()), original)
        });
        let given_up = events.chunk_by(|a, b| a.id == b.id).flat_map(|copies| {
            copies.iter().filter(|own| copies.iter().any(|copy| own.is_given_up_by(copy)))
        });
        let given_up: HashSet<_> = given_up.map(|event| event.record.file.clone()).collect();
        events.retain(|event| !given_up.contains(&event.record.file));
        omitted.extend(given_up.into_iter().map(|file| (file, Omission::PutAside)));
        events.dedup_by(|copy, kept| {
            let is_copy = same(copy) == same(kept);
            let of = || Omission::Copy { of: kept.record.file.clone() };
            omitted.extend(is_copy.then(|| (copy.record.file.clone(), of())));
            is_copy
        });
        let twins = events.chunk_by(|a, b| a.id == b.id).filter_map(|copies| {
            let pair = copies.windows(2).find(|pair| pair[0].ended_like(&pair[1]))?;
            Some([0, 1].map(|nth| pair[nth].record.clone()))
        });
        let twins = twins.collect();
        events.sort_by_cached_key(|event| {
            (event.date(), event.history.created.clone(), event.path.clone())
        });
        let mut records: Vec<_> =
            events.iter().map(|event| event.record_on(today, &events)).collect();
        let unfinished = records.iter().filter(|record| !record.finished);
        omitted.extend(unfinished.map(|record| (record.file.clone(), Omission::Unfinished)));
        omitted.sort_by(|a, b| a.0.cmp(&b.0));
        omitted.dedup();
        for record in earlier {
            if !records.iter().any(|known| known.repeats(&record)) {
                let is_before =
                    |own: &Arc<EventRecord>| (own.year, own.settings.date) <= (record.year, None);
                records.insert(records.partition_point(is_before), Arc::new(record));
            }
        }
        let people = People::of(records);
        Self { people, different: Vec::new(), home: None, omitted, twins, today }
    }

    /// The club as it would be without one file's event.
    pub fn without(self, file: &Path) -> Self {
        let (file, mut events) = (file.display().to_string(), self.people.events);
        events.retain(|event| event.file != file);
        Self { people: People::of(events), ..self }
    }

    /// The club as it was before the last result of one file's event.
    pub fn awaiting(self, file: &Path) -> Self {
        let (file, mut events) = (file.display().to_string(), self.people.events);
        for event in events.iter_mut().filter(|event| event.file == file) {
            Arc::make_mut(event).finished = false;
        }
        Self { people: People::of(events), ..self }
    }

    /// A sentence on the events that a series' table lacks. `None` asks about the other tables.
    pub fn missing(&self, series: Option<&Series>, language: Language) -> Option<String> {
        self.missing_in(series, None, language)
    }

    fn missing_in(
        &self,
        series: Option<&Series>,
        year: Option<i32>,
        language: Language,
    ) -> Option<String> {
        let events = match series {
            Some(series) => series.lacking(self.today).chain(series.records()).collect(),
            None => Vec::from_iter(self.people.events.iter().map(|event| &**event)),
        };
        let of_event = |event: &EventRecord| match event.cut_short_in {
            _ if series.is_some_and(|series| !series.is_called(&event.settings.series)) => {
                Some(Missing::Outside { series: event.settings.series.clone() })
            }
            _ if year.is_some() && event.year != year => {
                (event.year.is_none() && event.started).then_some(Missing::Undated)
            }
            _ if !event.finished => {
                (series.is_some() || event.started).then_some(Missing::Unfinished)
            }
            round => round.map(|round| Missing::Round { round }),
        };
        let events =
            events.into_iter().filter_map(|one| Some((&*one.file, Some(one), of_event(one)?)));
        let unread = self.omitted.iter().filter(|(_, why)| why.is_unread());
        let files = unread.map(|(file, _)| (&**file, None, Missing::Unread));
        missing::sentence(files.chain(events).collect(), language)
    }

    /// The files that are left out of every table.
    pub fn left_out(&self, language: Language) -> Vec<LeftOut> {
        let left_out = |(file, why): &(String, Omission)| LeftOut::new(file, why.clone(), language);
        self.omitted.iter().map(left_out).collect()
    }

    /// The files that are left out of every table, and the finished events outside this series.
    pub fn left_out_of(&self, series: &Series, language: Language) -> Vec<LeftOut> {
        let outside =
            |event: &&Arc<EventRecord>| event.finished && !series.is_called(&event.settings.series);
        let others = self.people.events.iter().filter(outside).map(|event| {
            let why = match event.settings.series.as_str() {
                "" => Omission::NoSeries,
                series => Omission::OtherSeries { series: series.to_owned() },
            };
            LeftOut::new(&event.file, why, language)
        });
        self.left_out(language).into_iter().chain(others).collect()
    }

    /// The latest tournaments, from the latest. One that is dated after today comes last.
    pub fn latest(&self) -> Vec<&EventRecord> {
        let files = self.people.events.iter().rev().filter(|event| event.earlier.is_empty());
        let mut files: Vec<_> = files.take(LATEST).map(|event| &**event).collect();
        files.sort_by_key(|event| !event.started && event.settings.date > Some(self.today));
        files
    }

    /// The series that was played last comes first.
    pub fn series_names(&self) -> Vec<String> {
        Series::all(&self.people).iter().map(|series| series.title().to_owned()).collect()
    }

    /// The series of that name, or else the one that was played last.
    pub fn series(&self, name: Option<&str>) -> Result<Series<'_>, ClubError> {
        let all = Series::all(&self.people);
        if all.is_empty() {
            let is_empty = self.people.events.is_empty();
            return Err(if is_empty { ClubError::NoEvents } else { ClubError::NoSeries });
        }
        let wanted = all.into_iter().find(|one| name.is_none_or(|name| one.is_called(name)));
        wanted.ok_or_else(|| ClubError::NoSuchSeries {
            name: name.unwrap_or_default().to_owned(),
            series: self.series_names(),
        })
    }

    pub fn table(
        &self,
        choice: &SeriesChoice,
        audience: Audience,
        language: Language,
    ) -> Result<SeriesView, ClubError> {
        let series = self.series(choice.name.as_deref())?;
        let categories = series.categories();
        if choice.category.is_some() && categories.is_empty() {
            return Err(ClubError::NoCategories { series: series.title().to_owned() });
        }
        let category = choice.category.as_deref().map(|name| Category::find(name, categories));
        let category = category.transpose().map_err(|refusal| ClubError::Refused { refusal })?;
        let (rows, most) = (series.table(category), limits::SERIES_SQUARES);
        let (people, events) = (rows.len(), series.events.len());
        if people.saturating_mul(events) > most {
            return Err(ClubError::SeriesTooLarge {
                series: series.title().to_owned(),
                people,
                events,
                most,
            });
        }
        let missing = self.missing(Some(&series), language);
        Ok(SeriesView::of(&series, category, &rows, missing, audience, language))
    }

    /// A year's report, or with `None` the winners of all years.
    pub fn winners(
        &self,
        year: Option<i32>,
        audience: Audience,
        language: Language,
    ) -> Result<WinnersView, ClubError> {
        let years = self.people.years();
        if let Some(year) = year.filter(|year| !years.contains(year)) {
            let years = years.iter().take(YEARS_NAMED).map(i32::to_string).collect();
            return Err(ClubError::NoSuchYear { year: year.to_string(), years });
        }
        let missing = self.missing_in(None, year, language);
        Ok(WinnersView::of(&self.people, year, missing, audience, language))
    }

    /// The one person with this name. "Erik Berg#2" is the second of several.
    pub fn find(&self, text: &str, language: Language) -> Result<&Identity, ClubError> {
        let numbered =
            text.rsplit_once('#').and_then(|(name, nth)| Some((name, nth.parse::<usize>().ok()?)));
        let name = Name::key(numbered.map_or(text, |own| own.0));
        let all: Vec<_> =
            self.people.all.iter().filter(|own| Name::same(&own.name, &name)).collect();
        let describe = |(own, nth): (&&Identity, usize)| {
            format!("{}#{nth} ({})", own.name, views::club::who(&self.people, own, language))
        };
        match (numbered, &all[..]) {
            (None, [first, _, ..]) => Err(ClubError::Namesakes {
                name: first.name.clone(),
                choices: all.iter().zip(1..).map(describe).collect(),
            }),
            _ => (all.get(numbered.map_or(0, |own| own.1.wrapping_sub(1))).copied())
                .ok_or_else(|| ClubError::NoSuchPerson { name: text.trim().to_owned() }),
        }
    }

    /// The choice without any series or category that the files no longer have.
    pub fn nearest(&self, choice: &SeriesChoice) -> SeriesChoice {
        let Ok(series) = self.series(choice.name.as_deref()).or_else(|_| self.series(None)) else {
            return SeriesChoice::default();
        };
        let exists = |name: &String| series.categories().iter().any(|one| one.name == *name);
        let category = choice.category.clone().filter(exists);
        SeriesChoice { name: Some(series.title().to_owned()), category }
    }

    /// A sentence for each guess behind the table: undated events, copies and namesakes.
    pub fn doubts(&self, series: &Series, language: Language) -> Vec<String> {
        let undated = series.records().filter(|event| event.settings.date.is_none());
        let undated =
            undated.map(|event| say!(language, "series-undated", event = &event.settings.name));
        let mut doubts: Vec<_> = undated.collect();
        let twins = self.twins.iter().filter(|[one, _]| series.is_called(&one.settings.series));
        doubts.extend(twins.map(|[one, other]| {
            say!(language, "series-twins", one = &one.file, other = &other.file)
        }));
        let is_in = |person: &Identity| person.visits.iter().any(|visit| series.has(visit.event));
        for pair in self.people.all.windows(2) {
            if let [one, other] = pair
                && let Some(clubs) = one.club.clone().zip(other.club.clone())
                && self.people.differ_by_club_alone(one, other)
                && is_in(one)
                && is_in(other)
            {
                let clubs = language.list([clubs.0, clubs.1]);
                doubts.push(say!(language, "series-two-clubs", name = &one.name, clubs = clubs));
            }
        }
        for person in &self.people.all {
            let unsure = person.unsure.iter().filter(|visit| series.has(visit.event));
            let events = unsure.map(|visit| &self.people.events[visit.event]);
            let mut events: Vec<_> =
                events.map(|event| EventLabel::of(event, language).in_words()).collect();
            events.dedup();
            if !events.is_empty() {
                let events = language.list(events);
                doubts.push(say!(
                    language,
                    "series-namesakes",
                    name = &person.name,
                    events = events
                ));
            }
        }
        doubts.dedup();
        doubts
    }
}
