//! Choosing a sign-up list to import.

use std::path::PathBuf;

use app::Failure;
use tauri::AppHandle;

use crate::desk::work;
use crate::dialogs::Kind;

/// GTK's filters mind letter case, and old programs write extensions in capitals.
const LIST: Kind = (
    "import-dialog-lists",
    &["csv", "tsv", "tab", "txt", "xlsx", "xlsm", "xls", "ods", "CSV", "TXT", "XLSX"],
);

#[tauri::command]
pub(crate) async fn choose_list(app: AppHandle) -> Result<Option<PathBuf>, Failure> {
    work(app, |desk| Ok(desk.pick_file("import-dialog-title", LIST))).await
}
