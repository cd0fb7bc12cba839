//! Which backups are kept. One that cannot be removed is left for the next time.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use chrono::{DateTime, TimeDelta, Utc};

use super::Backup;
use super::shelf::{Shelf, entries};

/// The latest backups of a tournament, which are all kept while it is in use.
const RECENT: usize = 10;
/// After this long without a backup a tournament is over, and keeps only its last few.
const OVER: TimeDelta = TimeDelta::days(30);
const KEPT_WHEN_OVER: usize = 2;
/// After this long, a tournament whose file is gone loses the rest.
const FORGOTTEN: TimeDelta = TimeDelta::days(365);
/// The latest tournaments are never swept, so a clock that is wrong cannot cost their backups.
const SPARED: usize = 5;

/// Keeps the recent backups, and of the older ones the last for each round and occasion.
pub(super) fn thin(shelf: &Shelf, just_made: &Path) {
    let mut seen = HashSet::new();
    for (age, backup) in shelf.backups().iter().enumerate() {
        let last_of_its_kind = seen.insert((backup.round, backup.occasion));
        if age >= RECENT && !last_of_its_kind && backup.path != just_made {
            remove(backup);
        }
    }
}

/// Thins out the tournaments that are over. It looks at most once a day.
pub(super) fn sweep(place: &Path, now: DateTime<Utc>) {
    let (marker, today) = (place.join("last-swept.txt"), now.date_naive().to_string());
    if fs::read_to_string(&marker).is_ok_and(|day| day == today)
        || fs::write(marker, today).is_err()
    {
        return;
    }
    let mut shelves = Shelf::all_in(place);
    shelves.sort_by_cached_key(|shelf| std::cmp::Reverse(shelf.last_used()));
    for shelf in shelves.iter().skip(SPARED) {
        let Some(idle) = shelf.last_used().map(|at| now - at).filter(|&idle| idle > OVER) else {
            continue;
        };
        // Drafts of backups that were cut off.
        for draft in entries(&shelf.folder).filter(|path| path.extension() == Some("tmp".as_ref()))
        {
            let _ = fs::remove_file(draft);
        }
        if idle > FORGOTTEN && !Path::new(&shelf.label().path).exists() {
            shelf.backups().iter().for_each(remove);
            let _ = shelf.take_down();
        } else {
            shelf.backups().iter().skip(KEPT_WHEN_OVER).for_each(remove);
        }
    }
}

fn remove(backup: &Backup) {
    let _ = fs::remove_file(&backup.path);
}
