//! Making, opening and closing tournaments.

use std::path::{Path, PathBuf};

use app::{Again, Failure, LastTime, Session};
use chrono::NaiveDate;
use language::say;
use tournament::{Settings, StagePlan, System};

use crate::dialogs::FileKind;
use crate::paths::{EXAMPLE, JUNIOR_EXAMPLE, data_file, free_path};
use crate::protocol::{NewTournament, RefusedFile, Signal};
use crate::shell::{Shell, Status};
use crate::viewer;
use crate::windows::signal;

impl Shell {
    /// Opens a file, or shows why not. What was open stays open after a refusal.
    pub(crate) fn open(&self, path: &Path) {
        match self.localised(Session::open(path)) {
            Ok(session) => self.replace_session(Some(session)),
            Err(failure) => {
                let path = path.to_string_lossy().into_owned().into();
                self.update(|status| status.refused = Some(RefusedFile { path, failure }));
            }
        }
    }

    /// Opens an example as it was left, making it the first time.
    fn open_example(
        &self,
        name: &str,
        create: impl FnOnce(&Path) -> Result<Session, app::Error>,
    ) -> Result<(), Failure> {
        let path = data_file(name);
        if !path.exists() {
            self.make_folder(path.parent().unwrap_or(&path))?;
            self.localised(create(&path))?;
        }
        self.open(&path);
        Ok(())
    }

    /// Makes a tournament under a name that is free in `folder`, and opens it.
    fn create(
        &self,
        folder: PathBuf,
        name: &str,
        create: impl FnOnce(PathBuf) -> Result<Session, app::Error>,
    ) -> Result<(), Failure> {
        self.make_folder(&folder)?;
        self.replace_session(Some(self.localised(create(free_path(&folder, name)))?));
        let before = Some(self.state().folder).filter(|old| *old != folder && old.exists());
        self.update(|Status { memory, .. }| {
            // The club goes on reading the folder that it had.
            memory.club_folders.retain(|known| *known != folder && Some(known) != before.as_ref());
            memory.club_folders.extend(before);
            memory.folder = Some(folder);
        });
        Ok(())
    }

    fn replace_session(&self, session: Option<Session>) {
        self.stop_phones_before(session.as_ref());
        self.close(self.shared.replace(session));
        self.update(|status| {
            status.openings += 1;
            status.projected = Default::default();
            (status.refused, status.trouble) = (None, None);
        });
    }

    /// Leaves a backup of the tournament that was open, and none of its viewed sheets.
    fn close(&self, session: Option<Session>) {
        let Some(mut session) = session else { return };
        for warning in session.back_up_changes(self.language()) {
            signal(&self.app, Signal::Warning(warning));
        }
        viewer::clear(&self.app);
    }

    pub(crate) fn make_folder(&self, folder: &Path) -> Result<(), Failure> {
        std::fs::create_dir_all(folder).map_err(|error| {
            let (path, cause) = (folder.display().to_string(), error.to_string());
            Failure::new(
                "no-folder",
                say!(self.language(), "shell-no-folder", path = path, cause = cause),
            )
        })
    }
}

pub(crate) fn create_tournament(shell: &Shell, form: NewTournament) -> Result<(), Failure> {
    let settings =
        shell.localised(Settings::new(&form.name).with(form.settings).map_err(Into::into))?;
    let system = if form.rotating { System::Rotating } else { System::Swiss };
    shell.create(form.folder, &form.name, |path| {
        Session::create(path, settings, vec![StagePlan::new(system)], None)
    })
}

pub(crate) fn create_again(shell: &Shell, again: Again, folder: PathBuf) -> Result<(), Failure> {
    shell.create(folder, &again.name, |path| Session::create_again(path, &again))
}

pub(crate) fn last_time(
    shell: &Shell,
    like: PathBuf,
    date: Option<NaiveDate>,
) -> Result<LastTime, Failure> {
    shell.localised(LastTime::read(&like, date, shell.language()))
}

pub(crate) fn choose_earlier(shell: &Shell) -> Result<Option<PathBuf>, Failure> {
    Ok(shell.pick_file(&say!(shell.language(), "again-choose"), FileKind::Tournament))
}

/// Opens `path`, or asks for a file.
pub(crate) fn open_tournament(shell: &Shell, path: Option<PathBuf>) -> Result<(), Failure> {
    if let Some(path) =
        path.or_else(|| shell.pick_file(&say!(shell.language(), "file-open"), FileKind::Tournament))
    {
        shell.open(&path);
    }
    Ok(())
}

pub(crate) fn open_example(shell: &Shell) -> Result<(), Failure> {
    shell.open_example(EXAMPLE, |path| Session::create_example(path))
}

pub(crate) fn open_junior_example(shell: &Shell) -> Result<(), Failure> {
    shell.open_example(JUNIOR_EXAMPLE, |path| Session::create_junior_example(path))
}

pub(crate) fn close_tournament(shell: &Shell) -> Result<(), Failure> {
    shell.replace_session(None);
    Ok(())
}

/// Moves the open file to the folder for new tournaments, and tells where it now is.
pub(crate) fn move_to_usual_folder(shell: &Shell) -> Result<PathBuf, Failure> {
    let state = shell.state();
    shell.make_folder(&state.folder)?;
    let path = shell.localised(shell.shared.change(|session| {
        let path = free_path(&state.folder, &session.tournament().settings.name);
        session.move_to(&path).map(|()| path)
    }))?;
    shell.update(|status| state.file.iter().for_each(|old| status.memory.forget(old)));
    Ok(path)
}

pub(crate) fn choose_folder(shell: &Shell) -> Result<Option<PathBuf>, Failure> {
    Ok(shell.pick_folder(&say!(shell.language(), "file-choose-folder")))
}

pub(crate) fn dismiss_refusal(shell: &Shell) -> Result<(), Failure> {
    shell.update(|status| status.refused = None);
    Ok(())
}

pub(crate) fn forget_recent(shell: &Shell, path: PathBuf) -> Result<(), Failure> {
    shell.update(|status| status.memory.forget(&path));
    Ok(())
}
