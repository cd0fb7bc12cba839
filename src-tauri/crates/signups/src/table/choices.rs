//! The user's word on a table.

use std::collections::BTreeMap;

use super::{Table, letter};
use crate::text::*;
use crate::{Choices, ListError, Meaning, RowStatus, source};

/// The meanings that the user has given, by column.
pub(crate) type Chosen = BTreeMap<usize, Meaning>;

impl Table {
    /// Adds the columns that `choices` names to those that were chosen for an earlier copy.
    pub(crate) fn choose(&mut self, choices: &Choices) -> Result<(), ListError> {
        self.chosen
            .retain(|_, own| *own == Meaning::Ignore || !choices.columns.values().contains(own));
        for (name, &meaning) in &choices.columns {
            self.chosen.insert(self.column(name)?, meaning);
        }
        Ok(())
    }

    /// Follows the choices for the first `columns`. A meaning that one gets is taken from any other.
    pub(super) fn overrule(&mut self, columns: usize) {
        let chosen = &self.chosen;
        let given = chosen.range(..columns).map(|own| *own.1).collect_vec();
        for (column, meaning) in self.meanings[..columns].iter_mut().enumerate() {
            let free = if given.contains(meaning) { Meaning::Ignore } else { *meaning };
            *meaning = chosen.get(&column).copied().unwrap_or(free);
        }
        let letters = chosen.keys().map(|&column| letter(column)).collect_vec();
        self.surplus.retain(|column| !chosen.contains_key(column));
        self.question.take_if(|own| own.columns_in_doubt().iter().any(|own| letters.contains(own)));
    }

    /// Puts in the cells that the user has typed. A row that gets a name by that is a sign-up.
    pub(crate) fn type_over(&mut self, choices: &Choices) -> Result<(), ListError> {
        let find = |rows: &[crate::Row], row| {
            rows.iter().position(|own| own.number == row).ok_or(ListError::NoSuchRow { row })
        };
        let mut answered = [&choices.skip, &choices.accept, &choices.alone].into_iter().flatten();
        answered.try_for_each(|&row| find(&self.rows, row).map(drop))?;
        for cell in &choices.cells {
            let (at, column) = (find(&self.rows, cell.row)?, self.column(&cell.column)?);
            let (row, field) = (&mut self.rows[at], self.meanings[column].field());
            (row.cells[column], row.is_typed_over) = (source::tidy(&cell.text), true);
            let mends = field.names_a_player() || self.width.is_some_and(|width| column >= width);
            if mends && !matches!(row.status, RowStatus::Heading | RowStatus::Subheading { .. }) {
                (row.status, row.doubt) = (RowStatus::SignUp, None);
            }
        }
        Ok(())
    }

    fn column(&self, name: &str) -> Result<usize, ListError> {
        let find = |test: &dyn Fn(usize) -> bool| (0..self.meanings.len()).find(|&at| test(at));
        find(&|column| letter(column) == name || (column + 1).to_string() == name)
            .or_else(|| find(&|column| key(&self.headings[column]) == key(name)))
            .or_else(|| find(&|column| letter(column).eq_ignore_ascii_case(name)))
            .ok_or_else(|| ListError::NoSuchColumn { column: name.to_owned() })
    }

    /// Why the columns, as they stand, cannot be read.
    pub(crate) fn fault(&self) -> Option<ListError> {
        let read = || self.meanings.iter().positions(|&meaning| meaning != Meaning::Ignore);
        if let Some(column) = read().find(|&column| column >= self.own && !self.is_used(column)) {
            Some(ListError::NoSuchColumn { column: letter(column) })
        } else if let Some(twice) = read().map(|column| self.meanings[column]).duplicates().next() {
            let columns = self.meanings.iter().positions(|&own| own == twice).map(letter).collect();
            Some(ListError::SameMeaning { columns })
        } else if self.meanings.iter().any(|meaning| meaning.field().names_a_player()) {
            self.question.clone()
        } else {
            Some(ListError::NoPlayerColumn)
        }
    }
}
