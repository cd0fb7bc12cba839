//! From a file's bytes to rows of cells.

mod delimited;
mod lined_up;
mod ods;
pub(crate) mod separator;
mod workbook;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::text::{is_latin, key};
use crate::{ListError, Row, RowStatus, heading, limits};

#[derive(Clone, Debug, Default)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    pub(crate) hidden: bool,
    pub(crate) rows: Vec<Row>,
    /// The cells and the bytes of text so far, with those of the workbook's earlier sheets.
    cells: usize,
    bytes: usize,
}

impl Sheet {
    /// The workbook's next sheet, which has only what is left of the limits.
    fn next(&self) -> Self {
        Self { cells: self.cells, bytes: self.bytes, ..Self::default() }
    }

    /// Fills a cell. Rows come in order, and are numbered from 1; columns are counted from 0.
    fn put(&mut self, number: u32, column: usize, text: &str) -> Result<(), ListError> {
        // A workbook may store a text once and show it in any number of cells.
        self.bytes += text.len();
        if self.bytes > limits::TEXT_BYTES {
            return Err(ListError::TooMuchText { megabytes: limits::TEXT_MEGABYTES });
        }
        let text = tidy(text);
        if text.is_empty() {
            return Ok(());
        }
        if column >= limits::COLUMNS {
            return Err(ListError::TooManyColumns { most: limits::COLUMNS });
        }
        let last = self.rows.last().map(|row| row.number);
        if last != Some(number) {
            let is_after_gap = last.is_some_and(|last| last.abs_diff(number) > 1);
            self.rows.push(Row { number, is_after_gap, ..Row::default() });
        }
        if self.rows.len() > limits::ROWS {
            return Err(ListError::TooManyRows { most: limits::ROWS });
        }
        self.widen(number, column + 1);
        if let Some(line) = self.rows.last_mut() {
            line.cells[column] = text;
        }
        if self.cells > limits::CELLS {
            return Err(ListError::TooManyCells { most: limits::CELLS });
        }
        Ok(())
    }

    fn hide(&mut self, number: u32) {
        if let Ok(at) = self.rows.binary_search_by_key(&number, |row| row.number) {
            self.rows[at].left_out = Some(RowStatus::Hidden);
        }
    }

    fn widen(&mut self, number: u32, width: usize) {
        if let Some(line) = self.rows.last_mut().filter(|line| line.number == number) {
            let missing = width.min(limits::COLUMNS).saturating_sub(line.cells.len());
            line.cells.resize(line.cells.len() + missing, String::new());
            self.cells += missing;
        }
    }
}

/// Single spaces and composed accents. Row breaks stay, since they may part two players.
pub(crate) fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len().min(limits::CELL_CHARACTERS));
    let mut gap = None;
    for c in text.chars().take(limits::CELL_CHARACTERS).filter(|&c| c != '\u{feff}') {
        if c == '\n' {
            gap = Some(c);
        } else if ('\u{80}'..='\u{9f}').contains(&c) {
            // This was a letter in the text's true encoding.
            tidy.extend(gap.take().into_iter().chain([char::REPLACEMENT_CHARACTER]));
        } else if c.is_whitespace() || c.is_control() {
            gap = gap.or(Some(' '));
        } else {
            tidy.extend(gap.take().filter(|_| !tidy.is_empty()));
            tidy.push(c);
        }
    }
    if is_latin(&tidy) || is_nfc(&tidy) { tidy } else { tidy.nfc().collect() }
}

pub(crate) enum Source {
    /// With `\n` for every kind of line end.
    Text(String),
    /// The sheets that have something in them.
    Workbook(Vec<Sheet>),
}

/// Goes by the content alone, since files are often misnamed.
pub(crate) fn open(bytes: &[u8], encoding: Option<&str>) -> Result<Source, ListError> {
    match bytes {
        _ if bytes.len() > limits::BYTES => Err(limits::TOO_LARGE),
        [b'P', b'K', 3, 4, ..] => workbook::open(bytes, encoding),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(ListError::OldOrLockedWorkbook),
        _ => text(bytes, encoding),
    }
}

/// The index of the sheet that the user named, or else of the one that looks most like a list.
pub(crate) fn choose_sheet(sheets: &[Sheet], wanted: Option<&str>) -> Result<usize, ListError> {
    let merit = |&at: &usize| {
        let Sheet { rows, hidden, .. } = &sheets[at];
        let has_rows = heading::find(rows).is_some_and(|(index, _)| index + 1 < rows.len());
        (!hidden, has_rows, if has_rows { 0 } else { rows.len() })
    };
    let Some(sheet) = wanted.map(str::to_owned) else {
        return (0..sheets.len()).rev().max_by_key(merit).ok_or(ListError::Empty);
    };
    let sheets: Vec<_> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let numbered = (0..sheets.len()).find(|at| sheet.parse() == Ok(at + 1));
    let found = sheets.iter().position(|own| key(own) == key(&sheet)).or(numbered);
    found.ok_or(ListError::NoSuchSheet { sheet, sheets })
}

fn text(bytes: &[u8], encoding: Option<&str>) -> Result<Source, ListError> {
    let encoding = match encoding {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| ListError::NoSuchEncoding { encoding: label.to_owned() })?,
        None => {
            // The detector takes seconds over the largest list, and knows enough long before.
            let enough = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + 64 * 1024);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..enough], enough == bytes.len());
            detector.guess(Some(b"se"), Utf8Detection::Allow)
        }
    };
    let text = encoding.decode(bytes).0;
    check_is_plain(&text)?;
    Ok(Source::Text(text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n")))
}

fn check_is_plain(text: &str) -> Result<(), ListError> {
    const DOCUMENTS: &str = r#"%pdf,{\rtf,<!doctype,<html,<?xml,sqlite format,{",[{"#;
    const TAGS: [&str; 7] = ["<table", "</td>", "</tr>", "</li>", "<ul>", "<ol>", "</div>"];
    let start: String = text.chars().take(4096).collect::<String>().to_lowercase();
    let controls = start.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    let is_binary = controls > 4 && controls * 25 > start.len();
    if is_binary || DOCUMENTS.split(',').any(|mark| start.trim_start().starts_with(mark)) {
        Err(ListError::NotAList)
    } else if start.trim_start().starts_with('<') && TAGS.iter().any(|tag| start.contains(tag)) {
        Err(ListError::PageSource)
    } else {
        Ok(())
    }
}
