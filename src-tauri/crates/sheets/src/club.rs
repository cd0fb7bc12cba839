//! The club's own sheets and exports: a series, the winners and the people.

use language::{Language, say};
use views::club::{EventWinners, PersonLine, SeriesCell, SeriesView};
use views::words::joined;

use crate::layout::{Body, PageFrame, Tables};
use crate::logo::Logo;
use crate::table::{Cell, Column, Table, Value, row, without_empty_columns};
use crate::write::html::{Chapter, Page};
use crate::{Document, ExportFormat, Press, SheetError, write};

#[derive(Clone, Debug)]
pub enum ClubSheet {
    Series(SeriesView),
    /// With the sentence on what is missing, as in a series.
    Winners(Vec<EventWinners>, Option<String>),
    People(Vec<PersonLine>, Option<String>),
}

/// Whether a table is for reading, or for a spreadsheet to work on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Reading,
    Sums,
}

impl ClubSheet {
    /// What to call the file, less its extension.
    pub fn title(&self, language: Language) -> String {
        match self {
            Self::Series(series) => series.title.clone(),
            Self::Winners(..) => say!(language, "club-winners"),
            Self::People(..) => say!(language, "club-people"),
        }
    }

    /// `logo` is a tournament's.
    pub fn lay_out(&self, logo: Option<&[u8]>, press: &Press) -> Document {
        let language = press.language;
        let (title, tables) = (self.title(language), self.tables(Use::Reading, language));
        let names: Vec<_> = (tables.iter().flat_map(|table| &table.rows).flatten())
            .flat_map(|cell| [Some(cell.value.text(language)), cell.detail.clone()])
            .flatten()
            .chain([title.clone()])
            .collect();
        let logo = logo.and_then(Logo::read);
        let pages = Body::Tables(Tables::new(tables, 8..=14)).pages(&PageFrame {
            language,
            event: &self.kind(language),
            occasion: self.extent(language),
            logo: logo.as_ref(),
            title: Some(&title),
            lead: None,
            notes: &self.notes(language),
            imprint: joined([Some(title.clone()), Some(press.stamp("sheet-printed"))]),
        });
        Document::of_pages(title, press, pages, logo, names.iter().map(String::as_str))
    }

    /// The contents of a file.
    pub fn export(
        &self,
        format: ExportFormat,
        logo: Option<&[u8]>,
        press: &Press,
    ) -> Result<Vec<u8>, SheetError> {
        let (language, title) = (press.language, self.title(press.language));
        match format {
            ExportFormat::Csv => {
                write::csv::file(&self.tables(Use::Sums, language), self.missing(), press)
                    .map_err(SheetError::unwritable)
            }
            ExportFormat::Xlsx => {
                let tables = self.tables(Use::Sums, language);
                write::xlsx::workbook(
                    &title,
                    &self.tab(language),
                    &tables,
                    self.missing(),
                    language,
                )
                .map_err(SheetError::unwritable)
            }
            ExportFormat::Html => {
                let chapter = Chapter {
                    anchor: "table",
                    label: self.tab(language),
                    title: self.tab(language),
                    tables: self.tables(Use::Reading, language),
                    notes: self.notes(language),
                };
                let page = Page {
                    language,
                    event: &title,
                    occasion: self.extent(language),
                    logo: logo.and_then(Logo::read),
                    chapters: vec![chapter],
                    foot: press.stamp("site-updated"),
                };
                Ok(page.write().into_bytes())
            }
        }
    }

    fn kind(&self, language: Language) -> String {
        match self {
            Self::Series(_) => say!(language, "club-series-table"),
            Self::Winners(..) | Self::People(..) => say!(language, "screen-club"),
        }
    }

    fn tab(&self, language: Language) -> String {
        match self {
            Self::Series(_) => self.kind(language),
            Self::Winners(..) | Self::People(..) => self.title(language),
        }
    }

    fn extent(&self, language: Language) -> String {
        match self {
            Self::Series(series) => series.span.clone(),
            Self::Winners(events, _) => say!(language, "club-event-count", count = events.len()),
            Self::People(people, _) => say!(language, "club-people-count", count = people.len()),
        }
    }

    fn notes(&self, language: Language) -> Vec<String> {
        let Self::Series(series) = self else { return self.missing().to_vec() };
        vec![series.notes(language).join(" ")]
    }

    fn missing(&self) -> &[String] {
        match self {
            Self::Series(SeriesView { missing, .. })
            | Self::Winners(_, missing)
            | Self::People(_, missing) => missing.as_slice(),
        }
    }

    fn tables(&self, purpose: Use, language: Language) -> Vec<Table> {
        let table = match self {
            Self::Series(series) => series_table(series, purpose, language),
            Self::Winners(events, _) => winners_table(events, purpose, language),
            Self::People(people, _) => people_table(people, language),
        };
        if table.rows.is_empty() { vec![table] } else { without_empty_columns([table]) }
    }
}

fn series_table(series: &SeriesView, purpose: Use, language: Language) -> Table {
    let mut columns = vec![
        Column::figures(say!(language, "word-place")).strong(),
        Column::names(say!(language, "word-player")).strong(),
        Column::names(say!(language, "word-club")).quiet(),
        Column::centred(say!(language, "series-total")).strong(),
    ];
    columns.extend(
        (series.events.iter())
            .map(|event| Column::squares(event.short.clone()).short_for(event.in_words())),
    );
    let cell = |cell: &Option<SeriesCell>| match *cell {
        None => Cell::default(),
        Some(SeriesCell { points, counted: true, .. }) => points.into(),
        Some(SeriesCell { points, .. }) => Value::Remark(match purpose {
            Use::Reading => format!("({})", language.number(points)),
            // A spreadsheet would read a figure in round brackets as a negative one.
            Use::Sums => format!("[{}]", language.number(points)),
        })
        .into(),
    };
    let mut table = Table::new(None, columns);
    for line in &series.rows {
        let name = Cell::from(line.name.as_str()).with_detail(line.detail.clone());
        let club = line.club.clone().filter(|_| purpose == Use::Sums);
        let mut cells = row![line.rank, name, club, line.total];
        cells.extend(line.cells.iter().map(cell));
        table.rows.push(cells);
    }
    table
}

fn winners_table(events: &[EventWinners], purpose: Use, language: Language) -> Table {
    let players = Some(say!(language, "word-players"));
    let columns = vec![
        Column::names(say!(language, "club-date")),
        Column::names(say!(language, "club-event")),
        Column::names(say!(language, "club-class")),
        Column { detail: players, ..Column::names(say!(language, "club-winner")).strong() },
    ];
    let mut table = Table::new(None, columns);
    for EventWinners { event, winners } in events {
        let when = match purpose {
            Use::Reading => Some(event.when.clone()),
            Use::Sums => event.date.map(|date| date.to_string()),
        };
        for winner in winners {
            let shared = winner.shared.clone().filter(|_| matches!(purpose, Use::Reading));
            let detail = joined([winner.lineup.clone(), shared]);
            let name = Cell::from(winner.name.as_str())
                .with_detail(Some(detail).filter(|text| !text.is_empty()));
            table.rows.push(row![when.clone(), event.name.as_str(), winner.class.clone(), name]);
        }
    }
    table
}

fn people_table(people: &[PersonLine], language: Language) -> Table {
    let columns = vec![
        Column::names(say!(language, "word-player")).strong(),
        Column::names(say!(language, "word-club")),
        Column::figures(say!(language, "word-rating")),
        Column::figures(say!(language, "club-events")),
        Column::figures(say!(language, "club-wins")),
    ];
    let mut table = Table::new(None, columns);
    for line in people {
        let (events, wins) = (line.events as u32, line.wins as u32);
        table.rows.push(row![line.name.as_str(), line.club.clone(), line.rating, events, wins]);
    }
    table
}
