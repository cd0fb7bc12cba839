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
    TooFast,
    /// A missing, wrong or ended access to the helpers' pages, which all read the same.
    NoAccess,
    ForeignForm,
    NotSaved,
}

impl Notice {
    pub(crate) fn page(self, language: Language) -> Page {
        let (status, kind) = match self {
            Self::Closed | Self::Gone => (StatusCode::NOT_FOUND, Kind::Live),
            Self::NoSuchPage | Self::SpentLink => (StatusCode::NOT_FOUND, Kind::Still),
            Self::Unreadable(status) => (status, Kind::Still),
            Self::Impossible(_) => (StatusCode::UNPROCESSABLE_ENTITY, Kind::Still),
            Self::NoAccess | Self::ForeignForm => (StatusCode::FORBIDDEN, Kind::Still),
            Self::TooManyReports | Self::TooFast => (StatusCode::TOO_MANY_REQUESTS, Kind::Still),
            Self::NotSaved => (StatusCode::SERVICE_UNAVAILABLE, Kind::Still),
        };
        let (title, text) = match self {
            Self::Closed => (say!(language, "phone-closed"), say!(language, "phone-closed-text")),
            Self::Gone | Self::NoSuchPage => {
                (say!(language, "phone-gone"), say!(language, "phone-gone-text"))
            }
            Self::SpentLink => (say!(language, "phone-spent"), say!(language, "phone-spent-text")),
            Self::Unreadable(_) | Self::Impossible(_) => {
                (say!(language, "phone-unreadable"), say!(language, "phone-unreadable-text"))
            }
            Self::TooManyReports => {
                (say!(language, "phone-too-many"), say!(language, "phone-too-many-text"))
            }
            Self::TooFast => {
                (say!(language, "phone-not-saved"), say!(language, "phone-too-fast-text"))
            }
            Self::NoAccess => {
                (say!(language, "helper-no-access"), say!(language, "helper-no-access-text"))
            }
            Self::ForeignForm => {
                (say!(language, "phone-not-saved"), say!(language, "phone-foreign-text"))
            }
            Self::NotSaved => {
                (say!(language, "phone-not-saved"), say!(language, "phone-not-saved-text"))
            }
        };
        let content = html! {
            section.card.empty {
                @if let Self::Impossible(reason) = self { p { (reason) } }
                p { (text) }
            }
        };
        Page { status, kind, ..Page::new(None, title, content) }
    }
}
