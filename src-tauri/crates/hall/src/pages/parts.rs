//! Pieces that several pages share.

use app::views::{GameView, MatchView, Reading, TeamLabel};
use language::say;
use maud::{Markup, html};
use tournament::{Coded, Colour, Status, Verdict};

use super::Source;

pub(super) fn sides(game: &MatchView) -> [(Colour, &TeamLabel); 2] {
    [(Colour::White, &game.white.team), (Colour::Black, &game.black.team)]
}

/// A team's name, with its players under it.
pub(super) fn team(label: &TeamLabel) -> Markup {
    html! {
        span.team {
            span.name { (label.name) }
            @if !label.players.is_empty() { " " small { (label.players) } }
        }
    }
}

/// The parts that are not empty, on one line.
pub(super) fn joined<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

impl Source<'_> {
    pub(super) fn colour(self, colour: Colour) -> String {
        self.word(&format!("colour-{}", colour.code()))
    }

    pub(super) fn mark(self, colour: Colour) -> Markup {
        html! { span.mark.(colour.code()) role="img" aria-label=(self.colour(colour)) {} }
    }

    /// A line for each team, with its game points once the match has started.
    pub(super) fn scoreboard(self, game: &MatchView, verdict: &Verdict) -> Markup {
        let winner = verdict.winner.and_then(|winner| winner.colour());
        html! {
            @for (colour, label) in sides(game) {
                span.side.lost[winner == Some(!colour)] {
                    (self.mark(colour))
                    (team(label))
                    @if verdict.status != Status::NotStarted { " " b { (verdict.counted[colour]) } }
                }
            }
        }
    }

    /// The games of a match, with the score after each that gave a point.
    pub(super) fn games(self, reading: &Reading) -> Markup {
        let line = |name: String, game: &GameView, scored: bool| {
            html! {
                li {
                    span.team {
                        small { (name) }
                        @for event in &game.events { " " span { (event) } }
                    }
                    @if scored { " " b { (game.score) } }
                }
            }
        };
        html! {
            @if !reading.bouts.is_empty() {
                ol.card.list {
                    @for (bout, (view, facts)) in reading.bouts.iter().zip(reading.result.bouts()).enumerate() {
                        @if let Some(opening) = &view.opening { (line(String::new(), opening, true)) }
                        @for (index, (game, facts)) in view.games.iter().zip(&facts.games).enumerate() {
                            (line(self.game_name(bout, index), game, !facts.points.is_empty()))
                        }
                    }
                }
            }
        }
    }

    /// "Parti 2", or "Skiljematch 1" for a game in a later bout. Both are counted from 0.
    pub(super) fn game_name(self, bout: usize, game: usize) -> String {
        match bout {
            0 => say!(self.language, "game-n", game = game + 1),
            _ => say!(self.language, "slip-decider", number = bout),
        }
    }

    pub(super) fn empty(self, message: &str) -> Markup {
        html! { p.card.empty { (self.word(message)) } }
    }
}
