//! Previews, prints and saves sheets and exports, and chooses the logo.

use std::path::PathBuf;
use std::sync::Arc;

use app::Failure;
use app::paper::{
    self, Document, Export, ExportFormat, PaperError, PicturePart, PicturePreview, Preview,
    Printers, ResultPicture, Selection, SheetRequest,
};
use language::say;

use crate::dialogs::FileKind;
use crate::protocol::Delivery;
use crate::shell::Shell;
use crate::viewer;

impl Shell {
    fn lay_out(&self, mut request: SheetRequest) -> Result<Document, Failure> {
        request.report_address = self.report_address();
        self.localised(self.shared.lay_out(&request, self.language()))
    }

    fn picture(&self, selection: &Selection) -> Result<ResultPicture, Failure> {
        let language = self.language();
        self.localised(
            self.shared.with(|session| Ok(ResultPicture::new(session.words(language), selection)?)),
        )
    }

    /// The caller names the printer, since the user may choose another while the system is
    /// asked for its printers. `None` is the system's default.
    pub(crate) fn print(
        &self,
        document: Document,
        wanted: Option<&str>,
    ) -> Result<Delivery, Failure> {
        // A system that does not answer counts as one that cannot print directly.
        let printers = Printers::find().unwrap_or_default();
        if !printers.direct {
            return self.view(&document);
        }
        let (document, language) = (Arc::new(document), self.language());
        let printer = self.localised(printers.print(wanted, &document).map_err(Into::into))?;
        let summary = say!(language, "paper-sent", printer = printer, title = document.title());
        Ok(Delivery { summary, warnings: paper::warnings(document.warnings(), language) })
    }

    fn view(&self, document: &Document) -> Result<Delivery, Failure> {
        let language = self.language();
        self.localised(viewer::show(&self.app, document).ok_or(PaperError::NoViewer.into()))?;
        let summary = say!(language, "paper-opened", title = document.title());
        Ok(Delivery { summary, warnings: paper::warnings(document.warnings(), language) })
    }

    /// Asks where to put a file, and writes it there. `None` if the user cancels.
    fn save(&self, kind: FileKind, name: &str, contents: &[u8]) -> Result<Option<String>, Failure> {
        let Some(path) = self.pick_output(kind, name) else { return Ok(None) };
        self.localised(self.shared.with(|session| session.save_output(&path, contents)))?;
        Ok(Some(say!(self.language(), "paper-saved", path = path.display().to_string())))
    }
}

pub(crate) fn preview_sheet(
    shell: &Shell,
    request: SheetRequest,
    first: usize,
    count: usize,
) -> Result<Preview, Failure> {
    Ok(Preview::of(&shell.lay_out(request)?, first, count, shell.language()))
}

pub(crate) fn find_printers(_: &Shell) -> Result<Printers, Failure> {
    Ok(Printers::find().unwrap_or_default())
}

pub(crate) fn print_sheet(
    shell: &Shell,
    request: SheetRequest,
    printer: Option<String>,
) -> Result<Delivery, Failure> {
    shell.print(shell.lay_out(request)?, printer.as_deref())
}

pub(crate) fn view_sheet(shell: &Shell, request: SheetRequest) -> Result<Delivery, Failure> {
    shell.view(&shell.lay_out(request)?)
}

/// `None` if the user cancels.
pub(crate) fn save_sheet(
    shell: &Shell,
    request: SheetRequest,
) -> Result<Option<Delivery>, Failure> {
    let document = shell.lay_out(request)?;
    let summary = shell.save(FileKind::Pdf, document.title(), &document.pdf())?;
    let warnings = paper::warnings(document.warnings(), shell.language());
    Ok(summary.map(|summary| Delivery { summary, warnings }))
}

pub(crate) fn save_export(
    shell: &Shell,
    table: Export,
    format: ExportFormat,
    selection: Selection,
) -> Result<Option<String>, Failure> {
    let language = shell.language();
    let (name, contents) = shell.localised(shell.shared.with(|session| {
        let name = table.title(session.words(language), format, &selection);
        Ok((name, session.export(table, format, &selection, language)?))
    }))?;
    shell.save(format.into(), &name, &contents)
}

pub(crate) fn preview_picture(
    shell: &Shell,
    selection: Selection,
) -> Result<PicturePreview, Failure> {
    shell.localised(PicturePreview::of(&shell.picture(&selection)?, shell.language()))
}

pub(crate) fn save_picture(
    shell: &Shell,
    selection: Selection,
    part: PicturePart,
) -> Result<Option<String>, Failure> {
    let picture = shell.picture(&selection)?;
    let kind = match part {
        PicturePart::Png => FileKind::Png,
        PicturePart::Txt => FileKind::Txt,
    };
    shell.save(kind, picture.title(), &shell.localised(part.of(&picture))?)
}

pub(crate) fn pick_logo(shell: &Shell) -> Result<Option<PathBuf>, Failure> {
    Ok(shell.pick_file(&say!(shell.language(), "paper-choose-logo"), FileKind::Logo))
}
