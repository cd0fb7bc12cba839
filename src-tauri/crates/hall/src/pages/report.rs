//! The form for reporting a match, a game at a time.

use app::views::{MatchView, Reading};
use axum::http::StatusCode;
use language::say;
use maud::{Markup, html};
use tournament::{Board, Coded, Colour, MatchKey, MatchResult, Status};

use super::parts::sides;
use super::{Kind, Page, Source};

impl Source<'_> {
    /// `draft` is the games tapped in so far, and `problem` why the latest tap was refused.
    pub(crate) fn report(
        self,
        key: MatchKey,
        draft: &Reading,
        problem: Option<String>,
    ) -> Option<Page> {
        let round = self.round(Some(key.round))?;
        let game = round.matches.iter().find(|game| game.key == key)?;
        let started = draft.verdict.status != Status::NotStarted;
        let content = html! {
            @if !started { (self.waiting_reports(game)) }
            section.card.match {
                (self.scoreboard(game, &draft.verdict))
                @if started { p.sentence { (draft.sentence) } }
            }
            @if let Some(problem) = &problem { p.callout.error role="alert" { (problem) } }
            @if draft.verdict.status == Status::Finished {
                form method="post" action="?" {
                    input type="hidden" name="games" value=(draft.notation);
                    button.button.primary { (self.word("phone-report-send")) }
                    p.hint { (self.word("phone-report-check")) }
                }
            } @else {
                (self.next_game(game, draft))
            }
            @if started {
                (self.games(draft))
                form {
                    button.button name="games" value=(without_last_game(&draft.result)) {
                        (self.word("phone-report-undo"))
                    }
                }
            }
        };
        let status = problem.map_or(StatusCode::OK, |_| StatusCode::UNPROCESSABLE_ENTITY);
        let title = say!(self.language, "phone-report-title", table = game.table);
        Some(Page { status, title, kind: Kind::Form, ..self.match_page(&round, game, content) })
    }

    fn next_game(self, game: &MatchView, draft: &Reading) -> Markup {
        let name = match draft.bouts.split_last() {
            _ if draft.verdict.needs_decider() => self.game_name(draft.bouts.len(), 0),
            Some((bout, earlier)) => self.game_name(earlier.len(), bout.games.len()),
            None => self.game_name(0, 0),
        };
        html! {
            form.card.game autocomplete="off" {
                h2 { (say!(self.language, "phone-report-who-won", game = name)) }
                input type="hidden" name="games" value=(draft.notation);
                @for &board in Board::ALL { (self.board(game, board)) }
                details {
                    summary { (self.word("phone-report-flag")) }
                    @for &board in Board::ALL { (self.clocks(game, board)) }
                }
                button.button.primary name="add" value="game" { (self.word("phone-report-add")) }
            }
        }
    }

    fn board(self, game: &MatchView, board: Board) -> Markup {
        let field = format!("board{}", board.code());
        let white_pieces = if board == Board::One { &game.white } else { &game.black };
        html! {
            fieldset {
                legend {
                    (say!(self.language, "board-n", board = board.code())) " "
                    small { (say!(self.language, "phone-report-pieces", team = &white_pieces.team.name)) }
                }
                div.tiles {
                    @for (colour, team) in sides(game) {
                        label.tile { input type="radio" name=(field) value=(colour.code()); span { (team.name) } }
                    }
                    label.tile.nobody {
                        input type="radio" name=(field) value="nobody" checked;
                        span { (self.word("phone-report-nobody")) }
                    }
                }
            }
        }
    }

    fn clocks(self, game: &MatchView, board: Board) -> Markup {
        let field = |colour| if colour == Colour::White { "fw" } else { "fb" };
        html! {
            fieldset {
                legend { (say!(self.language, "phone-report-flag-on", board = board.code())) }
                div.tiles {
                    @for (colour, team) in sides(game) {
                        label.tile.flag {
                            input type="checkbox" name={ (field(colour)) (board.code()) };
                            span { (team.name) }
                        }
                    }
                }
            }
        }
    }
}

fn without_last_game(result: &MatchResult) -> MatchResult {
    let mut bouts = result.bouts().to_vec();
    if let Some(bout) = bouts.last_mut()
        && bout.games.pop().is_none()
    {
        bout.opening = None;
    }
    MatchResult::Played { bouts }
}
