//! What is to be done to each file so that a name is gone, and doing it.

use std::path::{Path, PathBuf};

use ::club::{ClubError, Notes, canonical};
use itertools::Itertools;
use store::Backups;
use tournament::PersonId;
use tournament::season::NameMask;

use super::desk::{Desk, Obstacle};
use super::job::Job;
use super::remains;
use super::survey::{Kind, Survey};
use super::task::{Findings, Task, has};
use crate::Error;
use crate::history_entry::HistoryEntry;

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
    pub(super) fn of(findings: &Findings, desk: &Desk) -> Result<Self, Error> {
        let Findings {
            survey: Survey { found, damaged, obstacles, folders, files, .. },
            job,
            unsure,
            name,
        } = *findings;
        let (mask, has_namesakes) = (findings.mask(&[name.to_owned()])?, findings.has_namesakes());
        let mut touched = Touched { obstacles: obstacles.clone(), ..Touched::default() };
        let tasks = findings.tasks(desk, &mut touched.obstacles)?;
        for (path, kind) in tasks.iter().flat_map(|task| &task.places) {
            touched.note(path, kind);
        }

        let is_own = |id: &String| !has_namesakes || has(&job.seats, id);
        for (id, path) in
            damaged.iter().filter(|(id, _)| is_own(id) || !has(&job.spared, id)).cloned()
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
        touched.obstacles.extend(remains::beside(folders, files, &mask));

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
        Ok(Self {
            job: job.clone(),
            touched,
            mask,
            tasks,
            notes,
            folders: folders.clone(),
            has_namesakes,
        })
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
