//! What a request tells about the phone that sent it.

use axum::extract::Query;
use axum::http::HeaderName;
use axum::http::header::{ACCEPT_ENCODING, ACCEPT_LANGUAGE, COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use language::Language;
use serde::Deserialize;
use tournament::EntrantId;

/// The team that the phone has chosen, and in which tournament. `assets/hall.js` reads them too.
pub(crate) const TEAM_COOKIE: &str = "chock-team";
pub(crate) const EVENT_COOKIE: &str = "chock-event";
/// A random number, by which a phone's second report replaces its first.
pub(crate) const SENDER_COOKIE: &str = "chock-sender";
pub(crate) const ROOM_COOKIE: &str = "chock-room";
/// A helper's key, which is sent to the helpers' pages alone.
pub(crate) const HELPER_COOKIE: &str = "chock-helper";
/// A day's play.
const COOKIE_SECONDS: u32 = 16 * 3600;

pub(crate) struct Phone {
    pub language: Language,
    pub takes_gzip: bool,
    team: Option<EntrantId>,
    event: Option<String>,
    pub sender: Option<u64>,
    pub room_code: Option<String>,
    pub helper_key: Option<String>,
    /// The version of the page that it shows, when it wants an answer only once that is old.
    pub since: Option<String>,
}

#[derive(Deserialize)]
struct Since {
    since: String,
}

impl Phone {
    /// `fallback` is for a phone that asks for no language that the program speaks.
    pub(crate) fn of(request: &Parts, fallback: Language) -> Self {
        let header = |name| {
            request.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
        };
        let cookie = |name| {
            let mut cookies = header(COOKIE).split(';');
            cookies.find_map(|cookie| cookie.trim().strip_prefix(name)?.strip_prefix('='))
        };
        Self {
            language: (preferences(header(ACCEPT_LANGUAGE)).find_map(Language::from_tag))
                .unwrap_or(fallback),
            takes_gzip: preferences(header(ACCEPT_ENCODING)).any(|encoding| encoding == "gzip"),
            team: cookie(TEAM_COOKIE).and_then(|id| id.parse().ok()).map(EntrantId),
            event: cookie(EVENT_COOKIE).map(str::to_owned),
            sender: cookie(SENDER_COOKIE).and_then(|number| number.parse().ok()),
            room_code: cookie(ROOM_COOKIE).filter(|code| !code.is_empty()).map(str::to_owned),
            helper_key: cookie(HELPER_COOKIE).map(str::to_owned),
            since: Query::<Since>::try_from_uri(&request.uri).ok().map(|query| query.0.since),
        }
    }

    /// The team that its owner has chosen, unless that was in another tournament.
    pub(crate) fn team_in(&self, event: &str) -> Option<EntrantId> {
        self.team.filter(|_| self.event.as_deref().is_none_or(|chosen_in| chosen_in == event))
    }
}

pub(crate) fn set_cookie(name: &str, value: impl std::fmt::Display) -> (HeaderName, String) {
    (SET_COOKIE, format!("{name}={value}; Max-Age={COOKIE_SECONDS}; Path=/; SameSite=Lax"))
}

/// The items of an `Accept-` header, the most wanted first (RFC 9110, 12.4.2).
fn preferences(header: &str) -> impl Iterator<Item = &str> {
    let weighed = header.split(',').filter_map(|preference| {
        let (item, weight) = preference.split_once(';').unwrap_or((preference, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        (weight > 0.0).then_some((item.trim(), weight))
    });
    let mut preferences: Vec<_> = weighed.collect();
    preferences.sort_by(|a, b| b.1.total_cmp(&a.1));
    preferences.into_iter().map(|(item, _)| item)
}
