//! Breaks, the forecast, and the place of a match that has waited for a table.

use language::say;
use maud::{Markup, html};
use views::words::joined;
use views::{ClockView, MatchView};

use super::Source;

impl<'a> Source<'a> {
    pub(crate) fn times(self) -> &'a ClockView {
        self.views.clock.get_or_init(|| ClockView::of(self.cx, app::now()))
    }

    /// A page is kept until its times are out of date, so it names them and counts nothing down.
    pub(super) fn clock(self) -> Markup {
        let clock = self.times();
        html! {
            @if let Some(pause) = &clock.pause {
                section.callout { h2 { (pause.title) } p { (pause.text) } }
            }
            @if let Some(forecast) = &clock.forecast { p.hint { (forecast.text) } }
        }
    }

    /// "Bord 3", or for a match that has waited, "Match 9 · Bord 3".
    pub(super) fn match_name(self, meeting: &MatchView) -> String {
        match &meeting.seat {
            Some(seat) => joined([Some(seat.name.clone()), Some(seat.text.clone())]),
            None => say!(self, "table-n", table = meeting.table),
        }
    }

    /// The number that leads a match's line in a list.
    pub(super) fn table_number(self, meeting: &MatchView) -> Markup {
        let (word, number) =
            match meeting.seat.as_ref().map_or(Some(meeting.table), |seat| seat.table) {
                Some(table) => (say!(self, "word-table"), table),
                None => (say!(self, "seat-match"), meeting.table),
            };
        html! { span.table { small { (word) } " " (number) } }
    }

    /// Where a team is to go.
    pub(super) fn own_table(self, meeting: &MatchView) -> Markup {
        html! {
            @match &meeting.seat {
                None => p.large { (self.match_name(meeting)) },
                Some(seat) if seat.text.is_empty() => p.large { (seat.name) },
                Some(seat) => {
                    p.large { (seat.text) }
                    p.hint { (joined([Some(seat.name.clone()), seat.turn.clone()])) }
                }
            }
        }
    }
}
