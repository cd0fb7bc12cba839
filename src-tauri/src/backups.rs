//! Backups and copies.

use std::path::PathBuf;

use app::Failure;
use app::backups::{self, BackupView, LossView};
use language::say;

use crate::dialogs::FileKind;
use crate::shell::Shell;

impl Shell {
    fn pick_copy(&self, title: &str) -> Result<Option<PathBuf>, Failure> {
        let name = self.shared.with(|session| Ok(session.tournament().settings.name.clone()));
        let name = say!(self.language(), "file-copy-name", name = self.localised(name)?);
        Ok(self.pick_target(title, FileKind::Tournament, &name))
    }
}

/// Gives the copy's path, or `None` if the user cancels.
pub(crate) fn save_copy(shell: &Shell) -> Result<Option<PathBuf>, Failure> {
    let Some(path) = shell.pick_copy(&say!(shell.language(), "file-save-copy"))? else {
        return Ok(None);
    };
    shell.localised(shell.shared.with(|session| session.save_copy(&path)))?;
    Ok(Some(path))
}

/// Like [`save_copy`], and the copy becomes the open file.
pub(crate) fn continue_in_copy(shell: &Shell) -> Result<Option<PathBuf>, Failure> {
    let Some(path) = shell.pick_copy(&say!(shell.language(), "file-continue-in-copy"))? else {
        return Ok(None);
    };
    shell.localised(shell.shared.change(|session| session.continue_in(&path)))?;
    shell.update(|status| status.trouble = None);
    Ok(Some(path))
}

pub(crate) fn list_backups(
    shell: &Shell,
    file: Option<PathBuf>,
) -> Result<Vec<BackupView>, Failure> {
    Ok(backups::list(file.as_deref(), shell.language()))
}

/// What [`restore_backup`] would give up, if anything.
pub(crate) fn restore_warning(
    shell: &Shell,
    backup: PathBuf,
    file: PathBuf,
) -> Result<Option<LossView>, Failure> {
    shell.localised(backups::warning(&backup, &file, shell.language()))
}

/// Restores and opens `file`, and tells where the file that was replaced is kept.
pub(crate) fn restore_backup(
    shell: &Shell,
    backup: PathBuf,
    file: PathBuf,
) -> Result<Option<PathBuf>, Failure> {
    // A damaged file is moved aside, which Windows refuses while it is open.
    let state = shell.state();
    if state.file.as_ref() == Some(&file) && state.trouble.is_some_and(|trouble| trouble.damaged) {
        shell.shared.replace(None);
    }
    let kept = shell.localised(backups::restore(&backup, &file, shell.language()))?.replaced;
    shell.open(&file);
    Ok(kept)
}

/// Takes a file that was changed outside the program to be right as it is, and opens it.
pub(crate) fn accept_file(shell: &Shell, file: PathBuf) -> Result<(), Failure> {
    shell.localised(backups::accept(&file))?;
    shell.open(&file);
    Ok(())
}

/// The folder that gets every backup, and the second place if there is one.
pub(crate) fn backup_places(_: &Shell) -> Result<(PathBuf, Option<PathBuf>), Failure> {
    Ok((backups::folder(), backups::second_place()))
}

pub(crate) fn choose_second_place(shell: &Shell) -> Result<(), Failure> {
    match shell.pick_folder(&say!(shell.language(), "file-choose-folder")) {
        Some(folder) => shell.localised(backups::set_second_place(Some(&folder))),
        None => Ok(()),
    }
}

pub(crate) fn drop_second_place(shell: &Shell) -> Result<(), Failure> {
    shell.localised(backups::set_second_place(None))
}
