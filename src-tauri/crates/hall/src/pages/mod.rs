//! The pages, as plain HTML that works without scripts. `maud` escapes all text.

mod notice;
mod pairings;
mod parts;
mod prizes;
mod report;
mod room_code;
mod standings;
mod team;
mod time;
mod waiting;

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::OnceLock;

use app::Snapshot;
use axum::http::StatusCode;
use language::{Language, say};
use maud::{DOCTYPE, Markup, html};
use tournament::{AsOf, EntrantId, MatchKey, NextStep};
use views::{ClockView, Context, RoundView, StandingsView};

pub(crate) use notice::Notice;
pub(crate) use room_code::CodeRequest;

use crate::reply::Rendered;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// How often a browser that runs no scripts loads a page anew.
const RELOAD_SECONDS: u32 = 20;

pub(crate) fn team_link(team: EntrantId) -> String {
    format!("/team/{}", team.0)
}

/// The address that makes a team the phone's own.
fn choose_link(team: EntrantId) -> String {
    format!("/my-team?team={}", team.0)
}

pub(crate) fn match_link(key: MatchKey) -> String {
    format!("/match/{}/{}/{}", key.round, key.white.0, key.black.0)
}

/// Tells one tournament from another to a phone. A copy that goes on under another name differs.
pub(crate) fn event_tag(snapshot: &Snapshot) -> String {
    digest((snapshot.id(), &snapshot.tournament().settings.name))
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:x}", hasher.finish())
}

/// The views that many pages draw on, in one language.
#[derive(Default)]
pub(crate) struct Views {
    pub clock: OnceLock<ClockView>,
    pub round: OnceLock<Option<RoundView>>,
    pub standings: OnceLock<Option<StandingsView>>,
}

/// What pages are made from. It stands in for the context of the views.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub snapshot: &'a Snapshot,
    pub views: &'a Views,
    pub cx: Context<'a>,
}

impl<'a> Deref for Source<'a> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        &self.cx
    }
}

impl<'a> Source<'a> {
    /// The latest round unless one is named.
    fn round(self, number: Option<u32>) -> Option<Cow<'a, RoundView>> {
        let view = || self.snapshot.round(number, self.language).ok();
        if number.is_none_or(|number| number == self.tournament.paired_rounds()) {
            self.views.round.get_or_init(view).as_ref().map(Cow::Borrowed)
        } else {
            view().map(Cow::Owned)
        }
    }

    fn ranking(self) -> Option<&'a StandingsView> {
        let view = || StandingsView::of(self.cx, AsOf::Latest, None).ok();
        self.views.standings.get_or_init(view).as_ref()
    }

    pub(crate) fn front(self) -> Option<Page> {
        let tournament = self.tournament;
        match tournament.next_step() {
            NextStep::Finished => self.standings(),
            _ if tournament.rounds.is_empty() => Some(self.teams()),
            NextStep::AddTeams | NextStep::Pair { .. } | NextStep::EnterResults { .. } => {
                self.pairings(None)
            }
        }
    }

    pub(crate) fn render(self, page: Page) -> Rendered {
        page.render(Some(self.snapshot), self.language)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Pairings,
    Standings,
    MyTeam,
}

/// Each tab with its address and its icon.
const TABS: [(Tab, &str, &str); 3] = [
    (Tab::Pairings, "/pairings", "M4 6h6M14 6h6M4 12h6M14 12h6M4 18h6M14 18h6"),
    (Tab::Standings, "/standings", "M3 20v-9h6M9 20V5h6v15M15 14h6v6H3"),
    (
        Tab::MyTeam,
        "/my-team",
        "M8 11a3 3 0 1 1 .01 0M17 11a3 3 0 1 1 .01 0M2 20a6 6 0 0 1 12 0M16 14a6 6 0 0 1 6 6",
    ),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// The page updates itself as the tournament changes.
    Live,
    Still,
    /// It has the styles of the report form, and no tabs to stray into.
    Form,
}

pub(crate) struct Page {
    status: StatusCode,
    kind: Kind,
    tab: Option<Tab>,
    title: String,
    /// What stands under the title.
    subtitle: String,
    content: Markup,
}

impl Page {
    fn new(tab: Option<Tab>, title: String, content: Markup) -> Self {
        Self { status: StatusCode::OK, kind: Kind::Live, tab, title, subtitle: "".into(), content }
    }

    pub(crate) fn render(self, snapshot: Option<&Snapshot>, language: Language) -> Rendered {
        let event = snapshot.map_or("Chock", |snapshot| &snapshot.tournament().settings.name);
        let rotating = snapshot.is_some_and(|snapshot| snapshot.tournament().rotates_partners());
        let (body, tag) = (self.body(event, rotating, language), snapshot.map(event_tag));
        let (version, live) = (digest((&body.0, &tag)), self.kind == Kind::Live);
        let page = html! {
            (DOCTYPE)
            html lang=(language.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                    meta name="theme-color" content="#12211e";
                    title { (self.title) " · " (event) }
                    link rel="icon" href={ "/icon.svg?" (VERSION) };
                    link rel="stylesheet" href={ "/hall.css?" (VERSION) };
                    @if self.kind == Kind::Form {
                        link rel="stylesheet" href={ "/report.css?" (VERSION) };
                    }
                    @if live {
                        script type="module" src={ "/hall.js?" (VERSION) } {}
                        noscript { meta http-equiv="refresh" content=(RELOAD_SECONDS); }
                    }
                }
                body {
                    @if live { p #offline role="status" hidden { (say!(language, "phone-offline")) } }
                    div #page data-version=(version) data-event=[tag] { (body) }
                }
            }
        };
        Rendered::html(self.status, version, page.into_string())
    }

    fn body(&self, event: &str, rotating: bool, language: Language) -> Markup {
        html! {
            header {
                p.event { (event) }
                h1 { (self.title) }
                @if !self.subtitle.is_empty() { p { (self.subtitle) } }
            }
            main { (self.content) }
            @if self.kind != Kind::Form {
                nav {
                    @for (tab, link, icon) in TABS {
                        a href=(link) aria-current=[(self.tab == Some(tab)).then_some("page")] {
                            svg viewBox="0 0 24 24" aria-hidden="true" { path d=(icon) {} }
                            @match tab {
                                Tab::Pairings => (say!(language, "phone-pairings")),
                                Tab::Standings => (say!(language, "word-standings")),
                                Tab::MyTeam => (say!(language, "phone-my-team", rotating = rotating)),
                            }
                        }
                    }
                }
            }
        }
    }
}
