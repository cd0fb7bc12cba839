//! Tables for other programs: spreadsheets, the club's site and the clipboard.

use language::{Language, say};
use serde::Serialize;
use tournament::Tournament;

use crate::content::Source;
use crate::{Export, ExportFormat, Press, Selection, SheetError, write};

/// A table for the clipboard, in both the forms that programs paste.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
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
            _ if selection.private && (self != Self::Teams || format == ExportFormat::Html) => {
                Err(SheetError::NothingPrivate)
            }
            ExportFormat::Html => {
                let source = Source { tournament: &tournament.for_the_public(), ..source };
                Ok(source.site(self, press)?.write().into_bytes())
            }
            ExportFormat::Csv => write::csv::file(&source.spreadsheet(self)?, &[], press)
                .map_err(SheetError::unwritable),
            ExportFormat::Xlsx => {
                let title = self.narrowed(language.describe("export", &self), source);
                let tables = source.spreadsheet(self)?;
                write::xlsx::workbook(event, &title, &tables, &[], language)
                    .map_err(SheetError::unwritable)
            }
        }
    }

    /// The table as it is published, which is without birth years, and with any short names.
    pub fn clipping(
        self,
        tournament: &Tournament,
        selection: &Selection,
        language: Language,
    ) -> Result<Clipping, SheetError> {
        let source = Source { tournament: &tournament.for_the_public(), selection, language };
        let chapter = source.clipped(self)?;
        let title =
            format!("{} – {}", tournament.settings.name, self.narrowed(chapter.title, source));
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
        self.title_for(tournament, format, &Selection::default(), language)
    }

    /// As [`title`](Self::title), with the category or the round that the table is limited to.
    pub fn title_for(
        self,
        tournament: &Tournament,
        format: ExportFormat,
        selection: &Selection,
        language: Language,
    ) -> String {
        let (event, source) =
            (&tournament.settings.name, Source { tournament, selection, language });
        match format {
            ExportFormat::Html => event.clone(),
            _ => format!("{event} – {}", self.narrowed(language.describe("export", &self), source)),
        }
    }

    fn narrowed(self, name: String, source: Source) -> String {
        match (self, source.category(), source.selection.round) {
            (Self::Standings, Ok(Some(category)), _) => format!("{name}, {}", category.name),
            (Self::Teams, ..) if source.selection.private => {
                say!(source.language, "export-private")
            }
            (Self::Results, _, Some(round)) => {
                say!(source.language, "export-round", name = name, round = round)
            }
            _ => name,
        }
    }
}
