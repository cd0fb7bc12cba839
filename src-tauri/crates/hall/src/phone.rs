//! What a request tells about the phone that sent it.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Query};
use axum::http::header::{ACCEPT_ENCODING, ACCEPT_LANGUAGE, COOKIE};
use axum::http::request::Parts;
use language::Language;
use serde::Deserialize;
use tournament::TeamId;

use crate::publisher::Publisher;

/// `assets/hall.js` reads it too, to mark the team's rows.
pub(crate) const TEAM_COOKIE: &str = "chock-team";

pub(crate) struct Phone {
    pub language: Language,
    pub takes_gzip: bool,
    /// The team that its owner has chosen.
    pub team: Option<TeamId>,
    /// The version of the page that it shows, when it wants an answer only once that is old.
    pub since: Option<String>,
}

#[derive(Deserialize)]
struct Since {
    since: String,
}

impl FromRequestParts<Arc<Publisher>> for Phone {
    type Rejection = Infallible;

    async fn from_request_parts(
        request: &mut Parts,
        publisher: &Arc<Publisher>,
    ) -> Result<Self, Infallible> {
        let header = |name| {
            request.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
        };
        let team = header(COOKIE).split(';').find_map(|cookie| {
            cookie.trim().strip_prefix(TEAM_COOKIE)?.strip_prefix('=')?.parse().ok()
        });
        Ok(Self {
            language: (wishes(header(ACCEPT_LANGUAGE)).find_map(Language::from_tag))
                .unwrap_or(publisher.language),
            takes_gzip: wishes(header(ACCEPT_ENCODING)).any(|encoding| encoding == "gzip"),
            team: team.map(TeamId),
            since: Query::<Since>::try_from_uri(&request.uri).ok().map(|query| query.0.since),
        })
    }
}

/// The items of an `Accept-` header, the most wanted first (RFC 9110, 12.4.2).
fn wishes(header: &str) -> impl Iterator<Item = &str> {
    let weighed = header.split(',').filter_map(|wish| {
        let (item, weight) = wish.split_once(';').unwrap_or((wish, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        (weight > 0.0).then_some((item.trim(), weight))
    });
    let mut wishes: Vec<_> = weighed.collect();
    wishes.sort_by(|a, b| b.1.total_cmp(&a.1));
    wishes.into_iter().map(|(item, _)| item)
}
