//! The club's people: the list, a person's page, and the names that complete.

use chrono::NaiveDate;
use language::{Language, say};
use serde::Serialize;
use tournament::season::{Identity, People, Visit};
use tournament::{Level, PersonId, PlayerForm, ShortNames};

use super::{Audience, EventLabel};
use crate::table::{Column, Medium, Table};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PersonLine {
    /// The key to the person's page.
    pub person: String,
    pub name: String,
    pub club: Option<String>,
    pub rating: Option<u32>,
    pub birth_year: Option<u32>,
    pub level: Option<Level>,
    /// How many finished events the person has played.
    pub events: usize,
    pub wins: usize,
    pub latest: Option<NaiveDate>,
}

impl PersonLine {
    /// Those who have played a finished event, in alphabetical order.
    pub fn all(people: &People, audience: Audience, language: Language) -> Vec<Self> {
        let lines = people.all.iter().map(|person| Self::of(people, person));
        let mut lines: Vec<_> = lines.filter(|line| line.events > 0).collect();
        language.sort_by_text(&mut lines, |line| &line.name);
        if audience.hides_surnames(people.events.iter().map(|event| &**event)) {
            let ShortNames { names, clubs, .. } =
                people.short_names(lines.iter().map(|one| (&*one.name, one.club.as_deref())));
            for (line, (name, club)) in lines.iter_mut().zip(names.into_iter().zip(clubs)) {
                (line.name, line.club, line.person) = (name, club, String::new());
            }
        }
        lines
    }

    /// Birth years are only for the secretary's own terminal, and not for what is handed on.
    pub fn table(people: &[Self], language: Language, medium: Medium) -> Table {
        let born = Column::figures(say!(language, "club-birth-year"));
        Table::of(people)
            .column(Column::names(say!(language, "word-player")).strong(), |line| &line.name)
            .names(say!(language, "word-club"), |line| line.club.clone())
            .figures(say!(language, "word-rating"), |line| line.rating)
            .column_if(medium == Medium::Terminal, born, |line| line.birth_year)
            .figures(say!(language, "club-events"), |line| line.events as u32)
            .figures(say!(language, "club-wins"), |line| line.wins as u32)
            .build(None)
    }

    fn of(people: &People, person: &Identity) -> Self {
        let played = people.played(person);
        let won = |visit: &&Visit| people.entrant(**visit).is_some_and(|own| own.place == 1);
        Self {
            person: person.key.clone(),
            name: person.name.clone(),
            club: person.club.clone(),
            rating: person.rating,
            birth_year: person.birth_year,
            level: person.level,
            events: played.len(),
            wins: played.iter().filter(won).count(),
            latest: played.last().and_then(|visit| people.events[visit.event].settings.date),
        }
    }
}

/// What tells a person from a namesake: "SK Tornet · f. 2016 · Luciachock (13 december 2026)".
pub fn who(people: &People, person: &Identity, language: Language) -> String {
    let born = person.birth_year.map(|year| say!(language, "club-born", year = year));
    let latest = person.visits.last().map(|visit| &people.events[visit.event]);
    let partner = people
        .last_partner(person)
        .map(|nth| say!(language, "club-with", names = &people.all[nth].name));
    crate::words::joined([
        person.club.clone(),
        born,
        latest.map(|own| EventLabel::of(own, language).in_words()),
        partner,
    ])
}

/// A person's page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PersonView {
    pub line: PersonLine,
    /// The file of the person's latest event, and their id there.
    pub seen_in: (String, PersonId),
    /// The latest first.
    pub events: Vec<PersonEvent>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct PersonEvent {
    pub event: EventLabel,
    /// "Plats 2 av 8", with the class.
    pub place: String,
    /// The team's own name.
    pub team: Option<String>,
    /// "Med Bo Al".
    pub partners: Option<String>,
}

impl PersonView {
    pub fn of(people: &People, key: &str, language: Language) -> Option<Self> {
        let person = people.all.iter().find(|person| person.key == key)?;
        let event = |visit: Visit| {
            let (record, own) = (&people.events[visit.event], people.entrant(visit)?);
            let field = record.entrants.iter().filter(|other| other.class == own.class).count();
            let place = match record.earlier.is_empty() {
                true => say!(language, "club-place", place = own.place, field = field),
                false => say!(language, "club-winner"),
            };
            let partners: Vec<_> = people.partners(visit).map(|partner| &partner.name).collect();
            Some(PersonEvent {
                event: EventLabel::of(record, language),
                place: crate::words::joined([Some(place), own.class.clone()]),
                team: own.own_name.as_deref().map(str::to_owned),
                partners: (!partners.is_empty())
                    .then(|| say!(language, "club-with", names = language.list(partners))),
            })
        };
        let events = people.played(person).into_iter().rev().filter_map(event).collect();
        let &latest = person.visits.last()?;
        let seen_in =
            (people.events[latest.event].file.clone(), people.appearance(latest).player.id);
        Some(Self { line: PersonLine::of(people, person), seen_in, events })
    }
}

/// Somebody whose name completes as it is typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct KnownPerson {
    pub form: PlayerForm,
    /// The partner from the last time that the person had a fixed one: a place in the same list.
    pub partner: Option<usize>,
}

impl KnownPerson {
    /// Everyone who has entered an event, the most recently seen first.
    pub fn all(people: &People) -> Vec<Self> {
        let mut order: Vec<_> = (0..people.all.len()).collect();
        order.sort_by_key(|&nth| {
            let visits = &people.all[nth].visits;
            std::cmp::Reverse((visits.last().map(|visit| visit.event), visits.len()))
        });
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &nth)| places[nth] = place);
        let known = |&nth: &usize| {
            let person = &people.all[nth];
            let mut form = PlayerForm::named(&person.name);
            form.club = person.club.clone().unwrap_or_default();
            (form.rating, form.birth_year, form.level) =
                (person.rating, person.birth_year, person.level);
            Self { form, partner: people.last_partner(person).map(|partner| places[partner]) }
        };
        order.iter().map(known).collect()
    }
}
