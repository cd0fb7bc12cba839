//! Lists of "Spelare 1: Åsa Ek" lines, which are tables on their side.

use super::Table;
use crate::Row;
use crate::heading::label;
use crate::meaning::Field;
use crate::text::*;

fn labelled(row: &Row) -> Option<(&str, &str)> {
    let (name, text) = split_label(row.lone().filter(|_| row.is_open())?)?;
    let (label, is_pair) = (label(name)?, Line::new(text, false).is_joined());
    // "Lag Röd: A & B" and "Bräde 1: A & B" are whole sign-ups.
    let is_team = label.field == Field::Team && (!label.plain || is_pair && is_person(text));
    let is_entry = is_team || is_pair && label.seat.is_some();
    (word_count(name) < 4 && !is_nobody(name) && !is_entry).then_some((name, text))
}

impl Table {
    /// Makes each label head a column, if the list is a form. Other lines get the first column.
    pub(super) fn unfold_form(&mut self) -> bool {
        let sample = self.rows.iter().filter(|row| row.is_open()).take(200).collect_vec();
        let lines = sample.iter().filter_map(|row| labelled(row)).filter(|own| !own.1.is_empty());
        let labels = lines.filter_map(|(name, _)| label(name)).collect_vec();
        let has_players = labels.iter().any(|own| own.plain && own.field.names_a_player());
        if !has_players || labels.len() * 2 < sample.len() {
            return false;
        }
        let (mut headings, mut rows) = (vec![String::new()], Vec::<Row>::new());
        // The columns that the latest sign-up has had a line for.
        let mut used = Vec::new();
        for mut row in std::mem::take(&mut self.rows) {
            let found = labelled(&row).filter(|_| headings.len() < crate::limits::COLUMNS);
            let Some([name, text]) = found.map(|(a, b)| [a, b].map(String::from)) else {
                (row.cells, used) = (vec![row.text()], Vec::new());
                rows.push(row);
                continue;
            };
            // A label such as "Klubb" may come once for each player of a sign-up.
            let same = headings.iter().positions(|own| key(own) == key(&name)).collect_vec();
            let is_once = row.is_after_gap || same.contains(&1) || name.ends_with(char::is_numeric);
            if used.is_empty() || is_once && same.iter().any(|at| used.contains(at)) {
                (row.cells, used) = Default::default();
                rows.push(row);
            }
            let column = same.into_iter().find(|at| !used.contains(at)).unwrap_or(headings.len());
            headings.resize(headings.len().max(column + 1), name);
            used.push(column);
            let Some(last) = rows.last_mut() else { continue };
            last.cells.resize(headings.len(), String::new());
            last.cells[column] = text;
        }
        (self.headings, self.rows) = (headings, rows);
        true
    }
}
