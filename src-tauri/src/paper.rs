//! Previews, prints and saves sheets and exports, and chooses the logo.

use std::path::{Path, PathBuf};
use std::time::Duration;

use app::Failure;
use app::paper::{
    self, Document, Export, ExportFormat, PaperError, Preview, Printers, Selection, SheetRequest,
};
use language::say;
use tauri::{AppHandle, Manager};
use tauri_plugin_opener::OpenerExt;
use tournament::Coded;

use crate::desk::{Desk, work};
use crate::protocol::{Delivery, Done};

/// How long a sheet that was opened in the PDF viewer stays on disk.
const VIEWED_FOR: Duration = Duration::from_secs(24 * 60 * 60);

impl Desk {
    fn lay_out(&self, mut request: SheetRequest) -> Result<Document, Failure> {
        request.report_address = self.report_address();
        self.worded(self.shared.lay_out(&request, self.language()))
    }

    /// Asks where to put a file, and writes it there. `None` if the user cancels.
    fn save(
        &self,
        title: &str,
        name: &str,
        extension: &str,
        contents: &[u8],
    ) -> Result<Option<String>, Failure> {
        let kind = format!("paper-kind-{extension}");
        let Some(path) = self.pick_target(title, (&kind, &[extension]), name) else {
            return Ok(None);
        };
        self.worded(self.shared.with(|session| session.save_output(&path, contents)))?;
        Ok(Some(say!(self.language(), "paper-saved", path = path.display().to_string())))
    }

    fn open_in_viewer(&self, document: &Document) -> Option<()> {
        let cache = self.app.path().app_cache_dir().ok()?.join("sheets");
        std::fs::create_dir_all(&cache).ok()?;
        sweep(&cache);
        // A folder for each, since a viewer on Windows locks the file that it shows.
        let folder = tempfile::tempdir_in(cache).ok()?.keep();
        let file = folder.join(format!("{}.pdf", crate::files::file_name(document.title())));
        std::fs::write(&file, document.pdf()).ok()?;
        self.app.opener().open_path(file.to_string_lossy(), None::<&str>).ok()
    }
}

/// Removes old sheets. One that is still open somewhere stays until the next time.
fn sweep(cache: &Path) {
    for entry in std::fs::read_dir(cache).into_iter().flatten().flatten() {
        let age = entry.metadata().and_then(|about| about.modified()).map(|time| time.elapsed());
        if matches!(age, Ok(Ok(age)) if age > VIEWED_FOR) {
            std::fs::remove_dir_all(entry.path()).ok();
        }
    }
}

#[tauri::command]
pub(crate) async fn preview_sheet(
    app: AppHandle,
    request: SheetRequest,
    first: usize,
    count: usize,
) -> Result<Preview, Failure> {
    work(app, move |desk| Ok(Preview::of(&desk.lay_out(request)?, first, count, desk.language())))
        .await
}

#[tauri::command]
pub(crate) async fn find_printers(app: AppHandle) -> Result<Printers, Failure> {
    work(app, |_| Ok(Printers::find())).await
}

#[tauri::command]
pub(crate) async fn print_sheet(
    app: AppHandle,
    request: SheetRequest,
) -> Result<Delivery, Failure> {
    work(app, |desk| {
        let (document, language, printers) =
            (desk.lay_out(request)?, desk.language(), Printers::find());
        let title = document.title();
        let summary = if printers.direct {
            let printer =
                printers.send(desk.state().preferences.printer.as_deref(), title, &document.pdf());
            printer.map(|printer| say!(language, "paper-sent", printer = printer, title = title))
        } else {
            let opened = desk.open_in_viewer(&document).ok_or(PaperError::NoViewer);
            opened.map(|()| say!(language, "paper-opened", title = title))
        };
        let summary = desk.worded(summary.map_err(Into::into))?;
        Ok(Delivery { summary, warnings: paper::warnings(&document, language) })
    })
    .await
}

/// `None` if the user thought better of it.
#[tauri::command]
pub(crate) async fn save_sheet(
    app: AppHandle,
    request: SheetRequest,
) -> Result<Option<Delivery>, Failure> {
    work(app, |desk| {
        let document = desk.lay_out(request)?;
        let summary = desk.save("paper-save-sheet", document.title(), "pdf", &document.pdf())?;
        let warnings = paper::warnings(&document, desk.language());
        Ok(summary.map(|summary| Delivery { summary, warnings }))
    })
    .await
}

#[tauri::command]
pub(crate) async fn save_export(
    app: AppHandle,
    table: Export,
    format: ExportFormat,
    selection: Selection,
) -> Result<Option<String>, Failure> {
    work(app, move |desk| {
        let language = desk.language();
        let (name, contents) = desk.worded(desk.shared.with(|session| {
            let name = table.title(session.tournament(), format, language);
            Ok((name, session.export(table, format, &selection, language)?))
        }))?;
        desk.save("paper-save-export", &name, format.code(), &contents)
    })
    .await
}

#[tauri::command]
pub(crate) async fn pick_logo(app: AppHandle) -> Result<Option<PathBuf>, Failure> {
    let pictures = ("paper-kind-picture", ["png", "jpg", "jpeg", "PNG", "JPG", "JPEG"].as_slice());
    work(app, move |desk| Ok(desk.pick_file("paper-choose-logo", pictures))).await
}

#[tauri::command]
pub(crate) async fn set_logo(app: AppHandle, file: Option<PathBuf>) -> Result<Done, Failure> {
    work(app, move |desk| {
        desk.done(desk.shared.change(|session| session.set_logo(file.as_deref(), desk.language())))
    })
    .await
}
