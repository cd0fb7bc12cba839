//! Backups and copies.

use std::path::{Path, PathBuf};

use app::backups;
use language::say;

use crate::dialogs::FileKind;
use crate::shell::{Error, Shell};

impl Shell {
    /// Gives the copy's path, or `None` if the user cancels.
    pub(crate) fn save_copy(&self) -> Result<Option<PathBuf>, Error> {
        let Some(path) = self.pick_copy(&say!(self, "file-save-copy"))? else { return Ok(None) };
        self.shared.with(|session| session.save_copy(&path))?;
        Ok(Some(path))
    }

    /// Like [`Self::save_copy`], and the copy becomes the open file.
    pub(crate) fn continue_in_copy(&self) -> Result<Option<PathBuf>, Error> {
        let Some(path) = self.pick_copy(&say!(self, "file-continue-in-copy"))? else {
            return Ok(None);
        };
        self.shared.change(|session| session.continue_in(&path))?;
        self.update(|status| status.trouble = None);
        Ok(Some(path))
    }

    fn pick_copy(&self, title: &str) -> Result<Option<PathBuf>, Error> {
        let name = self.shared.with(|session| Ok(session.tournament().settings.name.clone()))?;
        let name = say!(self, "file-copy-name", name = name);
        Ok(self.pick_target(title, FileKind::Tournament, &name))
    }

    /// Restores and opens `file`, and tells where the file that was replaced is kept.
    pub(crate) fn restore_backup(
        &self,
        backup: &Path,
        file: &Path,
    ) -> Result<Option<PathBuf>, Error> {
        // A damaged file is moved aside, which Windows refuses while it is open.
        let state = self.state();
        if state.file.as_deref() == Some(file) && state.trouble.is_some_and(|why| why.damaged) {
            self.shared.replace(None);
        }
        let kept = backups::restore(backup, file, self.language())?.replaced;
        self.open(file);
        Ok(kept)
    }

    /// Takes a file that was changed outside the program to be right as it is, and opens it.
    pub(crate) fn accept_file(&self, file: &Path) -> Result<(), Error> {
        backups::accept(file)?;
        self.open(file);
        Ok(())
    }

    pub(crate) fn delete_tournament(&self, for_good: bool) -> Result<backups::DeletionView, Error> {
        let (file, language) = (self.state().file.ok_or(app::Error::NothingOpen)?, self.language());
        if !for_good {
            return Ok(self.shared.read(|_| backups::delete(&file, false, language))?);
        }
        // Windows deletes no file that is open.
        self.replace_session(None);
        let done = backups::delete(&file, true, language).inspect_err(|_| self.open(&file))?;
        self.update_club(|status| status.memory.forget(&file));
        Ok(done)
    }

    pub(crate) fn choose_second_place(&self) -> Result<(), Error> {
        if let Some(folder) = self.pick_folder(&say!(self, "file-choose-folder")) {
            backups::set_second_place(Some(&folder))?;
        }
        Ok(())
    }
}
