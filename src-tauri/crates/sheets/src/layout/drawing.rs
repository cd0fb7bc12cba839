//! Marks on paper. Lengths are in points, from the top left corner.

use tournament::Colour;

use super::text::Style;

/// From black at 0 to white at 1. Sheets use no colour, so that they look the same on any printer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grey(pub f32);

impl Grey {
    pub(crate) const INK: Self = Self(0.0);
    pub(crate) const QUIET: Self = Self(0.3);
    pub(crate) const RULE: Self = Self(0.62);
    pub(crate) const WASH: Self = Self(0.88);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub width: f32,
    pub grey: Grey,
    /// The length of a dash and of the gap after it.
    pub dash: Option<f32>,
}

impl Pen {
    pub(crate) const HAIR: Self = Self { width: 0.4, grey: Grey::RULE, dash: None };
    pub(crate) const THIN: Self = Self { width: 0.7, grey: Grey::INK, dash: None };
    pub(crate) const THICK: Self = Self { width: 1.4, ..Self::THIN };
    pub(crate) const CUT: Self = Self { dash: Some(3.0), ..Self::HAIR };
}

pub(crate) type Point = (f32, f32);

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
    /// Rectangles as x, y, width and height, filled as one shape so that no seams show.
    Tiles {
        tiles: Vec<[f32; 4]>,
        grey: Grey,
    },
    Frame {
        width: f32,
        height: f32,
        pen: Pen,
    },
    /// Placed by its centre.
    Disc {
        radius: f32,
        filled: bool,
    },
    Logo {
        width: f32,
        height: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of the spare width goes to the left.
    pub(crate) fn indent(self, spare: f32) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => spare / 2.0,
            Self::Right => spare,
        }
    }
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

    /// A white or black disc and the words for it.
    pub(crate) fn colour(colour: Colour, words: &str, style: Style) -> Self {
        let (radius, filled) = (style.size * 0.36, colour == Colour::Black);
        let centre = (radius, style.baseline() - radius);
        let disc = Self::of(2.0 * radius, style.leading(), centre, Mark::Disc { radius, filled });
        Self::row([disc, style.line(words)], style.size * 0.35)
    }

    /// Side by side, with their middles level.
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

    /// One above the other.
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

    pub(crate) fn fill(&mut self, area: [f32; 4], grey: Grey) {
        self.marks.push(((0.0, 0.0), Mark::Tiles { tiles: vec![area], grey }));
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
