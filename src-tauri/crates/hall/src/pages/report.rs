//! The form for a match's result: its score, or a game at a time.

use axum::http::StatusCode;
use language::say;
use maud::{Markup, html};
use tournament::{Board, Bout, Coded, Colour, MatchForm, MatchKey, MatchResult, Status};
use views::{MatchView, Reading};

use super::parts::{name, sides, unlisted_games};
use super::scores::draft_link;
use super::{Kind, Page, Source};

impl Source<'_> {
    /// `draft` is the result tapped in so far, and `problem` why the latest tap was refused. A
    /// helper's form has the result that was `seen`. It saves also a match in play, and a walkover.
    pub(crate) fn report(
        self,
        key: MatchKey,
        draft: &Reading,
        problem: Option<String>,
        seen: Option<&str>,
        has_scores: bool,
    ) -> Option<Page> {
        let round = self.round(Some(key.round))?;
        let pairing = round.matches.iter().find(|pairing| pairing.key == key)?;
        let started = draft.verdict.status != Status::NotStarted;
        let finished = draft.verdict.status == Status::Finished;
        let has_games = draft.result.bouts().last().is_some_and(|bout| !bout.games.is_empty());
        let content = html! {
            @if !started && seen.is_none() { (self.waiting_reports(pairing)) }
            @if started {
                section.card.match { (self.scoreboard(pairing, &draft.verdict)) p.sentence { (draft.sentence) } }
            }
            @if let Some(problem) = &problem { p.callout.error role="alert" { (problem) } }
            @if seen.is_some_and(|seen| seen != draft.notation) {
                button.button.primary[finished] form="send" name="games" value=(draft.notation) {
                    (say!(self, "helper-save", finished = finished))
                }
            } @else if finished {
                form method="post" action="?" {
                    input type="hidden" name="games" value=(draft.notation);
                    button.button.primary { (say!(self, "phone-report-send")) }
                    p.hint { (say!(self, "phone-report-check")) }
                }
            }
            @if let Some(buttons) = self.score_buttons(pairing, &draft.result, ("", seen)).filter(|_| has_scores) {
                section.card.scores {
                    h2 { (say!(self, "phone-report-score", decider = draft.verdict.needs_decider() || draft.bouts.len() > 1)) }
                    (buttons)
                }
            }
            @if !finished {
                details open[has_games || problem.is_some() || seen.is_some()] {
                    summary { (say!(self, "phone-report-by-game")) }
                    (self.next_game(pairing, draft, seen))
                }
            }
            @if seen.is_some() && !started { (self.walkovers(pairing, seen)) }
            @if started {
                @if has_games { (self.games(pairing.form, draft)) }
                form {
                    @if let Some(seen) = seen { input type="hidden" name="seen" value=(seen); }
                    button.button name="games" value=(without_last_game(&draft.result)) {
                        (say!(self, "phone-report-undo", games = has_games))
                    }
                }
            }
        };
        let status = problem.map_or(StatusCode::OK, |_| StatusCode::UNPROCESSABLE_ENTITY);
        let title = match pairing.seat {
            _ if seen.is_some() => self.match_name(pairing),
            Some(_) => say!(self, "phone-report-match", number = pairing.table),
            None => say!(self, "phone-report-title", table = pairing.table),
        };
        Some(Page { status, title, kind: Kind::Form, ..self.match_page(&round, pairing, content) })
    }

    fn walkovers(self, pairing: &MatchView, seen: Option<&str>) -> Markup {
        let link = |winner| draft_link("", &MatchResult::Walkover { winner }.to_string(), seen);
        html! {
            p.actions {
                @for (colour, team) in sides(pairing) {
                    a.button href=(link(Some(colour))) { (say!(self, "match-walkover", team = &team.name)) }
                }
                a.button href=(link(None)) { (say!(self, "match-neither-came")) }
            }
        }
    }

    fn next_game(self, pairing: &MatchView, draft: &Reading, seen: Option<&str>) -> Markup {
        let form = pairing.form;
        let (bout, game) = match draft.result.bouts().split_last() {
            _ if draft.verdict.needs_decider() => (draft.bouts.len(), 0),
            Some((bout, earlier)) => (earlier.len(), unlisted_games(bout, form) + bout.games.len()),
            None => (0, 0),
        };
        let heading = match form {
            MatchForm::Games(games) if bout == 0 => {
                say!(self, "phone-report-game-of", game = game + 1, games = games)
            }
            MatchForm::Target(_) | MatchForm::Games(_) | MatchForm::FirstTo(_) => {
                self.game_name(bout, game)
            }
        };
        html! {
            form.card.game autocomplete="off" {
                h2 { (say!(self, "phone-report-who-won", game = heading)) }
                input type="hidden" name="games" value=(draft.notation);
                @if let Some(seen) = seen { input type="hidden" name="seen" value=(seen); }
                @for &board in Board::ALL { (self.board(pairing, board)) }
                details open[seen.is_some()] {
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
                        label.tile { input type="radio" name=(field) value=(colour.code()); span { (name(&team.name)) } }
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
                            span { (name(&team.name)) }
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
