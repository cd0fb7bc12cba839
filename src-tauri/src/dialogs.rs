//! The system's file dialogs. They block, so call them from [`crate::shell::work`].

use std::path::{Path, PathBuf};

use app::paper::ExportFormat;
use language::say;
use serde::Serialize;
use tauri::{Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};

use crate::paths::{EXTENSION, file_name, has_extension};
use crate::shell::Shell;
use crate::windows::MAIN_WINDOW;

/// What a dialog filters for. Each is named by the message `file-kind-CODE`.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FileKind {
    Tournament,
    List,
    Logo,
    Pdf,
    Csv,
    Xlsx,
    Html,
    Png,
    Txt,
}

impl FileKind {
    /// GTK's filters mind letter case, and old programs write extensions in capitals.
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Tournament => &[EXTENSION],
            Self::List => &[
                "csv", "tsv", "tab", "txt", "xlsx", "xlsm", "xls", "ods", "zip", "chock", "CSV",
                "TXT", "XLSX",
            ],
            Self::Logo => &["png", "jpg", "jpeg", "PNG", "JPG", "JPEG"],
            Self::Pdf => &["pdf"],
            Self::Csv => &["csv"],
            Self::Xlsx => &["xlsx"],
            Self::Html => &["html"],
            Self::Png => &["png"],
            Self::Txt => &["txt"],
        }
    }
}

impl From<ExportFormat> for FileKind {
    fn from(format: ExportFormat) -> Self {
        match format {
            ExportFormat::Csv => Self::Csv,
            ExportFormat::Xlsx => Self::Xlsx,
            ExportFormat::Html => Self::Html,
        }
    }
}

impl Shell {
    /// Asks for a file to read.
    pub(crate) fn pick_file(&self, title: &str, kind: FileKind) -> Option<PathBuf> {
        self.dialog(title, Some(kind)).blocking_pick_file()?.into_path().ok()
    }

    pub(crate) fn pick_folder(&self, title: &str) -> Option<PathBuf> {
        self.dialog(title, None).blocking_pick_folder()?.into_path().ok()
    }

    /// Asks where to put a sheet, an export or the result picture.
    pub(crate) fn pick_output(&self, kind: FileKind, name: &str) -> Option<PathBuf> {
        let title = match kind {
            FileKind::Pdf => say!(self, "paper-save-sheet"),
            FileKind::Png => say!(self, "picture-save"),
            FileKind::Txt => say!(self, "picture-save-text"),
            _ => say!(self, "paper-save-export"),
        };
        self.pick_target(&title, kind, name)
    }

    /// Asks where to write a file, suggesting `name`, which has no extension.
    pub(crate) fn pick_target(&self, title: &str, kind: FileKind, name: &str) -> Option<PathBuf> {
        let extension = kind.extensions().first()?;
        let mut name = format!("{}.{extension}", file_name(name));
        let mut dialog = self.dialog(title, Some(kind));
        loop {
            let mut path = dialog.set_file_name(name).blocking_save_file()?.into_path().ok()?;
            if kind.extensions().iter().any(|known| has_extension(&path, known)) {
                return Some(path);
            }
            // GTK adds no extension, so it has not asked about replacing the file that has one.
            path.add_extension(extension);
            if !path.exists() {
                return Some(path);
            }
            name = path.file_name()?.to_string_lossy().into_owned();
            dialog = self.dialog(title, Some(kind)).set_directory(path.parent()?);
        }
    }

    fn dialog(&self, title: &str, kind: Option<FileKind>) -> FileDialogBuilder<Wry> {
        let mut dialog = self.app.dialog().file().set_title(title);
        if let Some(kind) = kind {
            let name = self.language().describe("file-kind", &kind);
            dialog = dialog.add_filter(name, kind.extensions());
        }
        if let Some(window) = self.app.get_webview_window(MAIN_WINDOW) {
            dialog = dialog.set_parent(&window);
        }
        let state = self.state();
        let folder = state.file.as_deref().and_then(Path::parent).unwrap_or(&state.folder);
        match folder.ancestors().find(|folder| folder.is_dir()) {
            Some(folder) => dialog.set_directory(folder),
            None => dialog,
        }
    }
}
