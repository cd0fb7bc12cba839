//! Breaks a run of unsplittable pieces into columns and pages.

use std::ops::Range;
use std::rc::Rc;

use super::drawing::Drawing;
use crate::align::Align;

const GUTTER: f32 = 24.0;

/// A table's row or a paragraph.
pub(crate) struct Piece {
    pub drawing: Drawing,
    /// Drawn above the piece when it opens its section, and again at the top of a column.
    pub heading: Rc<Drawing>,
    /// For the first piece of a section: the space above its heading.
    pub opens: Option<f32>,
    /// Whether the next piece should be in the same column.
    pub holds_next: bool,
}

impl Piece {
    /// The pieces of one section. A short section is kept whole, and of a long one the first two
    /// and the last two pieces stay together.
    pub(crate) fn section(heading: Drawing, parts: Vec<Drawing>, space: f32) -> Vec<Self> {
        const SHORT: usize = 8;
        let (heading, count) = (Rc::new(heading), parts.len());
        let piece = |(index, drawing)| Self {
            drawing,
            heading: Rc::clone(&heading),
            opens: (index == 0).then_some(space),
            holds_next: index + 1 < count && (count <= SHORT || index == 0 || index + 2 == count),
        };
        parts.into_iter().enumerate().map(piece).collect()
    }

    fn space_above(&self, at_top: bool) -> Option<f32> {
        if at_top { Some(0.0) } else { self.opens }
    }

    fn height(&self, at_top: bool) -> f32 {
        self.drawing.height + self.space_above(at_top).map_or(0.0, |gap| gap + self.heading.height)
    }
}

/// The room on a page between its head and its foot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub(crate) fn column_width(self, columns: usize) -> f32 {
        (self.width + GUTTER) / columns as f32 - GUTTER
    }

    /// Shares the pieces out among pages. The columns of the last one are made about equally long.
    pub(crate) fn paginate(self, pieces: Vec<Piece>, columns: usize) -> Vec<Drawing> {
        let mut breaks = break_columns(&pieces, 0, self.height);
        let last_page = breaks.len().saturating_sub(1) / columns * columns;
        if let Some(start) = breaks.get(last_page).map(|range| range.start).filter(|_| columns > 1)
        {
            let total: f32 = pieces[start..].iter().map(|piece| piece.drawing.height).sum();
            let even = std::iter::successors(Some(total / columns as f32), |low| Some(low + 6.0))
                .take_while(|&height| height < self.height)
                .map(|height| break_columns(&pieces, start, height))
                .find(|even| {
                    even.len() <= columns && even.iter().all(|run| is_whole(&pieces, run))
                });
            if let Some(even) = even {
                breaks.splice(last_page.., even);
            }
        }
        let mut pieces = pieces.into_iter();
        let page = |runs: &[Range<usize>]| {
            let mut page = Drawing::new(self.width, self.height);
            for (index, run) in runs.iter().enumerate() {
                let left = index as f32 * (self.column_width(columns) + GUTTER);
                page.place(left, 0.0, column(pieces.by_ref().take(run.len())));
            }
            page
        };
        breaks.chunks(columns).map(page).collect()
    }
}

fn is_whole(pieces: &[Piece], run: &Range<usize>) -> bool {
    !pieces[run.end - 1].holds_next
}

fn break_columns(pieces: &[Piece], mut start: usize, height: f32) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    while start < pieces.len() {
        let (mut end, mut used) = (start + 1, pieces[start].height(true));
        while let Some(next) = pieces.get(end).filter(|next| used + next.height(false) <= height) {
            used += next.height(false);
            end += 1;
        }
        let whole = (start + 1..=end).rev().find(|&end| is_whole(pieces, &(start..end)));
        runs.push(start..whole.unwrap_or(end));
        start = whole.unwrap_or(end);
    }
    runs
}

fn column(pieces: impl Iterator<Item = Piece>) -> Drawing {
    let mut column = Drawing::default();
    for (index, piece) in pieces.enumerate() {
        if let Some(gap) = piece.space_above(index == 0) {
            column.append(gap, Align::Left, Drawing::clone(&piece.heading));
        }
        column.append(0.0, Align::Left, piece.drawing);
    }
    column
}
