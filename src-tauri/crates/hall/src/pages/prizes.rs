//! The prize-giving, as far as it has come.

use language::say;
use maud::{Markup, html};
use views::{PrizeGivingView, held_back};

use super::parts::name;
use super::{Page, Source, Tab, team_link};

impl Source<'_> {
    /// Whether this is the last round, whose results would tell who gets the prizes that wait.
    pub(crate) fn holds_back(self, round: Option<u32>) -> bool {
        round.is_none_or(|round| round == self.tournament.paired_rounds())
            && self.cx.awaits_prizes()
    }

    /// The page that stands in for every page that is held back.
    pub(crate) fn prize_page(self) -> Page {
        Page::new(Some(Tab::Standings), say!(self, "prize-giving"), self.prize_giving())
    }

    /// While the final places are held back: why, and the prizes so far with the latest first.
    pub(super) fn prize_giving(self) -> Markup {
        let Some(why) = held_back(self.cx) else { return html! {} };
        let revealed = PrizeGivingView::of(self.cx).map(|view| view.revealed).unwrap_or_default();
        html! {
            p.card.empty { (why) }
            @for prize in revealed.iter().rev() {
                h2 { (prize.title) }
                ul.card.list.choice { @for own in &prize.teams {
                    li data-teams=[own.team.map(|id| id.0)] { a href=[own.team.map(team_link)] { span.team {
                        (name(&own.name))
                        @if !own.players.is_empty() { " " small { (own.players) } }
                    } } }
                } }
            }
        }
    }
}
