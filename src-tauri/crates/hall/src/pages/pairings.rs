//! A round's tables, and one table's match.

use app::views::{MatchView, RoundView};
use language::say;
use maud::{Markup, html};
use tournament::{Colour, MatchKey, Status};

use super::parts::{joined, team};
use super::{Page, Source, Tab, match_link, team_link};

impl Source<'_> {
    pub(crate) fn pairings(self, number: Option<u32>) -> Option<Page> {
        let paired = self.snapshot.tournament().paired_rounds();
        if paired == 0 {
            let title = self.word("phone-pairings");
            return Some(Page::new(Some(Tab::Pairings), title, self.empty("phone-not-paired")));
        }
        let round = self.round(number)?;
        let content = html! {
            p.legend {
                span { (self.mark(Colour::White)) (self.word("phone-white-sits-first")) }
                span { (self.mark(Colour::Black)) (self.colour(Colour::Black)) }
            }
            (self.tables(&round))
            @if paired > 1 {
                h2 { (self.word("phone-rounds")) }
                p.rounds {
                    @for number in 1..=paired {
                        // The latest round's link goes on following the tournament.
                        a href={ "/pairings" @if number < paired { "?round=" (number) } }
                            aria-label=(say!(self.language, "round-n", round = number))
                            aria-current=[(number == round.number).then_some("true")] { (number) }
                    }
                }
            }
        };
        let open = round.matches.iter().filter(|game| game.verdict.status != Status::Finished);
        let subtitle = say!(self.language, "phone-open-tables", tables = open.count());
        Some(Page { subtitle, ..Page::new(Some(Tab::Pairings), round.title.clone(), content) })
    }

    fn tables(self, round: &RoundView) -> Markup {
        let table = self.word("word-table");
        html! {
            ol.card.list.tables {
                @for game in &round.matches {
                    @let note = joined([game.title.as_deref().unwrap_or_default(), &game.ending]);
                    li data-teams={ (game.key.white.0) " " (game.key.black.0) } {
                        a href=(match_link(game.key)) {
                            span.table { small { (table) } " " (game.table) }
                            span.sides {
                                (self.scoreboard(game, &game.verdict))
                                @if !note.is_empty() { " " small.note { (note) } }
                            }
                        }
                    }
                }
                @for bye in &round.byes {
                    li data-teams=(bye.side.team.id.0) {
                        a href=(team_link(bye.side.team.id)) {
                            span.table aria-hidden="true" { "–" }
                            span.sides { span.side { (team(&bye.side.team)) " " small { (bye.name) } } }
                        }
                    }
                }
            }
        }
    }

    /// It is also where a phone lands after reporting, to see its report accepted.
    pub(crate) fn one_match(self, key: MatchKey) -> Option<Page> {
        let round = self.round(Some(key.round))?;
        let game = round.matches.iter().find(|game| game.key == key)?;
        let (_, played) = self.snapshot.tournament().find_match(key).ok()?;
        let reading = self.snapshot.reading(key, played.result.clone(), self.language).ok()?;
        let content = html! {
            (self.waiting_reports(game))
            section.card.match {
                (self.scoreboard(game, &game.verdict))
                @if game.reports.is_empty() { p.sentence { (reading.sentence) } }
            }
            (self.games(&reading))
            @if game.verdict.status != Status::Finished && game.reports.is_empty() {
                p.hint { (self.word("phone-how-to-report")) }
            }
            h2 { (self.word("phone-follow-team")) }
            (self.team_choice([&game.white.team, &game.black.team]))
        };
        Some(self.match_page(&round, game, content))
    }

    pub(super) fn match_page(self, round: &RoundView, game: &MatchView, content: Markup) -> Page {
        let subtitle = joined([&round.title, game.title.as_deref().unwrap_or_default()]);
        let title = say!(self.language, "table-n", table = game.table);
        Page { subtitle, ..Page::new(None, title, content) }
    }

    pub(super) fn waiting_reports(self, game: &MatchView) -> Markup {
        let count = game.reports.len();
        html! {
            @if count > 0 {
                section.callout.warning[count > 1] {
                    h2 { (say!(self.language, "phone-reports-title", reports = count)) }
                    @for report in &game.reports {
                        p { (report.reading.sentence) " " small { (report.time) } }
                    }
                    p { small { (say!(self.language, "phone-reports-text", reports = count)) } }
                }
            }
        }
    }
}
