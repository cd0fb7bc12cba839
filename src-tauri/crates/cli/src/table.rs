//! Draws a table as aligned text.

use language::Language;
use unicode_width::UnicodeWidthStr;
use views::align::Align;
use views::table::{Cell, Table, TableBuilder, Value};

use crate::console::Console;

impl Console {
    /// The table under its title, if it has one. A column with nothing in it is left out.
    pub(crate) fn draw(self, table: &Table) -> String {
        let mut table = table.with_details_inline().into_owned();
        table.rows = table.rows.into_iter().flat_map(one_line_each).collect();
        let columns = (0..table.columns.len()).filter_map(|nth| lines(&table, nth, self.language));
        let columns: Vec<_> = columns.collect();
        let rows = (0..=table.rows.len()).map(|row| {
            let cells: Vec<_> = columns.iter().map(|lines| &*lines[row]).collect();
            cells.join("  ").trim_end().to_owned()
        });
        table.title.iter().cloned().chain(rows).map(|line| line + "\n").collect()
    }

    /// Draws a table that has no title.
    pub(crate) fn untitled<T: Copy>(self, table: TableBuilder<T>) -> String {
        self.draw(&table.build(None))
    }
}

/// A row whose last cell has several lines goes on in rows that are otherwise empty.
fn one_line_each(mut row: Vec<Cell>) -> Vec<Vec<Cell>> {
    let Some(Cell { value: Value::Lines(lines), .. }) = row.last().cloned() else {
        return vec![row];
    };
    row.pop();
    let blank = vec![Cell::default(); row.len()];
    let starts = std::iter::once(row).chain(std::iter::repeat(blank));
    let ends = lines.iter().map(Cell::from).chain(lines.is_empty().then(Cell::default));
    starts.zip(ends).map(|(start, end)| [start, vec![end]].concat()).collect()
}

/// The heading and the cells of column `nth`, padded to one width. `None` if every cell is empty.
fn lines(table: &Table, nth: usize, language: Language) -> Option<Vec<String>> {
    let column = &table.columns[nth];
    let text = |Cell { value, detail }: &Cell| match detail {
        Some(detail) => format!("{} ({detail})", value.text(language)),
        None => value.text(language),
    };
    let cells = table.rows.iter().map(|row| text(&row[nth]));
    let lines: Vec<_> = [column.heading.clone()].into_iter().chain(cells).collect();
    let width = lines.iter().map(|line| line.width()).max()?;
    let pad = |line: &String| {
        let padding = " ".repeat(width - line.width());
        if column.align == Align::Left { line.clone() + &padding } else { padding + line }
    };
    lines[1..].iter().any(|line| !line.is_empty()).then(|| lines.iter().map(pad).collect())
}

/// The value as text, which is empty for `None`.
pub(crate) fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// The parts that say something, with a blank line between them.
pub(crate) fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<_> =
        parts.into_iter().map(|part| part.trim_start_matches('\n').trim_end().to_owned()).collect();
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}
