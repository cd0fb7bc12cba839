//! Result slips with just the score: a large box beside each team.

use language::say;
use tournament::{Coded, Colour, MatchForm};

use super::drawing::{Drawing, tallest};
use super::flow::Area;
use super::slip_card::{Card, Grid, Slip};
use super::style::{Pen, Style};
use crate::align::Align;

/// The side of a score's box is 16 mm, so that a child's figures fit.
const BOX: f32 = 45.0;
const WORDS: Style = Style::plain(9.0);

pub(super) fn pages(card: &Card, area: Area) -> Vec<Drawing> {
    let slip = |slip| plain(card, slip);
    let mut slips: Vec<_> = card.slips.filled.iter().map(Some).map(slip).collect();
    let blank = slip(None);
    let grid = Grid::new(area, tallest(slips.iter().chain([&blank])), 4);
    slips.resize(grid.places(slips.len()), blank);
    grid.pages(slips.into_iter())
}

fn plain(card: &Card, slip: Option<&Slip>) -> Drawing {
    let hint = &match card.form(slip) {
        MatchForm::Target(target) => say!(card.language, "slip-plain-target", target = target),
        MatchForm::Games(games) => say!(card.language, "slip-plain-games", games = games),
        MatchForm::FirstTo(target) => say!(card.language, "slip-plain-first-to", target = target),
    };
    let code = card.code(slip.and_then(|slip| slip.link.as_deref()));
    let width = card.width - code.as_ref().map_or(0.0, |code| code.width + 12.0);
    let mut teams = Drawing::new(card.width, 0.0);
    for &colour in Colour::ALL {
        let team = card.team(slip, colour, width - BOX - 6.0, 14.0);
        let (top, height) = (teams.height, team.height.max(BOX) + 7.0);
        teams.height += height;
        teams.place_in([0.0, top, width, height], Align::Left, team);
        teams.outline([width - BOX, top + (height - BOX) / 2.0, BOX, BOX], Pen::THICK);
        teams.line([(0.0, teams.height), (width, teams.height)], Pen::HAIR);
    }
    if let Some(code) = code {
        teams.place_in([0.0, 0.0, card.width, teams.height], Align::Right, code);
    }
    let mut drawing = card.heading(slip);
    drawing.append(2.0, Align::Left, teams);
    drawing.append(4.0, Align::Left, WORDS.paragraph(hint, card.width));
    if card.slips.deciders > 0 {
        drawing.append(5.0, Align::Left, decider(card));
    }
    drawing
}

/// Boxes to tick for who won the decider, since a level score does not name a knockout's winner.
fn decider(card: &Card) -> Drawing {
    let choice = |colour: &Colour| {
        let word = WORDS.line(&card.language.describe("colour", colour));
        Drawing::row([Drawing::frame(13.0, 13.0), word], 4.0)
    };
    let question = Style::bold(9.0).line(&say!(card.language, "slip-plain-decider"));
    Drawing::row([question].into_iter().chain(Colour::ALL.iter().map(choice)), 10.0)
}
