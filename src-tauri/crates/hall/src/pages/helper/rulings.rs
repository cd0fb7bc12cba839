//! Rulings at a table, a question at a time, and the rules with their search.

use language::say;
use maud::{Markup, html};
use tournament::{Board, Coded, Colour, MatchKey, Status};
use views::{IncidentView, MatchDetail, MatchView, RulesView};

use super::place::{Asked, Screen};
use crate::pages::parts::{empty, name, sides};
use crate::pages::scores::link;
use crate::pages::{Kind, Page, Source};

/// As many characters as always fit in a form's body.
const LONGEST_NOTE: usize = 160;

impl Source<'_> {
    pub(super) fn rulings(self, search: &str) -> Page {
        let (rules, searching) = (RulesView::of(self.cx, search), !search.trim().is_empty());
        let table = |meeting: &MatchView| {
            html! {
                li { a href=(Screen::Ruling(meeting.key).path()) {
                    (self.table_number(meeting)) span.sides { (self.scoreboard(meeting, &meeting.verdict)) }
                } }
            }
        };
        let content = html! {
            @if !searching {
                @match self.each_open(table) {
                    Ok(tables) => { h2 { (say!(self, "helper-which-table")) } ol.card.list.choice.tables { (tables) } }
                    Err(none) => (none),
                }
                h2 { (say!(self, "helper-rules")) }
            }
            @for section in &rules.sections {
                details.card.rules open[searching] {
                    summary { (section.title) }
                    ul { @for rule in &section.rules { li { (rule) } } }
                }
            }
            @if rules.sections.is_empty() { (empty(say!(self, "rulebook-no-match", search = search))) }
        };
        let subtitle = self.describe("rules", &self.tournament.settings.rules.preset);
        Page { subtitle, ..Page::new(None, say!(self, "helper-rulings"), content) }
    }

    pub(super) fn ruling_form(self, key: MatchKey, asked: &Asked) -> Option<Page> {
        let (round, detail) = (self.round(Some(key.round))?, MatchDetail::of(self.cx, key).ok()?);
        let meeting = round.matches.iter().find(|own| own.key == key)?;
        if meeting.verdict.status == Status::Finished {
            return self.finished(key, &detail.reading);
        }
        let (path, incidents) = (Screen::Ruling(key).path(), IncidentView::all(self.cx));
        let incident = incidents.iter().find(|own| Some(own.incident) == asked.incident);
        // After somebody else's ruling, the helper reads it and says once more who did wrong.
        let is_current = (asked.seen.as_ref(), asked.rulings)
            == (Some(&meeting.notation), Some(meeting.rulings));
        let content = html! {
            @if !detail.rulings.is_empty() {
                section.callout.warning {
                    h2 { (say!(self, "ruling-recorded")) }
                    @for text in &detail.rulings { p { (text) } }
                }
            }
            @if let Some(own) = incident {
                section.callout { h2 { (own.name) } p { (own.rule) } }
                @match asked.offender.zip(asked.board).filter(|_| is_current) {
                    Some(offender) => (self.remedies(meeting, own, offender, asked.note.as_deref())),
                    None => (self.offenders(meeting, own, asked.note.as_deref())),
                }
            } @else {
                section.card.match { (self.scoreboard(meeting, &meeting.verdict)) }
                h2 { (say!(self, "ruling-incident")) }
                ul.card.list.choice {
                    @for own in &incidents {
                        li { a href=(link(&path, [("incident", own.incident.code())])) { span.team.name { (own.name) } } }
                    }
                }
            }
        };
        Some(Page { kind: Kind::Form, ..self.match_page(&round, meeting, content) })
    }

    fn offenders(self, meeting: &MatchView, incident: &IncidentView, note: Option<&str>) -> Markup {
        let (path, rulings) = (Screen::Ruling(meeting.key).path(), meeting.rulings.to_string());
        let address = |offender: Colour, board: Board| {
            let choice = [incident.incident.code(), offender.code(), board.code()];
            let seen = [("seen", &*meeting.notation), ("rulings", &rulings)];
            let seen = seen.into_iter().chain(note.map(|note| ("note", note)));
            link(&path, ["incident", "offender", "board"].into_iter().zip(choice).chain(seen))
        };
        html! {
            section.card.scores {
                h2 { (say!(self, "ruling-offender")) }
                @for (colour, team) in sides(meeting) {
                    p.choices {
                        span.side { (self.mark(colour)) (name(&team.name)) }
                        span.buttons {
                            @for &board in Board::ALL {
                                @let label = say!(self, "board-n", board = board.code());
                                a.button href=(address(colour, board)) aria-label={ (team.name) ", " (label) } { (label) }
                            }
                        }
                    }
                }
            }
        }
    }

    fn remedies(
        self,
        meeting: &MatchView,
        incident: &IncidentView,
        (offender, board): (Colour, Board),
        note: Option<&str>,
    ) -> Markup {
        let team = |colour| &sides(meeting)[colour as usize].1.name;
        html! {
            p.side { (self.mark(offender)) span { (say!(self, "helper-offender", team = team(offender), board = board.code())) } }
            @if incident.needs_note {
                @let label = say!(self, "ruling-note");
                input.field form="send" name="note" value=[note] aria-label=(label) placeholder=(label)
                    required maxlength=(LONGEST_NOTE) autocomplete="off";
            }
            @for choices in incident.choices.chunk_by(|a, b| a.chooser == b.chooser) {
                section.card.scores {
                    h2 {
                        @match choices[0].chooser.side(offender) {
                            Some(side) => (say!(self, "ruling-chooses", team = team(side))),
                            None => (say!(self, "ruling-arbiter-decides")),
                        }
                    }
                    @for choice in choices {
                        p.remedy {
                            button.button form="send" name="remedy" value=(choice.remedy.code()) { (choice.name) }
                            @if choice.docks_a_clock {
                                @let label = say!(self, "ruling-emptied");
                                button.button form="send" name="remedy" value={ (choice.remedy.code()) " emptied" }
                                    aria-label={ (label) ": " (choice.name) } { (label) }
                            }
                        }
                    }
                }
            }
        }
    }
}
