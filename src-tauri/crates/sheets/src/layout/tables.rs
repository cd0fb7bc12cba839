//! Sets tables as rows for the flow, in the largest type that costs no more paper.

use std::ops::RangeInclusive;

use language::Language;

use super::cell::Scale;
use super::columns::{self, Track};
use super::drawing::{Drawing, tallest};
use super::flow::{Area, Piece};
use super::style::{Ink, Pen, Style};
use crate::align::Align;
use crate::table::{Table, Value};

/// Past this many pages the type is as small as it may be anyway, so no other size is tried.
const FEW_PAGES: usize = 4;

pub(crate) struct Tables {
    pub tables: Vec<Table>,
    /// The sizes to try for the main type, in points.
    pub sizes: RangeInclusive<u8>,
    /// How many columns the page is divided into.
    pub across: usize,
    /// Turns the page even if the tables fit upright, to let a few rows have larger type.
    pub landscape: bool,
}

impl Tables {
    pub(crate) fn new(tables: Vec<Table>, sizes: RangeInclusive<u8>) -> Self {
        Self { tables, sizes, across: 1, landscape: false }
    }

    /// Whether every table can be set in `area` without being split.
    pub(super) fn fit(&self, area: Area, language: Language) -> bool {
        let scale = Scale::new(*self.sizes.start(), language);
        let width = area.column_width(self.across);
        self.tables
            .iter()
            .all(|table| columns::least_width(&columns::natural(table, scale)) <= width)
    }

    pub(super) fn pages(&self, area: Area, language: Language) -> Vec<Drawing> {
        let least = Scale::new(*self.sizes.start(), language);
        let (smallest, _) = self.set(area, least);
        if smallest.len() > FEW_PAGES {
            return smallest;
        }
        let suits = |scale: &Scale| {
            let (pages, cramped) = self.set(area, *scale);
            !cramped && pages.len() <= smallest.len()
        };
        let mut scales = self.sizes.clone().rev().map(|size| Scale::new(size, language));
        let largest = scales.find(suits).unwrap_or(least);
        let airy = [4.5, 3.0, 1.5].map(|air| Scale { air, ..largest }).into_iter().find(suits);
        self.set(area, airy.unwrap_or(largest)).0
    }

    /// The pages, and whether the type is too large for their width.
    fn set(&self, area: Area, scale: Scale) -> (Vec<Drawing>, bool) {
        let width = area.column_width(self.across);
        let mut tracks: Vec<_> = self.tables.iter().map(|t| columns::natural(t, scale)).collect();
        let too_wide = tracks.iter().any(|tracks| columns::least_width(tracks) > width);
        columns::line_up(&mut tracks);
        let (mut pieces, mut shrunk) = (Vec::new(), 0);
        for (table, tracks) in self.tables.iter().zip(&tracks) {
            for tracks in columns::split(tracks, width) {
                let part = Part { table, tracks, scale, width };
                let rows = (0..table.rows.len()).map(|row| part.row(row, &mut shrunk)).collect();
                pieces.extend(Piece::section(part.heading(), rows, 8.0 + scale.size));
            }
        }
        // Large type may cost some long names a second line, but not most of them.
        let cramped = too_wide || (3 * shrunk > 2 * pieces.len() && scale.size > 13.0);
        (area.paginate(pieces, self.across), cramped)
    }
}

/// The columns of a table that stand side by side on a page.
struct Part<'a> {
    table: &'a Table,
    tracks: Vec<Track>,
    scale: Scale,
    width: f32,
}

impl Part<'_> {
    fn heading(&self) -> Drawing {
        let mut heading = Drawing::new(self.width, 0.0);
        if let Some(title) = &self.table.title {
            let style = Style::bold((self.scale.size + 2.0).min(18.0));
            heading.append(0.0, Align::Left, style.paragraph(title, self.width));
        }
        let cells = self.tracks.iter().map(|t| self.scale.heading(&self.table.columns[t.column]));
        heading.append(0.0, Align::Left, self.band(cells.collect(), 3.0));
        heading.rule(heading.height - Pen::THIN.width / 2.0, Pen::THIN);
        heading
    }

    fn row(&self, index: usize, shrunk: &mut usize) -> Drawing {
        let cells = &self.table.rows[index];
        let set = |track: &Track| {
            let width = track.width - 2.0 * self.scale.side_padding();
            let column = &self.table.columns[track.column];
            let (drawing, shrank) = self.scale.cell(&cells[track.column], column, width);
            *shrunk += usize::from(shrank);
            drawing
        };

        let mut row = self.band(self.tracks.iter().map(set).collect(), self.scale.row_padding());
        let (mut left, mut after_square) = (0.0, false);
        for track in &self.tracks {
            if cells[track.column].value == Value::Blocked {
                row.fill([left, 0.0, track.width, row.height], Ink::WASH);
            }
            let square = self.table.columns[track.column].square;
            if square || after_square {
                row.line([(left, 0.0), (left, row.height)], Pen::HAIR);
            }
            (left, after_square) = (left + track.width, square);
        }
        row.rule(row.height - Pen::HAIR.width / 2.0, Pen::HAIR);
        row
    }

    /// One drawing in each column, with `padding` above and below the tallest.
    fn band(&self, cells: Vec<Drawing>, padding: f32) -> Drawing {
        let mut band = Drawing::new(self.width, tallest(&cells) + 2.0 * padding);
        let (mut left, side) = (0.0, self.scale.side_padding());
        for (track, cell) in self.tracks.iter().zip(cells) {
            let area = [left + side, 0.0, track.width - 2.0 * side, band.height];
            band.place_in(area, self.table.columns[track.column].align, cell);
            left += track.width;
        }
        band
    }
}
