//! What surrounds a page's contents: margins, the head, footnotes and the foot.

use language::{Language, say};

use super::drawing::{Drawing, Mark};
use super::flow::Area;
use super::style::{Pen, Style};
use crate::align::Align;
use crate::logo::Logo;

/// The width and height of an A4 page.
pub(super) const PORTRAIT: (f32, f32) = (595.28, 841.89);
pub(super) const LANDSCAPE: (f32, f32) = (PORTRAIT.1, PORTRAIT.0);
/// The margin is 12 mm, since every office printer can print that near the edge.
const MARGIN: f32 = 34.0;
const FOOT: Style = Style::quiet(7.5);
/// Room in the foot for "Page 1000 of 1000".
const PAGE_NUMBER_WIDTH: f32 = 72.0;

impl Logo {
    /// The logo, as large as fits the box, in its own proportions.
    pub(super) fn drawing(&self, most_width: f32, most_height: f32) -> Drawing {
        let (width, height) = (self.pixels.width() as f32, self.pixels.height() as f32);
        let scale = (most_width / width).min(most_height / height);
        let (width, height) = (width * scale, height * scale);
        Drawing::of(width, height, (0.0, 0.0), Mark::Logo { width, height })
    }
}

/// The words that each page of a sheet carries.
pub(crate) struct PageFrame<'a> {
    pub language: Language,
    pub event: &'a str,
    /// The date and the place.
    pub occasion: String,
    pub logo: Option<&'a Logo>,
    /// `None` for sheets with no head, such as slips to cut.
    pub title: Option<&'a str>,
    pub lead: Option<&'a str>,
    pub notes: &'a [String],
    /// The event, its date, the round and the time of printing.
    pub imprint: String,
}

/// A page with its frame in place.
pub(super) struct Template {
    page: Drawing,
    top: f32,
    foot_top: f32,
    language: Language,
    pub area: Area,
}

/// The whole of an upright page inside its margins.
pub(super) const BARE: Area =
    Area { width: PORTRAIT.0 - 2.0 * MARGIN, height: PORTRAIT.1 - 2.0 * MARGIN };

/// A page with no head and no foot.
pub(super) fn bare(body: Drawing) -> Drawing {
    let mut page = Drawing::new(PORTRAIT.0, PORTRAIT.1);
    page.place(MARGIN, MARGIN, body);
    page
}

impl PageFrame<'_> {
    pub(super) fn template(&self, size: (f32, f32)) -> Template {
        let mut page = Drawing::new(size.0, size.1);
        let width = page.width - 2.0 * MARGIN;
        let head = self.title.map(|title| self.head(title, width)).unwrap_or_default();
        let imprint = FOOT.paragraph(&self.imprint, width - PAGE_NUMBER_WIDTH);
        let notes = self.notes.iter().map(|note| Style::quiet(8.0).paragraph(note, width));
        let mut notes = Drawing::stack(notes, Align::Left);
        notes.height += if self.notes.is_empty() { 0.0 } else { 6.0 };

        let top = MARGIN + head.height;
        let foot_top = page.height - MARGIN - imprint.height;
        let notes_top = foot_top - notes.height;
        page.place(MARGIN, MARGIN, head);
        page.place(MARGIN, notes_top, notes);
        page.place(MARGIN, foot_top, imprint);
        let area = Area { width, height: notes_top - 8.0 - top };
        Template { page, top, foot_top, language: self.language, area }
    }

    fn head(&self, title: &str, width: f32) -> Drawing {
        let logo = self.logo.map(|logo| logo.drawing(110.0, 50.0));
        let room = width - logo.as_ref().map_or(0.0, |logo| logo.width + 16.0);
        let event = Style::bold(12.0).paragraph(self.event, room);
        let occasion = Style::quiet(12.0).line(&self.occasion);
        let mut words = if event.height < 20.0 && event.width + 10.0 + occasion.width <= room {
            Drawing::row([event, occasion], 10.0)
        } else {
            Drawing::stack([event, Style::quiet(10.0).paragraph(&self.occasion, room)], Align::Left)
        };
        let title_style = Style::bold(28.0).shrunk_to_lines(title, room, 1, 16.0);
        words.append(0.0, Align::Left, title_style.paragraph(title, room));

        let mut head = Drawing::new(width, 0.0);
        head.append(0.0, Align::Left, words);
        if let Some(logo) = logo {
            head.height = head.height.max(logo.height);
            head.place_in([0.0, 0.0, width, head.height], Align::Right, logo);
        }
        head.height += 5.0;
        head.rule(head.height, Pen::THICK);
        if let Some(lead) = self.lead {
            head.append(6.0, Align::Left, Style::plain(11.0).paragraph(lead, width));
        }
        head.height += 10.0;
        head
    }
}

impl Template {
    /// Numbered pages, one for each of `bodies`.
    pub(super) fn pages(&self, bodies: Vec<Drawing>) -> Vec<Drawing> {
        let count = bodies.len();
        let page = |(index, body): (usize, Drawing)| {
            let mut page = self.page.clone();
            page.place(MARGIN, self.top, body);
            let words = say!(self.language, "sheet-page", page = index + 1, pages = count);
            let number = FOOT.line(&words);
            page.place(page.width - MARGIN - number.width, self.foot_top, number);
            page
        };
        bodies.into_iter().enumerate().map(page).collect()
    }
}
