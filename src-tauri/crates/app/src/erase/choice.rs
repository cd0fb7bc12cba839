//! Tells the person who is to be erased from those with the same name.

use std::collections::{BTreeSet, HashSet};

use ::club::ClubError;
use itertools::Itertools;
use language::{Language, say};
use serde::{Deserialize, Serialize};
use tournament::season::{Identity, NameMask, People, Visit};
use tournament::{Name, PersonId};

use super::job::{Job, Seat, fingerprint};
use super::survey::{Found, Kind, Survey};

/// Whose name is to be erased. All but the name are for telling namesakes apart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Whom {
    pub name: String,
    pub born: Option<u32>,
    pub club: Option<String>,
    /// A file that the person is in, and their id there.
    pub seen_in: Option<(String, PersonId)>,
}

pub(super) enum Choice {
    /// The job, what is known of the person, and the seats that could be a namesake's as well.
    Made(Job, Option<String>, BTreeSet<Seat>),
    /// Each person that it can be, in words.
    Open(Vec<(String, Whom)>),
}

impl Choice {
    /// `jobs` are all the erasures that have been begun.
    pub(super) fn of(
        whom: &Whom,
        survey: &Survey,
        mask: &NameMask,
        jobs: &[Job],
        language: Language,
    ) -> Result<Self, ClubError> {
        // A copy or a backup counts only if it has somebody whom no file before it has.
        let renamed = survey.renamed(mask, &whom.name);
        let mut known: HashSet<_> = renamed.iter().cloned().collect();
        let events = survey
            .found
            .iter()
            .filter(|own| own.seats(mask).filter(|seat| known.insert(seat.clone())).count() > 0);
        let events: Vec<&Found> =
            events.sorted_by_key(|own| (own.record.year, own.record.settings.date)).collect();
        let people = People::of(events.iter().map(|own| own.record.clone()).collect());
        let seat = |visit: &Visit| {
            (events[visit.event].event.clone(), people.appearance(*visit).player.id)
        };
        let has_any = |person: &Identity, seats: &BTreeSet<Seat>| {
            person.visits.iter().any(|own| seats.contains(&seat(own)))
        };
        let is_renamed =
            |person: &Identity| person.visits.iter().all(|own| renamed.contains(&seat(own)));
        let all = people
            .all
            .iter()
            .filter(|own| mask.is_name(&own.name) && !is_renamed(own))
            .collect_vec();

        let pointed = whom.seen_in.as_ref().map(|(file, id)| {
            let mut seats = survey
                .found
                .iter()
                .filter(|own| own.record.file == *file)
                .flat_map(|own| own.seats(mask));
            seats
                .find(|seat| seat.1 == *id)
                .map(|seat| BTreeSet::from([seat]))
                .ok_or(ClubError::PersonGone)
        });
        let pointed = pointed.transpose()?;
        let fits = |person: &&Identity| {
            let mut clubs =
                person.visits.iter().filter_map(|&own| people.appearance(own).player.club.as_ref());
            pointed.as_ref().is_none_or(|seat| has_any(person, seat))
                && whom.born.is_none_or(|year| person.birth_year == Some(year))
                && whom.club.as_ref().is_none_or(|club| clubs.any(|own: &Name| own.matches(club)))
        };
        let fitting = all.iter().copied().filter(fits).collect_vec();
        let name = Some(fingerprint(&whom.name));
        let choice = fingerprint(&format!("{:?} {:?}", whom.born, whom.club));
        let is_own = |job: &&Job| {
            let goes_on = matches!(fitting[..], [only] if has_any(only, &job.seats));
            job.name == name && (goes_on || pointed.is_none() && job.choice == choice)
        };
        let mut job = jobs.iter().find(is_own).cloned().unwrap_or_else(|| {
            let number = jobs
                .iter()
                .map(|job| job.number)
                .fold(survey.last_label, u32::max)
                .saturating_add(1);
            let label = say!(language, "erased-label", number = number);
            Job { name, choice, number, label, ..Job::default() }
        });

        let begun = all.iter().copied().filter(|person| has_any(person, &job.seats)).collect_vec();
        let new = fitting
            .into_iter()
            .filter(|own| !has_any(own, &job.seats) && !has_any(own, &job.spared))
            .collect_vec();
        let describe = |person: &Identity| views::club::who(&people, person, language);
        // Somebody who has turned up since the job began can no longer be compared with the person.
        let (new, strangers) = match job.is_begun() && whom.born.is_none() {
            true => (Vec::new(), new),
            false => (new, Vec::new()),
        };
        if new.len() > 1 && begun.is_empty() {
            let option = |person: &Identity| {
                let seen_in = person.visits.iter().rfind(|own| !person.unsure.contains(own));
                let seen_in =
                    seen_in.map(|own| (events[own.event].record.file.clone(), seat(own).1));
                (describe(person), Whom { name: whom.name.clone(), seen_in, ..Whom::default() })
            };
            return Ok(Self::Open(new.into_iter().map(option).collect()));
        }
        let chosen = if begun.is_empty() { new } else { begun };
        let is_settled =
            |visit: &&Visit| job.seats.contains(&seat(visit)) || job.spared.contains(&seat(visit));
        let unsure = all
            .iter()
            .flat_map(|person| &person.unsure)
            .filter(|own| !is_settled(own) && !chosen.is_empty());
        let files =
            unsure.clone().map(|visit| events[visit.event]).filter(|own| own.kind == Kind::File);
        let files = files.map(|own| own.record.file.clone()).unique().collect_vec();
        if !files.is_empty() {
            return Err(ClubError::NamesakesUnclear { name: whom.name.clone(), files });
        }
        let strangers = strangers.iter().flat_map(|person| &person.visits);
        let unsure: BTreeSet<_> = unsure.chain(strangers).map(seat).collect();
        job.spared.extend(renamed.iter().cloned());
        for person in &all {
            let (own, others) = match chosen.iter().any(|own| own.key == person.key) {
                true => (&mut job.seats, &job.spared),
                false => (&mut job.spared, &job.seats),
            };
            own.extend(
                person
                    .visits
                    .iter()
                    .map(seat)
                    .filter(|one| !others.contains(one) && !unsure.contains(one)),
            );
        }
        Ok(Self::Made(job, chosen.first().map(|person| describe(person)), unsure))
    }
}
