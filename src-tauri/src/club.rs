//! The club's people, series and winners: which files they are read from, and what is done with them.

use std::path::{Path, PathBuf};

use app::Session;
use app::club::{self, Club, ClubError, ClubPaper, ClubTable, ClubView, Correction, SeriesChoice};
use app::paper::{Document, ExportFormat};
use language::say;
use views::club::{Audience, KnownPerson, PersonView, SeriesView};

use crate::dialogs::FileKind;
use crate::paths::{EXAMPLE_EVENINGS, as_unicode, data_file, is_example};
use crate::protocol::{ClubState, Delivery, Signal};
use crate::shell::{Error, Shell, Status, lock};
use crate::windows::signal;

impl Shell {
    /// The example has a club of its own. Nothing else is locked while the files are read.
    fn read_club(&self) -> Result<Club, Error> {
        let mut reader = lock(&self.club_reader);
        let paths = if self.shows_example() {
            let folder = data_file(EXAMPLE_EVENINGS);
            self.make_folder(&folder)?;
            club::create_example_evenings(&folder)?;
            vec![folder]
        } else {
            self.club_paths()
        };
        Ok(reader.read(&paths, self.shared.read(|open| open.map(Session::as_event))))
    }

    fn shows_example(&self) -> bool {
        self.state().file.is_some_and(|file| is_example(&file))
    }

    fn club_paths(&self) -> Vec<PathBuf> {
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
        paths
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

    pub(crate) fn club_state(&self, choice: SeriesChoice) -> Result<ClubState, Error> {
        let mut view =
            ClubView::of(&self.read_club()?, &self.or_own_series(choice), self.language());
        let memory = self.status().memory;
        view.near_misses.retain(|miss| !memory.told_apart.contains(&miss.corrections[0].names()));
        Ok(ClubState { view, folders: memory.club_folders, example: self.shows_example() })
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

    /// Makes the correction, or with `undo`, takes it back.
    pub(crate) fn correct_spelling(
        &self,
        correction: &Correction,
        undo: bool,
    ) -> Result<(), Error> {
        // On Unix, reading a file would release this process's lock on it in the middle of a write.
        let _no_reading = lock(&self.club_reader);
        let corrected = match undo {
            false => club::correct(correction, &self.shared, self.language()),
            true => club::take_back(correction, &self.shared),
        };
        signal(&self.app, Signal::Club(()));
        Ok(corrected?)
    }

    /// Stops asking whether the correction's two names are one person's, or with `undo`, asks again.
    pub(crate) fn tell_apart(&self, correction: &Correction, undo: bool) {
        let names = correction.names();
        self.update_club(|status| {
            status.memory.told_apart.retain(|known| *known != names);
            status.memory.told_apart.extend((!undo).then_some(names));
        });
    }

    pub(crate) fn lay_out_club_table(&self, table: &ClubTable) -> Result<Document, Error> {
        let club = self.read_club()?;
        Ok(ClubPaper::of(&club, table, None, true, &self.shared, self.language())?.lay_out())
    }

    /// With no format the file is a PDF. Gives `None` if the user cancels.
    pub(crate) fn save_club_table(
        &self,
        table: &ClubTable,
        format: Option<ExportFormat>,
        whole_names: bool,
    ) -> Result<Option<Delivery>, Error> {
        let (club, language) = (self.read_club()?, self.language());
        let paper = ClubPaper::of(&club, table, format, whole_names, &self.shared, language)?;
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
