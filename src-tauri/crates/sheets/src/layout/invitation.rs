//! An invitation: the event's name, its facts under their labels, and the organiser's own text.

use language::say;
use views::{Fact, Invitation};

use super::drawing::Drawing;
use super::flow::{Area, Piece};
use super::page::PageFrame;
use super::style::{Ink, Pen, Style};
use super::{ornament, qr};
use crate::align::Align;

/// Type sizes in half points. Text that overflows a page in the smallest size takes more pages.
const SIZES: std::ops::RangeInclusive<u8> = 20..=31;
/// The least and greatest side of a QR code. A phone reads the least, 32 mm, off a notice board,
/// but a longer link needs a larger code.
const QR_SIDE: (f32, f32) = (92.0, 140.0);
/// The height of the pale pawns that fill a page with little on it.
const FILLER: f32 = 190.0;
/// The gap between the contents and the bands above and below them.
const AIR: f32 = 18.0;

pub(super) fn pages(invitation: &Invitation, area: Area, frame: &PageFrame) -> Vec<Drawing> {
    let band = ornament::band(area.width, 8.0, Ink::GREEN);
    let top = band.height + AIR;
    let inner = Area { height: area.height - 2.0 * top, ..area };
    let head = head(invitation, area.width, frame);
    let set = |halves: u8| {
        let setter = Typesetter { size: f32::from(halves) / 2.0, width: area.width };
        let facts = invitation.facts.iter().map(|fact| setter.fact(fact));
        let blocks = [vec![head.clone()]].into_iter().chain(facts);
        let blocks = blocks.chain(setter.own_text(&invitation.text));
        let mut pieces: Vec<_> =
            blocks.flat_map(|lines| Piece::section(Drawing::default(), lines, 0.0)).collect();
        let spare = inner.height - pieces.iter().map(|piece| piece.drawing.height).sum::<f32>();
        if spare > 1.3 * FILLER {
            pieces.extend(Piece::section(
                Drawing::default(),
                vec![filler(area.width, spare - 1.0)],
                0.0,
            ));
        }
        inner.paginate(pieces, 1)
    };
    let mut bodies = set(*SIZES.start());
    if bodies.len() == 1 {
        bodies = SIZES.rev().map(set).find(|pages| pages.len() == 1).unwrap_or(bodies);
    }
    let count = bodies.len();
    let page = |(index, body): (usize, Drawing)| {
        let mut page = Drawing::new(area.width, area.height);
        page.place(0.0, 0.0, band.clone());
        page.place(0.0, top, body);
        page.place(0.0, area.height - band.height, band.clone());
        if count > 1 {
            let words = say!(frame.language, "sheet-page", page = index + 1, pages = count);
            let under = [0.0, top + inner.height, area.width, AIR];
            page.place_in(under, Align::Right, Style::quiet(8.0).line(&words));
        }
        page
    };
    bodies.into_iter().enumerate().map(page).collect()
}

fn filler(width: f32, height: f32) -> Drawing {
    let pawns = ornament::partners(FILLER, [Ink([246, 234, 204]), Ink([214, 234, 229])]);
    let mut filler = Drawing::new(width, height);
    filler.place_in([0.0, 0.0, width, height], Align::Centre, pawns);
    filler
}

fn head(invitation: &Invitation, width: f32, frame: &PageFrame) -> Drawing {
    let emblem = match frame.logo {
        Some(logo) => logo.drawing(130.0, 84.0),
        None => ornament::partners(64.0, [Ink::GOLD, Ink::GREEN]),
    };
    let room = width - emblem.width - 20.0;
    let name = Style::bold(44.0).shrunk_to_lines(frame.event, room, 1, 32.0);
    let words = [
        Style::bold(17.0).inked(Ink::GREEN).paragraph(&invitation.heading, room),
        name.fitted(frame.event, room, 100.0),
    ];
    let words = Drawing::stack(words, Align::Left);
    let mut head = Drawing::new(width, words.height.max(emblem.height));
    head.place_in([0.0, 0.0, width, head.height], Align::Left, words);
    head.place_in([0.0, 0.0, width, head.height], Align::Right, emblem);
    head.append(4.0, Align::Left, Style::quiet(12.0).paragraph(&invitation.lead, width));
    head.height += 12.0;
    head
}

/// Sets the parts under the head, each as lines between which a page may end.
struct Typesetter {
    size: f32,
    width: f32,
}

impl Typesetter {
    fn fact(&self, fact: &Fact) -> Vec<Drawing> {
        let (size, indent, pad) = (self.size, self.size * 6.6, self.size * 0.55);
        let side = |link: &str| (8.5 * (link.len() as f32).sqrt()).clamp(QR_SIDE.0, QR_SIDE.1);
        let code = fact.link.as_deref().and_then(|link| qr::code(link, side(link)));
        let room = self.width - indent - code.as_ref().map_or(0.0, |code| code.width + 16.0);
        let style = if fact.is_key { Style::bold(size) } else { Style::plain(size) };
        let mut lines: Vec<_> = match fact.link {
            Some(_) => fact.lines.iter().map(|line| style.paragraph(line, room)).collect(),
            None => fact.lines.iter().flat_map(|line| style.lines(line, room)).collect(),
        };
        lines.extend(self.times(&fact.times, room));
        if let Some(code) = code {
            // A reader needs four of the code's modules of white around it.
            let mut both = Drawing::new(self.width - indent, code.height + 8.0);
            both.place(0.0, 0.0, Drawing::stack(lines, Align::Left));
            both.place(both.width - code.width, 4.0, code);
            lines = vec![both];
        }
        let last = lines.len().saturating_sub(1);
        let row = |(index, line): (usize, Drawing)| {
            let above = if index == 0 { pad } else { 0.0 };
            let below = if index == last { pad } else { 0.0 };
            let mut row = Drawing::new(self.width, above + line.height + below);
            if index == 0 {
                row.rule(0.0, Pen::HAIR);
                row.place(0.0, above, Style::bold(size).inked(Ink::GREEN).line(&fact.label));
            }
            row.place(indent, above, line);
            row
        };
        lines.into_iter().enumerate().map(row).collect()
    }

    /// Sets each time under its label, in rows that are about equally full.
    fn times(&self, times: &[(String, String)], width: f32) -> Vec<Drawing> {
        let cell = |(what, when): &(String, String)| {
            let lines =
                [Style::quiet(self.size * 0.8).line(what), Style::bold(self.size).line(when)];
            Drawing::stack(lines, Align::Left)
        };
        let cells: Vec<_> = times.iter().map(cell).collect();
        let step = cells.iter().map(|cell| cell.width).fold(0.0, f32::max) + self.size;
        let most = (((width + self.size) / step) as usize).max(1);
        let across = cells.len().div_ceil(cells.len().div_ceil(most).max(1)).max(1);
        let row = |cells: &[Drawing]| {
            let mut row = Drawing::new(width, self.size * 2.6);
            for (index, cell) in cells.iter().enumerate() {
                row.place(index as f32 * step, self.size * 0.2, cell.clone());
            }
            row
        };
        cells.chunks(across).map(row).collect()
    }

    /// A block for each line that the organiser typed. Blank lines part the paragraphs.
    fn own_text(&self, text: &str) -> Vec<Vec<Drawing>> {
        let (mut blocks, mut gap) = (Vec::new(), self.size);
        for typed in text.lines() {
            if typed.is_empty() {
                gap = self.size * 0.7;
                continue;
            }
            let mut above = Drawing::new(self.width, std::mem::take(&mut gap));
            if blocks.is_empty() {
                above.rule(0.0, Pen::HAIR);
            }
            let mut lines = Style::plain(self.size).lines(typed, self.width);
            if let Some(first) = lines.first_mut() {
                *first = Drawing::stack([above, std::mem::take(first)], Align::Left);
            }
            blocks.push(lines);
        }
        blocks
    }
}
