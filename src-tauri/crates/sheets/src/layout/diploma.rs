//! A diploma: a medal and a name, centred inside a chequered border.

use language::say;

use super::drawing::Drawing;
use super::flow::Area;
use super::ornament;
use super::page::PageFrame;
use super::style::{Ink, Pen, Style};
use crate::align::Align;

/// The distance from the border's outer edge to the words.
const INSET: f32 = 55.0;

#[derive(Clone)]
pub(crate) struct Diploma {
    /// The number on the medal. `None` is for taking part, or for a prize from the jury.
    pub rank: Option<u32>,
    /// The place in words, such as "First place", or the name of the jury's prize.
    pub place: String,
    /// The prize's category, which is blank for a prize of the whole field.
    pub category: String,
    pub recipient: String,
    /// The team's name, which is blank for a team that is called after its players.
    pub team: String,
    /// The line that names the recipient's partner: "Together with …".
    pub company: String,
}

pub(super) fn pages(diplomas: &[Diploma], area: Area, frame: &PageFrame) -> Vec<Drawing> {
    let border = border(area);
    diplomas.iter().map(|diploma| diploma.inside(border.clone(), area, frame)).collect()
}

impl Diploma {
    fn inside(&self, mut page: Drawing, area: Area, frame: &PageFrame) -> Drawing {
        let (language, width) = (frame.language, area.width - 2.0 * INSET);
        let text = |style: Style, text: &str, height: f32| match text {
            "" => Drawing::default(),
            _ => style.aligned(Align::Centre).fitted(text, width, height),
        };
        let emblem = match frame.logo {
            Some(logo) => logo.drawing(180.0, 66.0),
            None => ornament::partners(40.0, [Ink::GOLD, Ink::GREEN]),
        };
        let heading = vec![
            emblem,
            text(Style::bold(64.0).inked(Ink::GREEN), &say!(language, "diploma"), 82.0),
            text(Style::bold(20.0), frame.event, 42.0),
            text(Style::quiet(13.0), &frame.occasion, 30.0),
        ];
        let prize = vec![
            ornament::laurelled(self.rank, 186.0),
            text(Style::bold(28.0).inked(Ink::GREEN), &self.place, 36.0),
            text(Style::plain(18.0), &self.category, 34.0),
        ];
        let recipient = Style::bold(42.0).shrunk_to_lines(&self.recipient, width, 1, 28.0);
        let names = vec![
            text(recipient, &self.recipient, 68.0),
            ornament::flourish(260.0, Ink::GOLD),
            Drawing::new(0.0, 5.0),
            text(Style::plain(21.0), &self.team, 36.0),
            text(Style::quiet(13.0), &self.company, 30.0),
        ];
        let mut signature = Drawing::new(200.0, 22.0);
        signature.rule(signature.height, Pen::THIN);
        let role = Style::quiet(10.0).line(&say!(language, "diploma-signature"));
        signature.append(3.0, Align::Centre, role);

        let parts = [heading, prize, names, vec![signature]]
            .map(|part| Drawing::stack(part, Align::Centre));
        let taken: f32 = parts.iter().map(|part| part.height).sum();
        let gap = (area.height - 64.0 - taken) / (parts.len() + 1) as f32;
        let mut words = Drawing::new(area.width, 32.0);
        parts.into_iter().for_each(|part| words.append(gap, Align::Centre, part));
        page.place(0.0, 0.0, words);
        page
    }
}

fn border(Area { width, height }: Area) -> Drawing {
    let (mut page, (wide, high)) = ornament::border((width, height), 8.0, Ink::GREEN);
    let green = Pen { ink: Ink::GREEN, ..Pen::THIN };
    let gold = |width: f32| Pen { width, ink: Ink::GOLD, dash: None };
    let inside = |gap: f32| (wide + gap, high + gap);
    let lines = [
        ((0.0, 0.0), green),
        (inside(0.0), green),
        (inside(5.0), gold(2.2)),
        (inside(9.0), gold(0.6)),
    ];
    for ((x, y), pen) in lines {
        page.outline([x, y, width - 2.0 * x, height - 2.0 * y], pen);
    }
    page
}
