//! Whether a text is a table, and what parts its cells.

use super::delimited;
use super::lined_up::Columns;
use crate::heading::{self, is_plain_heading};
use crate::text::*;
use crate::{ListError, Row};

/// In order of preference: a comma is the likeliest to be part of a cell.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

/// The text's rows, and whether a separator parts their cells.
pub(crate) fn rows(text: &str) -> Result<(Vec<Row>, bool), ListError> {
    if let Some((separator, text)) = delimited::declared(text) {
        return Ok((delimited::split(text, separator)?, true));
    }
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(60);
    let start: String = lines.flat_map(|line| line.chars().take(4000).chain(['\n'])).collect();
    let table = find(&start)?;
    let is_by_eye = |columns: &Columns| table.as_ref().is_none_or(|own| has_padding(own, columns));
    let is_table = |rows: Vec<Row>| is_table(&rows) || heading_score(&rows) > Some(1);
    let is_lined_up = |columns: &Columns| columns.split(&start).is_ok_and(is_table);
    let columns = Columns::find(&start).filter(is_by_eye).filter(is_lined_up);
    let separator = table.map(|own| own.0).filter(|_| columns.is_none());
    let mut rows = match (columns, separator) {
        (Some(columns), _) => columns.split(text)?,
        (_, Some(separator)) => delimited::split(text, separator)?,
        _ => delimited::lines(text)?,
    };
    // Programs write commas and semicolons, and mean every other character that they write.
    if !matches!(separator, Some(',' | ';')) {
        rows.iter_mut().for_each(strip_markdown);
    }
    Ok((rows, separator.is_some()))
}

/// Tabs line columns up by eye if no row fills them all, unless a program has counted them out.
fn has_padding((separator, rows): &(char, Vec<Row>), columns: &Columns) -> bool {
    let wide = || rows.iter().filter(|row| row.lone().is_none());
    let used = wide().flat_map(|row| row.cells.iter().positions(|cell| !cell.is_empty())).unique();
    let are_alike = wide().map(|row| row.filled().map(has_letters).collect_vec()).all_equal();
    let counts = wide().map(|row| row.filled().count()).sorted().dedup().collect_vec();
    let is_full = columns.are_straight && counts.last() == Some(&columns.spans.len());
    let is_typed = is_full || are_alike || counts.len() == 1 && heading::find(rows).is_some();
    let is_typed = is_typed || !wide().map(|row| row.cells.len()).all_equal();
    *separator == '\t' && Some(&used.count()) > counts.last() && is_typed
}

/// Takes off the marks for bold, italics and links that chats and web pages leave in copied text.
fn strip_markdown(row: &mut Row) {
    let is_alone = row.cells.len() == 1;
    for cell in row.cells.iter_mut().filter(|cell| cell.contains(['*', '_', '`', ']', '#'])) {
        let is_head = is_alone && re!(r"^#+ |^\*\*[^*]+\*\*$").is_match(cell);
        let marks = re!(
            r"^#+ |\[([^\]]+)\]\([^)]*\)|(^|[ (])[*_`]{1,3}([^ *_`](?:[^*`]*?[^ *_`])??)[*_`]{1,3}(?-u:\b{end-half})"
        );
        *cell = marks.replace_all(cell, "$1$2$3").into_owned();
        // A line in bold that names nobody heads the lines below it.
        if is_head && !cell.contains(':') && !is_person(without_marker(cell).unwrap_or(cell)) {
            cell.push(':');
        }
    }
}

/// The separator and the rows that it gives, or `None` for a typed list.
fn find(start: &str) -> Result<Option<(char, Vec<Row>)>, ListError> {
    let mut tables = Vec::new();
    for separator in SEPARATORS.into_iter().filter(|&separator| start.contains(separator)) {
        // The sample may end inside quotes.
        let unquoted = |_| delimited::split(&start.replace('"', ""), separator);
        tables.push((separator, delimited::split(start, separator).or_else(unquoted)?));
    }
    let headed = tables.iter().rev().filter_map(|table| Some((heading_score(&table.1)?, table)));
    // People type a space after a comma, and programs do not.
    let commas = re!(r"(?m)[0-9],5(?: |$)|\([^()\n]*,[^()\n]*\)|, ?").find_iter(start);
    let is_typed = !start.contains('"') && share(commas, |own| own.len() > 1) > 0.5;
    let is_bare = |own: &&(char, Vec<Row>)| !(own.0 == ',' && is_typed) && is_table(&own.1);
    let best = headed.max_by_key(|(score, _)| *score).map(|(_, table)| table);
    Ok(best.or_else(|| tables.iter().find(is_bare)).cloned())
}

/// "Efternamn, Förnamn" and a sentence with a comma are headings only if the rows below agree.
fn heading_score(lines: &[Row]) -> Option<usize> {
    let (index, score) = heading::find(lines)?;
    let below = &lines[index + 1..];
    let wide = below.iter().filter(|line| line.cells.len() > 1).count();
    let is_plain = |cell: &str| is_plain_heading(cell.trim_end_matches(char::is_numeric));
    let is_plain = score > 1 && lines[index].filled().any(is_plain);
    (is_plain || wide * 2 >= below.len()).then_some(score)
}

fn is_table(lines: &[Row]) -> bool {
    let count = |test: fn(&Row) -> bool| lines.iter().filter(|line| test(line)).count();
    let wide = count(|line| line.filled().count() > 1);
    let padded = count(|line| line.cells.len() > 1);
    // A word processor puts a tab after a line's number or bullet.
    let start = |line: &Row| line.cells[..if line.cells.len() == 2 { 2 } else { 1 }].join("; ");
    let marked = lines.iter().filter(|line| without_marker(&start(line)).is_some()).count();
    (wide * 2 >= lines.len() || padded == lines.len())
        && (marked * 2 < lines.len() || marked < wide && marked * 3 <= wide * 2)
}
