//! Prints and saves sheets, exports and the result picture.

use std::sync::Arc;

use app::paper::{
    self, Document, Export, ExportFormat, PaperError, PicturePart, Printers, ResultPicture,
    Selection, SheetRequest,
};
use language::say;

use crate::dialogs::FileKind;
use crate::protocol::Delivery;
use crate::shell::{Error, Shell};
use crate::viewer;

impl Shell {
    pub(crate) fn lay_out(&self, request: SheetRequest) -> Result<Document, Error> {
        let request = SheetRequest { report_address: self.report_address(), ..request };
        Ok(self.shared.lay_out(&request, self.language())?)
    }

    pub(crate) fn picture(&self, selection: &Selection) -> Result<ResultPicture, Error> {
        let language = self.language();
        Ok(self
            .shared
            .with(|session| Ok(ResultPicture::new(session.context(language), selection)?))?)
    }

    /// The caller names the printer, since the user may choose another while the system is
    /// asked for its printers. `None` is the system's default.
    pub(crate) fn print(
        &self,
        document: Document,
        wanted: Option<&str>,
    ) -> Result<Delivery, Error> {
        // A system that does not answer counts as one that cannot print directly.
        let printers = Printers::find().unwrap_or_default();
        if !printers.direct {
            return self.view(&document);
        }
        let document = Arc::new(document);
        let printer = printers.print(wanted, &document)?;
        let summary = say!(self, "paper-sent", printer = printer, title = document.title());
        Ok(self.delivery(&document, summary))
    }

    pub(crate) fn view(&self, document: &Document) -> Result<Delivery, Error> {
        viewer::show(&self.app, document).ok_or(PaperError::NoViewer)?;
        Ok(self.delivery(document, say!(self, "paper-opened", title = document.title())))
    }

    pub(crate) fn save_sheet(&self, request: SheetRequest) -> Result<Option<Delivery>, Error> {
        let document = self.lay_out(request)?;
        let summary = self.save(FileKind::Pdf, document.title(), &document.pdf())?;
        Ok(summary.map(|summary| self.delivery(&document, summary)))
    }

    pub(crate) fn save_export(
        &self,
        table: Export,
        format: ExportFormat,
        selection: &Selection,
    ) -> Result<Option<String>, Error> {
        let language = self.language();
        let (name, contents) = self.shared.with(|session| {
            let name = table.title(session.context(language), format, selection);
            Ok((name, session.export(table, format, selection, language)?))
        })?;
        self.save(format.into(), &name, &contents)
    }

    pub(crate) fn save_picture(
        &self,
        selection: &Selection,
        part: PicturePart,
    ) -> Result<Option<String>, Error> {
        let picture = self.picture(selection)?;
        let kind = match part {
            PicturePart::Png => FileKind::Png,
            PicturePart::Txt => FileKind::Txt,
        };
        self.save(kind, picture.title(), &part.of(&picture)?)
    }

    /// Asks where to put a file, and writes it there. Gives `None` if the user cancels.
    fn save(&self, kind: FileKind, name: &str, contents: &[u8]) -> Result<Option<String>, Error> {
        let Some(path) = self.pick_output(kind, name) else { return Ok(None) };
        self.shared.with(|session| session.save_output(&path, contents))?;
        Ok(Some(say!(self, "paper-saved", path = path.display().to_string())))
    }

    fn delivery(&self, document: &Document, summary: String) -> Delivery {
        Delivery { summary, warnings: paper::warnings(document.warnings(), self.language()) }
    }
}
