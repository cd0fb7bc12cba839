//! The players' report form, behind a slip's QR code and on each team's page.

use std::time::Instant;

use app::Snapshot;
use axum::Extension;
use axum::extract::{Path, Query, Request};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use store::Via;
use tournament::Refusal;

use crate::admission::Peer;
use crate::draft::Draft;
use crate::extractors::{HallState, refuse};
use crate::forms::receive;
use crate::pages::{self, Notice};
use crate::phone::{Phone, SENDER_COOKIE, set_cookie};
use crate::publisher::Publisher;

#[derive(Deserialize)]
struct Report {
    games: String,
}

/// Shows and takes in the form. `via` reads the variable parts of its address.
pub(crate) fn form<T: DeserializeOwned + Send + 'static>(
    via: fn(T) -> Via,
) -> MethodRouter<std::sync::Arc<Publisher>> {
    get(move |hall, phone, Path(parts), Query(draft)| show(hall, phone, via(parts), draft)).post(
        move |hall, phone, Path(parts), Extension(peer), request| {
            send(hall, phone, via(parts), peer, request)
        },
    )
}

async fn show(hall: HallState, phone: Phone, via: Via, draft: Draft) -> Response {
    let cache = hall.latest();
    let page = cache.source(phone.language).and_then(|source| {
        let key = cache.snapshot.as_ref()?.match_to_report(&via)?;
        let (reading, problem) = draft.read(source.cx, key, false)?;
        Some(source.render(source.report(key, &reading, problem, None, true)?))
    });
    match page {
        Some(page) => with_sender_cookie(sender_of(&phone), page.send_to(&phone)),
        None => refuse(&hall, &phone, Notice::SpentLink),
    }
}

/// The phone's own number, or else a new one. Without one, its reports just stand side by side.
fn sender_of(phone: &Phone) -> Option<u64> {
    phone.sender.or_else(|| getrandom::u64().ok())
}

fn with_sender_cookie(sender: Option<u64>, answer: impl IntoResponse) -> Response {
    (AppendHeaders(sender.map(|sender| set_cookie(SENDER_COOKIE, sender))), answer).into_response()
}

async fn send(hall: HallState, phone: Phone, via: Via, peer: Peer, request: Request) -> Response {
    let known = hall.latest().snapshot.as_ref().and_then(|now| now.match_to_report(&via));
    let Some(key) = known else { return refuse(&hall, &phone, Notice::SpentLink) };
    let sender = sender_of(&phone);
    let filed = async {
        let Report { games } = receive(request).await?;
        // A slip's token is for one table, but a team's page is open to the whole room.
        if via.side().is_some() && !hall.reporters.allows(peer.address, Instant::now(), true) {
            return Err(Notice::TooFast);
        }
        file(&hall, via, games, &phone, sender).await
    };
    match filed.await {
        Ok(()) => with_sender_cookie(sender, Redirect::to(&pages::match_link(key))),
        Err(notice) => refuse(&hall, &phone, notice),
    }
}

async fn file(
    hall: &HallState,
    via: Via,
    games: String,
    phone: &Phone,
    sender: Option<u64>,
) -> Result<(), Notice> {
    use app::Error::{NothingOpen, Refused, ReportUnfinished, ReportWalkover, Store};
    let language = phone.language;
    let impossible = |problem| Notice::Impossible(language.describe("problem", &problem));
    let result = games.parse().map_err(impossible)?;
    let [known, sender] = [phone.sender, sender].map(|number| number.as_ref().map(u64::to_string));
    // Repeats and refusals are settled on the copy, and never reach the desk.
    let check = |now: &Snapshot| now.check_report(known.as_deref(), &via, &result);
    let verdict = hall.latest().snapshot.as_deref().map(check);
    let filed = match verdict {
        Some(Ok(true)) => hall.file(sender, via, result).await,
        verdict => verdict.map(|verdict| verdict.map(drop)),
    };
    // The desk's own words for an error may name the file, so none of them are passed on.
    filed.ok_or(Notice::NotSaved)?.map_err(|error| match error {
        Refused(Refusal::BadResult { problem, .. }) => impossible(problem),
        ReportUnfinished | ReportWalkover => Notice::Impossible(error.failure(language).message),
        NothingOpen | Store(store::Error::UnknownToken) => Notice::SpentLink,
        Store(store::Error::TooManyReports { .. }) => Notice::TooManyReports,
        _ => Notice::NotSaved,
    })
}
