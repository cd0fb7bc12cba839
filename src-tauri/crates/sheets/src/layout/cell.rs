//! Sets one cell of a table.

use language::Language;

use super::drawing::Drawing;
use super::style::{Ink, Pen, Style};
use crate::table::{Cell, Column, Emphasis, Value};

/// A long name shrinks this far at most, and then takes more lines.
const MIN_NAME_SIZE: f32 = 9.0;
const MIN_ONE_LINE_SIZE: f32 = 7.5;
/// A remark of at most this many characters is kept on one line.
const SHORT_REMARK: usize = 16;

/// The sizes in a table, which all follow from that of its main type.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    pub size: f32,
    pub language: Language,
    /// Extra room above and below each row, on a page that has some to spare.
    pub air: f32,
}

impl Scale {
    pub(super) fn new(size: u8, language: Language) -> Self {
        Self { size: size.into(), language, air: 0.0 }
    }

    /// The padding above and below a row.
    pub(super) fn row_padding(self) -> f32 {
        self.size * 0.45 - 2.0 + self.air
    }

    /// The padding on either side of a cell.
    pub(super) fn side_padding(self) -> f32 {
        2.0 + self.size * 0.22
    }

    pub(super) fn heading(self, column: &Column) -> Drawing {
        let style = Style::bold((self.size * 0.62).clamp(8.0, 12.0));
        match column.colour {
            Some(colour) => Drawing::colour(colour, &column.heading, style),
            None => style.line(&column.heading),
        }
    }

    /// The width that the cell needs for its text not to shrink.
    pub(super) fn natural_width(self, cell: &Cell, column: &Column) -> f32 {
        // A remark takes two lines rather than widen a column of scores.
        let share = if column.wraps { 1.0 } else { 0.62 };
        let folded = |style: Style, text: &str| {
            text.split(' ').map(|word| style.width(word)).fold(style.width(text) * share, f32::max)
        };
        let detail = cell.detail.as_ref().map_or(0.0, |detail| folded(self.detail(column), detail));
        match &cell.value {
            Value::Text(text) => self.main(column).width(text),
            Value::Lines(lines) => {
                lines.iter().map(|own| self.main(column).width(own)).fold(0.0, f32::max)
            }
            Value::Remark(text) if text.chars().count() > SHORT_REMARK => {
                folded(self.quiet(column), text)
            }
            value => self.unbroken(value, column).width,
        }
        .max(detail)
    }

    /// The cell within `width`, and whether its name had to shrink or wrap.
    pub(super) fn cell(self, cell: &Cell, column: &Column, width: f32) -> (Drawing, bool) {
        let (main, shrank) = match &cell.value {
            Value::Text(text) if column.wraps => {
                let usual = self.main(column);
                (shrink_to_fit(usual, text, width), !usual.fits(text, width))
            }
            Value::Lines(lines) => {
                // An item that takes several lines has all but the first indented.
                let (mut all, indent) = (Drawing::default(), self.size);
                let lines = lines.iter().map(|own| self.main(column).lines(own, width - indent));
                for (nth, line) in lines.flat_map(|own| own.into_iter().enumerate()) {
                    let space = Drawing::new(if nth > 0 { indent } else { 0.0 }, 0.0);
                    all.append(0.0, column.align, Drawing::row([space, line], 0.0));
                }
                (all, false)
            }
            Value::Remark(text) => (self.quiet(column).paragraph(text, width), false),
            value => (self.unbroken(value, column), false),
        };
        let Some(detail) = &cell.detail else { return (main, shrank) };
        (
            Drawing::stack([main, shrink_to_fit(self.detail(column), detail, width)], column.align),
            shrank,
        )
    }

    fn main(self, column: &Column) -> Style {
        match column.emphasis {
            Emphasis::Strong => Style::bold(self.size).aligned(column.align),
            Emphasis::Plain => Style::plain(self.size).aligned(column.align),
            Emphasis::Quiet => self.quiet(column),
        }
    }

    fn quiet(self, column: &Column) -> Style {
        Style::quiet(4.5 + self.size * 0.45).aligned(column.align)
    }

    fn detail(self, column: &Column) -> Style {
        Style::quiet(4.0 + self.size * 0.37).aligned(column.align)
    }

    fn unbroken(self, value: &Value, column: &Column) -> Drawing {
        let text = value.text(self.language);
        match *value {
            Value::Empty | Value::Blocked => Drawing::default(),
            Value::Remark(_) => self.quiet(column).line(&text),
            Value::Colour(colour) => Drawing::colour(colour, &text, self.main(column)),
            Value::Score(None) => score_boxes((self.size * 1.15).clamp(15.0, 25.0)),
            Value::Tick(ticked) => tick_box(self.size * 1.05, ticked),
            _ => self.main(column).line(&text),
        }
    }
}

/// A name that is a little too long is set a little smaller, which shows less than a second
/// line. One that is too long for two lines shrinks further.
fn shrink_to_fit(style: Style, name: &str, width: f32) -> Drawing {
    let one_line =
        style.shrunk_to_lines(name, width, 1, (style.size * 0.75).max(MIN_ONE_LINE_SIZE));
    if one_line.fits(name, width) {
        // It keeps the usual baseline, to stand level with the rest of the row.
        let smaller = one_line.line(name);
        let mut line = Drawing::new(smaller.width, style.leading());
        line.place(0.0, style.baseline() - one_line.baseline(), smaller);
        return line;
    }
    style
        .shrunk_to_lines(name, width, 2, MIN_NAME_SIZE.max(style.size * 0.6))
        .paragraph(name, width)
}

/// Two boxes with a dash between them, to write a score in.
pub(crate) fn score_boxes(side: f32) -> Drawing {
    let mut dash = Drawing::new(side * 0.2, 0.0);
    dash.rule(0.0, Pen { ink: Ink::QUIET, ..Pen::THIN });
    Drawing::row([Drawing::frame(side, side), dash, Drawing::frame(side, side)], side * 0.1)
}

fn tick_box(side: f32, ticked: bool) -> Drawing {
    let mut drawing = Drawing::frame(side, side);
    if ticked {
        let points = [(0.2, 0.52), (0.42, 0.76), (0.82, 0.24)];
        drawing.line(points.map(|(x, y)| (x * side, y * side)), Pen::THICK);
    }
    drawing
}
