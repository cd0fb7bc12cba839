//! Opens a sheet in the system's PDF viewer, where it cannot go straight to a printer.

use std::path::{Path, PathBuf};

use app::paper::Document;
use tauri::{AppHandle, Manager};

use crate::paths::file_name;

fn cache(app: &AppHandle) -> Option<PathBuf> {
    Some(app.path().app_cache_dir().ok()?.join("sheets"))
}

/// `None` if no viewer took the sheet.
pub(crate) fn show(app: &AppHandle, document: &Document) -> Option<()> {
    let cache = cache(app)?;
    std::fs::create_dir_all(&cache).ok()?;
    // A folder for each, since a viewer on Windows locks the file that it shows.
    let folder = tempfile::tempdir_in(cache).ok()?.keep();
    let file = folder.join(format!("{}.pdf", file_name(document.title())));
    std::fs::write(&file, document.pdf()).ok()?;
    launch(&file).ok()
}

/// `xdg-open` takes a while to find that there is no viewer, and may stay as long as one is open.
#[cfg(unix)]
fn launch(file: &Path) -> std::io::Result<()> {
    const LAUNCHER_TIMEOUT: std::time::Duration = std::time::Duration::from_secs(3);
    open::that_detached_with_timeout(file, LAUNCHER_TIMEOUT)
}

#[cfg(not(unix))]
fn launch(file: &Path) -> std::io::Result<()> {
    open::that_detached(file)
}

/// Removes the sheets, which hold whole names and who has paid. One that a viewer has locked stays
/// until the next time.
pub(crate) fn clear(app: &AppHandle) {
    for entry in cache(app).iter().flat_map(std::fs::read_dir).flatten().flatten() {
        std::fs::remove_dir_all(entry.path()).ok();
    }
}
