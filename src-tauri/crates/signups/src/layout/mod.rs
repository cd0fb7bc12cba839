//! The shape of a list: its sheet or separator, its heading row and the meaning of its columns.

mod choices;
mod column;
mod details;
mod heading;
mod names;
mod paid;
mod prose;
mod roster;
mod separator;
mod typed;

use std::collections::BTreeMap;

pub(crate) use choices::Chosen;
use column::Column;
pub(crate) use heading::is_plain_heading;

use crate::look::{Look, look};
use crate::meaning::{Field, SEATS};
use crate::source::{Line, Sheet};
use crate::words::key;
use crate::{Choices, Doubt, ListError, Meaning, RowStatus};

#[derive(Default)]
pub(crate) struct Layout {
    pub(crate) lines: Vec<Line>,
    /// The number of the heading row.
    pub(crate) heading: Option<u32>,
    /// One for each column, like the meanings.
    pub(crate) headings: Vec<String>,
    pub(crate) meanings: Vec<Meaning>,
    /// The columns of a fourth player, which must be empty.
    pub(crate) surplus: Vec<usize>,
    /// The rows whose status follows from the layout.
    pub(crate) settled: BTreeMap<u32, RowStatus>,
    /// The rows that the layout may have got wrong.
    pub(crate) doubts: BTreeMap<u32, Doubt>,
    /// The cells come from a tournament, so that each is one name, whatever it looks like.
    pub(crate) verbatim: bool,
    /// What the reader asks about the columns.
    question: Option<ListError>,
    /// In separated text, the number of cells in the heading row.
    width: Option<usize>,
}

/// A, B, … Z, AA, as far as the limit on columns goes.
pub(crate) fn letter(column: usize) -> String {
    let nth = |nth: usize| char::from(b'A' + (nth % 26) as u8);
    (column / 26).checked_sub(1).map(nth).into_iter().chain([nth(column)]).collect()
}

/// The sheet that the user named, or else the one that looks most like a list.
pub(crate) fn choose_sheet<'a>(
    sheets: &'a [Sheet],
    choices: &Choices,
) -> Result<&'a Sheet, ListError> {
    let Some(wanted) = &choices.sheet else {
        let merit = |sheet: &&Sheet| {
            let has_rows =
                heading::find(&sheet.lines).is_some_and(|(index, _)| index + 1 < sheet.lines.len());
            (!sheet.hidden, has_rows, if has_rows { 0 } else { sheet.lines.len() })
        };
        return sheets.iter().rev().max_by_key(merit).ok_or(ListError::Empty);
    };
    let numbered = || sheets.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
    sheets.iter().find(|sheet| key(&sheet.name) == key(wanted)).or_else(numbered).ok_or_else(|| {
        let sheets = sheets.iter().map(|sheet| sheet.name.clone()).collect();
        ListError::NoSuchSheet { sheet: wanted.clone(), sheets }
    })
}

impl Layout {
    fn new(meanings: Vec<Meaning>) -> Self {
        Self { headings: vec![String::new(); meanings.len()], meanings, ..Self::default() }
    }

    pub(crate) fn of_text(text: &str, choices: &Choices, year: u32) -> Result<Self, ListError> {
        let (lines, is_separated) = separator::rows(text, year)?;
        let mut layout = Self::of_table(lines, choices, year)?;
        let heading = layout.lines.iter().find(|line| Some(line.number) == layout.heading);
        layout.width = heading.filter(|_| is_separated).map(|line| line.cells.len());
        Ok(layout)
    }

    pub(crate) fn of_table(
        mut lines: Vec<Line>,
        choices: &Choices,
        year: u32,
    ) -> Result<Self, ListError> {
        let first = lines.first().ok_or(ListError::Empty)?;
        let heading = match choices.heading {
            Some(0) => None,
            Some(row) => {
                let index = lines.iter().position(|line| line.number == row);
                Some(index.ok_or(ListError::NoSuchRow { row })?)
            }
            None => (heading::find(&lines).map(|(index, _)| index))
                .or_else(|| heading::find_by_contrast(&lines)),
        };
        let only = first.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        let is_one_column =
            lines.iter().all(|line| line.filled().count() == 1 && !line.cell(only).is_empty());
        Ok(match heading {
            Some(index) => Self::with_heading(lines, index, year),
            None if is_one_column
                && choices.heading.is_none()
                && typed::has_only_team_names(&lines, only) =>
            {
                Self::with_heading(lines, 0, year)
            }
            None if is_one_column => {
                lines
                    .iter_mut()
                    .for_each(|line| line.cells = vec![line.cell(only).replace('\n', "; ")]);
                typed::layout(lines)
            }
            None => Self::without_heading(lines, year),
        })
    }

    fn with_heading(lines: Vec<Line>, index: usize, year: u32) -> Self {
        let width = lines[index..].iter().map(|line| line.cells.len()).max().unwrap_or(0);
        let above = index
            .checked_sub(1)
            .map(|above| &lines[above])
            .filter(|line| line.filled().count() > 1);
        // A cell that is merged over a heading's two rows has its text in the upper one.
        let text = |column| match (lines[index].cell(column), above) {
            ("", Some(above)) => above.cell(column).to_owned(),
            (own, _) => own.to_owned(),
        };
        let headings: Vec<_> = (0..width).map(text).collect();
        let mut settled: BTreeMap<_, _> =
            lines[..index].iter().map(|line| (line.number, RowStatus::Text)).collect();
        let keys: Vec<_> = lines[index].filled().map(key).collect();
        let repeats =
            lines[index..].iter().filter(|line| line.filled().map(key).eq(keys.iter().cloned()));
        settled.extend(repeats.map(|line| (line.number, RowStatus::Heading)));
        Self { heading: Some(lines[index].number), headings, settled, ..Self::default() }
            .with_lines(lines, year)
    }

    fn without_heading(lines: Vec<Line>, year: u32) -> Self {
        let prose = lines.iter().zip(prose::find(&lines)).filter(|(_, is_prose)| *is_prose);
        let settled = prose.map(|(line, _)| (line.number, RowStatus::Text)).collect();
        let width = lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
        Self { headings: vec![String::new(); width], settled, ..Self::default() }
            .with_lines(lines, year)
    }

    /// Gives the columns their meanings, from their headings and from the rows that are not settled.
    fn with_lines(mut self, lines: Vec<Line>, year: u32) -> Self {
        let (body, aside): (Vec<_>, Vec<_>) =
            lines.iter().partition(|line| !self.settled.contains_key(&line.number));
        let labels = heading::labels(&self.headings).into_iter().enumerate();
        let columns: Vec<_> = labels
            .filter(|(_, label)| label.is_none_or(|label| label.field != Field::Other))
            .map(|(index, label)| Column::new(index, label, &body))
            .filter(|column| column.share(&[Look::Answer, Look::Address]) <= 0.8)
            .collect();
        let (surplus, columns): (Vec<_>, Vec<_>) = columns.into_iter().partition(|column| {
            column
                .label
                .is_some_and(|label| label.seat == Some(SEATS) && label.field != Field::Team)
        });
        let surplus = surplus.iter().filter(|own| own.field().is_some_and(Field::names_a_player));
        self.surplus = surplus.map(|column| column.index).collect();

        let has_heading = self.heading.is_some();
        self.meanings = vec![Meaning::Ignore; self.headings.len()];
        self.question = names::assign(&columns, has_heading, &mut self.meanings);
        details::assign(&columns, has_heading, year, &mut self.meanings);
        paid::assign(&self.headings, &body, &columns, &mut self.meanings);
        for line in aside {
            if self.settled[&line.number] == RowStatus::Text && prose::seems_an_entry(line, true) {
                self.doubt_as_unread(line);
            }
        }
        Self { lines, ..self }
    }

    fn doubt_as_unread(&mut self, line: &Line) {
        let text = line.filled().collect::<Vec<_>>().join(", ");
        self.doubts.insert(line.number, Doubt::Unread { text });
    }

    /// How many words that belong in a name the rows have in their columns of names, at two a name.
    fn names_shown(lines: &[Line], year: u32) -> usize {
        let Ok(layout) = Self::of_table(lines.to_vec(), &Choices::default(), year) else {
            return 0;
        };
        let body = layout.lines.iter().filter(|line| !layout.settled.contains_key(&line.number));
        let cells = body.flat_map(|line| line.cells.iter().zip(&layout.meanings));
        let worth = |(cell, meaning): (&String, &Meaning)| match (look(cell), meaning.parts().0) {
            (Look::Pair, Field::Name) => 4,
            (Look::Whole, Field::Name) => 2,
            (Look::Word, Field::Name | Field::FirstName | Field::Surname) => 1,
            (Look::Word | Look::Whole, Field::Team) => 1,
            _ => 0,
        };
        cells.map(worth).sum()
    }
}
