//! Breaks text into lines that are known to fit.

use tournament::Colour;

use super::drawing::{Drawing, Mark};
use super::shape;
use super::style::{Ink, Pen, Style};

/// Absorbs rounding, so that text fits a width that was worked out from the same text.
const SLACK: f32 = 0.01;

impl Style {
    pub(crate) fn fits(self, text: &str, width: f32) -> bool {
        self.width(text) <= width + SLACK
    }

    /// The text on one line, however wide that gets.
    pub(crate) fn line(self, text: &str) -> Drawing {
        let mut line = Drawing::new(self.width(text), self.leading());
        if !text.is_empty() {
            let mark =
                Mark::Text { text: self.weight.font().without_emoji(text).into(), style: self };
            line.marks.push(((0.0, self.baseline()), mark));
        }
        line
    }

    /// The text in as many lines as it needs.
    pub(crate) fn paragraph(self, text: &str, width: f32) -> Drawing {
        self.stacked(&self.wrap(text, width))
    }

    /// Sets running text as one drawing for each line, so that a page can end inside it.
    pub(crate) fn lines(self, text: &str, width: f32) -> Vec<Drawing> {
        self.fill(text, width).into_iter().map(|line| self.line(line)).collect()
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
        if let [first, second] = text.split(" · ").collect::<Vec<_>>()[..]
            && self.fits(first, width)
            && self.fits(second, width)
        {
            return vec![first, second];
        }
        // Two players' names read best apart. "Gaffel & Co" is too lopsided to be two names.
        if let Some(at) = text.find(" & ").map(|at| at + " & ".len())
            && (text.len() / 4..=text.len() * 3 / 4).contains(&at)
        {
            let apart = [self.fill(&text[..at], width), self.fill(&text[at..], width)].concat();
            if !apart.contains(&"&") {
                return apart;
            }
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

impl Drawing {
    /// A white or black disc and the words for it.
    pub(crate) fn colour(colour: Colour, words: &str, style: Style) -> Self {
        let (radius, rim) = (style.size * 0.36, Pen::THIN.width / 2.0);
        let path = match colour {
            Colour::White => shape::ring(radius - rim, radius + rim),
            Colour::Black => shape::circle((0.0, 0.0), radius + rim),
        };
        let mut disc = Self::new(2.0 * radius, style.leading());
        disc.shape((radius, style.baseline() - radius), path, Ink::BLACK);
        Self::row([disc, style.line(words)], style.size * 0.35)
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
    fn an_ampersand_gets_no_line_to_itself() {
        let lines = STYLE.wrap("Åsa Lindqvist & Bo Falk", STYLE.width("Åsa Lindqvist "));
        assert_eq!(lines, ["Åsa Lindqvist", "& Bo Falk"]);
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
