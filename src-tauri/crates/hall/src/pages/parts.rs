//! Pieces that several pages share.

use language::say;
use maud::{Markup, html};
use tournament::{Bout, Coded, Colour, EntrantId, MatchForm, Status, Verdict};
use views::{GameView, MatchView, Reading, SideView, TeamLabel};

use super::Source;

pub(super) fn sides(meeting: &MatchView) -> [(Colour, &TeamLabel); 2] {
    [(Colour::White, &meeting.white.team), (Colour::Black, &meeting.black.team)]
}

/// Those at the table who have a page: two teams, or where partners rotate, four players.
pub(super) fn entrants(meeting: &MatchView) -> impl Iterator<Item = &TeamLabel> {
    [&meeting.white, &meeting.black].into_iter().flat_map(members)
}

pub(super) fn members(side: &SideView) -> &[TeamLabel] {
    if side.individuals.is_empty() { std::slice::from_ref(&side.team) } else { &side.individuals }
}

/// A list of teams, each of which links to the address that `link` gives for it.
pub(super) fn team_list<'a>(
    teams: impl IntoIterator<Item = &'a TeamLabel>,
    link: fn(EntrantId) -> String,
) -> Markup {
    html! {
        ul.card.list.choice {
            @for label in teams {
                li data-teams=(label.id.0) { a href=(link(label.id)) { (team(label)) } }
            }
        }
    }
}

pub(super) fn name(text: &str) -> Markup {
    html! { span class={ "name" @if let Some(size) = views::words::size_class(text) { " " (size) } } { (text) } }
}

/// A team's name, with its players under it.
pub(super) fn team(label: &TeamLabel) -> Markup {
    html! {
        span.team {
            (name(&label.name))
            @if !label.players.is_empty() { " " small { (label.players) } }
        }
    }
}

/// How many games the bout's opening score stands for, where its points tell.
pub(super) fn unlisted_games(bout: &Bout, form: MatchForm) -> usize {
    let opening = bout.opening.filter(|_| form.has_halves()).unwrap_or_default();
    (opening[Colour::White] + opening[Colour::Black]).floor() as usize
}

impl Source<'_> {
    pub(super) fn mark(self, colour: Colour) -> Markup {
        html! { span.mark.(colour.code()) role="img" aria-label=(self.describe("colour", &colour)) {} }
    }

    /// A line for each team, with its game points once the match has started.
    pub(super) fn scoreboard(self, meeting: &MatchView, verdict: &Verdict) -> Markup {
        let points = views::words::sides(verdict.points);
        let winner = verdict.winner.and_then(|winner| winner.colour());
        html! {
            @for (colour, label) in sides(meeting) {
                span.side.lost[winner == Some(!colour)] {
                    (self.mark(colour))
                    (team(label))
                    @if verdict.status != Status::NotStarted { " " b { (points[colour]) } }
                }
            }
        }
    }

    /// The games of a match, with the score after each that gave a point.
    pub(super) fn games(self, form: MatchForm, reading: &Reading) -> Markup {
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
                        @for (index, (game, played)) in (unlisted_games(facts, form)..).zip(view.games.iter().zip(&facts.games)) {
                            (line(self.game_name(bout, index), game, form.has_halves() || !played.points.is_empty()))
                        }
                    }
                }
            }
        }
    }

    /// "Parti 2", or "Skiljematch 1" for a game in a later bout. Both are counted from 0.
    pub(super) fn game_name(self, bout: usize, game: usize) -> String {
        match bout {
            0 => say!(self, "game-n", game = game + 1),
            _ => say!(self, "slip-decider", number = bout),
        }
    }
}

/// A card that says why there is nothing to show.
pub(super) fn empty(message: String) -> Markup {
    html! { p.card.empty { (message) } }
}
