//! The helpers' routes. Each page is made for its helper from a copy of the whole tournament.

mod access;
mod form;

use std::sync::Arc;
use std::time::Instant;

use app::{Error, HelperView, Session, digest};
use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use self::access::Access;
use self::form::Sent;
use crate::extractors::HallState;
use crate::forms::receive;
use crate::limits::POLL_TIMEOUT;
use crate::pages::Notice;
use crate::pages::helper::{self, Answer, Place};
use crate::phone::Phone;
use crate::publisher::Publisher;
use crate::reply::Rendered;

pub(crate) fn routes() -> Router<Arc<Publisher>> {
    Router::new()
        .route("/helpers/join/{invitation}", get(access::show).post(access::join))
        .route("/helpers", get(show).post(send))
        .route("/helpers/{*page}", get(show).post(send))
}

/// A notice that tells nothing of the tournament.
fn refuse(phone: &Phone, notice: Notice) -> Response {
    helper::notice(notice, phone.language).render(None, phone.language).send_to(phone)
}

/// Sends the page, as soon as it differs from the one that the phone has.
async fn show(hall: HallState, phone: Phone, request: Request) -> Response {
    let (mut news, address) = (hall.news(), request.uri().clone());
    let changed = async {
        loop {
            let access = Access::of(&hall, &phone)?;
            let place = Place::of(&address).ok_or(Notice::NoSuchPage)?;
            let page = visit(&hall, access, &phone, |_| (place, None)).await?;
            if phone.since.as_ref() != Some(&page.version) || news.changed().await.is_err() {
                return Ok(page);
            }
        }
    };
    match tokio::time::timeout(POLL_TIMEOUT, changed).await {
        Ok(Ok(page)) => page.send_to(&phone),
        Ok(Err(notice)) => refuse(&phone, notice),
        Err(_) => StatusCode::NO_CONTENT.into_response(),
    }
}

/// Does what the form asks, and answers with the page that comes next, or after a refusal its own.
async fn send(hall: HallState, phone: Phone, request: Request) -> Response {
    let (address, language) = (request.uri().clone(), phone.language);
    let answered = async {
        Access::of(&hall, &phone)?;
        let sent: Sent = receive(request).await?;
        // The access may have ended while the body was on its way.
        let access = Access::of(&hall, &phone)?;
        let mut place = Place::of(&address).ok_or(Notice::NoSuchPage)?;
        if sent.check != access.check {
            return Err(Notice::ForeignForm);
        } else if !hall.helpers.allows(access.helper.id.clone(), Instant::now(), true) {
            return Err(Notice::TooFast);
        }
        let asked = sent.request(&place).ok_or(Notice::Unreadable(StatusCode::BAD_REQUEST))?;
        let helper = access.helper.clone();
        let form = digest((&helper.id, address.to_string(), &sent));
        let work = move |session: &mut Session| {
            let done = session.help(&helper, (&form, sent.line), asked, language);
            match &done {
                Ok(outcome) => place = place.after(outcome, sent.revert.is_some()),
                Err(_) => place.asked.note = sent.note,
            }
            (place, Some(Answer::of(done, language)))
        };
        visit(&hall, access, &phone, work).await
    };
    answered.await.map_or_else(|notice| refuse(&phone, notice), |page| page.send_to(&phone))
}

/// Does the work at the desk, and renders the page that it leads to.
async fn visit(
    hall: &Publisher,
    access: Access,
    phone: &Phone,
    work: impl FnOnce(&mut Session) -> (Place, Option<Answer>) + Send + 'static,
) -> Result<Rendered, Notice> {
    let (Access { helper, helpers, check }, language) = (access, phone.language);
    let name = helper.name.clone();
    let at_desk = move |desk: &app::Shared| {
        let visited = desk.with(|session| {
            (session.helpers() == helpers).then_some(()).ok_or(Error::NothingOpen)?;
            Ok((work(session), session.helper_view(&helper, language)))
        });
        if matches!(visited, Ok(((_, Some(_)), _))) {
            desk.announce();
        }
        visited.ok()
    };
    let render = move |visited: Option<((Place, Option<Answer>), HelperView)>| {
        let ((place, answer), view) = visited?;
        Some(helper::render(&view, &place, answer, [&name, &check], language))
    };
    hall.at_desk(at_desk, render).await.flatten().ok_or(Notice::NotSaved)
}
