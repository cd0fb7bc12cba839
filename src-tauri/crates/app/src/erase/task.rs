//! Which of an event's files and backups lose the name, and which must be left alone.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ::club::{ClubError, canonical};
use itertools::Itertools;
use store::Erasure;
use tournament::Name;
use tournament::season::NameMask;

use super::desk::{Desk, Obstacle};
use super::history;
use super::job::{Job, Seat};
use super::survey::{Found, Kind, Survey};

/// One event's backups from the earliest, and then its files. A run that is cut short thus leaves
/// the person in the club, and the history that tells of their earlier spellings.
pub(super) struct Task {
    pub id: String,
    pub erasure: Erasure,
    pub places: Vec<(PathBuf, Kind)>,
    pub has_backup: bool,
}

/// All that is known of where a name is, and whose it is there.
pub(super) struct Findings<'a> {
    pub name: &'a str,
    pub survey: &'a Survey,
    pub job: &'a Job,
    /// The seats that may be the person's or a namesake's.
    pub unsure: &'a BTreeSet<Seat>,
}

/// Whether any seat is in this event or, given only an id, in any event with that id.
pub(super) fn has(seats: &BTreeSet<Seat>, event: &str) -> bool {
    seats.iter().any(|seat| seat.0.starts_with(event))
}

impl Findings<'_> {
    pub(super) fn has_namesakes(&self) -> bool {
        !self.job.spared.is_empty() || !self.unsure.is_empty()
    }

    /// Masks the name and these other spellings of it, and spares everybody else's.
    pub(super) fn mask(&self, names: &[String]) -> Result<NameMask, ClubError> {
        let people = self.survey.found.iter().flat_map(|own| &own.record.appearances);
        let others =
            people.map(|own| &*own.player.name).chain(self.survey.names.iter().map(|own| &**own));
        NameMask::new(names, &self.job.label, others.unique()).ok_or(ClubError::PersonGone)
    }

    pub(super) fn tasks(
        &self,
        desk: &Desk,
        obstacles: &mut Vec<(PathBuf, Obstacle)>,
    ) -> Result<Vec<Task>, ClubError> {
        let tournaments = self.survey.found.iter().filter(|own| own.kind != Kind::Notes);
        let events =
            tournaments.into_group_map_by(|own| &own.event).into_iter().sorted_by_key(|own| own.0);
        events.filter_map(|(_, places)| self.task(places, desk, obstacles).transpose()).collect()
    }

    /// `places` are one event's files, and then its backups from the latest.
    fn task(
        &self,
        mut places: Vec<&Found>,
        desk: &Desk,
        obstacles: &mut Vec<(PathBuf, Obstacle)>,
    ) -> Result<Option<Task>, ClubError> {
        let (Self { survey, job, unsure, .. }, first) = (self, places[0]);
        let Found { id, event, .. } = first;
        let (is_seated, is_shared) =
            (has(&job.seats, event), has(&job.spared, event) || has(unsure, event));
        let copies = || survey.found.iter().filter(|own| own.id == *id);
        let is_taken =
            |name: &str| is_shared || survey.names.iter().any(|own| Name::same(own, name));
        let renames = copies().flat_map(|own| &own.renames).collect_vec();
        let own_ids = job.seats.iter().filter(|seat| seat.0 == *event).map(|seat| seat.1);
        let series = Name::key(&first.record.settings.series);
        let erasure = Erasure {
            mask: self.mask(&history::spellings(self.name, &renames, is_taken))?,
            only: is_shared.then(|| own_ids.collect()),
            categories: survey.categories.get(&series).cloned().unwrap_or_default(),
            edit_note: history::edit,
        };
        places.retain(|own| {
            !is_shared && own.seats(&erasure.mask).next().is_some()
                || desk.alone_with(&own.path, || erasure.finds_in(&own.path).unwrap_or(true))
        });

        // Somebody who was removed is in the history alone, where a name is all there is to go by.
        let is_unknown = !has(&job.seats, id) && !has(&job.spared, id) && self.has_namesakes();
        let is_unsure = has(unsure, event) || is_unknown;
        let shown = if let Kind::Backup(file) = &first.kind { file } else { &first.path };
        if is_unsure && (is_shared || !places.is_empty()) {
            obstacles.push((shown.clone(), Obstacle::Unsure));
        } else if is_seated && is_shared {
            obstacles.push((shown.clone(), Obstacle::Namesake));
        }
        if !is_seated && (is_unsure || has(&job.spared, id)) {
            return Ok(None);
        }
        places.retain(|own| {
            let Kind::Backup(file) = &own.kind else { return true };
            let is_outside = !survey.files.contains(&canonical(file))
                && store::mentions(file, &erasure.mask).is_ok_and(|count| count > 0);
            let is_away = first.kind != Kind::File && !file.parent().is_some_and(Path::exists);
            obstacles.extend(is_outside.then(|| (file.clone(), Obstacle::Outside)));
            obstacles.extend(is_away.then(|| (file.clone(), Obstacle::Gone)));
            !is_outside
        });
        let places = places.iter().rev().map(|own| (own.path.clone(), own.kind.clone())).collect();
        let has_backup = copies().any(|own| matches!(own.kind, Kind::Backup(_)));
        Ok(Some(Task { id: id.clone(), erasure, places, has_backup }))
    }
}
