//! Pages that say why there is nothing else to show, and what to do.

use axum::http::StatusCode;
use language::{Language, say};
use maud::html;

use super::{Kind, Page};

pub(crate) enum Notice {
    Closed,
    /// The round, team or match is not there, and may be back after an undo.
    Gone,
    NoSuchPage,
    /// A wrong token reads the same as a used one.
    SpentLink,
    Unreadable(StatusCode),
    /// With the reason in words.
    Impossible(String),
    TooManyReports,
    NotSaved,
}

impl Notice {
    pub(crate) fn page(self, language: Language) -> Page {
        let (status, kind, id) = match self {
            Self::Closed => (StatusCode::NOT_FOUND, Kind::Live, "closed"),
            Self::Gone => (StatusCode::NOT_FOUND, Kind::Live, "gone"),
            Self::NoSuchPage => (StatusCode::NOT_FOUND, Kind::Still, "gone"),
            Self::SpentLink => (StatusCode::NOT_FOUND, Kind::Still, "spent"),
            Self::Unreadable(status) => (status, Kind::Still, "unreadable"),
            Self::Impossible(_) => (StatusCode::UNPROCESSABLE_ENTITY, Kind::Still, "unreadable"),
            Self::TooManyReports => (StatusCode::TOO_MANY_REQUESTS, Kind::Still, "too-many"),
            Self::NotSaved => (StatusCode::SERVICE_UNAVAILABLE, Kind::Still, "not-saved"),
        };
        let content = html! {
            section.card.empty {
                @if let Self::Impossible(reason) = self { p { (reason) } }
                p { (say!(language, format!("phone-{id}-text"))) }
            }
        };
        Page { status, kind, ..Page::new(None, say!(language, format!("phone-{id}")), content) }
    }
}
