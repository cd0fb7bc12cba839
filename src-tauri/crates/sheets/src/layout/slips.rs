//! Result slips that are filled in game by game and board by board.

use language::say;
use tournament::{Board, Coded, Colour, MatchForm};

use super::cell::score_boxes;
use super::drawing::{Drawing, tallest};
use super::flow::Area;
use super::slip_card::{Card, Grid, QR_SIDE, SMALL, Slip};
use super::style::{Pen, Style};
use crate::align::Align;

/// The least and the greatest height of a row of boxes.
const ROW: (f32, f32) = (12.5, 21.0);
const GRID_HEAD: f32 = 25.0;
const LABEL: Style = Style::plain(8.5);

pub(super) fn pages(card: &Card, area: Area) -> Vec<Drawing> {
    let (slips, filled) = (card.slips, &card.slips.filled);
    let mut heads: Vec<_> = filled.iter().map(|slip| card.head(Some(slip))).collect();
    let (blank, forms) = (card.head(None), filled.iter().map(|slip| slip.form).chain([slips.form]));
    let feet = forms.clone().map(|form| card.foot(form).height).fold(0.0, f32::max);
    let fixed = tallest(heads.iter().chain([&blank])) + GRID_HEAD + feet;
    let rows = forms.map(|form| card.labels(form).len()).max().unwrap_or(1) as f32;
    let linked = filled.iter().any(|slip| slip.link.is_some());
    let least_grid = (rows * ROW.0).max(if linked { QR_SIDE + 20.0 - GRID_HEAD } else { 0.0 });

    let grid = Grid::new(area, fixed + least_grid, 3);
    let height = grid.height;
    let row =
        ((height - fixed) / rows).min(ROW.1.max(if linked { least_grid / rows } else { 0.0 }));
    heads.resize(grid.places(heads.len()), blank);
    grid.pages(heads.into_iter().enumerate().map(|(index, mut slip)| {
        let link = filled.get(index).and_then(|slip| slip.link.as_deref());
        let form = card.form(filled.get(index));
        let foot = card.foot(form);
        slip.append(0.0, Align::Left, card.grid(form, row, link));
        slip.append((height - slip.height - foot.height).min(12.0), Align::Left, foot);
        slip
    }))
}

impl Card<'_> {
    /// The table, the round and the teams, or lines to write them on.
    fn head(&self, slip: Option<&Slip>) -> Drawing {
        let mut head = self.heading(slip);
        let side = |colour| self.team(slip, colour, self.half(), 11.5);
        head.append(4.0, Align::Left, self.side_by_side(side));
        head.height += 4.0;
        head
    }

    /// A row for each game, as on the entry screen, and one for the four flags. With fresh clocks a
    /// flag loses only its game, and needs no row.
    fn labels(&self, form: MatchForm) -> Vec<String> {
        let language = self.language;
        let games = (1..=form.most_games()).map(|game| say!(language, "game-n", game = game));
        let deciders =
            (1..=self.slips.deciders).map(|n| say!(language, "slip-decider", number = n));
        games
            .chain(deciders)
            .chain((!form.has_halves()).then(|| say!(language, "slip-flag")))
            .collect()
    }

    /// The boxes to tick.
    fn grid(&self, form: MatchForm, row: f32, link: Option<&str>) -> Drawing {
        let (language, labels) = (self.language, self.labels(form));
        let mut grid = Drawing::new(self.width, GRID_HEAD + labels.len() as f32 * row);
        grid.rule(0.0, Pen::HAIR);

        let mut width = self.width;
        if let Some(code) = self.code(link) {
            grid.place_in([0.0, 6.0, width, grid.height - 6.0], Align::Right, code);
            width -= QR_SIDE + 9.0;
        }
        let first = width * 0.36;
        let board_width = (width - first) / 2.0;
        let column = |board: usize, colour: Colour| {
            let inset = (board_width / 2.0 - 32.0).max(0.0);
            let half = board_width / 2.0 - inset;
            (first + board as f32 * board_width + inset + colour as usize as f32 * half, half)
        };
        let won_by = SMALL.line(&say!(language, "slip-won-by"));
        grid.place_in([0.0, 14.0, first, 10.0], Align::Left, won_by);
        for (index, board) in Board::ALL.iter().enumerate() {
            let left = first + index as f32 * board_width;
            let title = Style::bold(8.5).line(&say!(language, "board-n", board = board.code()));
            grid.place_in([left, 3.0, board_width, 11.0], Align::Centre, title);
            grid.line([(left, 4.0), (left, grid.height)], Pen::HAIR);
            for &colour in Colour::ALL {
                let (left, half) = column(index, colour);
                let words = SMALL.line(&language.describe("colour", &colour));
                grid.place_in([left, 14.0, half, 10.0], Align::Centre, words);
                let side = (row - 3.5).min(13.0);
                for top in (0..labels.len()).map(|line| GRID_HEAD + line as f32 * row) {
                    grid.place_in(
                        [left, top, half, row],
                        Align::Centre,
                        Drawing::frame(side, side),
                    );
                }
            }
        }
        for (index, label) in labels.iter().enumerate() {
            let top = GRID_HEAD + index as f32 * row;
            let starts_part = [form.most_games(), form.most_games() + self.slips.deciders]
                .contains(&(index as u32));
            grid.line([(0.0, top), (width, top)], if starts_part { Pen::THIN } else { Pen::HAIR });
            grid.place_in(
                [0.0, top, first, row],
                Align::Left,
                LABEL.fitted(label, first - 3.0, row),
            );
        }
        grid.line([(0.0, grid.height), (width, grid.height)], Pen::HAIR);
        grid
    }

    /// The final score between the two signatures, and which board is which.
    fn foot(&self, form: MatchForm) -> Drawing {
        let language = self.language;
        let caption = |words: String| {
            Drawing::stack([Drawing::new(0.0, 1.0), SMALL.line(&words)], Align::Left)
        };
        let signature = |colour: Colour| {
            let mut line = Drawing::new(self.width / 2.0 - 38.0, 23.0);
            line.rule(line.height, Pen::THIN);
            line.append(0.0, Align::Centre, caption(language.describe("slip-signature", &colour)));
            line
        };
        let score = [score_boxes(23.0), caption(say!(language, "slip-score"))];
        let middle = Drawing::stack(score, Align::Centre);
        let gap = 38.0 - middle.width / 2.0;
        let row = Drawing::row([signature(Colour::White), middle, signature(Colour::Black)], gap);
        let mut foot = Drawing::new(self.width, 0.0);
        foot.append(7.0, Align::Left, row);
        let hint = match form.has_halves() {
            true => {
                format!("{} {}", say!(language, "slip-hint"), say!(language, "slip-hint-games"))
            }
            false => say!(language, "slip-hint"),
        };
        let hint = SMALL.aligned(Align::Centre).paragraph(&hint, self.width);
        foot.append(3.0, Align::Centre, hint);
        foot
    }

    fn half(&self) -> f32 {
        self.width / 2.0 - 4.0
    }

    fn side_by_side(&self, side: impl Fn(Colour) -> Drawing) -> Drawing {
        let [white, black] = [Colour::White, Colour::Black].map(side);
        let mut both = Drawing::new(self.width, tallest([&white, &black]));
        both.place(0.0, 0.0, white);
        both.place(self.width - self.half(), 0.0, black);
        both
    }
}
