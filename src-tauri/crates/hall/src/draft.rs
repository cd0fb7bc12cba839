//! A result that is being tapped in. It travels in the page's address, so the server keeps nothing
//! until it is sent, and the Back button takes a game back.

use language::say;
use serde::Deserialize;
use tournament::{Board, Coded, Colour, Flag, Game, MatchKey, MatchResult, Point, ResultError};
use views::{Context, Reading};

use crate::limits::MAX_BODY;

/// The games so far, in the result notation, and what was tapped in for the next.
#[derive(Default, Deserialize)]
pub(crate) struct Draft {
    games: Option<String>,
    /// Present when the form was submitted: `draw` for a drawn game.
    add: Option<String>,
    /// The colour of the team that won each board, if any did.
    board1: Option<String>,
    board2: Option<String>,
    /// The clocks whose flags fell, named as in the notation.
    fw1: Option<String>,
    fw2: Option<String>,
    fb1: Option<String>,
    fb2: Option<String>,
}

impl Draft {
    fn next_game(&self) -> Game {
        use {Board::*, Colour::*};
        if self.add.as_deref() == Some("draw") {
            return Game::drawn();
        }
        let point = |(board, choice): (Board, &Option<String>)| {
            let winner = Colour::from_code(choice.as_deref()?)?;
            Some(Point { winner, board: Some(board), ending: None })
        };
        let clocks = [
            (White, One, &self.fw1),
            (White, Two, &self.fw2),
            (Black, One, &self.fb1),
            (Black, Two, &self.fb2),
        ];
        let fallen = clocks.into_iter().filter(|(_, _, ticked)| ticked.is_some());
        let boards = [(One, &self.board1), (Two, &self.board2)];
        Game {
            points: boards.into_iter().filter_map(point).collect(),
            flags: fallen.map(|(team, board, _)| Flag { team, board: Some(board) }).collect(),
        }
    }

    /// Whether nothing has been tapped in.
    pub(crate) fn is_blank(&self) -> bool {
        self.games.is_none()
    }

    /// The result as far as it can be read, and what was wrong with the rest.
    pub(crate) fn read(
        &self,
        cx: Context,
        key: MatchKey,
        takes_walkover: bool,
    ) -> Option<(Reading, Option<String>)> {
        let (round, pairing) = cx.tournament.find_match(key).ok()?;
        let rules = cx.tournament.match_rules(round, pairing);
        // Until the first tap it starts from what the desk knows, such as a point from a ruling.
        let mut result = pairing.result.clone();
        let mut fill = || {
            if let Some(games) = self.games.as_deref().filter(|games| games.len() <= MAX_BODY) {
                let games: MatchResult = games.parse()?;
                games.score(rules)?;
                if takes_walkover || !matches!(games, MatchResult::Walkover { .. }) {
                    result = games;
                }
            }
            if self.add.is_some() {
                result = result.followed_by(self.next_game(), rules)?;
            }
            Ok(())
        };
        let problem = fill().err().map(|problem| match problem {
            ResultError::EmptyGame => say!(cx, "phone-report-empty"),
            problem => cx.describe("problem", &problem),
        });
        Some((Reading::of(cx, key, result).ok()?, problem))
    }
}
