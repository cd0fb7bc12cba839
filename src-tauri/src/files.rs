//! Making, opening and closing tournaments.

use std::path::{Path, PathBuf};

use app::{Failure, Session};
use language::say;
use tournament::{Settings, StagePlan, System};

use crate::dialogs::FileKind;
use crate::paths::{as_unicode, data_file, free_path};
use crate::protocol::{NewTournament, RefusedFile, Signal};
use crate::shell::{Error, Shell, Status};
use crate::viewer;
use crate::windows::signal;

impl Shell {
    /// Opens a file, or shows why not. What was open stays open after a refusal.
    pub(crate) fn open(&self, path: &Path) {
        match Session::open(path) {
            Ok(session) => self.replace_session(Some(session)),
            Err(error) => {
                let (path, failure) = (as_unicode(path), error.failure(self.language()));
                self.update(|status| status.refused = Some(RefusedFile { path, failure }));
            }
        }
    }

    /// Opens `path`, or asks for a file.
    pub(crate) fn open_or_ask(&self, path: Option<PathBuf>) {
        let ask = || self.pick_file(&say!(self, "file-open"), FileKind::Tournament);
        if let Some(path) = path.or_else(ask) {
            self.open(&path);
        }
    }

    /// Opens an example as it was left, making it the first time.
    pub(crate) fn open_example(
        &self,
        name: &str,
        create: impl FnOnce(PathBuf) -> Result<Session, app::Error>,
    ) -> Result<(), Error> {
        let path = data_file(name);
        if !path.exists() {
            self.make_folder(path.parent().unwrap_or(&path))?;
            create(path.clone())?;
        }
        self.open(&path);
        Ok(())
    }

    pub(crate) fn create_tournament(&self, form: NewTournament) -> Result<(), Error> {
        let settings = Settings::new(&form.name).with(form.settings)?;
        let system = if form.rotating { System::Rotating } else { System::Swiss };
        self.create(form.folder, &form.name, |path| {
            Session::create(path, settings, vec![StagePlan::new(system)], None)
        })
    }

    /// Makes a tournament under a name that is free in `folder`, and opens it.
    pub(crate) fn create(
        &self,
        folder: PathBuf,
        name: &str,
        create: impl FnOnce(PathBuf) -> Result<Session, app::Error>,
    ) -> Result<(), Error> {
        self.make_folder(&folder)?;
        self.replace_session(Some(create(free_path(&folder, name))?));
        let before = Some(self.state().folder).filter(|old| *old != folder && old.exists());
        self.update(|Status { memory, .. }| {
            // The club goes on reading the folder that it had.
            memory.club_folders.retain(|known| *known != folder && Some(known) != before.as_ref());
            memory.club_folders.extend(before);
            memory.folder = Some(folder);
        });
        Ok(())
    }

    pub(crate) fn replace_session(&self, session: Option<Session>) {
        self.stop_phones_before(session.as_ref());
        self.close(self.shared.replace(session));
        self.update(|status| {
            status.openings += 1;
            status.projected = Default::default();
            (status.refused, status.trouble) = (None, None);
        });
    }

    /// Backs up the tournament that was open, and removes the sheets that were opened in a viewer.
    fn close(&self, session: Option<Session>) {
        let Some(mut session) = session else { return };
        for warning in session.back_up_changes(self.language()) {
            signal(&self.app, Signal::Warning(warning));
        }
        viewer::clear(&self.app);
    }

    pub(crate) fn make_folder(&self, folder: &Path) -> Result<(), Error> {
        std::fs::create_dir_all(folder).map_err(|error| {
            let (path, cause) = (folder.display().to_string(), error.to_string());
            let message = say!(self, "shell-no-folder", path = path, cause = cause);
            Error::Shell(Failure::new("no-folder", message))
        })
    }

    /// Moves the open file to the folder for new tournaments, and tells where it now is.
    pub(crate) fn move_to_usual_folder(&self) -> Result<PathBuf, Error> {
        let state = self.state();
        self.make_folder(&state.folder)?;
        let path = self.shared.change(|session| {
            let path = free_path(&state.folder, &session.tournament().settings.name);
            session.move_to(&path).map(|()| path)
        })?;
        self.update(|status| state.file.iter().for_each(|old| status.memory.forget(old)));
        Ok(path)
    }
}
