//! Titled sections of sentences, in two columns on one page.

use views::RuleSection;

use super::drawing::Drawing;
use super::flow::{Area, Piece};
use super::style::Style;
use crate::align::Align;

const COLUMNS: usize = 2;
/// A column may end inside an item of more lines than this, such as a long house rule.
const LONGEST_WHOLE: usize = 12;

/// Sets the sections in the largest type that fits one page, or else in ordinary type on several.
pub(super) fn pages(sections: &[RuleSection], area: Area) -> Vec<Drawing> {
    let set = |size: f32| {
        let width = area.column_width(COLUMNS);
        let pieces = sections.iter().flat_map(|section| pieces_of(section, size, width));
        area.paginate(pieces.collect(), COLUMNS)
    };
    if set(8.0).len() > 1 {
        return set(10.0);
    }
    let mut sizes = (17..=30u8).rev().map(|halves| set(f32::from(halves) / 2.0));
    sizes.find(|pages| pages.len() == 1).unwrap_or_else(|| set(8.0))
}

fn pieces_of(section: &RuleSection, size: f32, width: f32) -> Vec<Piece> {
    let (style, indent) = (Style::plain(size), size * 0.9);
    let item = |sentence: &String| {
        let mut lines = style.lines(sentence, width - indent).into_iter();
        let mut parts = vec![Drawing::new(width, size * 0.3)];
        parts[0].place(0.0, size * 0.3, style.line("•"));
        let whole = if lines.len() > LONGEST_WHOLE { 1 } else { LONGEST_WHOLE };
        let indented = |line| Drawing::row([Drawing::new(indent, 0.0), line], 0.0);
        for line in lines.by_ref().take(whole) {
            parts[0].append(0.0, Align::Left, indented(line));
        }
        parts.extend(lines.map(indented));
        parts
    };
    let title = Style::bold(size * 1.2).paragraph(&section.title, width);
    Piece::section(title, section.rules.iter().flat_map(item).collect(), size * 1.1)
}
