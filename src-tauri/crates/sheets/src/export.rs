//! Tables for other programs: spreadsheets, the club's site and the clipboard.

use language::Language;
use serde::Serialize;
use tournament::Tournament;

use crate::content::Source;
use crate::{Export, ExportFormat, Press, Selection, SheetError, write};

/// A table for the clipboard, in both the forms that programs paste.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct Clipping {
    pub html: String,
    /// With tabs between the columns.
    pub text: String,
}

impl Export {
    /// The contents of a file.
    pub fn write(
        self,
        tournament: &Tournament,
        format: ExportFormat,
        selection: &Selection,
        press: &Press,
    ) -> Result<Vec<u8>, SheetError> {
        let (language, event) = (press.language, &tournament.settings.name);
        let source = Source { tournament, selection, language };
        match format {
            ExportFormat::Html => Ok(source.site(self, press)?.write().into_bytes()),
            ExportFormat::Csv => write::csv::file(&source.spreadsheet(self)?, language)
                .map_err(SheetError::unwritable),
            ExportFormat::Xlsx => {
                let (title, tables) =
                    (language.describe("export", &self), source.spreadsheet(self)?);
                write::xlsx::workbook(event, &title, &tables, language)
                    .map_err(SheetError::unwritable)
            }
        }
    }

    /// The table as it is published, which is without birth years.
    pub fn clipping(
        self,
        tournament: &Tournament,
        selection: &Selection,
        language: Language,
    ) -> Result<Clipping, SheetError> {
        let chapter = Source { tournament, selection, language }.chapter(self)?;
        let title = format!("{} – {}", tournament.settings.name, chapter.title);
        let text = write::csv::tab_separated(&chapter.tables, language);
        let html = write::html::fragment(&title, &chapter.tables, language);
        Ok(Clipping { html, text: text.map_err(SheetError::unwritable)? })
    }

    /// What to call the file, less its extension.
    pub fn title(
        self,
        tournament: &Tournament,
        format: ExportFormat,
        language: Language,
    ) -> String {
        let event = &tournament.settings.name;
        match format {
            ExportFormat::Html => event.clone(),
            _ => format!("{event} – {}", language.describe("export", &self)),
        }
    }
}
