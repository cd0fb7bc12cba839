//! Titled sections of sentences, in two columns on one page.

use super::drawing::Drawing;
use super::flow::{Area, Piece};
use super::text::Style;

const COLUMNS: usize = 2;

pub(crate) struct Passage {
    pub title: String,
    pub sentences: Vec<String>,
}

/// In the largest type that fits on one page.
pub(super) fn pages(passages: &[Passage], area: Area) -> Vec<Drawing> {
    let set = |size: f32| {
        let width = area.column_width(COLUMNS);
        let pieces = passages.iter().flat_map(|passage| section(passage, size, width));
        area.pour(pieces.collect(), COLUMNS)
    };
    let mut sizes = (17..=30u8).rev().map(|halves| set(f32::from(halves) / 2.0));
    sizes.find(|pages| pages.len() == 1).unwrap_or_else(|| set(8.0))
}

fn section(passage: &Passage, size: f32, width: f32) -> Vec<Piece> {
    let (style, indent) = (Style::plain(size), size * 0.9);
    let item = |sentence: &String| {
        let text = style.paragraph(sentence, width - indent);
        let mut item = Drawing::new(width, size * 0.3 + text.height);
        item.place(0.0, size * 0.3, style.line("•"));
        item.place(indent, size * 0.3, text);
        item
    };
    let title = Style::bold(size * 1.2).paragraph(&passage.title, width);
    Piece::section(title, passage.sentences.iter().map(item).collect(), size * 1.1)
}
