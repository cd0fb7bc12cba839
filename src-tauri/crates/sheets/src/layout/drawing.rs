//! Marks on paper. Lengths are in points, from the top left corner.

use std::sync::Arc;

use kurbo::BezPath;

use super::shape::{self, Point};
use super::style::{Ink, Pen, Style};
use crate::align::Align;

#[derive(Clone, Debug)]
pub(crate) enum Mark {
    /// One line of text, placed by the start of its baseline.
    Text {
        text: String,
        style: Style,
    },
    /// Straight lines through these points.
    Line {
        points: Vec<Point>,
        pen: Pen,
    },
    /// Filled by the non-zero winding rule. Copies of the mark share their path, which may be long.
    Shape {
        path: Arc<BezPath>,
        ink: Ink,
    },
    Frame {
        width: f32,
        height: f32,
        pen: Pen,
    },
    Logo {
        width: f32,
        height: f32,
    },
}

/// A box of marks. Small ones are put together into pages.
#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub width: f32,
    pub height: f32,
    pub marks: Vec<(Point, Mark)>,
}

impl Drawing {
    pub(crate) fn new(width: f32, height: f32) -> Self {
        Self { width, height, marks: Vec::new() }
    }

    pub(crate) fn of(width: f32, height: f32, at: Point, mark: Mark) -> Self {
        Self { width, height, marks: vec![(at, mark)] }
    }

    /// An empty box to write in.
    pub(crate) fn frame(width: f32, height: f32) -> Self {
        Self::of(width, height, (0.0, 0.0), Mark::Frame { width, height, pen: Pen::THIN })
    }

    /// Puts the parts side by side, with their middles level.
    pub(crate) fn row(parts: impl IntoIterator<Item = Self>, gap: f32) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let mut row = Self::new(-gap, tallest(&parts));
        for part in parts {
            let left = row.width + gap;
            row.width = left + part.width;
            row.place(left, (row.height - part.height) / 2.0, part);
        }
        row
    }

    /// Puts the parts one above the other.
    pub(crate) fn stack(parts: impl IntoIterator<Item = Self>, align: Align) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let mut stack = Self::new(parts.iter().map(|part| part.width).fold(0.0, f32::max), 0.0);
        for part in parts {
            stack.append(0.0, align, part);
        }
        stack
    }

    pub(crate) fn place(&mut self, left: f32, top: f32, part: Self) {
        self.marks.extend(part.marks.into_iter().map(|((x, y), mark)| ((left + x, top + y), mark)));
    }

    /// Places `part` in an area given as x, y, width and height, halfway down it.
    pub(crate) fn place_in(&mut self, [x, y, width, height]: [f32; 4], align: Align, part: Self) {
        self.place(x + align.indent(width - part.width), y + (height - part.height) / 2.0, part);
    }

    /// Adds `part` at the bottom, after a gap, and grows to hold it.
    pub(crate) fn append(&mut self, gap: f32, align: Align, part: Self) {
        let top = self.height + gap;
        self.height = top + part.height;
        self.place(align.indent(self.width - part.width), top, part);
    }

    pub(crate) fn line(&mut self, points: impl Into<Vec<Point>>, pen: Pen) {
        self.marks.push(((0.0, 0.0), Mark::Line { points: points.into(), pen }));
    }

    /// A line across the whole width.
    pub(crate) fn rule(&mut self, y: f32, pen: Pen) {
        self.line([(0.0, y), (self.width, y)], pen);
    }

    pub(crate) fn outline(&mut self, [x, y, width, height]: [f32; 4], pen: Pen) {
        self.marks.push(((x, y), Mark::Frame { width, height, pen }));
    }

    pub(crate) fn fill(&mut self, [x, y, width, height]: [f32; 4], ink: Ink) {
        self.shape((x, y), shape::rectangle([0.0, 0.0, width, height]), ink);
    }

    pub(crate) fn shape(&mut self, at: Point, path: BezPath, ink: Ink) {
        self.marks.push((at, Mark::Shape { path: path.into(), ink }));
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.marks.iter().filter_map(|(_, mark)| match mark {
            Mark::Text { text, .. } => Some(text.as_str()),
            _ => None,
        })
    }
}

pub(crate) fn tallest<'a>(drawings: impl IntoIterator<Item = &'a Drawing>) -> f32 {
    drawings.into_iter().map(|drawing| drawing.height).fold(0.0, f32::max)
}
