//! The open matches, and the form for one's result.

use app::HelperView;
use language::say;
use maud::{Markup, html};
use tournament::{MatchKey, Status};
use views::words::joined;
use views::{MatchView, Reading};

use super::place::{Place, Screen};
use super::revert_button;
use crate::pages::parts::empty;
use crate::pages::scores::link;
use crate::pages::{Kind, Page, Source};

/// A longer match has too many scores for the list, and gets them on its own page.
const LONGEST_IN_LIST: u32 = 4;

impl Source<'_> {
    /// `each` for every open match, longest waiting first, or else why there is none.
    pub(super) fn each_open(self, each: impl Fn(&MatchView) -> Markup) -> Result<Markup, Markup> {
        let open = self.tournament.open_by_age();
        if self.tournament.is_finished() {
            return Err(empty(say!(self, "helper-all-played")));
        } else if open.is_empty() {
            return Err(empty(say!(
                self,
                "helper-no-tables",
                paired = self.tournament.paired_rounds()
            )));
        }
        Ok(html! {
            @for keys in open.chunk_by(|a, b| a.round == b.round) {
                @if let Some(round) = self.round(Some(keys[0].round)) {
                    @for key in keys {
                        @if let Some(meeting) = round.matches.iter().find(|own| own.key == *key) { (each(meeting)) }
                    }
                }
            }
        })
    }

    /// "Bord 3", with its round if that is an earlier one.
    pub(super) fn open_match_name(self, meeting: &MatchView) -> String {
        let round = Some(meeting.key.round).filter(|&own| own < self.tournament.paired_rounds());
        let round = round.map(|round| say!(self, "round-n", round = round));
        joined([round, Some(self.match_name(meeting))])
    }

    pub(super) fn open_tables(self, view: &HelperView) -> Page {
        let content = html! {
            @for call in &self.times().calls {
                section.callout.warning { h2 { (call.title) } p { (call.names.join(" – ")) } }
            }
            (revert_button(view, self.language))
            (self.each_open(|meeting| self.open_table(meeting)).unwrap_or_else(|none| none))
            (self.clock())
        };
        let open = self.tournament.open_by_age().len();
        let subtitle = self.round(None).map(|round| {
            joined([
                Some(round.title.clone()),
                Some(say!(self, "phone-open-tables", tables = open)),
            ])
        });
        let page = Page::new(None, say!(self, "helper-tables"), content);
        Page { subtitle: subtitle.unwrap_or_default(), ..page }
    }

    fn open_table(self, meeting: &MatchView) -> Markup {
        let (path, name) = (Screen::Result(meeting.key).path(), self.open_match_name(meeting));
        let (seen, more) = (&*meeting.notation, say!(self, "helper-more"));
        let short = self
            .tournament
            .find_match(meeting.key)
            .ok()
            .filter(|_| meeting.form.length() <= LONGEST_IN_LIST);
        let buttons = short
            .and_then(|(_, own)| self.score_buttons(meeting, &own.result, (&path, Some(seen))));
        let score = (meeting.verdict.status == Status::Playing)
            .then(|| say!(self, "helper-so-far", score = &meeting.score));
        html! {
            section.card.scores data-table=(meeting.table) {
                div.choices {
                    h2 { (name) " " small { (joined([meeting.title.clone(), score])) } }
                    a.more href=(link(&path, [("seen", seen)])) aria-label={ (more) " " (name) } { (more) }
                }
                @for report in &meeting.reports {
                    p.hint { (say!(self, "phone-reported", what = &report.reading.sentence)) }
                }
                @match buttons {
                    Some(buttons) => (buttons),
                    None => a.sides href=(link(&path, [("seen", seen)])) { (self.scoreboard(meeting, &meeting.verdict)) },
                }
            }
        }
    }

    /// Once somebody else has changed the result, the helper's own is dropped and that one is shown.
    pub(super) fn result_form(self, key: MatchKey, place: &Place, is_told: bool) -> Option<Page> {
        let (round, meeting) = self.tournament.find_match(key).ok()?;
        let stored = Reading::of(self.cx, key, meeting.result.clone()).ok()?;
        if stored.verdict.status == Status::Finished {
            return self.finished(key, &stored);
        }
        let seen = Some(&*stored.notation);
        // Whoever has asked for more has just passed the list's scores by.
        let length = self.tournament.match_rules(round, meeting).form.length();
        let has_scores = length > LONGEST_IN_LIST || !place.draft.is_blank();
        if place.asked.seen.as_deref() == seen {
            let (draft, problem) = place.draft.read(self.cx, key, true)?;
            return self.report(key, &draft, problem, seen, has_scores);
        }
        let changed = place.asked.seen.is_some() && !is_told;
        self.report(
            key,
            &stored,
            changed.then(|| say!(self, "helper-result-changed")),
            seen,
            has_scores,
        )
    }

    pub(super) fn finished(self, key: MatchKey, stored: &Reading) -> Option<Page> {
        let round = self.round(Some(key.round))?;
        let meeting = round.matches.iter().find(|own| own.key == key)?;
        let content = html! {
            section.card.match { (self.scoreboard(meeting, &stored.verdict)) p.sentence { (stored.sentence) } }
            p.callout.warning { (say!(self, "helper-finished")) }
            a.button href=(Screen::Tables.path()) { (say!(self, "helper-to-tables")) }
        };
        Some(Page { kind: Kind::Form, ..self.match_page(&round, meeting, content) })
    }
}
