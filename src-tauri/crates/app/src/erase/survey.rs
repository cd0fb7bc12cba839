//! Reads the files, notes and backups that may hold a name. It changes none of them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ::club::{Notes, canonical, files_at};
use itertools::Itertools;
use language::{Language, say};
use store::Backups;
use tournament::season::{EventRecord, NameMask};
use tournament::{Category, Name, Person, PersonId};

use super::desk::{Desk, Obstacle};
use super::history;
use super::job::{Job, Seat};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    File,
    PutAside,
    Notes,
    /// With the file that it is a backup of.
    Backup(PathBuf),
}

/// A tournament as one file or backup has it, or an event in the club's notes.
pub(super) struct Found {
    pub path: PathBuf,
    pub kind: Kind,
    pub id: String,
    /// The id and the date. A file that is copied to start the next evening keeps its id.
    pub event: String,
    pub record: Arc<EventRecord>,
    pub renames: Vec<[String; 2]>,
    /// The name's letters are somewhere in it.
    pub is_mentioned: bool,
}

impl Found {
    /// The seats of those who have the name.
    pub(super) fn seats<'a>(&'a self, mask: &'a NameMask) -> impl Iterator<Item = Seat> + 'a {
        let own = self.record.appearances.iter().filter(|own| mask.is_name(&own.player.name));
        own.map(|own| (self.event.clone(), own.player.id))
    }
}

pub(super) struct Survey {
    /// The tournaments that have the name anywhere: the files first, and the backups from the latest.
    pub found: Vec<Found>,
    /// The backups that have the name's letters and do not open, each with its tournament's id.
    pub damaged: Vec<(String, PathBuf)>,
    pub obstacles: Vec<(PathBuf, Obstacle)>,
    /// The folders that the files are in, each with whether it was asked for itself.
    pub folders: Vec<(PathBuf, bool)>,
    /// Everyone in the files, whether or not those have the name.
    pub names: BTreeSet<String>,
    /// The latest definition of each category in each series.
    pub categories: HashMap<String, Vec<Category>>,
    /// The canonical paths of all the files that were asked for.
    pub files: HashSet<PathBuf>,
    /// The highest number that a label has.
    pub last_label: u32,
}

fn label_number(name: &Name) -> Option<u32> {
    let number = name.rsplit_once(' ')?.1.parse().ok()?;
    Language::ALL
        .iter()
        .any(|own| say!(*own, "erased-label", number = number) == **name)
        .then_some(number)
}

fn read(path: &Path, kind: Kind, mask: &NameMask) -> Result<Option<Found>, store::Error> {
    let is_mentioned = store::mentions(path, mask)? > 0;
    let (id, tournament, lines) = match store::inspect(path) {
        Err(_) if !is_mentioned => return Ok(None),
        read => read?,
    };
    let people: Vec<PersonId> = tournament.people.iter().map(|own| own.id).collect();
    Ok(Some(Found {
        event: format!("{id} {}", tournament.settings.date.unwrap_or_default()),
        record: EventRecord::of_people(&tournament, path.display().to_string(), &people).into(),
        renames: lines.iter().flat_map(|line| history::renames(&line.note)).collect(),
        path: path.to_owned(),
        kind,
        id,
        is_mentioned,
    }))
}

impl Survey {
    /// The seats whose one-word name has since been filled out, as "Elsa" to "Elsa Lind". They are
    /// that other person's, whatever the backups call them.
    pub(super) fn renamed(&self, mask: &NameMask, name: &str) -> BTreeSet<Seat> {
        let files = self.found.iter().filter(|own| own.kind == Kind::File);
        let people =
            files.flat_map(|own| own.record.appearances.iter().map(move |one| (own, &one.player)));
        let (same, others): (Vec<_>, Vec<_>) = people.partition(|(_, own)| mask.is_name(&own.name));
        let was_called = |(file, person): &(&Found, &Person)| {
            !mask.is_whole_name()
                && NameMask::is_like(name, &person.name)
                && file
                    .renames
                    .iter()
                    .any(|[from, to]| mask.is_name(from) && person.name.matches(to))
        };
        let seat = |(file, person): (&Found, &Person)| (file.event.clone(), person.id);
        &others.into_iter().filter(was_called).map(seat).collect()
            - &BTreeSet::from_iter(same.into_iter().map(seat))
    }

    /// `jobs` are the unfinished erasures of this name, whose tournaments are read in any case.
    pub(super) fn of(paths: &[PathBuf], mask: &NameMask, jobs: &[Job], desk: &Desk) -> Self {
        let (backups, mut obstacles, mut files) = (Backups::of_user(), Vec::new(), Vec::new());
        for path in paths {
            match files_at(path) {
                Ok(own) if path.is_dir() => files.extend(own),
                Ok(own) => files.extend(own.into_iter().chain(store::put_aside_from(path))),
                Err(_) if !path.exists() => obstacles.push((path.clone(), Obstacle::Gone)),
                Err(error) => obstacles
                    .push((path.clone(), Obstacle::Unavailable { cause: error.to_string() })),
            }
        }
        obstacles.extend(
            backups.second_place().filter(|own| !own.is_dir()).map(|own| (own, Obstacle::Gone)),
        );
        let (mut seen, mut stored) = (HashSet::new(), backups.unchecked());
        // A backup that has been opened to look at is among the recent files, and is still a backup.
        let places: HashSet<_> = stored
            .iter()
            .filter_map(|(_, own)| own.path.parent())
            .unique()
            .map(canonical)
            .collect();
        files.retain(|file| canonical(file).parent().is_none_or(|folder| !places.contains(folder)));
        files.retain(|file| seen.insert(canonical(file)));
        // The examples are in the data folder, and their people are invented.
        let is_example =
            |file: &Path| file.starts_with(backups.data("")) && !seen.contains(&canonical(file));
        stored.retain(|(_, backup)| !is_example(&backup.original));
        stored.sort_by_key(|(_, backup)| std::cmp::Reverse(backup.at));
        desk.expect_steps(files.len() + 2 * stored.len());

        let mut found = Vec::new();
        let kind =
            |file: &Path| if store::is_put_aside(file) { Kind::PutAside } else { Kind::File };
        let read_file = |file: &PathBuf| desk.alone_with(file, || read(file, kind(file), mask));
        for (file, outcome) in files.iter().zip(desk.each(&files, read_file)) {
            match outcome {
                Ok(own) => found.extend(own),
                Err(error) => obstacles.push((file.clone(), error.into())),
            }
        }
        let asked = paths.iter().filter(|path| path.is_dir()).map(|path| (path.clone(), true));
        let beside =
            files.iter().filter_map(|file| Some((canonical(file).parent()?.to_owned(), false)));
        let folders = asked.chain(beside).unique_by(|own| canonical(&own.0)).collect_vec();
        let mut categories = HashMap::<_, Vec<Category>>::new();
        for own in found.iter().map(|own| &own.record).sorted_by_key(|own| own.settings.date).rev()
        {
            let known = categories.entry(Name::key(&own.settings.series)).or_default();
            let new = own
                .categories
                .iter()
                .filter(|new| known.iter().all(|own| !own.is_called(&new.name)));
            known.extend(new.cloned().collect_vec());
        }
        categories.remove("");
        for file in folders.iter().map(|(folder, _)| Notes::file_in(folder)) {
            let earlier = Notes::read(&file).ok().and_then(|notes| {
                EventRecord::of_earlier(&notes.earlier_winners, &file.display().to_string()).ok()
            });
            let is_mentioned = store::mentions(&file, mask).is_ok_and(|count| count > 0);
            obstacles.extend(
                (earlier.is_none() && is_mentioned).then(|| (file.clone(), Obstacle::Damaged)),
            );
            found.extend(earlier.into_iter().flatten().map(|record| {
                let event = format!(
                    "{:x} {}",
                    super::job::fingerprint(&record.settings.name),
                    record.year.unwrap_or_default()
                );
                let (path, kind, id, renames) =
                    (file.clone(), Kind::Notes, event.clone(), Vec::new());
                Found { path, kind, id, event, record: record.into(), renames, is_mentioned: false }
            }));
        }
        let people = found.iter().flat_map(|own| &own.record.appearances);
        let names = people.clone().map(|own| own.player.name.to_string()).collect();
        let last_label = people.filter_map(|own| label_number(&own.player.name)).max().unwrap_or(0);

        let has_name = |own: &&Found| own.is_mentioned || own.seats(mask).next().is_some();
        let mut ids: BTreeSet<_> =
            found.iter().filter(has_name).map(|own| own.id.clone()).collect();
        let begun = jobs.iter().flat_map(|job| &job.seats);
        ids.extend(begun.filter_map(|(event, _)| Some(event.split_once(' ')?.0.to_owned())));
        let mentions =
            desk.each(&stored, |(_, backup)| store::mentions(&backup.path, mask) != Ok(0));
        ids.extend(stored.iter().zip(mentions).filter(|own| own.1).map(|((id, _), _)| id.clone()));
        found.retain(|own| ids.contains(&own.id));

        let mut damaged = Vec::new();
        let read_backup = |(id, backup): &(String, store::Backup)| match ids.contains(id) {
            true => read(&backup.path, Kind::Backup(backup.original.clone()), mask),
            false => Ok(None),
        };
        for ((id, backup), outcome) in stored.iter().zip(desk.each(&stored, read_backup)) {
            match outcome.map_err(Obstacle::from) {
                Ok(own) => found.extend(own),
                Err(Obstacle::Damaged) => damaged.push((id.clone(), backup.path.clone())),
                // Another program has thinned the backups out meanwhile.
                Err(Obstacle::Gone) => {}
                Err(obstacle) => obstacles.push((backup.path.clone(), obstacle)),
            }
        }
        found.sort_by_key(|own| (matches!(own.kind, Kind::Backup(_)), own.kind == Kind::PutAside));
        Self { found, damaged, obstacles, folders, names, categories, files: seen, last_label }
    }
}
