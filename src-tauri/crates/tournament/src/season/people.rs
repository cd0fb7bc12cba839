//! Recognises people across events. Two entries that [may be one](crate::Particulars::may_be) are,
//! unless they played at the same time.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Appearance, EventRecord, Placing};
use crate::facts::{Level, Particulars, Person, Span};
use crate::public::{ShortNames, has_surnames_first};
use crate::values::Name;

/// An appearance, given by its event's index in the club's list and its own index in that event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Visit {
    pub event: usize,
    pub appearance: usize,
}

/// One person. Each detail is from the latest event that has it.
#[derive(Clone, Debug)]
pub struct Identity {
    /// Identifies the person from one reading of the events to the next.
    pub key: String,
    pub name: String,
    pub club: Option<String>,
    pub rating: Option<u32>,
    pub birth_year: Option<u32>,
    pub level: Option<Level>,
    /// Oldest first.
    pub visits: Vec<Visit>,
    /// The visits that could equally well be a namesake's.
    pub unsure: Vec<Visit>,
    /// Whether somebody else has the same name.
    pub has_namesake: bool,
}

/// Everyone in a club's events.
#[derive(Clone, Debug, Default)]
pub struct People {
    /// Oldest first.
    pub events: Vec<Arc<EventRecord>>,
    pub all: Vec<Identity>,
    /// The person's index in `all`, for each event and each of its appearances.
    who: Vec<Vec<usize>>,
}

/// How many have played some events.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Turnout {
    pub events: usize,
    /// Each person counts once for each event.
    pub entries: usize,
    pub people: usize,
}

/// A person while the appearances of one name are being sorted out.
#[derive(Default)]
struct Candidate<'a> {
    birth_year: Option<u32>,
    clubs: Vec<&'a Name>,
    seen: BTreeMap<Visit, &'a Appearance>,
    unsure: Vec<Visit>,
}

impl<'a> Candidate<'a> {
    fn has_club_of(&self, player: &Person) -> bool {
        let is_own = |club: &Name| self.clubs.iter().any(|&own| own == club || own.matches(club));
        player.club.as_ref().is_some_and(is_own)
    }

    fn may_be(&self, Visit { event, .. }: Visit, appearance: &Appearance) -> bool {
        let player = &appearance.player;
        let own = Particulars { club: None, birth_year: self.birth_year, ..player.particulars() };
        let fits =
            |club| Particulars { club, ..own }.may_be(player.particulars(), Span::ManyEvents);
        let fits =
            self.clubs.iter().any(|club| fits(Some(club))) || (self.clubs.is_empty() && fits(None));
        let that_event = Visit { event, appearance: 0 }..Visit { event: event + 1, appearance: 0 };
        // The winner of 1985 is not the child who has that name now.
        let is_unborn = player.birth_year.is_none() && is_before_birth(appearance, self.birth_year);
        fits && !is_unborn
            && !self.seen.range(that_event).any(|(_, other)| other.overlaps(appearance))
    }

    fn add(&mut self, visit: Visit, appearance: &'a Appearance) {
        let player = &appearance.player;
        self.birth_year = self.birth_year.or(player.birth_year);
        if !self.has_club_of(player) {
            self.clubs.extend(&player.club);
        }
        self.seen.insert(visit, appearance);
    }

    fn identity(self, key: String, has_namesake: bool) -> Identity {
        let latest = || self.seen.values().rev().map(|appearance| &appearance.player);
        // Prefer a properly capitalised spelling to one that was typed all in one case.
        let is_capitalised = |name: &&Name| {
            name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
        };
        let names = || latest().map(|player| &player.name);
        Identity {
            key,
            name: names()
                .find(is_capitalised)
                .or(names().next())
                .map(Name::to_string)
                .unwrap_or_default(),
            club: latest().find_map(|player| player.club.as_ref()).map(Name::to_string),
            rating: latest().find_map(|player| player.rating),
            birth_year: self.birth_year,
            level: latest().find_map(|player| player.level),
            visits: self.seen.keys().copied().collect(),
            unsure: self.unsure,
            has_namesake,
        }
    }
}

fn is_before_birth(appearance: &Appearance, born: Option<u32>) -> bool {
    appearance.year.zip(born).is_some_and(|(year, born)| i64::from(year) < i64::from(born))
}

/// Sorts the appearances of one name into separate people.
fn split_namesakes(mut appearances: Vec<(Visit, &Appearance)>) -> Vec<Candidate<'_>> {
    // Appearances with the most details come first, so that a bare name cannot merge two people.
    appearances
        .sort_by_key(|(_, one)| (one.player.birth_year.is_none(), one.player.club.is_none()));
    let mut people = Vec::<Candidate>::new();
    for (visit, appearance) in appearances {
        let mut possible: Vec<_> =
            people.iter_mut().filter(|person| person.may_be(visit, appearance)).collect();
        if possible.iter().any(|person| person.has_club_of(&appearance.player)) {
            possible.retain(|person| person.has_club_of(&appearance.player));
        }
        let is_unsure = possible.len() > 1;
        match possible.into_iter().rev().max_by_key(|person| person.seen.len()) {
            Some(person) => {
                person.add(visit, appearance);
                person.unsure.extend(is_unsure.then_some(visit));
            }
            None => {
                let mut person = Candidate::default();
                person.add(visit, appearance);
                people.push(person);
            }
        }
    }
    people
}

impl People {
    /// Finds the people in these events, which are given oldest first.
    pub fn of(events: Vec<Arc<EventRecord>>) -> Self {
        let mut by_name = BTreeMap::<String, Vec<_>>::new();
        for (event, record) in events.iter().enumerate() {
            for (appearance, one) in record.appearances.iter().enumerate() {
                let visit = Visit { event, appearance };
                by_name.entry(one.player.name.to_lowercase()).or_default().push((visit, one));
            }
        }
        let mut all = Vec::new();
        for (name, appearances) in by_name {
            let people = split_namesakes(appearances);
            let has_namesake = people.len() > 1;
            all.extend(
                people
                    .into_iter()
                    .enumerate()
                    .map(|(nth, person)| person.identity(format!("{name}\n{nth}"), has_namesake)),
            );
        }
        let mut who: Vec<_> = events.iter().map(|event| vec![0; event.appearances.len()]).collect();
        for (nth, person) in all.iter().enumerate() {
            person.visits.iter().for_each(|visit| who[visit.event][visit.appearance] = nth);
        }
        Self { events, all, who }
    }

    /// The person's index in [`all`](Self::all).
    pub fn who(&self, visit: Visit) -> usize {
        self.who[visit.event][visit.appearance]
    }

    pub fn appearance(&self, visit: Visit) -> &Appearance {
        &self.events[visit.event].appearances[visit.appearance]
    }

    /// The years that have a finished event, the latest first.
    pub fn years(&self) -> Vec<i32> {
        let years = self.events.iter().filter(|event| event.finished).filter_map(|own| own.year);
        BTreeSet::from_iter(years).into_iter().rev().collect()
    }

    /// `events` are indices into [`events`](Self::events).
    pub fn turnout(&self, events: &[usize]) -> Turnout {
        let entries = events.iter().flat_map(|&event| {
            self.events[event].players().map(move |nth| (self.who[event][nth], event))
        });
        let entries = BTreeSet::from_iter(entries);
        let people = BTreeSet::from_iter(entries.iter().map(|entry| entry.0)).len();
        Turnout { events: events.len(), entries: entries.len(), people }
    }

    /// Short names for some of these people, each read as it was typed in its own event.
    pub fn short_names<'a>(
        &self,
        people: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
    ) -> ShortNames<'a> {
        let lists =
            self.events.iter().map(|event| event.appearances.iter().map(|one| &*one.player.name));
        let reversed = lists.filter(|names| has_surnames_first(names.clone()));
        let reversed: std::collections::HashSet<_> = reversed.flatten().map(Name::key).collect();
        ShortNames::knowing(people, |name| reversed.contains(&Name::key(name)))
    }

    /// The best team that the person played for, in an event that is finished.
    pub fn entrant(&self, visit: Visit) -> Option<&Placing> {
        self.events[visit.event].entrants.get(*self.appearance(visit).entrants.first()?)
    }

    /// The index in [`all`](Self::all) of the person's latest fixed partner.
    pub fn last_partner(&self, person: &Identity) -> Option<usize> {
        let fixed = person.visits.iter().rev().filter(|visit| !self.events[visit.event].rotating);
        fixed.copied().find_map(|visit| {
            Some(self.who(Visit { appearance: *self.appearance(visit).partners.last()?, ..visit }))
        })
    }

    /// The person's partners in the event, the latest last.
    pub fn partners(&self, visit: Visit) -> impl Iterator<Item = &Identity> {
        let partners = self.appearance(visit).partners.iter();
        partners.map(move |&appearance| &self.all[self.who(Visit { appearance, ..visit })])
    }

    /// The person's visit to each finished event that they played, oldest first. Of two entries in
    /// one event, the visit with the better place is given.
    pub fn played(&self, person: &Identity) -> Vec<Visit> {
        let best = |visits: &[Visit]| {
            let placed = visits
                .iter()
                .filter_map(|&one| Some((self.appearance(one).entrants.first()?, one)));
            Some(placed.min()?.1)
        };
        person.visits.chunk_by(|a, b| a.event == b.event).filter_map(best).collect()
    }

    /// Whether the two would be one person, had they the same name.
    pub fn may_be_one(&self, one: &Identity, other: &Identity) -> bool {
        let [own, theirs] = [one, other].map(|person| Particulars {
            name: "",
            club: person.club.as_deref(),
            birth_year: person.birth_year,
        });
        let fits = own.may_be(theirs, Span::ManyEvents);
        fits && !self.played_at_once(one, other) && !self.differ_in_age(one, other)
    }

    /// Whether their birth years differ, or one of them played before the other was born.
    pub fn differ_in_age(&self, one: &Identity, other: &Identity) -> bool {
        let is_older = |a: &Identity, b: &Identity| {
            a.visits.iter().any(|&own| is_before_birth(self.appearance(own), b.birth_year))
        };
        match one.birth_year.zip(other.birth_year) {
            Some((own, theirs)) => own != theirs,
            None => is_older(one, other) || is_older(other, one),
        }
    }

    /// Whether nothing but their clubs tells two namesakes apart.
    pub fn differ_by_club_alone(&self, one: &Identity, other: &Identity) -> bool {
        one.name.to_lowercase() == other.name.to_lowercase()
            && (one.birth_year.is_none() || other.birth_year.is_none())
            && !self.played_at_once(one, other)
    }

    /// Whether the two have been at the boards at the same time.
    pub fn played_at_once(&self, one: &Identity, other: &Identity) -> bool {
        one.visits.iter().any(|&own| {
            let from = other.visits.partition_point(|visit| visit.event < own.event);
            let mut there =
                other.visits[from..].iter().take_while(|visit| visit.event == own.event);
            there.any(|&visit| self.appearance(own).overlaps(self.appearance(visit)))
        })
    }
}
