//! A round's tables, and one table's match.

use language::say;
use maud::{Markup, html};
use tournament::{Colour, MatchKey, Status};
use views::words::joined;
use views::{MatchView, Reading, RoundSection, RoundView};

use super::parts::{empty, entrants, team, team_list};
use super::{Page, Source, Tab, choose_link, match_link, team_link};

impl Source<'_> {
    pub(crate) fn pairings(self, number: Option<u32>) -> Option<Page> {
        let paired = self.tournament.paired_rounds();
        if paired == 0 {
            let content = empty(say!(self, "phone-not-paired"));
            return Some(Page::new(Some(Tab::Pairings), say!(self, "phone-pairings"), content));
        }
        let round = self.round(number)?;
        let content = html! {
            @if round.latest { (self.clock()) (self.partners()) }
            p.legend {
                span { (self.mark(Colour::White)) (say!(self, "phone-white-sits-first")) }
                span { (self.mark(Colour::Black)) (self.describe("colour", &Colour::Black)) }
            }
            @for section in &round.sections { (self.tables(&round, section)) }
            @if let Some(note) = &round.ended_note { p.hint { (note) } }
            @if paired > 1 {
                h2 { (say!(self, "phone-rounds")) }
                p.rounds {
                    @for number in 1..=paired {
                        // The latest round's link goes on following the tournament.
                        a href={ "/pairings" @if number < paired { "?round=" (number) } }
                            aria-label=(say!(self, "round-n", round = number))
                            aria-current=[(number == round.number).then_some("true")] { (number) }
                    }
                }
            }
        };
        let open =
            round.matches.iter().filter(|meeting| meeting.verdict.status != Status::Finished);
        let subtitle = say!(self, "phone-open-tables", tables = open.count());
        Some(Page { subtitle, ..Page::new(Some(Tab::Pairings), round.title.clone(), content) })
    }

    fn tables(self, round: &RoundView, section: &RoundSection) -> Markup {
        html! {
            @if let Some(title) = &section.title { h2 { (title) } }
            ol.card.list.tables {
                @for meeting in round.matches_in(section) {
                    @let ids: Vec<_> = entrants(meeting).map(|label| label.id.0.to_string()).collect();
                    li data-teams=(ids.join(" ")) {
                        a href=(match_link(meeting.key)) {
                            (self.table_number(meeting))
                            span.sides {
                                (self.scoreboard(meeting, &meeting.verdict))
                                @if !meeting.ending.is_empty() { " " small.note { (meeting.ending) } }
                                @if let Some(seat) = meeting.seat.as_ref().filter(|seat| !seat.text.is_empty()) {
                                    " " small.note { (if seat.table.is_some() { &seat.name } else { &seat.text }) }
                                }
                            }
                        }
                    }
                }
                @for idle in &section.idle {
                    li data-teams=(idle.side.team.id.0) {
                        a href=(team_link(idle.side.team.id)) {
                            span.table aria-hidden="true" { "–" }
                            span.sides { span.side { (team(&idle.side.team)) " " small { (idle.name) } } }
                        }
                    }
                }
            }
        }
    }

    /// A match's page, which is also where a phone lands after reporting, to see its report
    /// accepted.
    pub(crate) fn one_match(self, key: MatchKey) -> Option<Page> {
        let round = self.round(Some(key.round))?;
        let meeting = round.matches.iter().find(|meeting| meeting.key == key)?;
        let (_, played) = self.tournament.find_match(key).ok()?;
        let reading = Reading::of(self.cx, key, played.result.clone()).ok()?;
        let content = html! {
            (self.waiting_reports(meeting))
            section.card.match {
                (self.scoreboard(meeting, &meeting.verdict))
                @if meeting.reports.is_empty() { p.sentence { (reading.sentence) } }
            }
            (self.games(meeting.form, &reading))
            @if meeting.verdict.status != Status::Finished && meeting.reports.is_empty() {
                p.hint { (say!(self, "phone-how-to-report")) }
            }
            h2 { (say!(self, "phone-follow-team", rotating = self.alone())) }
            (team_list(entrants(meeting), choose_link))
        };
        Some(self.match_page(&round, meeting, content))
    }

    pub(super) fn match_page(
        self,
        round: &RoundView,
        meeting: &MatchView,
        content: Markup,
    ) -> Page {
        let subtitle = joined([Some(round.title.clone()), meeting.title.clone()]);
        let title = self.match_name(meeting);
        Page { subtitle, ..Page::new(None, title, content) }
    }
}
