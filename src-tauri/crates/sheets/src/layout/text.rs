//! Breaks text into lines that are known to fit.

use super::drawing::{Align, Drawing, Grey, Mark};
use super::font::Weight;

/// Absorbs rounding, so that text fits a width that was worked out from the same text.
const SLACK: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub size: f32,
    pub weight: Weight,
    pub grey: Grey,
    pub align: Align,
}

impl Style {
    pub(crate) const fn plain(size: f32) -> Self {
        Self { size, weight: Weight::Regular, grey: Grey::INK, align: Align::Left }
    }

    pub(crate) const fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, ..Self::plain(size) }
    }

    pub(crate) const fn quiet(size: f32) -> Self {
        Self { grey: Grey::QUIET, ..Self::plain(size) }
    }

    pub(crate) const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) fn leading(self) -> f32 {
        self.size * 1.28
    }

    /// From the top of a line. It puts capitals and figures in the line's middle.
    pub(crate) fn baseline(self) -> f32 {
        self.size * 0.99
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        self.weight.font().width(text) * self.size
    }

    pub(crate) fn fits(self, text: &str, width: f32) -> bool {
        self.width(text) <= width + SLACK
    }

    /// The text on one line, however wide that gets.
    pub(crate) fn line(self, text: &str) -> Drawing {
        let mut line = Drawing::new(self.width(text), self.leading());
        if !text.is_empty() {
            let mark = Mark::Text { text: text.to_owned(), style: self };
            line.marks.push(((0.0, self.baseline()), mark));
        }
        line
    }

    /// The text in as many lines as it needs.
    pub(crate) fn paragraph(self, text: &str, width: f32) -> Drawing {
        self.stacked(&self.wrap(text, width))
    }

    /// The text in at most `lines` lines of whole words, in smaller type if need be. Type that
    /// has shrunk to `least` takes as many lines as it needs.
    pub(crate) fn shrunk_to_lines(self, text: &str, width: f32, lines: usize, least: f32) -> Self {
        let fits = |style: &Self| {
            style.fits(text, width)
                || pieces(text).all(|piece| style.fits(piece.trim_end(), width))
                    && style.wrap(text, width).len() <= lines
        };
        self.smaller(least).find(fits).unwrap_or(Self { size: least.min(self.size), ..self })
    }

    /// The text within a box, in the largest type up to this one that fits.
    pub(crate) fn fitted(self, text: &str, width: f32, height: f32) -> Drawing {
        let start = self.shrunk_to_lines(text, width, usize::MAX, self.size * 0.7);
        let settings = start.smaller(1.0).map(|style| (style, style.wrap(text, width)));
        let mut fitting = settings
            .filter(|(style, lines)| style.leading() * lines.len() as f32 <= height + SLACK);
        fitting.next().map(|(style, lines)| style.stacked(&lines)).unwrap_or_default()
    }

    fn smaller(self, least: f32) -> impl Iterator<Item = Self> {
        let sizes = std::iter::successors(Some(self.size), |size| Some(size * 0.95));
        sizes.take_while(move |&size| size >= least).map(move |size| Self { size, ..self })
    }

    fn stacked(self, lines: &[&str]) -> Drawing {
        Drawing::stack(lines.iter().map(|line| self.line(line)), self.align)
    }

    fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        if self.fits(text, width) {
            return vec![text];
        }
        // Two players' names read best apart. "Gaffel & Co" is too lopsided to be two names.
        if let Some(at) = text.find(" & ").map(|at| at + " & ".len())
            && (text.len() / 4..=text.len() * 3 / 4).contains(&at)
        {
            return [self.fill(&text[..at], width), self.fill(&text[at..], width)].concat();
        }
        self.fill(text, width)
    }

    /// Puts as many words as fit on each line, and breaks a word only if no line can hold it.
    fn fill(self, text: &str, width: f32) -> Vec<&str> {
        let fits = |text: &str| self.fits(text.trim_end(), width);
        let (mut lines, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let after_words = pieces(rest).scan(0, |end, piece| {
                *end += piece.len();
                Some(*end)
            });
            let mut after_letters = rest.char_indices().map(|(at, letter)| at + letter.len_utf8());
            let first_letter = after_letters.next().unwrap_or(rest.len());
            let end = (after_words.take_while(|&end| fits(&rest[..end])).last())
                .filter(|&end| pieces(&rest[end..]).next().is_none_or(fits))
                .or_else(|| after_letters.take_while(|&end| fits(&rest[..end])).last())
                .unwrap_or(first_letter);
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
        }
        lines
    }
}

/// The text cut after each place where a line may end.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive([' ', '-', '/'])
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: Style = Style::plain(10.0);

    #[test]
    fn lines_end_after_spaces_and_hyphens() {
        let width = STYLE.width("Anna-Karin von");
        let lines = STYLE.wrap("Anna-Karin von Sydow-Lindqvist", width);
        assert_eq!(lines, ["Anna-Karin von", "Sydow-", "Lindqvist"]);
    }

    #[test]
    fn partners_get_a_line_each() {
        let lines = STYLE.wrap("Åsa Ek & Bo Lindqvist", STYLE.width("Åsa Ek & Bo Lindq"));
        assert_eq!(lines, ["Åsa Ek &", "Bo Lindqvist"]);
    }

    #[test]
    fn a_word_wider_than_the_line_is_broken_and_loses_nothing() {
        let word = "Щ".repeat(100);
        for width in [0.0, 30.0, 200.0] {
            let lines = STYLE.wrap(&word, width);
            assert_eq!(lines.concat(), word);
            assert!(lines.iter().all(|line| STYLE.width(line) <= width.max(STYLE.width("Щ"))));
        }
    }

    #[test]
    fn fitted_text_stays_in_its_box_and_keeps_every_letter() {
        let name = "W".repeat(100);
        let drawing = Style::bold(30.0).fitted(&name, 120.0, 20.0);
        assert!(drawing.width <= 120.1 && drawing.height <= 20.1);
        assert_eq!(drawing.texts().collect::<String>(), name);
    }
}
