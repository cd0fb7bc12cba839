//! Text as rows: split by a separator, or a line a row.

use super::{Sheet, lined_up};
use crate::{ListError, Row};

/// The separator that a first line of `sep=;` names for Excel, and the text after that line.
pub(crate) fn declared(text: &str) -> Option<(char, &str)> {
    let (first, rest) = text.split_once('\n')?;
    let first = first.trim_start_matches('"');
    first.get(..4).filter(|start| start.eq_ignore_ascii_case("sep="))?;
    Some((first[4..].chars().next().filter(char::is_ascii)?, rest))
}

pub(crate) fn lines(text: &str) -> Result<Vec<Row>, ListError> {
    let mut sheet = Sheet::default();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty()) {
        // A spreadsheet's single column has no separators, but may have quotes.
        let inside = line.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let inside = inside.filter(|inside| !inside.replace("\"\"", "").contains('"'));
        let line = inside.map_or_else(|| line.to_owned(), |inside| inside.replace("\"\"", "\""));
        sheet.put(number, 0, &lined_up::punctuated(unguarded(&line)))?;
    }
    Ok(sheet.rows)
}

pub(crate) fn split(text: &str, separator: char) -> Result<Vec<Row>, ListError> {
    // In `a, "b, c"` the quotes are meant as quotes, though a space comes before them.
    let (spaced, tight) = (format!("{separator} \""), format!("{separator}\""));
    let pieces = text.split_inclusive("\"\"").map(|piece| match piece.strip_suffix("\"\"") {
        Some(before) => before.replace(&spaced, &tight) + "\"\"",
        None => piece.replace(&spaced, &tight),
    });
    let text: String = pieces.collect();

    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut sheet, mut record) = (Sheet::default(), csv::StringRecord::new());
    let (mut number, mut start) = (0, 0);
    while reader.read_record(&mut record).map_err(|_| ListError::NotAList)? {
        let end = reader.position().byte() as usize;
        let raw = text.get(start..end).unwrap_or_default();
        let row = raw.trim_start_matches('\n');
        number += (raw.len() - row.len()) as u32 + 1;
        start = end;
        if row.trim_end().contains('\n') && row.matches('"').count() % 2 == 1 {
            return Err(ListError::UnclosedQuote { row: number });
        }
        for (column, cell) in record.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            sheet.put(number, column, unguarded(cell))?;
        }
        sheet.widen(number, record.len());
    }
    Ok(sheet.rows)
}

/// Exports keep a cell from becoming a formula or a date with `'=cell` or `="cell"`.
fn unguarded(cell: &str) -> &str {
    let needs_guard = |c: char| "=+-@'".contains(c) || c.is_ascii_digit();
    let guarded = cell.strip_prefix('\'').filter(|rest| rest.starts_with(needs_guard));
    guarded.or_else(|| cell.strip_prefix("=\"")?.strip_suffix('"')).unwrap_or(cell)
}
