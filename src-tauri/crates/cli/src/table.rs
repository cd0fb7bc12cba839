//! Aligned tables for people.

use std::fmt;

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Right,
}

/// A column with nothing in it is left out.
pub(crate) struct Table {
    aligns: Vec<Align>,
    /// The headings, then the rows.
    lines: Vec<Vec<String>>,
}

impl Table {
    pub(crate) fn new(columns: impl IntoIterator<Item = (String, Align)>) -> Self {
        let (headings, aligns) = columns.into_iter().unzip();
        Self { aligns, lines: vec![headings] }
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        let mut cells: Vec<_> = cells.into_iter().collect();
        cells.resize(self.aligns.len(), String::new());
        self.lines.push(cells);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let used = (0..self.aligns.len())
            .filter(|&column| self.lines[1..].iter().any(|row| !row[column].is_empty()));
        let width =
            |column: usize| self.lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
        let columns: Vec<_> = used.map(|column| (column, width(column))).collect();
        for line in &self.lines {
            let cells = columns.iter().map(|&(column, width)| {
                let (text, padding) = (&line[column], " ".repeat(width - line[column].width()));
                if self.aligns[column] == Align::Left {
                    format!("{text}{padding}")
                } else {
                    format!("{padding}{text}")
                }
            });
            writeln!(f, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}

/// An empty cell for `None`.
pub(crate) fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
