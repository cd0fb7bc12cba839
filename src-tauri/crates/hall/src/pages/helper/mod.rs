//! The helpers' pages. All their buttons that change anything belong to the one form `send`.

mod door;
mod place;
mod rulings;
mod tables;

use app::{Error, HelperView, Outcome};
use axum::http::StatusCode;
use language::{Language, say};
use maud::{Markup, html};
use views::Context;

pub(crate) use place::{Place, Screen, people};

use self::place::LONGEST_SEARCH;
use super::page::HelperParts;
use super::{Kind, Notice, Page, Source, Tab, Views};
use crate::reply::Rendered;

/// The most characters in a helper's name.
pub(crate) const LONGEST_NAME: usize = 30;

/// What came of a form.
pub(crate) enum Answer {
    Saved(Box<Outcome>),
    Refused(String),
    /// The form was sound, but the computer could not write it.
    Unsaved(String),
}

impl Answer {
    pub(crate) fn of(done: Result<Outcome, Error>, language: Language) -> Self {
        match done {
            Ok(outcome) => Self::Saved(outcome.into()),
            Err(Error::ChangedMeanwhile) => Self::Refused(say!(language, "helper-stale")),
            Err(Error::Refused(tournament::Refusal::ResultChanged { .. })) => {
                Self::Refused(say!(language, "helper-result-changed"))
            }
            // The desk's own words for these name the file.
            Err(Error::Store(error)) if error.is_unsaved() || error.is_damaged() => {
                let full = matches!(error, store::Error::DiskFull { .. });
                Self::Unsaved(say!(language, "helper-unsaved", full = full))
            }
            Err(error) => Self::Refused(error.failure(language).message),
        }
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::Saved(_) => StatusCode::OK,
            Self::Refused(_) => StatusCode::CONFLICT,
            Self::Unsaved(_) => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    fn markup(&self, language: Language) -> Markup {
        html! {
            @match self {
                Self::Saved(outcome) => div.callout {
                    p { b { (say!(language, "helper-saved")) } " " (outcome.summary) }
                    @for notice in &outcome.notices { p.caution { (notice) } }
                },
                Self::Refused(why) | Self::Unsaved(why) => div.callout.error {
                    p { b { (say!(language, "helper-not-saved")) } " " (why) }
                },
            }
        }
    }
}

/// `check` is what the form must carry.
pub(crate) fn render(
    view: &HelperView,
    place: &Place,
    answer: Option<Answer>,
    [name, check]: [&str; 2],
    language: Language,
) -> Rendered {
    let (cx, views) = (Context::new(language, &view.tournament), Views::default());
    let source = Source { slips: &view.slips, event: None, views: &views, cx };
    let is_answer = answer.is_some();
    let screen = match place.screen {
        Screen::Front if view.tournament.rounds.is_empty() => Screen::Door,
        Screen::Front => Screen::Tables,
        screen => screen,
    };
    let (tab, page, search) = match screen {
        Screen::Door => {
            (Tab::Door, Some(source.door(view, &place.asked)), Some(say!(cx, "helper-search")))
        }
        Screen::Front | Screen::Tables => (Tab::Tables, Some(source.open_tables(view)), None),
        Screen::Result(key) => (Tab::Tables, source.result_form(key, place, is_answer), None),
        Screen::Rulings => {
            (Tab::Rulings, Some(source.rulings(&place.asked.q)), Some(say!(cx, "rulebook-search")))
        }
        Screen::Ruling(key) => (Tab::Rulings, source.ruling_form(key, &place.asked), None),
    };
    let page = page.unwrap_or_else(|| Page { kind: Kind::Form, ..notice(Notice::Gone, language) });
    let address = if place.screen == screen { place.address.clone() } else { screen.path() };
    let fixed = html! {
        div.fixed role="region" aria-label=(page.title) {
            form #send method="post" action=(address) hidden {
                input type="hidden" name="check" value=(check);
                input type="hidden" name="line" value=(view.line);
            }
            div #answer role="status" tabindex="-1" { @if let Some(own) = &answer { (own.markup(language)) } }
            @if let Some(label) = search {
                form role="search" action=(screen.path()) {
                    input.field type="search" name="q" value=(place.asked.q) aria-label=(label) placeholder=(label)
                        maxlength=(LONGEST_SEARCH) autocomplete="off" autocorrect="off" spellcheck="false"
                        autocapitalize=(if screen == Screen::Door { "words" } else { "none" });
                }
            }
        }
    };
    source.render(Page {
        status: answer.map_or(page.status, |own| own.status()),
        tab: Some(tab),
        helper: Some(HelperParts { name: name.into(), address, fixed }),
        ..page
    })
}

/// A notice in words for a helper, and with none of the players' tabs.
pub(crate) fn notice(notice: Notice, language: Language) -> Page {
    let text = match notice {
        Notice::Gone | Notice::NoSuchPage => Some(say!(language, "helper-gone-text")),
        Notice::Unreadable(_) => Some(say!(language, "helper-unreadable-text")),
        Notice::NotSaved => Some(say!(language, "helper-busy-text")),
        _ => None,
    };
    let page = notice.page(language);
    Page { kind: Kind::Form, content: text.map_or(page.content, super::parts::empty), ..page }
}

/// The page behind the desk's QR code.
pub(crate) fn join(key: &str, name: &str, problem: Option<Answer>, language: Language) -> Page {
    let content = html! {
        @if let Some(problem) = &problem { (problem.markup(language)) }
        form.card.code method="post" {
            input type="hidden" name="key" value=(key);
            label for="name" { (say!(language, "helper-join-text")) }
            input #name name="name" value=(name) required maxlength=(LONGEST_NAME) autocomplete="given-name";
            button.button.primary { (say!(language, "helper-join")) }
        }
    };
    let status = problem.map_or(StatusCode::OK, |own| own.status());
    Page { status, kind: Kind::Form, ..Page::new(None, say!(language, "helper-title"), content) }
}

/// The button that takes the helper's own latest change back.
fn revert_button(view: &HelperView, language: Language) -> Markup {
    html! {
        @if let Some(latest) = &view.latest {
            button.revert form="send" name="revert" value=(latest.line) {
                b { (say!(language, "helper-revert")) } " " span { (latest.text) }
            }
        }
    }
}
