//! How single values are written to a table and read from it.

use chrono::{DateTime, NaiveDate, Utc};
use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Row, ToSql};
use serde::{Deserialize, Serialize};
use tournament::{
    Aim, Award, Board, Break, CategoryId, Coded, Colour, Edition, Ending, EntrantId, Exit, Facts,
    Group, IllegalMove, Incident, Instalment, Level, Lineup, Money, Name, Notice, Order, PaidBy,
    Partner, PersonId, Points, Preset, RankBy, Reason, Remedy, SeriesPoints, Settled, System,
    TieBreak, TimeOfDay, TwoFlags,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Cell {
    Integer(i64),
    Text(String),
    Null,
    Blob {
        #[serde(with = "hex")]
        hex: Vec<u8>,
    },
}

impl Cell {
    pub(super) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl ToSql for Cell {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(ToSqlOutput::Borrowed(match self {
            Self::Integer(number) => ValueRef::Integer(*number),
            Self::Text(text) => ValueRef::Text(text.as_bytes()),
            Self::Null => ValueRef::Null,
            Self::Blob { hex } => ValueRef::Blob(hex),
        }))
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// A type that a column can hold. `None` is a value that the type cannot have.
pub(crate) trait FromCell: Sized {
    fn from_cell(cell: ValueRef<'_>) -> Option<Self>;
}

impl<T: FromCell> FromCell for Option<T> {
    fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
        if cell == ValueRef::Null { Some(None) } else { T::from_cell(cell).map(Some) }
    }
}

impl FromCell for Vec<u8> {
    fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
        cell.as_blob().ok().map(<[u8]>::to_vec)
    }
}

impl From<Name> for Cell {
    fn from(name: Name) -> Self {
        Self::Text(name.to_string())
    }
}

impl FromCell for Name {
    fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
        Self::new(cell.as_str().ok()?).ok()
    }
}

/// Declares how types are written to a kind of cell, and read from it.
macro_rules! stored_as {
    ($kind:ident by $get:ident: $($($type:ty),+ => |$value:ident| $write:expr, |$cell:ident| $read:expr;)+) => {$($(
        impl From<$type> for Cell {
            fn from($value: $type) -> Self {
                Self::$kind($write)
            }
        }

        impl FromCell for $type {
            fn from_cell(cell: ValueRef<'_>) -> Option<Self> {
                let $cell = cell.$get().ok()?;
                $read
            }
        }
    )+)+};
}

stored_as! { Integer by as_i64:
    u8, u32 => |number| number.into(), |cell| cell.try_into().ok();
    usize => |index| index as i64, |cell| cell.try_into().ok();
    bool => |yes| yes.into(), |cell| matches!(cell, 0 | 1).then_some(cell == 1);
    CategoryId, EntrantId, PersonId => |id| id.0.into(), |cell| cell.try_into().ok().map(Self);
    Points => |points| points.hundredths(), |cell| Some(Self::from_hundredths(cell));
    Money => |amount| amount.ore(), |cell| Some(Self::from_ore(cell));
    Group => |group| group.index().into(), |cell| Self::new(cell.try_into().ok()?);
    Board => |board| board as i64 + 1,
        |cell| Self::ALL.iter().copied().find(|&board| board as i64 + 1 == cell);
}

stored_as! { Text by as_str:
    // SQLite's integers are signed, so a seed is text.
    String, u64, NaiveDate, DateTime<Utc>, TimeOfDay => |value| value.to_string(),
        |cell| cell.parse().ok();
    SeriesPoints, Vec<Break> => |value| serde_json::json!(value).to_string(),
        |cell| serde_json::from_str(cell).ok();
    // These keep their fields in the order of declaration, where those above sort them.
    Vec<Reason>, Vec<Notice>, Vec<Settled>, Vec<Vec<[EntrantId; 2]>>, [Lineup; 2], serde_json::Value =>
        |value| serde_json::to_string(&value).unwrap_or_default(),
        |cell| serde_json::from_str(cell).ok();
    Aim, Award, Colour, Edition, Ending, Exit, IllegalMove, Incident, Level, Order, PaidBy, Partner, Preset,
    RankBy, Remedy, System, TieBreak, TwoFlags => |member| member.code().to_owned(),
        |cell| Self::from_code(cell);
}

/// The cells of one row, taken from left to right.
pub(crate) struct Cells<'a> {
    row: &'a Row<'a>,
    taken: usize,
    /// The table's name and the cells that have been taken, for the checksum.
    bytes: &'a mut Vec<u8>,
}

impl<'a> Cells<'a> {
    pub(super) fn of(table: &str, row: &'a Row<'a>, bytes: &'a mut Vec<u8>) -> Self {
        bytes.clear();
        bytes.extend(table.as_bytes());
        Self { row, taken: 0, bytes }
    }

    /// The row's part of the [digest](super::digest).
    pub(super) fn checksum(mut self, columns: usize) -> i64 {
        while self.taken < columns {
            self.raw();
        }
        crc32fast::hash(self.bytes).into()
    }

    pub(crate) fn take<T: FromCell>(&mut self) -> Option<T> {
        T::from_cell(self.raw()?)
    }

    pub(crate) fn text(&mut self) -> Option<&'a str> {
        self.raw()?.as_str().ok()
    }

    /// Takes a cell as it is. A `REAL` is in none of the tables.
    pub(super) fn any(&mut self) -> Option<Cell> {
        Some(match self.raw()? {
            ValueRef::Null | ValueRef::Real(_) => Cell::Null,
            ValueRef::Integer(number) => Cell::Integer(number),
            ValueRef::Text(text) => str::from_utf8(text).ok()?.into(),
            ValueRef::Blob(bytes) => Cell::Blob { hex: bytes.to_vec() },
        })
    }

    /// Takes a position, which must be the one after the last of `items`.
    pub(super) fn follows<T>(&mut self, items: &[T]) -> Option<()> {
        (self.take::<usize>()? == items.len()).then_some(())
    }

    /// Takes the next position in `items`, and adds what `read` makes of the rest of the row.
    pub(super) fn push<T>(
        &mut self,
        items: &mut Vec<T>,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<()> {
        self.follows(items)?;
        read(self).map(|item| items.push(item))
    }

    fn raw(&mut self) -> Option<ValueRef<'a>> {
        self.taken += 1;
        let cell = self.row.get_ref(self.taken - 1).ok()?;
        let mut record = |kind: u8, value: &[u8]| {
            self.bytes.push(kind);
            self.bytes.extend_from_slice(value);
        };
        // UTF-8 has none of these marker bytes, so a text needs no length to show where it ends.
        match cell {
            ValueRef::Null => record(0xfb, &[]),
            ValueRef::Integer(number) => record(0xfc, &number.to_le_bytes()),
            ValueRef::Real(number) => record(0xfd, &number.to_le_bytes()),
            ValueRef::Text(text) => record(0xfe, text),
            ValueRef::Blob(blob) => record(0xff, blob),
        }
        Some(cell)
    }
}

pub(super) fn instalment(row: &mut Cells<'_>) -> Option<Instalment> {
    Some(Instalment { by: row.take()?, amount: row.take()? })
}

pub(super) fn team_index(row: &mut Cells<'_>, facts: &Facts) -> Option<usize> {
    let id: EntrantId = row.take()?;
    facts.entrants.binary_search_by_key(&id, |team| team.id).ok()
}
