//! The result picture: the event's name over its medallists, on a dark ground.

use views::{Highlights, Medallist, Medallists};

use super::drawing::Drawing;
use super::style::{Ink, Style};
use super::{ornament, shape};
use crate::align::Align;
use crate::logo::Logo;

const WIDTH: f32 = 540.0;
/// The picture is square or 4:5, which is the tallest that social media show uncropped.
const HEIGHTS: [f32; 2] = [540.0, 675.0];
const MARGIN: f32 = 32.0;
const INNER: f32 = WIDTH - 2.0 * MARGIN;
/// The largest type for a name, and the smallest before the picture is made taller.
const NAME: (f32, f32) = (26.0, 20.0);
const CARD: Ink = Ink([16, 88, 77]);
const PALE: Ink = Ink([190, 226, 218]);
const BRIGHT: Ink = Ink([244, 208, 104]);

pub(crate) fn picture(highlights: &Highlights, logo: Option<&Logo>) -> Drawing {
    let (band, head) = (ornament::band(WIDTH, 9.0, CARD), head(highlights, logo));
    let foot = Style::plain(13.0).inked(PALE).line(&highlights.summary);
    let top = band.height + 18.0;
    let taken = top + head.height + 2.0 * 12.0 + foot.height + 12.0 + band.height;

    // The type shrinks until the lists fit in one column or more.
    let sizes = std::iter::successors(Some(NAME.0), |size| Some(size * 0.94));
    let square = sizes.clone().take_while(|&size| size >= NAME.1).map(|size| (HEIGHTS[0], size));
    let tall = sizes.take_while(|&size| size >= 1.0).map(|size| (HEIGHTS[1], size));
    let set = |(height, size): (f32, f32)| {
        let most = ((INNER / (size * 12.5)) as usize).clamp(1, highlights.lists.len().max(1));
        let mut bodies = (1..=most).map(|columns| lists(&highlights.lists, size, columns));
        Some((height, bodies.find(|body| taken + body.height <= height)?))
    };
    let (height, body) =
        square.chain(tall).find_map(set).unwrap_or((HEIGHTS[1], Drawing::default()));

    let mut picture = Drawing::new(WIDTH, height);
    picture.fill([0.0, 0.0, WIDTH, height], Ink::DEEP);
    let (body_top, foot_top) = (top + head.height, height - band.height - 12.0 - foot.height);
    picture.place(0.0, height - band.height, band.clone());
    picture.place(0.0, 0.0, band);
    picture.place(MARGIN, top, head);
    picture.place_in([MARGIN, body_top, INNER, foot_top - body_top], Align::Centre, body);
    picture.place((WIDTH - foot.width) / 2.0, foot_top, foot);
    picture
}

fn head(highlights: &Highlights, logo: Option<&Logo>) -> Drawing {
    // A logo is made for white paper, so it gets a white plate on the dark ground.
    let on_white = |logo: Drawing| {
        let mut plate = card(logo.width + 16.0, logo.height + 16.0, 8.0, Ink::WHITE);
        plate.place(8.0, 8.0, logo);
        plate
    };
    let emblem = match logo {
        Some(logo) => on_white(logo.drawing(104.0, 64.0)),
        None => ornament::partners(58.0, [BRIGHT, Ink::WHITE]),
    };
    let (room, event) = (INNER - emblem.width - 18.0, &highlights.event);
    let name = Style::bold(40.0).inked(Ink::WHITE).shrunk_to_lines(event, room, 1, 28.0);
    let mut words = vec![
        Style::bold(17.0).inked(BRIGHT).fitted(&highlights.title, room, 22.0),
        name.fitted(event, room, 76.0),
    ];
    if !highlights.occasion.is_empty() {
        words.push(Style::plain(15.0).inked(PALE).fitted(&highlights.occasion, room, 32.0));
    }
    let words = Drawing::stack(words, Align::Left);
    let mut head = Drawing::new(INNER, words.height.max(emblem.height));
    head.place_in([0.0, 0.0, INNER, head.height], Align::Left, words);
    head.place_in([0.0, 0.0, INNER, head.height], Align::Right, emblem);
    head
}

/// Sets the lists in columns. The event's own list, which has no title, gets the whole width.
fn lists(all: &[Medallists], size: f32, columns: usize) -> Drawing {
    let (main, titled) = all.split_at(all.iter().take_while(|list| list.title.is_none()).count());
    let gap = size * 0.6;
    let width = (INNER + gap) / columns as f32 - gap;
    let lesser = if main.is_empty() { size } else { size * 0.8 };
    let mut body = Drawing::new(INNER, -gap);
    for own in main {
        body.append(gap, Align::Left, list(own, size, INNER));
    }
    for row in titled.chunks(columns) {
        let top = body.height + gap;
        let left = (columns - row.len()) as f32 * (width + gap) / 2.0;
        for (index, one) in row.iter().enumerate() {
            let one = list(one, lesser, width);
            body.height = body.height.max(top + one.height);
            body.place(left + index as f32 * (width + gap), top, one);
        }
    }
    body
}

fn list(list: &Medallists, size: f32, width: f32) -> Drawing {
    let gap = size * 0.32;
    let mut drawing = Drawing::new(width, -gap);
    if let Some(title) = &list.title {
        let title = Style::bold(size * 0.8).inked(BRIGHT).fitted(title, width, size * 1.6);
        drawing.append(gap, Align::Left, title);
    }
    for medallist in &list.rows {
        let wins = list.title.is_none() && medallist.place == 1;
        let size = if wins { size * 1.22 } else { size };
        drawing.append(gap, Align::Left, row(medallist, size, width, wins));
    }
    drawing
}

fn row(medallist: &Medallist, size: f32, width: f32, wins: bool) -> Drawing {
    let [ground, strong, quiet] = match wins {
        true => [Ink([255, 248, 226]), Ink::DEEP, Ink::GREEN],
        false => [CARD, Ink::WHITE, PALE],
    };
    let (height, pad) = (size * 3.1, size * 0.45);
    let medal = ornament::medal(Some(medallist.place), height - 2.0 * pad);
    let score = Style::bold(size * 0.8).inked(quiet).line(&medallist.score);
    let left = medal.width + 2.2 * pad;
    let room = width - left - score.width - 2.6 * pad;
    let (name, players) = (&medallist.name, &medallist.players);
    let style = Style::bold(size).inked(strong).shrunk_to_lines(name, room, 1, size * 0.75);
    let words = match players.is_empty() {
        true => vec![style.fitted(name, room, size * 2.6)],
        false => vec![
            style.fitted(name, room, size * 1.55),
            Style::plain(size * 0.62).inked(quiet).fitted(players, room, size * 1.15),
        ],
    };
    let mut row = card(width, height, size * 0.45, ground);
    row.place(pad, pad, medal);
    row.place_in([left, 0.0, room, height], Align::Left, Drawing::stack(words, Align::Left));
    row.place_in([0.0, 0.0, width - 1.5 * pad, height], Align::Right, score);
    row
}

fn card(width: f32, height: f32, radius: f32, ink: Ink) -> Drawing {
    let mut card = Drawing::new(width, height);
    card.shape((0.0, 0.0), shape::rounded_rectangle([0.0, 0.0, width, height], radius), ink);
    card
}
