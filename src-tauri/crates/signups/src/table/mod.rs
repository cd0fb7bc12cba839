//! A list as a table: its heading row, the meaning of its columns, and one thing in each cell.

mod blocks;
mod choices;
mod column;
mod cut;
mod details;
mod figures;
mod form;
mod names;
mod prose;
mod sections;

pub(crate) use choices::Chosen;
use column::Column;
use tournament::{Coded, Name, Person, Tournament};

use crate::answers::Questions;
use crate::meaning::{Field, SEATS};
use crate::source::separator;
use crate::text::*;
use crate::{Choices, ListError, Meaning, Problem, Row, RowStatus, heading};

#[derive(Default)]
pub(crate) struct Table {
    pub(crate) rows: Vec<Row>,
    /// The number of the heading row.
    pub(crate) heading: Option<u32>,
    /// One for each column, like the meanings.
    pub(crate) headings: Vec<String>,
    pub(crate) meanings: Vec<Meaning>,
    pub(crate) chosen: Chosen,
    /// The present one, for birth years.
    pub(crate) year: u32,
    /// How many of the columns the list has itself. The rest take what is cut out of its cells.
    pub(crate) own: usize,
    /// The columns of a fourth player, which must be empty.
    pub(crate) surplus: Vec<usize>,
    /// The cells come from Chock, so that each is one name, whatever it looks like.
    pub(crate) verbatim: bool,
    /// The list has lines, and no columns of its own.
    is_typed: bool,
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

impl Table {
    pub(crate) fn of_text(text: String, choices: &Choices, year: u32) -> Result<Self, ListError> {
        let (rows, is_separated) = separator::rows(&text)?;
        drop(text);
        let table = Self::of_rows(rows, choices, year)?;
        let heading = table.rows.iter().find(|row| Some(row.number) == table.heading);
        Ok(Self { width: heading.filter(|_| is_separated).map(|row| row.cells.len()), ..table })
    }

    pub(crate) fn of_rows(rows: Vec<Row>, choices: &Choices, year: u32) -> Result<Self, ListError> {
        let numbered = |row| rows.iter().position(|own| own.number == row);
        let heading = match choices.heading {
            _ if rows.is_empty() => return Err(ListError::Empty),
            Some(0) => None,
            Some(row) => Some(numbered(row).ok_or(ListError::NoSuchRow { row })?),
            None => heading::guess(&rows),
        };
        let columns = rows.iter().flat_map(|row| row.cells.iter().positions(|own| !own.is_empty()));
        let is_typed = heading.is_none() && columns.dedup().count() == 1;
        let width = rows[heading.unwrap_or(0)..].iter().map(|row| row.cells.len()).max();
        let headings = vec![String::new(); width.unwrap_or(0)];
        let mut table = Self { rows, headings, year, ..Self::default() };
        match heading {
            Some(index) => table.take_headings(index),
            None => prose::take_markers(&mut table.rows),
        }
        prose::set_letter_aside(&mut table.rows, heading.is_some());
        table.is_typed = is_typed && !table.unfold_form();
        if !table.is_typed {
            return Ok(table.with_meanings().widened());
        }
        for row in &mut table.rows {
            // A full stop ends a line, unless it belongs to an initial or to "Jr."
            let text = re!(r"([^ .][^ .r]|[^ .JS]r)\.$|[,;]+$").replace(&row.text(), "$1").into();
            row.cells = vec![String::new(), text];
        }
        Ok(Self { meanings: vec![Meaning::Team, Meaning::Player1], ..table }.widened())
    }

    /// Another tournament's teams and players.
    pub(crate) fn of_tournament(other: &Tournament, year: u32) -> Self {
        let text = |name: Option<&Name>| name.map(Name::to_string).unwrap_or_default();
        let details = |own: &Person| {
            let [rating, born] = [own.rating, own.birth_year].map(|own| own.iter().join(""));
            [own.name.to_string(), text(own.club.as_ref()), rating, born]
        };
        let teams = other.entrants.iter().map(|team| {
            let players = other.members(team).flat_map(details);
            [team.own_name.as_ref(), other.tag(team)].map(text).into_iter().chain(players).collect()
        });
        let homes = other.homes();
        let singles = other.unteamed().filter(|own| !homes.contains_key(&own.id));
        let singles =
            singles.map(|own| [&[None, own.tag.as_ref()].map(text)[..], &details(own)].concat());
        let row = |(number, cells)| Row { number, cells, ..Row::default() };
        let rows = (1..).zip(teams.chain(singles)).map(row).collect();
        let fields = [Field::Name, Field::Club, Field::Rating, Field::Born];
        let seats = (0..SEATS).flat_map(|seat| fields.map(|field| Meaning::of(field, Some(seat))));
        let meanings = [Meaning::Team, Meaning::Category].into_iter().chain(seats).collect();
        Self { rows, meanings, year, verbatim: true, ..Self::default() }.widened()
    }

    fn take_headings(&mut self, index: usize) {
        let (above, row) = (self.rows[..index].last(), self.rows[index].clone());
        for (column, heading) in self.headings.iter_mut().enumerate() {
            // A cell that is merged over a heading's two rows has its text in the upper one.
            let upper = above.filter(|above| above.lone().is_none() && row.cell(column).is_empty());
            upper.unwrap_or(&row).cell(column).clone_into(heading);
        }
        let export = re!("^(?:Nr,Lag,Spelare|No.,Team,Player) 1,.lubb? 1,Rating 1,.*,.ategor");
        self.verbatim = export.is_match(&self.headings.join(","));
        self.heading = Some(row.number);
        self.rows[..index].iter_mut().for_each(|row| prose::set_aside(row, true));
        let keys = row.filled().map(key).collect_vec();
        for row in self.rows.iter_mut().filter(|row| row.filled().map(key).eq(keys.clone())) {
            row.status = RowStatus::Heading;
        }
    }

    /// Gives the columns their meanings, from their headings and the rows that look like sign-ups.
    fn with_meanings(mut self) -> Self {
        let mut body = self.rows.iter().filter(|row| row.is_open()).collect_vec();
        if body.iter().any(|row| row.lone().is_none()) {
            body.retain(|row| row.lone().is_none_or(is_person));
        }
        let mut columns = Vec::new();
        for (index, label) in heading::labels(&self.headings).into_iter().enumerate() {
            match label.map(|label| (label.field, label.seat)) {
                Some((field, Some(SEATS))) if field.names_a_player() => self.surplus.push(index),
                Some((field, Some(SEATS))) if field != Field::Team => {}
                Some((Field::Other, _)) => {}
                _ => columns.push(Column::new(index, label, &body)),
            }
        }
        let is_idle = |column: &Column| column.share(&[Look::YesOrNo, Look::Address]) > 0.8;
        columns.retain(|column| column.field() == Some(Field::Paid) || !is_idle(column));
        let has_heading = self.headings.iter().any(|heading| !heading.is_empty());
        self.meanings = vec![Meaning::Ignore; self.headings.len()];
        self.question = names::assign(&columns, has_heading, &mut self.meanings);
        details::assign(&columns, has_heading, self.year, &mut self.meanings);
        self
    }

    /// Adds a column for everything that can be cut out of a cell. Each always has the same letter.
    fn widened(mut self) -> Self {
        let details = [Field::Category, Field::Club, Field::Rating, Field::Born];
        self.own = self.meanings.len();
        self.meanings.extend([Meaning::Player2, Meaning::Player3, Meaning::Team]);
        self.meanings.extend(Meaning::ALL.iter().filter(|own| details.contains(&own.field())));
        self.headings.resize(self.meanings.len(), String::new());
        self
    }

    /// Brings the table to one thing in each cell, by the user's choices of columns.
    pub(crate) fn tidy(&mut self, questions: &mut Questions) {
        for row in &mut self.rows {
            let extra = row.cells.iter().enumerate().skip(self.width.unwrap_or(usize::MAX));
            let mut extra = extra.filter(|own| row.is_open() && !self.chosen.contains_key(&own.0));
            if let Some((_, text)) = extra.find(|own| !own.1.is_empty()) {
                row.status = Problem::ExtraCells { text: text.clone() }.into();
            }
            // A title may be wider than the table.
            let beyond = row.cells.split_off(self.own.min(row.cells.len()));
            beyond.iter().for_each(|text| row.set_aside(text));
            row.cells.resize(self.meanings.len(), String::new());
        }
        self.overrule(if self.is_typed { 0 } else { self.own });
        if !self.verbatim {
            self.find_prose();
            self.find_subheadings(questions);
            self.cut(questions);
        }
    }

    /// Follows the subheadings and the figures, once the user's corrections are in the cells.
    pub(crate) fn finish(&mut self, questions: &mut Questions) {
        self.apply_subheadings(questions);
        let unused = (self.own..self.meanings.len()).filter(|&at| !self.is_used(at)).collect_vec();
        unused.into_iter().for_each(|column| self.meanings[column] = Meaning::Ignore);
        self.overrule(self.meanings.len());
        self.ask_about_figures(questions);
    }

    pub(crate) fn is_used(&self, column: usize) -> bool {
        self.rows.iter().any(|row| !row.cell(column).is_empty())
    }

    pub(crate) fn column_of(&self, meaning: Meaning) -> Option<usize> {
        self.meanings.iter().position(|own| *own == meaning).filter(|_| meaning != Meaning::Ignore)
    }

    pub(crate) fn get<'a>(&self, row: &'a Row, meaning: Meaning) -> &'a str {
        self.column_of(meaning).map_or("", |column| row.cell(column))
    }

    /// The row's filled cells, and what each holds.
    pub(crate) fn fields<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = (&'a str, Field)> {
        let cells = row.cells.iter().zip(&self.meanings).filter(|(cell, _)| !cell.is_empty());
        cells.map(|(cell, meaning)| (cell.as_str(), meaning.field()))
    }

    /// The seats in which the row has somebody.
    pub(crate) fn seated(&self, row: &Row) -> Vec<usize> {
        let has = |seat, own: (&Meaning, &String)| own.0.names(seat) && !is_nobody(own.1);
        let is_taken = |&at: &usize| self.meanings.iter().zip(&row.cells).any(|own| has(at, own));
        (0..SEATS).filter(is_taken).collect()
    }

    /// Writes in an empty cell. A text that finds no room is shown as not kept.
    fn put(&self, row: &mut Row, meaning: Meaning, text: &str) {
        match self.column_of(meaning).map(|column| &mut row.cells[column]) {
            Some(cell) if cell.is_empty() || cell == text => text.clone_into(cell),
            _ => row.set_aside(text),
        }
    }
}
