//! A knockout's bracket. A large one is cut into parts of up to eight first matches a page.

use language::{Language, say};
use views::{BracketShape, SlotShape};

use super::drawing::Drawing;
use super::flow::Area;
use super::style::{Ink, Pen, Style};
use crate::align::Align;

/// The most rounds side by side on a page.
const ACROSS: usize = 4;
const GAP: f32 = 20.0;
const CAPTION: f32 = 10.0;

pub(super) fn pages(bracket: &BracketShape, area: Area, language: Language) -> Vec<Drawing> {
    let mut parts = Vec::new();
    let mut first = 0;
    while first < bracket.columns.len() {
        // The semi-finals stay on the final's page.
        let left = bracket.columns.len() - first;
        let across = if left <= ACROSS { left } else { ACROSS.min(left - 2) };
        let roots = bracket.columns[first + across - 1].slots.len();
        parts.extend((0..roots).map(|root| (first, across, root, roots)));
        first += across;
    }
    let draw = |(first, across, root, roots): (usize, usize, usize, usize)| {
        let part =
            (roots > 1).then(|| say!(language, "bracket-part", part = root + 1, parts = roots));
        let title: Vec<_> = bracket.title.iter().cloned().chain(part).collect();
        page(bracket, area, &title.join(" · "), first..first + across, root, language)
    };
    parts.into_iter().map(draw).collect()
}

/// The matches of `rounds` that lead up to match number `root` in the last of them.
fn page(
    bracket: &BracketShape,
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
    for (column, round) in bracket.columns[rounds.clone()].iter().enumerate() {
        let (left, count) = (column as f32 * step, 1 << (across - 1 - column));
        page.place(left, top - 18.0, Style::bold(11.0).fitted(&round.name, width, 16.0));
        let slot = height / count as f32;
        for (index, mut tie) in
            round.slots.iter().skip(root * count).take(count).cloned().enumerate()
        {
            if column == 0 && rounds.start > 0 && tie.caption.is_empty() {
                let upper = 2 * (root * count + index) + 1;
                tie.caption =
                    say!(language, "bracket-from-parts", upper = upper, lower = upper + 1);
            }
            let middle = top + (index as f32 + 0.5) * slot + CAPTION / 2.0;
            page.place(left, middle - line - CAPTION, match_box(&tie, width, line, language));
            if count > 1 {
                let (from, to) = (left + width, left + step);
                let next = middle + if index % 2 == 0 { slot } else { -slot } / 2.0;
                let bend = (from + to) / 2.0;
                page.line([(from, middle), (bend, middle), (bend, next), (to, next)], Pen::THIN);
            }
        }
    }
    if let Some(bronze) = bracket.bronze.as_ref().filter(|_| rounds.end == bracket.columns.len()) {
        let name = Style::bold(11.0).fitted(&bronze.name, width, 16.0);
        let tie = match_box(&bronze.slots[0], width, line, language);
        let bronze = Drawing::stack([name, tie], Align::Left);
        page.place(area.width - width, area.height - bronze.height, bronze);
    }
    page
}

/// A box with a line for each team, under its caption. A line is blank until its team is known.
fn match_box(slot: &SlotShape, width: f32, line: f32, language: Language) -> Drawing {
    let size = (line * 0.52).min(14.0);
    let (seed_width, score_width) = (size * 1.9, size * 2.6);
    let name_width = width - seed_width - score_width;
    let name = |style: Style, text: &str| style.fitted(text, name_width - 4.0, line - 1.0);
    let mut tie = Drawing::new(width, CAPTION + 2.0 * line);
    tie.place(0.0, 0.0, Style::quiet(7.0).fitted(&slot.caption, width, CAPTION));
    for (seat, top) in slot.seats.iter().zip([CAPTION, CAPTION + line]) {
        let name_area = [seed_width, top, name_width, line];
        let score_area = [width - score_width, top, score_width, line];
        if let Some(seat) = seat {
            let style = if seat.won { Style::bold(size) } else { Style::plain(size) };
            if seat.won {
                tie.fill(score_area, Ink::WASH);
            }
            let seed = seat.seed.map(|seed| Style::quiet(size * 0.7).line(&seed.to_string()));
            let score = style.fitted(&seat.score, score_width - 3.0, line);
            tie.place_in([0.0, top, seed_width, line], Align::Centre, seed.unwrap_or_default());
            tie.place_in(name_area, Align::Left, name(style, &seat.name));
            tie.place_in(score_area, Align::Centre, score);
        } else if slot.bye {
            let words = say!(language, "word-straight-through");
            tie.place_in(name_area, Align::Left, name(Style::quiet(size * 0.8), &words));
        }
    }
    tie.rule(CAPTION + line, Pen::HAIR);
    tie.line([(width - score_width, CAPTION), (width - score_width, tie.height)], Pen::HAIR);
    tie.outline([0.0, CAPTION, width, 2.0 * line], Pen::THIN);
    tie
}
