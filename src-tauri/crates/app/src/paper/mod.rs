//! Printing and exporting, and the club's logo.

mod choices;
mod error;
mod logo;
pub(crate) mod output;
mod picture;
mod printers;
mod region;

use std::path::Path;

use language::Language;
use serde::{Deserialize, Serialize};
pub use sheets::{Clipping, Document, Export, ExportFormat, ResultPicture, Selection, Sheet};
use sheets::{PagePicture, PrintContext, SheetWarning};

pub use choices::{SheetChoice, SheetChoices};
pub use error::PaperError;
pub(crate) use logo::read_logo;
pub use picture::{PicturePart, PicturePreview};
pub use printers::Printers;

use crate::{Error, Session};

/// A sheet, and the part of the tournament that it shows.
#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
pub struct SheetRequest {
    pub sheet: Sheet,
    pub selection: Selection,
    /// While phones can report: the address that a match's token is added to, to make the link
    /// in its slip's QR code.
    #[serde(skip)]
    pub report_address: Option<String>,
}

/// Some of a sheet's pages, as they will print.
#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct Preview {
    pub page_count: usize,
    /// The index of the first of `pages`, from 0.
    pub first: usize,
    pub pages: Vec<PagePicture>,
    pub warnings: Vec<String>,
}

impl Preview {
    /// Up to `count` pages from `first`, or from the start if the sheet no longer has that page.
    pub fn of(document: &Document, first: usize, count: usize, language: Language) -> Self {
        let page_count = document.page_count();
        let first = if first < page_count { first } else { 0 };
        let pages = (first..).take(count).map_while(|index| document.picture(index)).collect();
        Self { page_count, first, pages, warnings: warnings(document.warnings(), language) }
    }
}

/// What the user should know about a sheet or a picture before relying on it.
pub fn warnings(warnings: &[SheetWarning], language: Language) -> Vec<String> {
    warnings.iter().map(|warning| language.describe("sheet-warning", warning)).collect()
}

pub(crate) fn print_context(language: Language) -> PrintContext {
    let mut context = PrintContext::new(language, chrono::Local::now().fixed_offset());
    context.separators = region::separators().unwrap_or(context.separators);
    context
}

impl Session {
    /// Lays out a sheet. It writes to the file only to make the tokens for slips with links.
    pub fn lay_out(
        &mut self,
        request: &SheetRequest,
        language: Language,
    ) -> Result<Document, Error> {
        let SheetRequest { sheet, selection, report_address } = request;
        let mut context = print_context(language);
        if let Some(address) =
            report_address.as_ref().filter(|_| *sheet == Sheet::Slips && !selection.blank)
        {
            context.links = self.slip_links(selection.round, address)?;
        }
        Ok(Document::new(self.tournament(), *sheet, selection, &context)?)
    }

    /// The contents of an exported file.
    pub fn export(
        &self,
        export: Export,
        format: ExportFormat,
        selection: &Selection,
        language: Language,
    ) -> Result<Vec<u8>, Error> {
        Ok(export.write(self.tournament(), format, selection, &print_context(language))?)
    }

    /// Writes a sheet or an export to `path`: all of it, or nothing.
    pub fn save_output(&self, path: &Path, contents: &[u8]) -> Result<(), Error> {
        Ok(output::save(path, contents, Some(self.path()))?)
    }
}
