//! Backups and copies.

use std::path::PathBuf;

use app::Failure;
use app::backups::{self, BackupView};
use language::say;
use tauri::AppHandle;

use crate::desk::{Desk, work};
use crate::dialogs::TOURNAMENT;

impl Desk {
    fn pick_copy(&self, title: &str) -> Result<Option<PathBuf>, Failure> {
        let name = self.shared.with(|session| Ok(session.tournament().settings.name.clone()));
        let name = say!(self.language(), "file-copy-name", name = self.worded(name)?);
        Ok(self.pick_target(title, TOURNAMENT, &name))
    }
}

/// Gives the copy's path, or `None` if the user thought better of it.
#[tauri::command]
pub(crate) async fn save_copy(app: AppHandle) -> Result<Option<PathBuf>, Failure> {
    work(app, |desk| {
        let Some(path) = desk.pick_copy("file-save-copy")? else { return Ok(None) };
        desk.worded(desk.shared.with(|session| session.save_copy(&path)))?;
        Ok(Some(path))
    })
    .await
}

/// Like [`save_copy`], and the copy becomes the open file.
#[tauri::command]
pub(crate) async fn continue_in_copy(app: AppHandle) -> Result<Option<PathBuf>, Failure> {
    work(app, |desk| {
        let Some(path) = desk.pick_copy("file-continue-in-copy")? else { return Ok(None) };
        desk.worded(desk.shared.change(|session| session.continue_in(&path)))?;
        desk.update(|status| status.trouble = None);
        Ok(Some(path))
    })
    .await
}

#[tauri::command]
pub(crate) async fn list_backups(
    app: AppHandle,
    file: Option<PathBuf>,
) -> Result<Vec<BackupView>, Failure> {
    work(app, move |desk| Ok(backups::list(file.as_deref(), desk.language()))).await
}

/// Restores and opens `file`, and tells where the file that was replaced is kept.
#[tauri::command]
pub(crate) async fn restore_backup(
    app: AppHandle,
    backup: PathBuf,
    file: PathBuf,
) -> Result<Option<PathBuf>, Failure> {
    work(app, move |desk| {
        // A damaged file is moved aside, which Windows refuses while it is open.
        let state = desk.state();
        if state.file.as_ref() == Some(&file)
            && state.trouble.is_some_and(|trouble| trouble.damaged)
        {
            desk.shared.replace(None);
        }
        let kept = desk.worded(backups::restore(&backup, &file))?;
        desk.open(&file);
        Ok(kept)
    })
    .await
}

/// The folder that gets every backup, and the second place if there is one.
#[tauri::command(async)]
pub(crate) fn backup_places() -> (PathBuf, Option<PathBuf>) {
    (backups::folder(), backups::second_place())
}

#[tauri::command]
pub(crate) async fn choose_second_place(app: AppHandle) -> Result<(), Failure> {
    work(app, |desk| match desk.pick_folder("file-choose-folder") {
        Some(folder) => desk.worded(backups::set_second_place(Some(&folder))),
        None => Ok(()),
    })
    .await
}

#[tauri::command]
pub(crate) async fn drop_second_place(app: AppHandle) -> Result<(), Failure> {
    work(app, |desk| desk.worded(backups::set_second_place(None))).await
}
