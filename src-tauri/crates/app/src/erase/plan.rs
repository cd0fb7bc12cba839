//! What is to be done to each file so that a name is gone, and doing it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ::club::{ClubError, Notes, canonical};
use itertools::Itertools;
use store::{Backups, Erasure};
use tournament::season::NameMask;
use tournament::{Name, PersonId};

use super::desk::{Desk, Obstacle};
use super::job::{Job, Seat};
use super::survey::{Found, Kind, Survey};
use super::{history, remains};
use crate::Error;
use crate::history_entry::HistoryEntry;

/// One event's backups from the earliest, and then its files. A run that is cut short thus leaves
/// the person in the club, and the history that tells of their earlier spellings.
struct Task {
    id: String,
    erasure: Erasure,
    places: Vec<(PathBuf, Kind)>,
    has_backup: bool,
}

/// The places that have the name, or that had it.
#[derive(Default)]
pub(super) struct Touched {
    pub files: Vec<PathBuf>,
    pub backups: usize,
    /// Damaged files, logs and helpers' keys, which cannot be written anew.
    pub deleted: Vec<PathBuf>,
    pub obstacles: Vec<(PathBuf, Obstacle)>,
}

pub(super) struct Plan {
    pub job: Job,
    pub touched: Touched,
    mask: NameMask,
    tasks: Vec<Task>,
    /// Each file of notes, with the ids that the person has there.
    notes: Vec<(PathBuf, Vec<PersonId>)>,
    folders: Vec<(PathBuf, bool)>,
    has_namesakes: bool,
}

impl Plan {
    pub(super) fn of(
        name: &str,
        survey: Survey,
        job: Job,
        unsure: &BTreeSet<Seat>,
        desk: &Desk,
    ) -> Result<Self, Error> {
        let Survey { found, damaged, obstacles, folders, files, names: taken, categories, .. } =
            survey;
        let names_in = |own: &Found| {
            own.record.appearances.iter().map(|one| one.player.name.to_string()).collect_vec()
        };
        let others =
            found.iter().flat_map(names_in).chain(taken.iter().cloned()).unique().collect_vec();
        let mask_of = |names: &[String]| {
            NameMask::new(names, &job.label, &others).ok_or(ClubError::PersonGone)
        };
        let (mask, mut tasks) = (mask_of(&[name.to_owned()])?, Vec::new());
        let mut touched = Touched { obstacles, ..Touched::default() };
        let has_namesakes = !job.spared.is_empty() || !unsure.is_empty();
        let is_in = |seats: &BTreeSet<Seat>, start: &str| {
            seats.iter().any(|seat| seat.0.starts_with(start))
        };

        let tournaments = found.iter().filter(|own| own.kind != Kind::Notes);
        let events = tournaments.clone().into_group_map_by(|own| &own.event);
        for (event, mut places) in events.into_iter().sorted_by_key(|own| own.0) {
            let (id, first) = (&places[0].id, places[0]);
            let shown = if let Kind::Backup(file) = &first.kind { file } else { &first.path };
            let (is_seated, is_shared) =
                (is_in(&job.seats, event), is_in(&job.spared, event) || is_in(unsure, event));
            let copies = || tournaments.clone().filter(|own| own.id == *id);
            let is_taken = |name: &str| is_shared || taken.iter().any(|own| Name::same(own, name));
            let names = history::spellings(
                name,
                &copies().flat_map(|own| &own.renames).collect_vec(),
                is_taken,
            );
            let own_ids = job.seats.iter().filter(|seat| seat.0 == *event).map(|seat| seat.1);
            let erasure = Erasure {
                mask: mask_of(&names)?,
                only: is_shared.then(|| own_ids.collect()),
                categories: categories
                    .get(&Name::key(&first.record.settings.series))
                    .cloned()
                    .unwrap_or_default(),
                edit_note: history::edit,
            };
            let has_backup = copies().any(|own| matches!(own.kind, Kind::Backup(_)));
            places.retain(|own| {
                desk.alone_with(&own.path, || match own.seats(&erasure.mask).next() {
                    Some(_) if !is_shared => true,
                    _ => erasure.finds_in(&own.path).unwrap_or(true),
                })
            });
            // Somebody who was removed is in the history alone, where a name is all there is to go by.
            let is_unsure = is_in(unsure, event)
                || !is_seated && has_namesakes && !is_in(&job.seats, id) && !is_in(&job.spared, id);
            if is_unsure && (is_shared || !places.is_empty()) {
                touched.obstacles.push((shown.clone(), Obstacle::Unsure));
            }
            if !is_seated && (is_unsure || is_in(&job.spared, id)) {
                continue;
            }
            touched
                .obstacles
                .extend((is_shared && !is_unsure).then(|| (shown.clone(), Obstacle::Namesake)));
            places.retain(|own| {
                let Kind::Backup(file) = &own.kind else { return true };
                let is_outside = !files.contains(&canonical(file))
                    && store::mentions(file, &mask).is_ok_and(|count| count > 0);
                let is_away = first.kind != Kind::File && !file.parent().is_some_and(Path::exists);
                touched.obstacles.extend(is_outside.then(|| (file.clone(), Obstacle::Outside)));
                touched.obstacles.extend(is_away.then(|| (file.clone(), Obstacle::Gone)));
                !is_outside
            });
            let places =
                places.into_iter().rev().map(|own| (own.path.clone(), own.kind.clone())).collect();
            tasks.push(Task { id: id.clone(), erasure, places, has_backup });
        }
        for (path, kind) in tasks.iter().flat_map(|task| &task.places) {
            touched.note(path, kind);
        }

        let is_own = |id: &String| !has_namesakes || is_in(&job.seats, id);
        for (id, path) in
            damaged.into_iter().filter(|(id, _)| is_own(id) || !is_in(&job.spared, id))
        {
            if is_own(&id) {
                touched.deleted.push(path)
            } else {
                touched.obstacles.push((path, Obstacle::Unsure))
            }
        }
        // What a restore has replaced goes if it is damaged, and the restored file is among these.
        let restored = found.iter().filter(|own| own.kind == Kind::File && is_own(&own.id));
        let aside = restored
            .flat_map(|own| store::put_aside_from(&own.path))
            .map(|own| canonical(&own))
            .collect_vec();
        let is_aside = |(path, why): &mut (PathBuf, Obstacle)| {
            *why == Obstacle::Damaged && aside.contains(&canonical(path))
        };
        touched.deleted.extend(touched.obstacles.extract_if(.., is_aside).map(|own| own.0));

        touched.deleted.extend(remains::in_data_folder(&mask, has_namesakes));
        touched.obstacles.extend(remains::beside(&folders, &files, &mask));

        let mut notes = Vec::new();
        for file in folders.iter().map(|(folder, _)| Notes::file_in(folder)) {
            let seats = found
                .iter()
                .filter(|own| own.path == file)
                .flat_map(|own| own.seats(&mask))
                .collect_vec();
            touched.obstacles.extend(
                seats
                    .iter()
                    .any(|own| unsure.contains(own))
                    .then(|| (file.clone(), Obstacle::Unsure)),
            );
            let ids =
                seats.iter().filter(|own| job.seats.contains(own)).map(|own| own.1).collect_vec();
            let Ok(old) = Notes::read(&file) else { continue };
            let mut new = old.clone();
            new.erase(&mask, &ids, has_namesakes);
            if new != old {
                touched.files.push(file.clone());
                notes.push((file, ids));
            }
        }
        Ok(Self { job, touched, mask, tasks, notes, folders, has_namesakes })
    }

    pub(super) fn carry_out(self, desk: &Desk) -> Result<Touched, Error> {
        let (backups, Self { job, touched: planned, mask, .. }) = (Backups::of_user(), &self);
        let mut done = Touched { obstacles: planned.obstacles.clone(), ..Touched::default() };
        let has_work = planned.files.len() + planned.backups + planned.deleted.len() > 0;
        // A label is not used up by a name that is nowhere.
        has_work.then(|| job.save()).transpose()?;
        desk.expect_steps(self.tasks.len());
        let note = HistoryEntry::NameErased { label: job.label.clone() }.note();
        let outcomes = desk.each(&self.tasks, |Task { erasure, places, has_backup, .. }| {
            let clear = |(path, kind): &(PathBuf, Kind)| match kind {
                Kind::Backup(_) => erasure.clear_backup(path),
                kind => desk.alone_with(path, || {
                    erasure.clear_file(
                        path,
                        &note,
                        (!has_backup && *kind == Kind::File).then_some(&backups),
                    )
                }),
            };
            places.iter().map(clear).collect_vec()
        });
        for ((path, kind), outcome) in
            self.tasks.iter().flat_map(|task| &task.places).zip(outcomes.concat())
        {
            match outcome {
                Ok(true) => done.note(path, kind),
                Ok(false) => {}
                Err(error) => done.obstacles.push((path.clone(), error.into())),
            }
        }
        let is_own = |id: &str| {
            !self.has_namesakes
                || self.tasks.iter().any(|task| task.id == id && task.erasure.only.is_none())
        };
        let labels = backups.mask_labels(is_own, mask);
        done.obstacles.extend(labels.err().map(|error| (backups.folder(), error.into())));
        for path in &planned.deleted {
            match store::remove(path) {
                Ok(()) => done.deleted.push(path.clone()),
                Err(error) => done.obstacles.push((path.clone(), error.into())),
            }
        }
        for (file, ids) in &self.notes {
            let erase = |notes: &mut Notes| {
                notes.erase(mask, ids, self.has_namesakes);
                Ok(())
            };
            match Notes::change(file, erase) {
                Ok(()) => done.files.push(file.clone()),
                Err(ClubError::NotesReadOnly { .. }) => {
                    done.obstacles.push((file.clone(), Obstacle::ReadOnly))
                }
                Err(ClubError::NotesUnsaved { cause, .. }) => {
                    done.obstacles.push((file.clone(), Obstacle::Unavailable { cause }))
                }
                Err(_) => done.obstacles.push((file.clone(), Obstacle::Damaged)),
            }
        }
        self.folders.iter().for_each(|(folder, _)| store::remove_abandoned_drafts(folder));
        if job.is_begun() && !done.obstacles.iter().any(|(_, why)| why.can_pass()) {
            job.finish()?;
        }
        Ok(done)
    }
}

impl Touched {
    fn note(&mut self, path: &Path, kind: &Kind) {
        match kind {
            Kind::Backup(_) => self.backups += 1,
            Kind::File | Kind::PutAside | Kind::Notes => self.files.push(path.to_owned()),
        }
    }
}
