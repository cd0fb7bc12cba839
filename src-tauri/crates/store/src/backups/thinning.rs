//! Which backups are kept. One that cannot be removed is left for the next time.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use chrono::{DateTime, TimeDelta, Utc};

use super::backup::{Backup, Occasion};
use super::folder::BackupFolder;
use super::position::{Placed, Position, latest_first};

/// The latest backups of a tournament, which are all kept while it is in use.
const RECENT: usize = 10;
/// After this long without a backup a tournament is over, and keeps only its last few.
const OVER: TimeDelta = TimeDelta::days(30);
/// A tournament that is over keeps this many, and so does one that is short of room.
const FEWEST: usize = 2;
/// The room for one tournament's backups, in each place.
const MOST_BYTES: u64 = 100_000_000;
/// The latest tournaments are never swept, so a clock that is wrong cannot cost their backups.
const SPARED: usize = 5;

/// Keeps the recent backups, the first, and of the others the last for each round and occasion, as
/// far back as there is room. The one that was made `now` always stays.
pub(super) fn thin(folder: &BackupFolder, now: DateTime<Utc>) {
    let (backups, size) =
        (folder.backups(), |of: &Backup| of.path.metadata().map_or(0, |file| file.len()));
    let kinds: HashSet<_> = backups.iter().map(|backup| (backup.round, backup.occasion)).collect();
    let has_spares = backups.len() > RECENT && backups.len() > kinds.len();
    if !has_spares && backups.iter().map(size).sum::<u64>() <= MOST_BYTES {
        return;
    }
    // Each `chock` command closes the file, and those backups must not crowd out the others.
    let (mut seen, mut later, mut bytes, count) = (HashSet::new(), [0, 0], 0, backups.len());
    for (age, backup) in most_valuable_first(backups).iter().enumerate() {
        let later = &mut later[usize::from(backup.occasion == Occasion::Closed)];
        let is_wanted =
            seen.insert((backup.round, backup.occasion)) || *later < RECENT || age + 1 == count;
        *later += 1;
        if is_wanted {
            bytes += size(backup);
        }
        if age >= FEWEST && backup.at != now && !(is_wanted && bytes <= MOST_BYTES) {
            remove(backup);
        }
    }
}

/// The latest first, and last of all those whose history cannot be read.
fn most_valuable_first(backups: Vec<Backup>) -> Vec<Backup> {
    let place = |backup: Backup| -> Placed {
        let position = Position::of_file(&backup.path);
        (backup, position)
    };
    let mut placed = latest_first(backups.into_iter().map(place));
    placed.sort_by_key(|(_, position)| position.is_none());
    placed.into_iter().map(|(backup, _)| backup).collect()
}

/// Thins out the tournaments that are over, at most once a day. None loses its last backups, since
/// a file that seems to be gone may only have been moved.
pub(super) fn sweep(place: &Path, now: DateTime<Utc>) {
    let (marker, today) = (place.join("last-swept.txt"), now.date_naive().to_string());
    if fs::read_to_string(&marker).is_ok_and(|day| day == today)
        || fs::write(marker, today).is_err()
    {
        return;
    }
    let mut folders = BackupFolder::all_in(place);
    folders.sort_by_cached_key(|folder| std::cmp::Reverse(folder.last_used()));
    for folder in folders.iter().skip(SPARED) {
        if folder.last_used().is_some_and(|at| now - at > OVER) {
            most_valuable_first(folder.backups()).iter().skip(FEWEST).for_each(remove);
        }
    }
}

fn remove(backup: &Backup) {
    let _ = fs::remove_file(&backup.path);
}
