//! Whether a text is a table, and what parts its cells.

use super::heading::{self, is_plain_heading};
use super::prose::without_marker;
use crate::ListError;
use crate::source::{Line, delimited};

/// In order of preference: a comma is the likeliest to be part of a cell.
const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

/// `None` for a typed list.
pub(super) fn find(text: &str) -> Result<Option<char>, ListError> {
    let lines = text.lines().filter(|line| !line.is_empty()).take(60);
    let start: String = lines.flat_map(|line| line.chars().take(4000).chain(['\n'])).collect();
    let mut tables = Vec::new();
    for separator in SEPARATORS.into_iter().filter(|&separator| start.contains(separator)) {
        // The sample may end inside quotes.
        let unquoted = |_| delimited::split(&start.replace('"', ""), separator);
        tables.push((separator, delimited::split(&start, separator).or_else(unquoted)?));
    }
    let headed = tables
        .iter()
        .rev()
        .filter_map(|(separator, lines)| Some((heading_score(lines)?, *separator)));
    // People type a space after a comma, and programs do not.
    let is_typed =
        start.matches(", ").count() * 2 > start.matches(',').count() && !start.contains('"');
    let bare = tables
        .iter()
        .filter(|(separator, lines)| !(*separator == ',' && is_typed) && is_table(lines));
    let best = headed.max_by_key(|(score, _)| *score).map(|(_, separator)| separator);
    Ok(best.or(bare.map(|(separator, _)| *separator).next()))
}

/// "Efternamn, Förnamn" and a sentence with a comma are headings only if the rows below agree.
fn heading_score(lines: &[Line]) -> Option<usize> {
    let (index, score) = heading::find(lines)?;
    let below = &lines[index + 1..];
    let wide = below.iter().filter(|line| line.cells.len() > 1).count();
    let is_plain = score > 1 && lines[index].filled().any(is_plain_heading);
    (is_plain || wide * 2 >= below.len()).then_some(score)
}

fn is_table(lines: &[Line]) -> bool {
    let count = |test: fn(&Line) -> bool| lines.iter().filter(|line| test(line)).count();
    let wide = count(|line| line.filled().count() > 1);
    let padded = count(|line| line.cells.len() > 1);
    // A word processor puts a tab after a line's number or bullet.
    let marked = count(|line| {
        without_marker(line.cell(0)).is_some()
            || line.cells.len() == 2 && without_marker(&line.cells.join(" ")).is_some()
    });
    (wide * 2 >= lines.len() || padded == lines.len()) && marked * 2 < lines.len()
}
