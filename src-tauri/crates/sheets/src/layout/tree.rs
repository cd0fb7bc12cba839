//! A knockout's bracket. A large one is cut into parts of up to eight first matches a page.

use language::{Language, say};

use super::drawing::Drawing;
use super::flow::Area;
use super::style::{Ink, Pen, Style};
use crate::align::Align;

/// The most rounds side by side on a page.
const ACROSS: usize = 4;
const GAP: f32 = 20.0;
const CAPTION: f32 = 10.0;

pub(crate) struct Tree {
    pub title: Option<String>,
    /// Each round's name and ties. A round has half the ties of the one before, down to one.
    pub rounds: Vec<(String, Vec<Tie>)>,
    pub bronze: Option<(String, Tie)>,
}

#[derive(Clone, Default)]
pub(crate) struct Tie {
    /// The table, and how the match ended.
    pub caption: String,
    pub sides: [Side; 2],
}

#[derive(Clone, Default)]
pub(crate) struct Side {
    pub seed: String,
    /// The name is blank until the team is known.
    pub name: String,
    pub score: String,
    pub won: bool,
    /// Whether the side is empty, so that `name` only says that there is no opponent.
    pub vacant: bool,
}

impl Tree {
    pub(super) fn pages(&self, area: Area, language: Language) -> Vec<Drawing> {
        let mut parts = Vec::new();
        let mut first = 0;
        while first < self.rounds.len() {
            // The semi-finals stay on the final's page.
            let left = self.rounds.len() - first;
            let across = if left <= ACROSS { left } else { ACROSS.min(left - 2) };
            let roots = self.rounds[first + across - 1].1.len();
            parts.extend((0..roots).map(|root| (first, across, root, roots)));
            first += across;
        }
        let page = |(first, across, root, roots): (usize, usize, usize, usize)| {
            let part =
                (roots > 1).then(|| say!(language, "bracket-part", part = root + 1, parts = roots));
            let title: Vec<_> = self.title.iter().cloned().chain(part).collect();
            self.page(area, &title.join(" · "), first..first + across, root, language)
        };
        parts.into_iter().map(page).collect()
    }

    /// The ties of `rounds` that lead up to tie number `root` in the last of them.
    fn page(
        &self,
        area: Area,
        title: &str,
        rounds: std::ops::Range<usize>,
        root: usize,
        language: Language,
    ) -> Drawing {
        let mut page = Drawing::new(area.width, 0.0);
        if !title.is_empty() {
            page.append(0.0, Align::Left, Style::bold(13.0).paragraph(title, area.width));
        }
        let across = rounds.len();
        let width = ((area.width + GAP) / across as f32 - GAP).min(340.0);
        let step = if across > 1 { (area.width - width) / (across - 1) as f32 } else { 0.0 };
        let top = page.height + 18.0;
        let height = area.height - top;
        let line = ((height / (1 << (across - 1)) as f32 - CAPTION - 3.0) / 2.0).min(32.0);
        for (column, (name, ties)) in self.rounds[rounds.clone()].iter().enumerate() {
            let (left, count) = (column as f32 * step, 1 << (across - 1 - column));
            page.place(left, top - 18.0, Style::bold(11.0).fitted(name, width, 16.0));
            let slot = height / count as f32;
            for (index, mut tie) in ties.iter().skip(root * count).take(count).cloned().enumerate()
            {
                if column == 0 && rounds.start > 0 && tie.caption.is_empty() {
                    let upper = 2 * (root * count + index) + 1;
                    tie.caption =
                        say!(language, "bracket-from-parts", upper = upper, lower = upper + 1);
                }
                let middle = top + (index as f32 + 0.5) * slot + CAPTION / 2.0;
                page.place(left, middle - line - CAPTION, tie.drawing(width, line));
                if count > 1 {
                    let (from, to) = (left + width, left + step);
                    let next = middle + if index % 2 == 0 { slot } else { -slot } / 2.0;
                    let bend = (from + to) / 2.0;
                    page.line(
                        [(from, middle), (bend, middle), (bend, next), (to, next)],
                        Pen::THIN,
                    );
                }
            }
        }
        if let Some((name, tie)) = self.bronze.as_ref().filter(|_| rounds.end == self.rounds.len())
        {
            let name = Style::bold(11.0).fitted(name, width, 16.0);
            let bronze = Drawing::stack([name, tie.drawing(width, line)], Align::Left);
            page.place(area.width - width, area.height - bronze.height, bronze);
        }
        page
    }
}

impl Tie {
    /// A box with a line for each team, under its caption.
    fn drawing(&self, width: f32, line: f32) -> Drawing {
        let size = (line * 0.52).min(14.0);
        let (seed_width, score_width) = (size * 1.9, size * 2.6);
        let name_width = width - seed_width - score_width;
        let mut tie = Drawing::new(width, CAPTION + 2.0 * line);
        tie.place(0.0, 0.0, Style::quiet(7.0).fitted(&self.caption, width, CAPTION));
        for (side, top) in self.sides.iter().zip([CAPTION, CAPTION + line]) {
            let style = match side {
                Side { won: true, .. } => Style::bold(size),
                Side { vacant: true, .. } => Style::quiet(size * 0.8),
                _ => Style::plain(size),
            };
            let score = [width - score_width, top, score_width, line];
            if side.won {
                tie.fill(score, Ink::WASH);
            }
            let seed = Style::quiet(size * 0.7).line(&side.seed);
            tie.place_in([0.0, top, seed_width, line], Align::Centre, seed);
            let name = style.fitted(&side.name, name_width - 4.0, line - 1.0);
            tie.place_in([seed_width, top, name_width, line], Align::Left, name);
            tie.place_in(score, Align::Centre, style.fitted(&side.score, score_width - 3.0, line));
        }
        tie.rule(CAPTION + line, Pen::HAIR);
        tie.line([(width - score_width, CAPTION), (width - score_width, tie.height)], Pen::HAIR);
        tie.outline([0.0, CAPTION, width, 2.0 * line], Pen::THIN);
        tie
    }
}
