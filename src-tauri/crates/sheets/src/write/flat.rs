//! Tables as a spreadsheet wants them: one heading row, and one value in each cell.

use language::{Language, say};

use crate::table::{Cell, Column, Table, Value};

pub(super) struct Flat {
    pub title: Option<String>,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

/// Tables with the same columns become one that can be sorted and filtered, with their titles in
/// a first column. Others stay apart.
pub(super) fn flatten(tables: &[Table], language: Language) -> Vec<Flat> {
    let flats: Vec<Flat> = tables.iter().map(Flat::of).collect();
    match flats.as_slice() {
        [first, rest @ ..]
            if !rest.is_empty() && rest.iter().all(|flat| flat.headings == first.headings) =>
        {
            let headings = [vec![say!(language, "word-group")], first.headings.clone()].concat();
            let titled = |flat: Flat| {
                let title = Cell::from(flat.title).value;
                flat.rows.into_iter().map(move |row| [vec![title.clone()], row].concat())
            };
            vec![Flat { title: None, headings, rows: flats.into_iter().flat_map(titled).collect() }]
        }
        _ => flats,
    }
}

impl Flat {
    fn of(table: &Table) -> Self {
        let headings = |column: &Column| {
            [column.full_heading.clone().or(Some(column.heading.clone())), column.detail.clone()]
        };
        let row = |cells: &Vec<Cell>| {
            let values = |(cell, column): (&Cell, &Column)| {
                let detail = Cell::from(cell.detail.clone()).value;
                match (&cell.value, &cell.detail) {
                    (value, _) if column.detail.is_some() => vec![value.clone(), detail],
                    // The opponent comes first, as in "7v 2–1".
                    (Value::Text(text), Some(detail)) if column.square => {
                        vec![Value::Text(format!("{detail} {text}"))]
                    }
                    (value, _) => vec![value.clone()],
                }
            };
            cells.iter().zip(&table.columns).flat_map(values).collect()
        };
        Self {
            title: table.title.clone(),
            headings: table.columns.iter().flat_map(headings).flatten().collect(),
            rows: table.rows.iter().map(row).collect(),
        }
    }
}
