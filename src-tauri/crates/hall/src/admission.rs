//! The room code, which keeps the rest of a school's network out.
//!
//! It is the first part of the address in every QR code, as in `/k7mq2x/r/TOKEN`. A phone that has
//! shown it keeps it in a cookie, so the pages' own links need not have it.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::Extension;
use axum::extract::{Query, Request, State};
use axum::http::Uri;
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use language::Language;
use serde::Deserialize;
use store::is_room_code;

use crate::pages::CodeRequest;
use crate::phone::{Phone, ROOM_COOKIE, set_cookie};
use crate::rate::Rate;

const MAX_PER_ADDRESS: usize = 10;
/// Limits wrong codes from all addresses together, so that trying every code takes most of a year.
const MAX_IN_ALL: usize = 1000;

/// Who sent a request.
#[derive(Clone, Copy)]
pub(crate) struct Peer {
    pub address: IpAddr,
    pub is_this_computer: bool,
}

pub(crate) struct Admission {
    code: String,
    /// For phones that ask for no language that the program speaks.
    language: Language,
    wrong_tries: Rate<IpAddr>,
}

impl Admission {
    pub(crate) fn new(code: String, language: Language) -> Arc<Self> {
        Arc::new(Self { code, language, wrong_tries: Rate::new(MAX_PER_ADDRESS, MAX_IN_ALL) })
    }

    /// Past a limit the right code is refused too, or the answer would still tell which it is.
    fn check(&self, shown: &str, from: IpAddr, now: Instant) -> Result<(), CodeRequest> {
        let is_right = is_room_code(shown) && shown.eq_ignore_ascii_case(&self.code);
        if !self.wrong_tries.allows(from, now, !is_right) {
            return Err(CodeRequest::TooManyTries);
        }
        is_right.then_some(()).ok_or(CodeRequest::Wrong)
    }
}

/// The form of the page that asks for the code.
#[derive(Deserialize)]
struct Typed {
    code: String,
}

/// Takes the code off the start of the address.
fn take_code(address: &mut Uri) -> Option<String> {
    let whole = address.path_and_query()?.as_str().strip_prefix('/')?;
    let (code, rest) = whole.split_at(whole.find(['/', '?']).unwrap_or(whole.len()));
    let code = is_room_code(code).then(|| code.to_owned())?;
    *address = format!("/{}", rest.strip_prefix('/').unwrap_or(rest)).parse().ok()?;
    Some(code)
}

pub(crate) async fn admit(
    State(admission): State<Arc<Admission>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    pages: Next,
) -> Response {
    let (mut head, body) = request.into_parts();
    let (phone, in_address) = (Phone::of(&head, admission.language), take_code(&mut head.uri));
    let ask = |request: CodeRequest| request.page(phone.language).render(None, phone.language);
    if let Ok(Query(Typed { mut code })) = Query::try_from_uri(&head.uri) {
        code.retain(char::is_alphanumeric);
        return match is_room_code(&code) {
            true => Redirect::to(&format!("/{}/", code.to_lowercase())).into_response(),
            false => ask(CodeRequest::Wrong).send_to(&phone),
        };
    }
    let check = |shown| admission.check(shown, peer.address, Instant::now());
    let answer = match (&in_address, &phone.room_code) {
        (Some(shown), _) => check(shown),
        _ if peer.is_this_computer => Ok(()),
        // The cookie of another tournament is nothing that its owner has typed wrong.
        (None, Some(kept)) => check(kept).map_err(|refusal| match refusal {
            CodeRequest::Wrong => CodeRequest::Outdated,
            other => other,
        }),
        (None, None) => Err(CodeRequest::Missing),
    };
    match answer {
        Ok(()) => {
            let cookie = in_address.map(|_| set_cookie(ROOM_COOKIE, &admission.code));
            (AppendHeaders(cookie), pages.run(Request::from_parts(head, body)).await)
                .into_response()
        }
        Err(request) => {
            let forget = (request == CodeRequest::Outdated).then(|| set_cookie(ROOM_COOKIE, ""));
            (AppendHeaders(forget), ask(request).send_to(&phone)).into_response()
        }
    }
}

#[cfg(test)]
mod tests;
