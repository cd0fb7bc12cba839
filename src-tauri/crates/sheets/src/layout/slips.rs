//! Result slips, in an even grid so that a stack of pages can be cut at once.

use language::{Language, say};
use tournament::{Board, Coded, Colour};

use super::cell::score_boxes;
use super::drawing::{Align, Drawing, Pen, tallest};
use super::flow::Area;
use super::qr;
use super::text::Style;

/// From a slip's contents to the line where it is cut.
const TRIM: f32 = 11.0;
/// The least and the most that a row of boxes takes.
const ROW: (f32, f32) = (12.5, 21.0);
const GRID_HEAD: f32 = 25.0;
const QR_SIDE: f32 = 60.0;
const SMALL: Style = Style::quiet(7.0);
const LABEL: Style = Style::plain(8.5);

pub(crate) struct Slips {
    pub event: String,
    /// The most games that a match can have.
    pub games: u32,
    pub deciders: u32,
    /// Blank slips fill up the last page, or the only one.
    pub filled: Vec<Slip>,
}

pub(crate) struct Slip {
    pub table: u32,
    /// "Round 3", or "Round 6 · Semi-final".
    pub round: String,
    /// For White and then Black: the team's name, and its players.
    pub teams: [(String, Option<String>); 2],
    pub link: Option<String>,
}

impl Slips {
    pub(super) fn pages(&self, area: Area, language: Language) -> Vec<Drawing> {
        let card = Card { slips: self, language, width: area.width / 2.0 - TRIM };
        let filled = &self.filled;
        let mut heads: Vec<_> = filled.iter().map(|slip| card.head(Some(slip))).collect();
        let (blank, foot) = (card.head(None), card.foot());
        let fixed = tallest(heads.iter().chain([&blank])) + GRID_HEAD + foot.height;
        let rows = (self.games + self.deciders + 1) as f32;
        let linked = filled.iter().any(|slip| slip.link.is_some());
        let least_grid = (rows * ROW.0).max(if linked { QR_SIDE + 20.0 - GRID_HEAD } else { 0.0 });

        let room = area.height + 2.0 * TRIM;
        let down = ((room / (fixed + least_grid + 2.0 * TRIM)) as usize).clamp(1, 3);
        let height = room / down as f32 - 2.0 * TRIM;
        let row = ((height - fixed) / rows).min(ROW.1);
        let count = heads.len().max(1).next_multiple_of(2 * down);
        heads.resize(count, blank);

        let mut pages = vec![cut_lines(area, down, height); count / (2 * down)];
        for (index, mut slip) in heads.into_iter().enumerate() {
            let link = filled.get(index).and_then(|slip| slip.link.as_deref());
            slip.append(0.0, Align::Left, card.grid(row, link));
            slip.append((height - slip.height - foot.height).min(12.0), Align::Left, foot.clone());
            let left = (index % 2) as f32 * (card.width + 2.0 * TRIM);
            let top = (index / 2 % down) as f32 * (height + 2.0 * TRIM);
            pages[index / (2 * down)].place(left, top, slip);
        }
        pages
    }
}

fn cut_lines(area: Area, down: usize, height: f32) -> Drawing {
    let mut page = Drawing::new(area.width, area.height);
    page.line([(area.width / 2.0, 0.0), (area.width / 2.0, area.height)], Pen::CUT);
    for row in 1..down {
        page.rule(row as f32 * (height + 2.0 * TRIM) - TRIM, Pen::CUT);
    }
    page
}

struct Card<'a> {
    slips: &'a Slips,
    language: Language,
    width: f32,
}

impl Card<'_> {
    /// The table, the round and the teams, or lines to write them on.
    fn head(&self, slip: Option<&Slip>) -> Drawing {
        let (language, mut head) = (self.language, Drawing::new(self.width, 24.0));
        let table = match slip {
            Some(slip) => Style::bold(17.0).line(&say!(language, "table-n", table = slip.table)),
            None => to_fill_in(&say!(language, "word-table"), Style::bold(17.0)),
        };
        let room = self.width - table.width - 12.0;
        let round = match slip {
            Some(slip) => Style::bold(10.0).aligned(Align::Right).paragraph(&slip.round, room),
            None => to_fill_in(&say!(language, "word-round"), Style::bold(10.0)),
        };
        let event = SMALL.aligned(Align::Right).paragraph(&self.slips.event, room);
        let right = Drawing::stack([event, round], Align::Right);
        head.height = right.height + 2.0;
        head.place(0.0, right.height - table.height + 1.5, table);
        head.place(self.width - right.width, 0.0, right);
        head.rule(head.height, Pen::THICK);

        let side = |colour: Colour| {
            let mut side = Drawing::new(self.half(), 0.0);
            let words = language.describe("colour", &colour);
            side.append(0.0, Align::Left, Drawing::colour(colour, &words, Style::bold(7.5)));
            let Some((name, players)) = slip.map(|slip| &slip.teams[colour as usize]) else {
                side.height += 23.0;
                return side;
            };
            let style = Style::bold(11.5).shrunk_to_lines(name, self.half(), 1, 9.0);
            let style = style.shrunk_to_lines(name, self.half(), 3, 8.0);
            side.append(0.0, Align::Left, style.paragraph(name, self.half()));
            if let Some(players) = players {
                side.append(0.0, Align::Left, SMALL.paragraph(players, self.half()));
            }
            side
        };
        head.append(4.0, Align::Left, self.side_by_side(side));
        head.height += 4.0;
        head
    }

    /// Game by game and board by board, as on the entry screen, and then the four flags.
    fn grid(&self, row: f32, link: Option<&str>) -> Drawing {
        let language = self.language;
        let games = (1..=self.slips.games).map(|game| say!(language, "game-n", game = game));
        let deciders =
            (1..=self.slips.deciders).map(|n| say!(language, "slip-decider", number = n));
        let labels: Vec<_> = games.chain(deciders).chain([say!(language, "slip-flag")]).collect();
        let mut grid = Drawing::new(self.width, GRID_HEAD + labels.len() as f32 * row);
        grid.rule(0.0, Pen::HAIR);

        let mut width = self.width;
        if let Some(code) = link.and_then(|link| qr::code(link, QR_SIDE)) {
            let words = say!(language, "slip-scan");
            let words = SMALL.aligned(Align::Centre).fitted(&words, QR_SIDE, 10.0);
            let code = Drawing::stack([code, Drawing::new(0.0, 4.0), words], Align::Centre);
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
            let starts_part = [self.slips.games as usize, labels.len() - 1].contains(&index);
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
    fn foot(&self) -> Drawing {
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
        let hint = SMALL.aligned(Align::Centre).paragraph(&say!(language, "slip-hint"), self.width);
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

/// A word and room to write a number after it.
fn to_fill_in(word: &str, style: Style) -> Drawing {
    let mut drawing = style.line(word);
    let (start, y) = (drawing.width + 4.0, style.baseline());
    drawing.width = start + 26.0;
    drawing.line([(start, y), (drawing.width, y)], Pen::HAIR);
    drawing
}
