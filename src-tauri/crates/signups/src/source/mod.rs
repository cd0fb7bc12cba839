//! From a file's bytes to rows of cells.

pub(crate) mod delimited;
mod encoding;
mod ods;
mod workbook;

use unicode_normalization::UnicodeNormalization;

use crate::{ListError, limits};

/// A row that has something in it.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) number: u32,
    pub(crate) cells: Vec<String>,
}

impl Line {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    pub(crate) hidden: bool,
    pub(crate) lines: Vec<Line>,
    cells: usize,
}

impl Sheet {
    /// Fills a cell. Rows come in order, and are numbered from 1; columns are counted from 0.
    fn put(&mut self, number: u32, column: usize, text: &str) -> Result<(), ListError> {
        let text = tidy(text);
        if text.is_empty() {
            return Ok(());
        }
        if column >= limits::COLUMNS {
            return Err(ListError::TooManyColumns { most: limits::COLUMNS });
        }
        if self.lines.last().is_none_or(|line| line.number != number) {
            self.lines.push(Line { number, cells: Vec::new() });
        }
        if self.lines.len() > limits::ROWS {
            return Err(ListError::TooManyRows { most: limits::ROWS });
        }
        self.widen(number, column + 1);
        if let Some(line) = self.lines.last_mut() {
            line.cells[column] = text;
        }
        check_size([&*self])
    }

    fn widen(&mut self, number: u32, width: usize) {
        if let Some(line) = self.lines.last_mut().filter(|line| line.number == number) {
            let missing = width.min(limits::COLUMNS).saturating_sub(line.cells.len());
            line.cells.resize(line.cells.len() + missing, String::new());
            self.cells += missing;
        }
    }
}

fn check_size<'a>(sheets: impl IntoIterator<Item = &'a Sheet>) -> Result<(), ListError> {
    if sheets.into_iter().map(|sheet| sheet.cells).sum::<usize>() > limits::CELLS {
        return Err(ListError::TooManyCells { most: limits::CELLS });
    }
    Ok(())
}

/// Single spaces and composed accents. Line breaks stay, since they may part two players.
fn tidy(text: &str) -> String {
    let kept = text.chars().take(limits::CELL_CHARACTERS).filter(|&c| c != '\u{feff}');
    let text: String = if text.is_ascii() { kept.collect() } else { kept.nfc().collect() };
    let lines = text.lines().map(|line| {
        let words = line.split(|c: char| c.is_whitespace() || c.is_control());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    });
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

pub(crate) enum Source {
    /// With `\n` for every kind of line end.
    Text(String),
    /// The sheets that have something in them.
    Workbook(Vec<Sheet>),
}

/// Goes by the content alone, since files are often misnamed.
pub(crate) fn open(bytes: &[u8]) -> Result<Source, ListError> {
    if bytes.len() > limits::BYTES {
        Err(ListError::TooLarge { megabytes: limits::MEGABYTES })
    } else if bytes.starts_with(b"PK\x03\x04") {
        workbook::sheets(bytes).map(Source::Workbook)
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        Err(ListError::OldOrLockedWorkbook)
    } else {
        let text = encoding::decode(bytes);
        if !is_plain(&text) {
            return Err(ListError::NotAList);
        }
        Ok(Source::Text(text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n")))
    }
}

fn is_plain(text: &str) -> bool {
    const DOCUMENTS: [&str; 8] =
        ["%pdf", "{\\rtf", "<!doctype", "<html", "<?xml", "sqlite format", "{\"", "[{"];
    let start: String = text.chars().take(4096).collect::<String>().to_lowercase();
    let controls = start.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    let is_binary = controls > 4 && controls * 25 > start.len();
    !is_binary && !DOCUMENTS.iter().any(|mark| start.trim_start().starts_with(mark))
}
