//! Results: match by match for reading, and game by game for a spreadsheet.

use std::ops::RangeInclusive;

use language::say;
use tournament::{Board, Bout, Coded, Colour, Game, Match, Round, Score, Status};

use super::{Source, joined, under_titles};
use crate::table::{Cell, Column, Table, Value, row};
use crate::{SheetError, words};

impl Source<'_> {
    /// The round that was asked for, or else all of them.
    pub(super) fn exported_rounds(self) -> Result<RangeInclusive<u32>, SheetError> {
        let last = self.tournament.round_or_latest(self.selection.round)?.number;
        Ok(self.selection.round.unwrap_or(1)..=last)
    }

    /// A finished match's score, or else room to write it.
    pub(super) fn score_cell(self, round: &Round, game: &Match) -> Cell {
        let verdict = self.tournament.verdict(round, game);
        match verdict.status {
            Status::Finished => Cell::from(Value::Score(Some(verdict.counted)))
                .with_detail(Some(words::ending(self.language, &verdict))),
            Status::NotStarted | Status::Playing => Value::Score(None).into(),
        }
    }

    pub(super) fn matches(self, rounds: RangeInclusive<u32>) -> Result<Vec<Table>, SheetError> {
        let (tournament, language) = (self.tournament, self.language);
        let columns = [
            Column::figures(self.word("word-table")),
            Column::side(Colour::White, language),
            Column::centred(self.word("word-result")).strong(),
            Column::side(Colour::Black, language),
        ];
        let mut tables = Vec::new();
        for number in rounds {
            let round = tournament.round(number)?;
            let title = say!(language, "round-n", round = number);
            let matches = round.matches.iter().map(|game| {
                let [white, black] = game.teams().map(|team| tournament.name_of(team));
                let title = joined([
                    Some(title.clone()),
                    words::match_title(language, tournament, round, game),
                ]);
                (Some(title), row![game.table, white, self.score_cell(round, game), black])
            });
            tables.extend(under_titles(&columns, matches));
            let others = self.without_a_table(round).into_iter();
            if let Some(table) = tables.last_mut() {
                table.rows.extend(
                    others.map(|(team, why)| {
                        row!["", tournament.name_of(team), Value::Remark(why), ""]
                    }),
                );
            }
        }
        Ok(tables)
    }

    /// A row for each game, which repeats its match so that rows can be filtered. A match with
    /// no games, and a bye, has one row. Scores are split in two, as numbers.
    pub(super) fn games(self) -> Result<Table, SheetError> {
        let (tournament, language) = (self.tournament, self.language);
        let [board_one, board_two] = [1, 2].map(|board| say!(language, "board-n", board = board));
        let mut headings = Vec::from(
            ["word-round", "word-group", "word-table", "colour-white", "colour-black"]
                .map(|id| self.word(id)),
        );
        headings.extend(["games-game", "games-white", "games-black"].map(|id| self.word(id)));
        headings.extend([board_one, board_two]);
        let rest = [
            "games-flags",
            "games-match-white",
            "games-match-black",
            "games-winner",
            "column-remark",
            "games-notation",
        ];
        headings.extend(rest.map(|id| self.word(id)));
        let mut table = Table::new(None, headings.into_iter().map(Column::names).collect());

        for number in self.exported_rounds()? {
            let round = tournament.round(number)?;
            for game in &round.matches {
                let [white, black] = game.teams().map(|team| tournament.name_of(team));
                let start = row![
                    number,
                    words::match_title(language, tournament, round, game),
                    game.table,
                    white,
                    black
                ];
                let end = self.outcome(round, game);
                let mut games: Vec<_> = (game.result.bouts().iter().enumerate())
                    .flat_map(|(index, bout)| self.bout(index, bout))
                    .collect();
                if games.is_empty() {
                    games.push(row!["", "", "", "", "", ""]);
                }
                table.rows.extend(
                    games.into_iter().map(|middle| [start.clone(), middle, end.clone()].concat()),
                );
            }
            for (team, why) in self.without_a_table(round) {
                let mut row = row![number, "", "", tournament.name_of(team)];
                row.resize(table.columns.len() - 2, Cell::default());
                table.rows.push([row, row![why, ""]].concat());
            }
        }
        Ok(table)
    }

    fn outcome(self, round: &Round, game: &Match) -> Vec<Cell> {
        let verdict = self.tournament.verdict(round, game);
        let started = verdict.status != Status::NotStarted;
        let [white, black] =
            [Colour::White, Colour::Black].map(|colour| started.then(|| verdict.counted[colour]));
        let winner = verdict.winner.map(|winner| match winner.colour() {
            Some(colour) => self.tournament.name_of(game.team(colour)),
            None => self.language.describe("games-winner", &winner),
        });
        let remark = words::ending(self.language, &verdict);
        // The notation reads an en dash as well, and no spreadsheet takes 2–1 for a date.
        row![white, black, winner, remark, game.result.to_string().replace('-', "–")]
    }

    /// The games of the match proper, which has index 0, or of a decider.
    fn bout(self, index: usize, bout: &Bout) -> Vec<Vec<Cell>> {
        let name = |number: Option<u32>| match index {
            0 => number.map_or_else(|| self.word("games-score-only").into(), Cell::from),
            _ => say!(self.language, "slip-decider", number = index).into(),
        };
        let opening = bout
            .opening
            .map(|score| row![name(None), score[Colour::White], score[Colour::Black], "", "", ""]);
        // Games that are known only by their score count as one a point.
        let before = bout.opening.map_or(0, |score| score[Colour::White] + score[Colour::Black]);
        let games = bout
            .games
            .iter()
            .zip(before + 1..)
            .map(|(game, number)| [vec![name(Some(number))], self.game(game)].concat());
        opening.into_iter().chain(games).collect()
    }

    fn game(self, game: &Game) -> Vec<Cell> {
        let language = self.language;
        let mut score = Score::default();
        game.points.iter().for_each(|point| score[point.winner] += 1);
        let on = |board: Board| {
            let point = game.points.iter().find(|point| point.board == Some(board))?;
            let (team, ending) = (
                language.describe("colour", &point.winner),
                point.ending.map_or("none", Coded::code),
            );
            Some(say!(language, "games-point", team = team, ending = ending))
        };
        let flags = game.flags.iter().map(|flag| {
            let (team, board) =
                (language.describe("colour", &flag.team), flag.board.map_or("none", Coded::code));
            say!(language, "games-flag", team = team, board = board)
        });
        row![
            score[Colour::White],
            score[Colour::Black],
            on(Board::One),
            on(Board::Two),
            language.list(flags)
        ]
    }
}
