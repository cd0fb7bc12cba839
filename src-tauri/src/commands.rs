//! Passes the UI's commands and queries on to the `app` crate.

use app::{Answer, Command, Failure, Query};
use tauri::AppHandle;

use crate::desk::{lock, work};
use crate::protocol::{Done, Preferences, ShellState};

#[tauri::command]
pub(crate) async fn execute(app: AppHandle, command: Command) -> Result<Done, Failure> {
    work(app, |desk| desk.done(desk.shared.execute(command, desk.language()))).await
}

#[tauri::command]
pub(crate) async fn ask(app: AppHandle, query: Query) -> Result<Answer, Failure> {
    work(app, |desk| desk.worded(desk.shared.ask(query, desk.language()))).await
}

/// Opens the file named at launch first, so that the Start screen does not flash by.
#[tauri::command]
pub(crate) async fn shell_state(app: AppHandle) -> Result<ShellState, Failure> {
    work(app, |desk| {
        if let Some(file) = lock(&desk.launch_file).take() {
            desk.open(&file);
        }
        Ok(desk.state())
    })
    .await
}

#[tauri::command]
pub(crate) async fn set_preferences(
    app: AppHandle,
    preferences: Preferences,
) -> Result<(), Failure> {
    work(app, |desk| {
        desk.update(|status| status.memory.preferences = preferences);
        Ok(())
    })
    .await
}
