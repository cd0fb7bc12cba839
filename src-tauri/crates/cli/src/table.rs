//! Draws a table as aligned text.

use language::Language;
use unicode_width::UnicodeWidthStr;
use views::align::Align;
use views::table::{Cell, Column, Table, TableBuilder};

use crate::console::Console;

/// A column as it is drawn: whether it stands to the left, and its lines with the heading first.
type Lines = (bool, Vec<String>);

impl Console {
    /// The table under its title, if it has one. A column with nothing in it is left out.
    pub(crate) fn draw(self, table: &Table) -> String {
        let columns = (0..table.columns.len()).flat_map(|nth| lines(table, nth, self.language));
        let used = columns.filter(|(_, lines)| lines[1..].iter().any(|line| !line.is_empty()));
        let columns: Vec<_> = used.map(padded).collect();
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

/// The table's column `nth`, and then the column of its details if they have a heading.
fn lines(table: &Table, nth: usize, language: Language) -> Vec<Lines> {
    let column @ Column { heading, detail, .. } = &table.columns[nth];
    let under = |heading: &String, text: &dyn Fn(&Cell) -> String| {
        let cells = table.rows.iter().map(|row| text(&row[nth]));
        (column.align == Align::Left, [heading.clone()].into_iter().chain(cells).collect())
    };
    let own = under(heading, &|cell| match (cell.value.text(language), &cell.detail) {
        (text, Some(opponent)) if column.square => format!("{opponent} {text}"),
        (text, Some(more)) if detail.is_none() => format!("{text} ({more})"),
        (text, _) => text,
    });
    let details = detail.iter().map(|heading| under(heading, &|own| cell(own.detail.as_ref())));
    [own].into_iter().chain(details).collect()
}

fn padded((left, lines): Lines) -> Vec<String> {
    let width = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    let pad = |line: String| {
        let padding = " ".repeat(width - line.width());
        if left { line + &padding } else { padding + &line }
    };
    lines.into_iter().map(pad).collect()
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
