//! The shape of a list: its sheet or separator, its heading row and the meaning of its columns.

mod columns;
mod heading;
mod prose;
mod separator;
mod typed;

use std::collections::BTreeMap;

pub(crate) use heading::is_plain_heading;

use crate::source::{Line, Sheet, delimited};
use crate::words::key;
use crate::{Choices, ListError, Meaning, Problem, Verdict};

pub(crate) struct Layout {
    pub(crate) lines: Vec<Line>,
    /// The number of the heading row.
    pub(crate) heading: Option<u32>,
    /// One for each column, like the meanings.
    pub(crate) headings: Vec<String>,
    pub(crate) meanings: Vec<Meaning>,
    /// The columns of a third player, which must be empty.
    pub(crate) thirds: Vec<usize>,
    /// The rows whose verdict follows from the layout.
    pub(crate) settled: BTreeMap<u32, Verdict>,
    /// Two columns that may be one name or two players.
    doubt: Option<[usize; 2]>,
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
        Self {
            lines: Vec::new(),
            heading: None,
            headings: vec![String::new(); meanings.len()],
            meanings,
            thirds: Vec::new(),
            settled: BTreeMap::new(),
            doubt: None,
            width: None,
        }
    }

    pub(crate) fn of_text(text: &str, choices: &Choices) -> Result<Self, ListError> {
        let separated = match delimited::declared(text) {
            None => separator::find(text)?.map(|separator| (separator, text)),
            declared => declared,
        };
        let lines = match separated {
            Some((separator, text)) => delimited::split(text, separator)?,
            None => unquoted(delimited::lines(text)?),
        };
        let mut layout = Self::of_table(lines, choices)?;
        let heading = layout.lines.iter().find(|line| Some(line.number) == layout.heading);
        layout.width = heading.map(|line| line.cells.len());
        Ok(layout)
    }

    pub(crate) fn of_table(mut lines: Vec<Line>, choices: &Choices) -> Result<Self, ListError> {
        let first = lines.first().ok_or(ListError::Empty)?;
        let index_of = |row| {
            lines.iter().position(|line| line.number == row).ok_or(ListError::NoSuchRow { row })
        };
        choices.skip.iter().try_for_each(|&row| index_of(row).map(drop))?;
        let heading = match choices.heading {
            Some(0) => None,
            Some(row) => Some(index_of(row)?),
            None => heading::find(&lines).map(|(index, _)| index),
        };
        let only = first.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        let is_one_column =
            lines.iter().all(|line| line.filled().count() == 1 && !line.cell(only).is_empty());
        Ok(match heading {
            Some(index) => Self::with_heading(lines, index),
            None if is_one_column
                && choices.heading.is_none()
                && typed::has_only_team_names(&lines, only) =>
            {
                Self::with_heading(lines, 0)
            }
            None if is_one_column => {
                lines
                    .iter_mut()
                    .for_each(|line| line.cells = vec![line.cell(only).replace('\n', "; ")]);
                typed::layout(lines)
            }
            None => Self::without_heading(lines),
        })
    }

    fn with_heading(lines: Vec<Line>, index: usize) -> Self {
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
        let (meanings, thirds) = columns::by_headings(&headings, &lines[index + 1..]);
        let mut settled: BTreeMap<_, _> =
            lines[..index].iter().map(|line| (line.number, Verdict::Text)).collect();
        let keys: Vec<_> = lines[index].filled().map(key).collect();
        let repeats =
            lines[index..].iter().filter(|line| line.filled().map(key).eq(keys.iter().cloned()));
        settled.extend(repeats.map(|line| (line.number, Verdict::Heading)));
        let heading = Some(lines[index].number);
        Self { lines, heading, headings, thirds, settled, ..Self::new(meanings) }
    }

    fn without_heading(lines: Vec<Line>) -> Self {
        let is_prose = prose::find(&lines);
        let (prose, body): (Vec<_>, Vec<_>) =
            lines.iter().zip(is_prose).partition(|(_, is_prose)| *is_prose);
        let body: Vec<_> = body.into_iter().take(120).map(|(line, _)| line.clone()).collect();
        let width = lines.iter().map(|line| line.cells.len()).max().unwrap_or(0);
        let (meanings, doubt) = columns::by_content(&body, width);
        let settled = prose.into_iter().map(|(line, _)| (line.number, Verdict::Text)).collect();
        Self { lines, settled, doubt, ..Self::new(meanings) }
    }

    /// Applies the user's choices. A meaning given to one column is taken from the one that had it.
    pub(crate) fn overrule(&mut self, choices: &Choices) -> Result<(), ListError> {
        let mut chosen = BTreeMap::new();
        for (name, &meaning) in &choices.columns {
            chosen.insert(self.column(name)?, meaning);
        }
        for (column, meaning) in self.meanings.iter_mut().enumerate() {
            let is_taken = chosen.values().any(|other| other == meaning);
            *meaning = chosen.get(&column).copied().unwrap_or(if is_taken {
                Meaning::Ignore
            } else {
                *meaning
            });
        }
        self.thirds.retain(|column| !chosen.contains_key(column));
        self.doubt.take_if(|columns| columns.iter().any(|column| chosen.contains_key(column)));
        for line in &self.lines {
            let mut extra = (self.width.unwrap_or(usize::MAX)..line.cells.len())
                .filter(|column| !chosen.contains_key(column));
            if let Some(column) = extra.find(|&column| !line.cell(column).is_empty()) {
                let problem = Problem::ExtraCells { text: line.cell(column).to_owned() };
                self.settled.entry(line.number).or_insert(Verdict::Refused { problem });
            }
        }
        self.settled.extend(choices.skip.iter().map(|&row| (row, Verdict::LeftOut)));
        Ok(())
    }

    fn column(&self, name: &str) -> Result<usize, ListError> {
        let columns = || 0..self.meanings.len();
        let by_place =
            columns().find(|&column| letter(column) == name || (column + 1).to_string() == name);
        let by_heading = || columns().find(|&column| key(&self.headings[column]) == key(name));
        let by_small_letter =
            || columns().find(|&column| letter(column).eq_ignore_ascii_case(name));
        let found = by_place.or_else(by_heading).or_else(by_small_letter);
        found.ok_or_else(|| ListError::NoSuchColumn { column: name.to_owned() })
    }

    /// Why the columns, as they stand, cannot be read.
    pub(crate) fn fault(&self) -> Option<ListError> {
        let sharing = |meaning: &Meaning| {
            let columns = self.meanings.iter().enumerate().filter(|(_, other)| *other == meaning);
            let columns: Vec<_> = columns.map(|(column, _)| letter(column)).collect();
            (columns.len() > 1 && *meaning != Meaning::Ignore)
                .then_some(ListError::SameMeaning { columns })
        };
        let has_players = self.meanings.iter().any(|meaning| meaning.names(0) || meaning.names(1));
        (self.meanings.iter().find_map(sharing))
            .or_else(|| (!has_players).then_some(ListError::NoPlayerColumn))
            .or_else(|| {
                self.doubt.map(|columns| ListError::NamesOrPlayers {
                    columns: columns.map(letter).to_vec(),
                })
            })
    }
}

/// A spreadsheet's single column has no separators, but may have quotes.
fn unquoted(mut lines: Vec<Line>) -> Vec<Line> {
    for cell in lines.iter_mut().flat_map(|line| &mut line.cells) {
        let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        if let Some(inside) = inside.filter(|inside| !inside.replace("\"\"", "").contains('"')) {
            *cell = inside.trim().replace("\"\"", "\"");
        }
    }
    lines.retain(|line| line.filled().next().is_some());
    lines
}
