//! The user's word on a layout.

use std::collections::BTreeMap;

use super::{Layout, letter};
use crate::words::key;
use crate::{Choices, ListError, Meaning, Problem, RowStatus};

/// The meanings that the user has given, by column.
pub(crate) type Chosen = BTreeMap<usize, Meaning>;

impl Layout {
    /// The columns that `choices` names, on top of those that were chosen for an earlier copy.
    pub(crate) fn chosen(
        &self,
        choices: &Choices,
        mut earlier: Chosen,
    ) -> Result<Chosen, ListError> {
        earlier.retain(|_, meaning| {
            *meaning == Meaning::Ignore || !choices.columns.values().any(|new| new == meaning)
        });
        for (name, &meaning) in &choices.columns {
            earlier.insert(self.column(name)?, meaning);
        }
        Ok(earlier)
    }

    /// A meaning given to one column is taken from the one that had it.
    pub(crate) fn overrule(&mut self, chosen: &Chosen, choices: &Choices) -> Result<(), ListError> {
        let mut rows = choices.skip.iter().chain(&choices.accept).chain(&choices.alone);
        if let Some(&row) = rows.find(|&&row| self.lines.iter().all(|line| line.number != row)) {
            return Err(ListError::NoSuchRow { row });
        }
        for (column, meaning) in self.meanings.iter_mut().enumerate() {
            let is_taken = chosen.values().any(|other| other == meaning);
            let kept = if is_taken { Meaning::Ignore } else { *meaning };
            *meaning = chosen.get(&column).copied().unwrap_or(kept);
        }
        self.surplus.retain(|column| !chosen.contains_key(column));
        self.question.take_if(|question| {
            chosen.keys().any(|&column| question.columns_in_doubt().contains(&letter(column)))
        });
        for line in &self.lines {
            let mut extra = (self.width.unwrap_or(usize::MAX)..line.cells.len())
                .filter(|column| !chosen.contains_key(column));
            if let Some(column) = extra.find(|&column| !line.cell(column).is_empty()) {
                let problem = Problem::ExtraCells { text: line.cell(column).to_owned() };
                self.settled.entry(line.number).or_insert(RowStatus::Refused { problem });
            }
        }
        self.settled.extend(choices.skip.iter().map(|&row| (row, RowStatus::LeftOut)));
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
        let has_players = self.meanings.iter().any(|meaning| meaning.parts().0.names_a_player());
        (self.meanings.iter().find_map(sharing))
            .or_else(|| (!has_players).then_some(ListError::NoPlayerColumn))
            .or_else(|| self.question.clone())
    }
}
