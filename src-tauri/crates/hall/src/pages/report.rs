//! The form for reporting a match, a game at a time.

use axum::http::StatusCode;
use language::say;
use maud::{Markup, html};
use tournament::{Board, Bout, Coded, Colour, MatchForm, MatchKey, MatchResult, Status};
use views::{MatchView, Reading};

use super::parts::{sides, unlisted_games};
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
        let pairing = round.matches.iter().find(|pairing| pairing.key == key)?;
        let started = draft.verdict.status != Status::NotStarted;
        let content = html! {
            @if !started { (self.waiting_reports(pairing)) }
            section.card.match {
                (self.scoreboard(pairing, &draft.verdict))
                @if started { p.sentence { (draft.sentence) } }
            }
            @if let Some(problem) = &problem { p.callout.error role="alert" { (problem) } }
            @if draft.verdict.status == Status::Finished {
                form method="post" action="?" {
                    input type="hidden" name="games" value=(draft.notation);
                    button.button.primary { (say!(self, "phone-report-send")) }
                    p.hint { (say!(self, "phone-report-check")) }
                }
            } @else {
                (self.next_game(pairing, pairing.form, draft))
            }
            @if started {
                (self.games(pairing.form, draft))
                form {
                    button.button name="games" value=(without_last_game(&draft.result)) {
                        (say!(self, "phone-report-undo"))
                    }
                }
            }
        };
        let status = problem.map_or(StatusCode::OK, |_| StatusCode::UNPROCESSABLE_ENTITY);
        let title = match pairing.seat {
            Some(_) => say!(self, "phone-report-match", number = pairing.table),
            None => say!(self, "phone-report-title", table = pairing.table),
        };
        Some(Page { status, title, kind: Kind::Form, ..self.match_page(&round, pairing, content) })
    }

    fn next_game(self, pairing: &MatchView, form: MatchForm, draft: &Reading) -> Markup {
        let (bout, game) = match draft.result.bouts().split_last() {
            _ if draft.verdict.needs_decider() => (draft.bouts.len(), 0),
            Some((bout, earlier)) => (earlier.len(), unlisted_games(bout, form) + bout.games.len()),
            None => (0, 0),
        };
        let name = match form {
            MatchForm::Games(games) if bout == 0 => {
                say!(self, "phone-report-game-of", game = game + 1, games = games)
            }
            MatchForm::Target(_) | MatchForm::Games(_) | MatchForm::FirstTo(_) => {
                self.game_name(bout, game)
            }
        };
        html! {
            form.card.game autocomplete="off" {
                h2 { (say!(self, "phone-report-who-won", game = name)) }
                input type="hidden" name="games" value=(draft.notation);
                @for &board in Board::ALL { (self.board(pairing, board)) }
                details {
                    summary { (say!(self, "phone-report-flag")) }
                    @for &board in Board::ALL { (self.clocks(pairing, board)) }
                }
                button.button.primary name="add" value="game" { (say!(self, "phone-report-add")) }
                @if form.has_halves() {
                    button.button name="add" value="draw" { (say!(self, "phone-report-drawn")) }
                    p.hint { (say!(self, "phone-report-one-point")) }
                }
            }
        }
    }

    fn board(self, pairing: &MatchView, board: Board) -> Markup {
        let field = format!("board{}", board.code());
        let white_pieces = if board == Board::One { &pairing.white } else { &pairing.black };
        html! {
            fieldset {
                legend {
                    (say!(self, "board-n", board = board.code())) " "
                    small { (say!(self, "phone-report-pieces", team = &white_pieces.team.name)) }
                }
                div.tiles {
                    @for (colour, team) in sides(pairing) {
                        label.tile { input type="radio" name=(field) value=(colour.code()); span { (team.name) } }
                    }
                    label.tile.nobody {
                        input type="radio" name=(field) value="nobody" checked;
                        span { (say!(self, "phone-report-nobody")) }
                    }
                }
            }
        }
    }

    fn clocks(self, pairing: &MatchView, board: Board) -> Markup {
        let field = |colour| if colour == Colour::White { "fw" } else { "fb" };
        html! {
            fieldset {
                legend { (say!(self, "phone-report-flag-on", board = board.code())) }
                div.tiles {
                    @for (colour, team) in sides(pairing) {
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
    match bouts.last_mut() {
        Some(bout) if bout.games.is_empty() => *bout = Bout::default(),
        Some(bout) => drop(bout.games.pop()),
        None => {}
    }
    MatchResult::Played { bouts }
}
