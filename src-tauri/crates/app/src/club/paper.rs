//! The club's tables on paper and in files.

use std::path::Path;
use std::sync::Arc;

use ::club::{Club, SeriesChoice};
use language::Language;
use serde::Deserialize;
use sheets::{Clipping, ClubSheet, Document, ExportFormat};
use views::club::{Audience, PersonLine};

use crate::paper::{output, print_context};
use crate::{Error, Shared};

#[derive(Clone, Debug, Deserialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
pub enum ClubTable {
    Series(SeriesChoice),
    /// A year's report, or the winners of all years.
    Winners(Option<i32>),
    People,
}

/// A table that is ready to be a PDF or an export.
pub struct ClubPaper {
    sheet: ClubSheet,
    /// With no format, the file is a PDF.
    format: Option<ExportFormat>,
    logo: Option<Arc<[u8]>>,
    language: Language,
}

impl ClubPaper {
    /// The sheet gets the logo of the table's latest event, which may be the one that is `open`. A
    /// web page has short names if any of its events has, unless `whole_names` are asked for.
    pub fn of(
        club: &Club,
        table: &ClubTable,
        format: Option<ExportFormat>,
        whole_names: bool,
        open: &Shared,
        language: Language,
    ) -> Result<Self, Error> {
        let is_public = format == Some(ExportFormat::Html) && !whole_names;
        let audience = if is_public { Audience::Public } else { Audience::Members };
        let (people, missing) = (&club.people, || club.missing(None, language));
        let mut latest = people
            .events
            .iter()
            .rfind(|event| event.finished && event.earlier.is_empty())
            .map(|event| &**event);
        let sheet = match table {
            ClubTable::Series(choice) => {
                latest = Some(club.series(choice.name.as_deref())?.latest);
                ClubSheet::series(&club.table(choice, audience, language)?, language)
            }
            ClubTable::Winners(year) => {
                ClubSheet::winners(&club.winners(*year, audience, language)?, language)
            }
            ClubTable::People => {
                ClubSheet::people(&PersonLine::all(people, audience, language), missing(), language)
            }
        };
        let logo = latest.and_then(|event| logo_in(Path::new(&event.file), open));
        Ok(Self { sheet, format, logo, language })
    }

    pub fn title(&self) -> &str {
        &self.sheet.title
    }

    pub fn clipping(&self) -> Result<Clipping, Error> {
        Ok(self.sheet.clipping(self.language)?)
    }

    pub fn lay_out(&self) -> Document {
        self.sheet.lay_out(self.logo.as_deref(), &print_context(self.language))
    }

    /// Writes all of the file or nothing, and gives what the user should know about it.
    pub fn save(&self, path: &Path) -> Result<Vec<String>, Error> {
        let (contents, warnings) = match self.format {
            Some(format) => {
                let context = print_context(self.language);
                (self.sheet.export(format, self.logo.as_deref(), &context)?, Vec::new())
            }
            None => {
                let document = self.lay_out();
                (document.pdf(), crate::paper::warnings(document.warnings(), self.language))
            }
        };
        output::save(path, &contents, None)?;
        Ok(warnings)
    }
}

fn logo_in(file: &Path, open: &Shared) -> Option<Arc<[u8]>> {
    let own =
        open.read(|open| Some(open.filter(|own| own.path() == file)?.tournament().logo.clone()));
    own.unwrap_or_else(|| store::FileSummary::at(file).ok()?.tournament.logo.clone())
}
