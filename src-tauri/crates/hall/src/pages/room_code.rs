//! The page that asks for the room code. It tells nothing of the tournament.

use axum::http::StatusCode;
use language::{Language, say};
use maud::html;

use super::{Kind, Page};

/// Why the code is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CodeRequest {
    Missing,
    /// The phone has kept another tournament's.
    Outdated,
    Wrong,
    TooManyTries,
}

impl CodeRequest {
    pub(crate) fn page(self, language: Language) -> Page {
        let (status, problem) = match self {
            Self::Missing | Self::Outdated => (StatusCode::FORBIDDEN, None),
            Self::Wrong => (StatusCode::FORBIDDEN, Some(say!(language, "phone-code-wrong"))),
            Self::TooManyTries => {
                (StatusCode::TOO_MANY_REQUESTS, Some(say!(language, "phone-code-wait")))
            }
        };
        let content = html! {
            @if let Some(problem) = problem { p.callout.warning role="alert" { (problem) } }
            form.card.code action="/" {
                label for="code" { (say!(language, "phone-code-text")) }
                input #code name="code" required autocomplete="off" autocapitalize="none"
                    autocorrect="off" spellcheck="false";
                button.button.primary { (say!(language, "phone-code-send")) }
            }
        };
        Page { status, kind: Kind::Form, ..Page::new(None, say!(language, "phone-code"), content) }
    }
}
