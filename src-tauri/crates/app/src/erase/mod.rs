//! Erases one person's name from the club's files, notes and backups.
//!
//! A `survey` reads what may hold the name, a `choice` tells the person from namesakes, and a `plan`
//! says what is done to each file. A `job` lets a later run finish what this one could not.

mod choice;
mod desk;
mod history;
mod job;
mod plan;
mod remains;
mod survey;
mod task;

use std::path::PathBuf;

use ::club::ClubError;
use itertools::Itertools;
use language::{Language, say};
use serde::Serialize;
use store::Backups;
use tournament::Name;
use tournament::season::NameMask;

use self::choice::Choice;
pub use self::choice::Whom;
pub use self::desk::Desk;
use self::job::Job;
use self::plan::{Plan, Touched};
use self::survey::Survey;
use self::task::Findings;
use crate::Error;

/// What an erasure will do, or has done.
#[derive(Clone, Debug, Default, Serialize, ts_rs::TS)]
pub struct ErasureView {
    /// If several have the name: each of them in words. One must be chosen, and the rest is empty.
    pub namesakes: Vec<(String, Whom)>,
    /// What takes the place of the name. `None` if the name is nowhere that can be changed.
    pub label: Option<String>,
    /// What is known of the person.
    pub person: Option<String>,
    pub summary: String,
    /// The tournaments and notes that are changed.
    pub files: Vec<PathBuf>,
    pub backups: usize,
    /// Damaged copies and logs.
    pub deleted: Vec<PathBuf>,
    pub unreached: Vec<Unreached>,
}

/// A place where the name may still be.
#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct Unreached {
    pub file: PathBuf,
    pub code: String,
    pub reason: String,
}

/// Lists what erasing the name would touch or, `for_good`, erases it.
pub fn erase(
    whom: &Whom,
    paths: &[PathBuf],
    for_good: bool,
    desk: &Desk,
    language: Language,
) -> Result<ErasureView, Error> {
    let (_alone, name) =
        (Backups::of_user().take_turn("erase"), Name::new(&whom.name)?.to_string());
    let mask = NameMask::new(std::slice::from_ref(&name), "", []).ok_or(ClubError::PersonGone)?;
    let jobs = Job::all();
    let own =
        jobs.iter().filter(|job| job.name == Some(job::fingerprint(&name))).cloned().collect_vec();
    let survey = Survey::of(paths, &mask, &own, desk);
    let (job, person, unsure) = match Choice::of(whom, &survey, &mask, &jobs, language)? {
        Choice::Made(job, person, unsure) => (job, person, unsure),
        Choice::Open(namesakes) => return Ok(ErasureView { namesakes, ..ErasureView::default() }),
    };
    // A birth year or a club that nobody has must not erase whatever else bears the name.
    if job.seats.is_empty() && (whom.born.is_some() || whom.club.is_some()) {
        let summary = say!(language, "erase-nobody-fits", name = &name);
        return Ok(ErasureView { summary, ..ErasureView::default() });
    }
    let plan =
        Plan::of(&Findings { name: &name, survey: &survey, job: &job, unsure: &unsure }, desk)?;
    let label = plan.job.label.clone();
    let Touched { mut files, backups, deleted, obstacles } = match for_good {
        true => plan.carry_out(desk)?,
        false => plan.touched,
    };
    files.sort();
    let is_found = files.len() + backups + deleted.len() > 0;
    let summary = match is_found {
        true => say!(
            language,
            "erase-summary",
            done = for_good,
            name = name,
            label = &label,
            files = files.len(),
            backups = backups
        ),
        false => say!(language, "erase-nowhere", name = name, all = obstacles.is_empty()),
    };
    let unreached = obstacles.into_iter().sorted().dedup().map(|(file, why)| Unreached {
        code: serde_json::json!(why)["code"].as_str().unwrap_or_default().to_owned(),
        reason: language.describe("unreached", &why),
        file,
    });
    let (label, unreached) = (is_found.then_some(label), unreached.collect());
    Ok(ErasureView {
        namesakes: Vec::new(),
        label,
        person,
        summary,
        files,
        backups,
        deleted,
        unreached,
    })
}
