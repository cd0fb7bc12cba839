//! The club's people, series and winners: which files they are read from, and what is done with them.

use std::path::{Path, PathBuf};

use app::Failure;
use app::club::{self, Club, ClubError, ClubPaper, ClubTable, ClubView, Correction, SeriesChoice};
use app::paper::{ExportFormat, Preview};
use language::say;
use views::club::{Audience, KnownPerson, PersonView, SeriesView};

use crate::dialogs::FileKind;
use crate::paths::{EXAMPLE_EVENINGS, data_file, is_example};
use crate::protocol::{ClubState, Delivery, Signal};
use crate::shell::{Shell, lock};
use crate::windows::signal;

impl Shell {
    /// The example has a club of its own. Nothing else is locked while the files are read.
    fn read_club(&self) -> Result<Club, Failure> {
        let mut reader = lock(&self.club_reader);
        let paths = if self.shows_example() {
            let folder = data_file(EXAMPLE_EVENINGS);
            self.make_folder(&folder)?;
            self.localised(club::create_example_evenings(&folder))?;
            vec![folder]
        } else {
            self.club_paths()
        };
        Ok(reader.read(&paths, self.shared.with(|session| Ok(session.as_event())).ok()))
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
    fn completed(&self, choice: SeriesChoice) -> SeriesChoice {
        let own = self.shared.with(|session| Ok(session.tournament().settings.series.clone()));
        SeriesChoice { name: choice.name.or(own.ok().filter(|name| !name.is_empty())), ..choice }
    }

    fn club_paper(
        &self,
        table: &ClubTable,
        format: Option<ExportFormat>,
        whole_names: bool,
    ) -> Result<ClubPaper, Failure> {
        self.localised(ClubPaper::of(
            &self.read_club()?,
            table,
            format,
            whole_names,
            &self.shared,
            self.language(),
        ))
    }

    fn club_changed<T>(&self, outcome: T) -> T {
        signal(&self.app, Signal::Club(()));
        outcome
    }
}

pub(crate) fn club_state(shell: &Shell, choice: SeriesChoice) -> Result<ClubState, Failure> {
    let mut view = ClubView::of(&shell.read_club()?, &shell.completed(choice), shell.language());
    let memory = shell.status().memory;
    view.near_misses.retain(|miss| !memory.told_apart.contains(&miss.corrections[0].names()));
    Ok(ClubState { view, folders: memory.club_folders, example: shell.shows_example() })
}

pub(crate) fn club_person(shell: &Shell, person: String) -> Result<PersonView, Failure> {
    let view = PersonView::of(&shell.read_club()?.people, &person, shell.language());
    shell.localised(view.ok_or(ClubError::PersonGone.into()))
}

/// Those of every event but the open one.
pub(crate) fn known_people(shell: &Shell) -> Result<Vec<KnownPerson>, Failure> {
    let (club, open) = (shell.read_club()?, shell.state().file.unwrap_or_default());
    Ok(KnownPerson::all(&club.without(&open).people))
}

/// Asks for the folder.
pub(crate) fn add_club_folder(shell: &Shell) -> Result<(), Failure> {
    let Some(folder) = shell.pick_folder(&say!(shell.language(), "club-choose-folder")) else {
        return Ok(());
    };
    // JSON, and so the memory, can only hold a path that is Unicode.
    let folder = PathBuf::from(folder.to_string_lossy().into_owned());
    shell.update(|status| {
        status.memory.club_folders.retain(|known| *known != folder);
        status.memory.club_folders.push(folder);
    });
    shell.club_changed(Ok(()))
}

pub(crate) fn remove_club_folder(shell: &Shell, folder: PathBuf) -> Result<(), Failure> {
    shell.update(|status| status.memory.club_folders.retain(|known| *known != folder));
    shell.club_changed(Ok(()))
}

/// Makes the correction, or with `undo`, takes it back.
pub(crate) fn correct_spelling(
    shell: &Shell,
    correction: Correction,
    undo: bool,
) -> Result<(), Failure> {
    // On Unix, reading a file would let go of the lock of one who is writing it.
    let _no_reading = lock(&shell.club_reader);
    shell.club_changed(shell.localised(match undo {
        false => club::correct(&correction, &shell.shared, shell.language()),
        true => club::take_back(&correction, &shell.shared),
    }))
}

/// Stops asking whether the correction's two names are one person's, or with `undo`, asks again.
pub(crate) fn tell_apart(shell: &Shell, correction: Correction, undo: bool) -> Result<(), Failure> {
    let names = correction.names();
    shell.update(|status| {
        status.memory.told_apart.retain(|known| *known != names);
        status.memory.told_apart.extend((!undo).then_some(names));
    });
    shell.club_changed(Ok(()))
}

pub(crate) fn preview_club_table(
    shell: &Shell,
    table: ClubTable,
    first: usize,
    count: usize,
) -> Result<Preview, Failure> {
    Ok(Preview::of(
        &shell.club_paper(&table, None, true)?.lay_out(),
        first,
        count,
        shell.language(),
    ))
}

pub(crate) fn print_club_table(
    shell: &Shell,
    table: ClubTable,
    printer: Option<String>,
) -> Result<Delivery, Failure> {
    shell.print(shell.club_paper(&table, None, true)?.lay_out(), printer.as_deref())
}

/// With no format it is a PDF. `None` if the user cancels.
pub(crate) fn save_club_table(
    shell: &Shell,
    table: ClubTable,
    format: Option<ExportFormat>,
    whole_names: bool,
) -> Result<Option<Delivery>, Failure> {
    let paper = shell.club_paper(&table, format, whole_names)?;
    let kind = format.map_or(FileKind::Pdf, FileKind::from);
    let Some(path) = shell.pick_output(kind, paper.title()) else { return Ok(None) };
    let warnings = shell.localised(paper.save(&path))?;
    let summary = say!(shell.language(), "paper-saved", path = path.display().to_string());
    Ok(Some(Delivery { summary, warnings }))
}

pub(crate) fn project_series(shell: &Shell, choice: SeriesChoice) -> Result<(), Failure> {
    shell.update(|status| status.projected = choice);
    shell.club_changed(Ok(()))
}

/// Tonight's points wait for the prize-giving, since they would give the places away.
pub(crate) fn projected_series(shell: &Shell) -> Result<SeriesView, Failure> {
    let mut club = shell.read_club()?;
    let held_back = shell.shared.with(|session| {
        let waits = session.tournament().prize_giving().is_some_and(|prizes| !prizes.is_over());
        Ok(waits.then(|| session.path().to_owned()))
    });
    let choice = club.nearest(&shell.completed(shell.status().projected));
    if let Ok(Some(file)) = held_back {
        club = club.awaiting(&file);
    }
    shell.localised(club.table(&choice, Audience::Public, shell.language()).map_err(Into::into))
}
