//! Files that were made, and where things were sent.

use std::path::Path;

use chrono::{DateTime, Utc};
use serde::Serialize;

use crate::backups::BackupView;

/// `chock new` and `demo`.
#[derive(Serialize)]
struct Created<'a> {
    file: &'a str,
    name: &'a str,
}

pub fn created<'a>(file: &'a str, name: &'a str) -> impl Serialize {
    Created { file, name }
}

/// `chock export`.
#[derive(Serialize)]
struct Exported<'a> {
    path: &'a str,
}

pub fn exported(path: &str) -> impl Serialize {
    Exported { path }
}

/// `chock print`.
#[derive(Serialize)]
struct Printed<'a> {
    pages: usize,
    warnings: &'a [String],
    #[serde(flatten)]
    to: &'a Destination,
}

/// Where a sheet went.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Destination {
    Path(String),
    Printer(String),
}

pub fn printed<'a>(pages: usize, warnings: &'a [String], to: &'a Destination) -> impl Serialize {
    Printed { pages, warnings, to }
}

/// `chock picture`.
#[derive(Serialize)]
struct Pictured<'a> {
    path: Option<&'a str>,
    text: &'a str,
    warnings: &'a [String],
}

pub fn pictured<'a>(
    path: Option<&'a str>,
    text: &'a str,
    warnings: &'a [String],
) -> impl Serialize {
    Pictured { path, text, warnings }
}

/// `chock serve`, once it listens.
#[derive(Serialize)]
struct Serving<'a> {
    url: &'a str,
}

pub fn serving(url: &str) -> impl Serialize {
    Serving { url }
}

/// `chock copy`.
#[derive(Serialize)]
struct Copied<'a> {
    copy: &'a str,
}

pub fn copied(copy: &str) -> impl Serialize {
    Copied { copy }
}

/// `chock backups`.
#[derive(Serialize)]
struct Backups<'a> {
    backups: Vec<BackupRow<'a>>,
    folder: &'a str,
    second_place: Option<&'a str>,
}

#[derive(Serialize)]
struct BackupRow<'a> {
    path: &'a Path,
    round: u32,
    occasion: &'a str,
    at: DateTime<Utc>,
    when: &'a str,
    what: &'a str,
    name: &'a str,
    original: &'a Path,
    damaged: bool,
}

pub fn backups<'a>(
    backups: &'a [BackupView],
    folder: &'a str,
    second_place: Option<&'a str>,
) -> impl Serialize {
    let rows = backups.iter().map(|backup| BackupRow {
        path: &backup.path,
        round: backup.round,
        occasion: backup.occasion,
        at: backup.at,
        when: &backup.when,
        what: &backup.what,
        name: &backup.name,
        original: &backup.original,
        damaged: backup.damaged,
    });
    Backups { backups: rows.collect(), folder, second_place }
}

/// `chock restore`.
#[derive(Serialize)]
struct Restored<'a> {
    backup: &'a str,
    replaced: Option<&'a str>,
    results_lost: Option<usize>,
    lost: &'a [String],
}

pub fn restored<'a>(
    backup: &'a str,
    replaced: Option<&'a str>,
    done: &'a crate::backups::Restored,
) -> impl Serialize {
    Restored { backup, replaced, results_lost: done.results_lost, lost: &done.loss.items }
}

/// `chock accept-file`.
pub fn accepted(accepted: bool) -> impl Serialize {
    serde_json::json!({ "accepted": accepted })
}
