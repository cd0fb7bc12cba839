//! The club's people, series and winners: which files they are read from, and what is done with them.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use app::Session;
use app::club::{
    self, Club, ClubChange, ClubChoice, ClubError, ClubOutcome, ClubPaper, ClubTable, ClubView,
    Correction, DifferentPeople, Notes, SeriesChoice,
};
use app::erase::{self, Desk, ErasureView, Whom};
use app::paper::ExportFormat;
use language::say;
use views::club::{Audience, KnownPerson, PersonView, SeriesView};

use crate::dialogs::FileKind;
use crate::paths::{EXAMPLE_EVENINGS, as_unicode, data_file, is_example};
use crate::protocol::{ClubState, Delivery, RecentFile, Signal};
use crate::shell::{Error, Shell, Status, lock};
use crate::viewer;
use crate::windows::signal;

impl Shell {
    /// Nothing else is locked while the files are read.
    fn read_club(&self) -> Result<Club, Error> {
        let (mut reader, paths) = (lock(&self.club_reader), self.club_paths()?);
        Ok(reader.read(&paths, self.shared.read(|open| open.map(Session::as_event))))
    }

    fn shows_example(&self) -> bool {
        self.state().file.is_some_and(|file| is_example(&file))
    }

    /// The example has a club of its own.
    fn club_paths(&self) -> Result<Vec<PathBuf>, Error> {
        if self.shows_example() {
            let folder = data_file(EXAMPLE_EVENINGS);
            self.make_folder(&folder)?;
            club::create_example_evenings(&folder)?;
            return Ok(vec![folder]);
        }
        let (usual, memory) = (self.state().folder, self.status().memory);
        // The usual folder is made along with the first tournament, and a deleted file is forgotten.
        let usual = Some(usual).filter(|folder| memory.folder.is_some() || folder.exists());
        let recent = memory.recent.into_iter().map(|file| file.path);
        let recent =
            recent.filter(|file| file.exists() || !file.parent().is_some_and(Path::exists));
        let mut paths: Vec<_> = usual.into_iter().chain(memory.club_folders).collect();
        let elsewhere: Vec<_> =
            recent.filter(|file| !paths.iter().any(|own| file.parent() == Some(own))).collect();
        paths.extend(elsewhere);
        paths.retain(|path| !is_example(path));
        if let Some(folder) = paths.iter().find(|path| path.is_dir()) {
            let note = |names| {
                let people = DifferentPeople { file: Notes::file_in(folder), names };
                ClubChange::TellApart { people, apart: true }.apply(&self.shared, self.language())
            };
            if !memory.told_apart.is_empty()
                && memory.told_apart.into_iter().all(|own| note(own).is_ok())
            {
                self.update(|status| status.memory.told_apart.clear());
            }
        }
        Ok(paths)
    }

    /// A choice with no name is for the open tournament's own series, if it has one.
    fn or_own_series(&self, choice: SeriesChoice) -> SeriesChoice {
        let own = self.shared.with(|session| Ok(session.tournament().settings.series.clone()));
        SeriesChoice { name: choice.name.or(own.ok().filter(|name| !name.is_empty())), ..choice }
    }

    /// Changes the status, and has the windows read the club again.
    pub(crate) fn update_club(&self, change: impl FnOnce(&mut Status)) {
        self.update(change);
        signal(&self.app, Signal::Club(()));
    }

    pub(crate) fn club_state(&self, choice: ClubChoice) -> Result<ClubState, Error> {
        let (club, series) = (self.read_club()?, self.or_own_series(choice.series));
        Ok(ClubState {
            view: ClubView::of(&club, &ClubChoice { series, ..choice }, self.language())?,
            notes: Notes::file_in(&club.home.unwrap_or_else(|| self.state().folder)),
            folders: self.status().memory.club_folders,
            example: self.shows_example(),
        })
    }

    pub(crate) fn earlier_tournaments(&self) -> Result<Vec<RecentFile>, Error> {
        let club = self.read_club()?;
        let files = club.latest().into_iter().map(|event| RecentFile {
            path: event.file.clone().into(),
            name: event.settings.name.clone(),
            date: event.settings.date,
        });
        Ok(files.collect())
    }

    pub(crate) fn club_person(&self, person: &str) -> Result<PersonView, Error> {
        let view = PersonView::of(&self.read_club()?.people, person, self.language());
        Ok(view.ok_or(ClubError::PersonGone)?)
    }

    /// Tells the open tournament of the people in every other event.
    pub(crate) fn read_club_people(&self) -> Result<(), Error> {
        let (club, open) = (self.read_club()?, self.state().file.unwrap_or_default());
        let known = KnownPerson::all(&club.without(&open).people);
        Ok(self.shared.change(|session| {
            session.club = known.into();
            Ok(())
        })?)
    }

    /// Asks for a folder, and adds it to those that the club is read from.
    pub(crate) fn add_club_folder(&self) {
        let Some(folder) = self.pick_folder(&say!(self, "club-choose-folder")) else { return };
        let folder = as_unicode(&folder);
        self.update_club(|status| {
            status.memory.club_folders.retain(|known| *known != folder);
            status.memory.club_folders.push(folder);
        });
    }

    pub(crate) fn change_club(&self, change: ClubChange) -> Result<ClubOutcome, Error> {
        if let ClubChange::Winners { file, .. } = &change {
            self.make_folder(file.parent().unwrap_or(file))?;
        }
        // On Unix, reading a file would release this process's lock on it in the middle of a write.
        let _no_reading = lock(&self.club_reader);
        let outcome = change.apply(&self.shared, self.language());
        signal(&self.app, Signal::Club(()));
        Ok(outcome?)
    }

    pub(crate) fn club_joining(&self, from: &str, to: &str) -> Result<ClubChange, Error> {
        let people = self.read_club()?.people;
        let find = |key| people.all.iter().find(|own| own.key == key).ok_or(ClubError::PersonGone);
        Ok(ClubChange::Join {
            correction: Correction::joining(&people, find(from)?, find(to)?)?,
            undo: false,
        })
    }

    pub(crate) fn erase_name(&self, whom: &Whom, for_good: bool) -> Result<ErasureView, Error> {
        let shown = AtomicUsize::new(0);
        let progress = |done: usize, total: usize| {
            let percent = 100 * done / total.max(1);
            if shown.swap(percent, Ordering::Relaxed) != percent {
                signal(&self.app, Signal::Progress(percent));
            }
        };
        let mut reader = lock(&self.club_reader);
        let mut paths = self.club_paths()?;
        paths.extend(self.state().file);
        let view = erase::erase(
            whom,
            &paths,
            for_good,
            &Desk::new(&self.shared, &progress),
            self.language(),
        )?;
        if for_good {
            *reader = Default::default();
            drop(reader);
            viewer::clear(&self.app);
            // With no tournament open there is nothing to bring up to date.
            let _ = (self.shared.refresh(), self.read_club_people());
            self.update_club(|status| {
                status.memory.recent.retain(|own| !own.name.contains(&whom.name))
            });
        }
        Ok(view)
    }

    /// With no format it is for a PDF.
    pub(crate) fn club_paper(
        &self,
        table: &ClubTable,
        format: Option<ExportFormat>,
        whole_names: bool,
    ) -> Result<ClubPaper, Error> {
        Ok(ClubPaper::of(
            &self.read_club()?,
            table,
            format,
            whole_names,
            &self.shared,
            self.language(),
        )?)
    }

    /// With no format the file is a PDF. Gives `None` if the user cancels.
    pub(crate) fn save_club_table(
        &self,
        table: &ClubTable,
        format: Option<ExportFormat>,
        whole_names: bool,
    ) -> Result<Option<Delivery>, Error> {
        let paper = self.club_paper(table, format, whole_names)?;
        let kind = format.map_or(FileKind::Pdf, FileKind::from);
        let Some(path) = self.pick_output(kind, paper.title()) else { return Ok(None) };
        let summary = say!(self, "paper-saved", path = path.display().to_string());
        Ok(Some(Delivery { summary, warnings: paper.save(&path)? }))
    }

    /// Tonight's points wait for the prize-giving, since they would give the places away.
    pub(crate) fn projected_series(&self) -> Result<SeriesView, Error> {
        let mut club = self.read_club()?;
        let held_back = self.shared.read(|open| {
            let prizes = open?.tournament().prize_giving()?;
            (!prizes.is_over()).then_some(open?.path().to_owned())
        });
        let choice = club.nearest(&self.or_own_series(self.status().projected));
        if let Some(file) = held_back {
            club = club.awaiting(&file);
        }
        Ok(club.table(&choice, Audience::Public, self.language())?)
    }
}
