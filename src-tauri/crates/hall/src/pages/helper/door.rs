//! The door: the one list, and the fees of those who have just come.

use app::HelperView;
use language::say;
use maud::{Markup, PreEscaped, html};
use tournament::{Coded, Money, PaidBy};
use views::words::joined;
use views::{DoorRow, FeeLine, Leaving, Swish, Till, money};

use super::place::{Asked, Screen, ids, people};
use super::revert_button;
use crate::pages::parts::{empty, name};
use crate::pages::scores::link;
use crate::pages::{Page, Source};
use crate::qr;

impl Source<'_> {
    pub(super) fn door(self, view: &HelperView, asked: &Asked) -> Page {
        let door = view.door(&asked.q, people(&asked.served), self.language);
        let unlisted = door.found - door.rows.iter().filter(|row| !row.people.is_empty()).count();
        let action = link(&Screen::Door.path(), [("q", &*asked.q)]);
        let content = html! {
            @if let Some(till) = door.till.as_ref().filter(|own| !own.lines.is_empty()) { (self.till(till)) }
            @if asked.q.is_empty() { (revert_button(view, self.language)) }
            @if door.rows.is_empty() {
                (empty(say!(self, "helper-nobody", alone = self.alone())))
            } @else {
                ul.card.list.door { @for row in &door.rows { li.choices { (self.door_row(row, &action)) } } }
            }
            @if unlisted > 0 { p.hint { (say!(self, "helper-unlisted", count = unlisted)) } }
        };
        Page { subtitle: door.count, ..Page::new(None, say!(self, "helper-door"), content) }
    }

    fn door_row(self, row: &DoorRow, action: &str) -> Markup {
        let players = row.entrant.as_ref().map(|own| own.label.players.clone());
        let about = joined([players, row.badge.clone(), Some(row.notes.clone())]);
        let who = html! { span.team { (name(&row.title)) @if !about.is_empty() { " " small { (about) } } } };
        let (tag, is_offer) = (HelperView::tag_of(row), row.people.is_empty());
        let owes = row.checked_in && row.fees.iter().any(|fee| fee.by.is_none());
        let button = |label: &str, value: &str| {
            html! {
                button.button form="send" formaction=(action) name="admit" value=(value)
                    aria-label={ (label) " " (row.title) } { (label) }
            }
        };
        let left = row
            .entrant
            .as_ref()
            .map_or(row.is_out.then_some(Leaving::Withdrawn), |own| own.label.left);
        html! {
            @match self.tournament.class_tags().filter(|_| is_offer) {
                None if is_offer => button.offer form="send" formaction=(action) name="admit" value=(tag) { (who) },
                Some(classes) => {
                    (who)
                    span.ways { @for (name, category) in classes { (button(name, &format!("{tag} {category}"))) } }
                }
                None => {
                    (who)
                    span.ways {
                        @if owes {
                            a.button.owes href=(link(&Screen::Door.path(), [("served", &*ids(&row.people))])) { (say!(self, "helper-take-fee")) }
                        } @else if row.is_here() {
                            span.here { (say!(self, "helper-here")) }
                        }
                        @if !row.is_here() && left != Some(Leaving::Disqualified) {
                            (button(&say!(self, "helper-check-in", gone = left == Some(Leaving::Withdrawn)), &tag))
                        }
                    }
                }
            }
        }
    }

    /// A line for all who owe, if they are several, and one for each. The code is for them all.
    fn till(self, till: &Till) -> Markup {
        let unpaid: Vec<_> = till.lines.iter().filter(|line| line.by.is_none()).collect();
        let sum = |lines: &[&FeeLine]| lines.iter().map(|_| till.fee).sum::<Money>();
        let line = |label: &str, lines: &[&FeeLine]| {
            let payers: Vec<_> = lines.iter().map(|line| line.player).collect();
            let who = format!("{} {} {}", till.fee, ids(&payers), self.tournament.names(&payers));
            html! {
                p.choices {
                    span.team { (name(label)) " " small { (money(self.language, sum(lines))) } }
                    span.buttons {
                        @for by in [PaidBy::Swish, PaidBy::Cash] {
                            @let way = self.describe("paid-by", &by);
                            button.button.primary[lines.len() == unpaid.len()] form="send" name="pay"
                                value={ (by.code()) " " (who) } aria-label={ (way) ": " (label) } { (way) }
                        }
                    }
                }
            }
        };
        let swish = Swish::for_amount(self.language, &self.tournament.settings, sum(&unpaid));
        html! {
            section.card.scores.till {
                @if unpaid.len() > 1 { (line(&say!(self, "helper-all-pay", count = unpaid.len()), &unpaid)) }
                @for own in &till.lines {
                    @if own.by.is_none() {
                        (line(&own.form.name, &[own]))
                    } @else {
                        p.choices { span.team.name { (own.form.name) } span.here { (own.text) } }
                    }
                }
                @if let Some(swish) = swish.filter(|_| !unpaid.is_empty()) {
                    figure {
                        (PreEscaped(qr::svg(&swish.link)))
                        figcaption { (say!(self, "helper-swish", sum = money(self.language, sum(&unpaid)))) " " b { (swish.number) } }
                    }
                }
            }
        }
    }
}
