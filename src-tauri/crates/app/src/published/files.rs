//! Files that were made, and where things were sent.

use std::path::Path;

use chrono::{DateTime, Utc};
use serde::Serialize;

use crate::backups::BackupView;

/// `chock new` and `demo`.
#[derive(Serialize)]
pub struct Created<'a> {
    pub file: &'a str,
    pub name: &'a str,
}

/// `chock export`.
#[derive(Serialize)]
pub struct Exported<'a> {
    pub path: &'a str,
}

/// `chock print`.
#[derive(Serialize)]
pub struct Printed<'a> {
    pub pages: usize,
    pub warnings: &'a [String],
    #[serde(flatten)]
    pub to: &'a Destination,
}

/// Where a sheet went.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Destination {
    Path(String),
    Printer(String),
}

/// `chock picture`.
#[derive(Serialize)]
pub struct Pictured<'a> {
    pub path: Option<&'a str>,
    pub text: &'a str,
    pub warnings: &'a [String],
}

/// `chock serve`, once it listens.
#[derive(Serialize)]
pub struct Serving<'a> {
    pub url: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub helper_url: Option<&'a str>,
}

/// `chock copy`.
#[derive(Serialize)]
pub struct Copied<'a> {
    pub copy: &'a str,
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

/// `chock helpers`.
#[derive(Serialize)]
struct Helpers<'a> {
    helpers: Vec<Helper<'a>>,
}

#[derive(Serialize)]
struct Helper<'a> {
    /// From 1, in the order that they joined.
    number: usize,
    name: &'a str,
    joined: DateTime<Utc>,
}

pub fn helpers(all: &[store::Helper]) -> impl Serialize {
    let helper = |(own, number): (_, _)| {
        let store::Helper { name, joined, .. }: &store::Helper = own;
        Helper { number, name, joined: *joined }
    };
    Helpers { helpers: all.iter().zip(1..).map(helper).collect() }
}
