//! The standings, and one team's place in them.

use language::say;
use maud::{Markup, html};
use tournament::{EntrantId, Points};
use views::table::Column;
use views::words::joined;
use views::{StandingsRow, StandingsTable};

use super::parts::{empty, name};
use super::{Page, Source, Tab, team_link};

/// The score and two tie-breaks leave room for a name on a narrow phone.
const COLUMNS: usize = 3;

impl Source<'_> {
    pub(crate) fn standings(self) -> Option<Page> {
        let view = self.ranking()?;
        if self.holds_back(None) {
            return Some(self.prize_page());
        } else if view.after == 0 {
            let content = empty(say!(self, "phone-no-standings"));
            return Some(Page::new(Some(Tab::Standings), say!(self, "word-standings"), content));
        }
        let shown = view.tables.iter().flat_map(|table| table.columns.iter().take(COLUMNS));
        let shown: Vec<_> = shown.collect();
        let content = html! {
            (self.prize_giving())
            @for table in &view.tables {
                @if let Some(title) = &table.title { h2 { (title) } }
                div.card { (self.ranked(table)) }
                @if let Some(note) = &table.note { p.hint { (note) } }
            }
            p.hint {
                @for heading in view.legend.iter().filter(|heading| shown.contains(heading)) { (heading.short) " = " (heading.name) ". " }
            }
        };
        Some(Page::new(Some(Tab::Standings), view.title.clone(), content))
    }

    fn ranked(self, table: &StandingsTable) -> Markup {
        html! {
            table {
                thead {
                    tr {
                        th { abbr title=(say!(self, "phone-place")) { "#" } }
                        th.wide { (Column::entrants(self.cx).heading) }
                        @for column in table.columns.iter().take(COLUMNS) { th { (column.short) } }
                    }
                }
                tbody { @for row in &table.rows { (self.standing(row)) } }
            }
        }
    }

    fn standing(self, row: &StandingsRow) -> Markup {
        let note = row.note();
        html! {
            tr data-teams=(row.team.id.0) {
                td { (row.rank) }
                th.wide scope="row" {
                    a.team href=(team_link(row.team.id)) {
                        (name(&row.team.name)) " "
                        small { (if note.is_empty() { &row.team.players } else { &note }) }
                    }
                }
                @for (column, &value) in row.values.iter().take(COLUMNS).enumerate() {
                    @if column == 0 { td { b { (self.points(value)) } } } @else { td.minor { (self.points(value)) } }
                }
            }
        }
    }

    fn points(self, points: Option<Points>) -> String {
        points.map(|points| self.number(points)).unwrap_or_default()
    }

    /// The team's place and score, or nothing until a round is complete.
    pub(super) fn place_of(self, team: EntrantId) -> Option<Markup> {
        let view = self.ranking().filter(|view| view.after > 0)?;
        let (table, row) = view
            .tables
            .iter()
            .find_map(|table| Some((table, table.rows.iter().find(|row| row.team.id == team)?)))?;
        let [won, drawn, lost] = row.record;
        let figure = |value: String, name: &str| html! { p { b { (value) } " " small { (name) } } };
        Some(html! {
            h2 { (joined([Some(view.title.clone()), table.title.clone()])) }
            div.card.figures {
                (figure(row.rank.to_string(), &say!(self, "phone-place")))
                @if let Some((column, &score)) = table.columns.iter().zip(&row.values).next() {
                    (figure(self.points(score), &column.name))
                }
                (figure(format!("{won}–{drawn}–{lost}"), &say!(self, "phone-record")))
            }
        })
    }
}
