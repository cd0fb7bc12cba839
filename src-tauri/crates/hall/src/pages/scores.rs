//! The buttons that give a match its score with one tap.

use language::say;
use maud::{Markup, html};
use tournament::MatchResult;
use views::{MatchView, ScoreChoice, ScoreChoices};

use super::Source;
use super::parts::{name, sides};

/// An address with these values in its query.
pub(super) fn link<'a>(path: &str, values: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(values).finish();
    if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") }
}

/// The report form at `path` with this result in it. A helper's has what was `seen` too.
pub(super) fn draft_link(path: &str, notation: &str, seen: Option<&str>) -> String {
    link(path, [("games", notation)].into_iter().chain(seen.map(|seen| ("seen", seen))))
}

impl Source<'_> {
    /// A line for each team with the scores that it can win by, and one for draws. `None` if no
    /// score will do.
    pub(super) fn score_buttons(
        self,
        meeting: &MatchView,
        so_far: &MatchResult,
        (path, seen): (&str, Option<&str>),
    ) -> Option<Markup> {
        let choices = ScoreChoices::of(self.cx, meeting.key, so_far).ok();
        let choices = choices.filter(|own| *own != ScoreChoices::default())?;
        let buttons = |choices: &[ScoreChoice], whose: &str| {
            html! {
                span.buttons {
                    @for ScoreChoice { label, notation } in choices {
                        a.button href=(draft_link(path, notation, seen)) aria-label={ (whose) " " (label) } { (label) }
                    }
                }
            }
        };
        Some(html! {
            @for (colour, team) in sides(meeting) {
                p.choices {
                    span.side { (self.mark(colour)) (name(&team.name)) }
                    (buttons(&choices.wins[colour], &say!(self, "phone-wins", team = &team.name)))
                }
            }
            @if !choices.draws.is_empty() {
                @let draw = say!(self, "phone-draw");
                p.choices { span.side.draw { (draw) } (buttons(&choices.draws, &draw)) }
            }
        })
    }
}
