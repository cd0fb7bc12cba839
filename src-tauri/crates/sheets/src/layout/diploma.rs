//! A diploma: one page, centred inside a chequered border.

use language::say;

use super::drawing::{Align, Drawing, Grey, Mark, Pen};
use super::flow::Area;
use super::page::Furniture;
use super::text::Style;

/// The side of one of the border's squares, about.
const SQUARE: f32 = 7.0;

#[derive(Clone)]
pub(crate) struct Diploma {
    /// "First place".
    pub place: String,
    /// Blank for the whole field.
    pub category: String,
    pub recipient: String,
    /// Blank for a team that is called after its players.
    pub team: String,
    /// "Together with" the partner.
    pub company: String,
}

impl Diploma {
    pub(super) fn page(&self, area: Area, furniture: &Furniture) -> Drawing {
        let (language, width) = (furniture.language, area.width - 110.0);
        let mut page = border(area);
        let mut centre = |top: f32, height: f32, part: Drawing| {
            page.place_in([0.0, top, area.width, height], Align::Centre, part);
        };
        let text = |style: Style, text: &str, height: f32| {
            style.aligned(Align::Centre).fitted(text, width, height)
        };
        // Without a logo, the words move up to stay in the middle of the page.
        let top = match furniture.logo {
            Some(logo) => {
                centre(55.0, 90.0, logo.drawing(190.0, 90.0));
                155.0
            }
            None => 105.0,
        };
        centre(top, 80.0, text(Style::bold(58.0), &say!(language, "diploma"), 80.0));
        let occasion = text(Style::quiet(13.0), &furniture.occasion, 34.0);
        let event = [text(Style::plain(22.0), furniture.event, 58.0), occasion];
        centre(top + 75.0, 92.0, Drawing::stack(event, Align::Centre));

        let mut rule = Drawing::new(70.0, 0.0);
        rule.rule(0.0, Pen::THICK);
        centre(top + 180.0, 0.0, rule);
        let place = [
            text(Style::bold(30.0), &self.place, 40.0),
            text(Style::plain(18.0), &self.category, 46.0),
        ];
        centre(top + 195.0, 90.0, Drawing::stack(place, Align::Centre));
        let recipient = Style::bold(40.0).shrunk_to_lines(&self.recipient, width, 1, 28.0);
        let names = [
            text(recipient, &self.recipient, 80.0),
            text(Style::plain(22.0), &self.team, 42.0),
            text(Style::quiet(13.0), &self.company, 34.0),
        ];
        centre(top + 290.0, 156.0, Drawing::stack(names, Align::Centre));

        let mut signature = Drawing::new(220.0, 0.0);
        signature.rule(0.0, Pen::THIN);
        signature.append(
            4.0,
            Align::Centre,
            Style::quiet(10.0).line(&say!(language, "diploma-signature")),
        );
        centre(area.height - 90.0, 20.0, signature);
        page
    }
}

/// Two rows of a chessboard all the way round.
fn border(area: Area) -> Drawing {
    // An odd number of squares makes the four corners alike.
    let [across, down] = [area.width, area.height].map(|length| (length / SQUARE) as usize | 1);
    let (width, height) = (area.width / across as f32, area.height / down as f32);
    let at_edge = |index: usize, count: usize| index < 2 || index + 2 >= count;
    let tiles = (0..down)
        .flat_map(|row| (row % 2..across).step_by(2).map(move |column| (column, row)))
        .filter(|&(column, row)| at_edge(column, across) || at_edge(row, down))
        .map(|(column, row)| [column as f32 * width, row as f32 * height, width, height]);
    let squares = Mark::Tiles { tiles: tiles.collect(), grey: Grey::QUIET };
    let mut page = Drawing::of(area.width, area.height, (0.0, 0.0), squares);
    for inset in [0.0, 2.0] {
        let (x, y) = (inset * width, inset * height);
        page.outline([x, y, area.width - 2.0 * x, area.height - 2.0 * y], Pen::THIN);
    }
    page
}
