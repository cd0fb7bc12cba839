//! What stands around every page's content: its head, its heading and its tabs.

use app::digest;
use axum::http::StatusCode;
use language::{Language, say};
use maud::{DOCTYPE, Markup, html};

use super::Source;
use crate::reply::Rendered;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// How often a browser that runs no scripts loads a player's page anew.
const RELOAD_SECONDS: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tab {
    Pairings,
    Standings,
    MyTeam,
    Door,
    Tables,
    Rulings,
}

const ROWS_ICON: &str = "M4 6h6M14 6h6M4 12h6M14 12h6M4 18h6M14 18h6";
const PEOPLE_ICON: &str =
    "M8 11a3 3 0 1 1 .01 0M17 11a3 3 0 1 1 .01 0M2 20a6 6 0 0 1 12 0M16 14a6 6 0 0 1 6 6";

/// Each tab with its address and its icon.
const PLAYERS_TABS: [(Tab, &str, &str); 3] = [
    (Tab::Pairings, "/pairings", ROWS_ICON),
    (Tab::Standings, "/standings", "M3 20v-9h6M9 20V5h6v15M15 14h6v6H3"),
    (Tab::MyTeam, "/my-team", PEOPLE_ICON),
];
const HELPERS_TABS: [(Tab, &str, &str); 3] = [
    (Tab::Door, "/helpers/door", PEOPLE_ICON),
    (Tab::Tables, "/helpers/tables", ROWS_ICON),
    (Tab::Rulings, "/helpers/rulings", "M12 4v16M8 20h8M4 7h16M6 7l-3 7h6zM18 7l-3 7h6z"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The page updates itself as the tournament changes.
    Live,
    Still,
    /// It has the styles of the report form, and no players' tabs to stray into.
    Form,
}

/// What only a helper's page has.
pub(super) struct HelperParts {
    pub name: String,
    /// The page's own, which after a form is not the one that the form was sent to.
    pub address: String,
    /// What stands between the heading and the content. Updates leave it as it is.
    pub fixed: Markup,
}

pub(crate) struct Page {
    pub(super) status: StatusCode,
    pub(super) kind: Kind,
    pub(super) tab: Option<Tab>,
    pub(super) title: String,
    /// What stands under the title.
    pub(super) subtitle: String,
    pub(super) content: Markup,
    pub(super) helper: Option<HelperParts>,
}

impl Page {
    pub(super) fn new(tab: Option<Tab>, title: String, content: Markup) -> Self {
        let (status, subtitle) = (StatusCode::OK, String::new());
        Self { status, kind: Kind::Live, tab, title, subtitle, content, helper: None }
    }

    pub(crate) fn render(self, source: Option<Source>, language: Language) -> Rendered {
        let event = source.map_or("Chock", |source| &source.cx.tournament.settings.name);
        let (helper, live) = (self.helper.as_ref(), self.kind == Kind::Live);
        let header = html! {
            header {
                p.event { span { (event) } @if let Some(own) = helper { " " span { (own.name) } } }
                h1 { (self.title) }
                @if !self.subtitle.is_empty() { p { (self.subtitle) } }
            }
        };
        let tabs = self.tabs(source.is_some_and(|source| source.alone()), language);
        let tag = source.and_then(|source| source.event);
        let version = digest((&header.0, &self.content.0, &tabs.0, tag));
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
                    @if self.kind == Kind::Form || helper.is_some() {
                        link rel="stylesheet" href={ "/report.css?" (VERSION) };
                    }
                    @if helper.is_some() {
                        link rel="stylesheet" href={ "/helpers.css?" (VERSION) };
                        script type="module" src={ "/helpers.js?" (VERSION) } {}
                    } @else if live {
                        script type="module" src={ "/hall.js?" (VERSION) } {}
                        noscript { meta http-equiv="refresh" content=(RELOAD_SECONDS); }
                    }
                }
                body {
                    @if helper.is_some() { p #unconfirmed role="alert" hidden { (say!(language, "helper-unconfirmed")) } }
                    @if live || helper.is_some() { p #offline role="status" hidden { (say!(language, "phone-offline")) } }
                    div #page data-version=(version) data-event=[tag] data-live[live]
                        data-address=[helper.map(|own| &own.address)] {
                        (header)
                        @if let Some(own) = helper { (own.fixed) }
                        main { (self.content) }
                        (tabs)
                    }
                }
            }
        };
        Rendered::html(self.status, version, page.into_string())
    }

    fn tabs(&self, rotating: bool, language: Language) -> Markup {
        let tabs = match self.helper {
            Some(_) => HELPERS_TABS,
            None if self.kind == Kind::Form => return html! {},
            None => PLAYERS_TABS,
        };
        html! {
            nav {
                @for (tab, link, icon) in tabs {
                    a href=(link) aria-current=[(self.tab == Some(tab)).then_some("page")] {
                        svg viewBox="0 0 24 24" aria-hidden="true" { path d=(icon) {} }
                        @match tab {
                            Tab::Pairings => (say!(language, "phone-pairings")),
                            Tab::Standings => (say!(language, "word-standings")),
                            Tab::MyTeam => (say!(language, "phone-my-team", rotating = rotating)),
                            Tab::Door => (say!(language, "helper-door")),
                            Tab::Tables => (say!(language, "helper-tables")),
                            Tab::Rulings => (say!(language, "helper-rulings")),
                        }
                    }
                }
            }
        }
    }
}
