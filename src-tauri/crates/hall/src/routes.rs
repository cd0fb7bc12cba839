//! Every address that the hall answers, and the headers on every answer.

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Path, Query, Request, State};
use axum::http::header::{CONNECTION, CONTENT_TYPE};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{from_fn_with_state, map_request_with_state, map_response};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};
use serde::Deserialize;
use store::Via;
use tournament::{EntrantId, MatchKey};

use crate::admission::{Admission, admit};
use crate::cache::Topic;
use crate::extractors::{HallState, refuse};
use crate::limits::{MAX_BODY, POLL_TIMEOUT};
use crate::pages::{self, Notice};
use crate::phone::{EVENT_COOKIE, Phone, TEAM_COOKIE, set_cookie};
use crate::publisher::Publisher;
use crate::{helping, reporting};

const STYLES: &str =
    concat!(include_str!("../assets/hall.css"), include_str!("../assets/lists.css"));
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

#[derive(Deserialize)]
struct Choices {
    round: Option<u32>,
    after: Option<u32>,
    live: Option<String>,
    team: Option<u32>,
}

/// Each request must come with its [`Peer`](crate::admission::Peer).
pub(crate) fn all(publisher: Arc<Publisher>) -> Router {
    let admission = Admission::new(publisher.room_code.clone(), publisher.language);
    Router::new()
        .fallback_service(with_state(pages(), &publisher))
        .layer(from_fn_with_state(admission, admit))
        // A helper's key says more than the room code, and outlasts its cookie.
        .merge(with_state(helping::routes().layer(map_response(close_connection)), &publisher))
        .merge(assets())
        .layer(map_response(security_headers))
}

fn with_state(routes: Router<Arc<Publisher>>, publisher: &Arc<Publisher>) -> Router {
    routes
        .layer(DefaultBodyLimit::max(MAX_BODY))
        .layer(map_request_with_state(publisher.clone(), catch_up))
        .with_state(publisher.clone())
}

fn pages() -> Router<Arc<Publisher>> {
    let team =
        async |hall, phone, Path(id)| publish(hall, phone, Topic::Entrant(EntrantId(id))).await;
    let one_match = async |hall, phone, Path((round, white, black))| {
        let key = MatchKey { round, white: EntrantId(white), black: EntrantId(black) };
        publish(hall, phone, Topic::Match(key)).await
    };
    let standings_json = |asked: Choices| Topic::StandingsJson {
        after: asked.after,
        live: asked.live.is_some_and(|live| live != "false"),
    };
    Router::new()
        .route("/", public(|_| Topic::Front))
        .route("/pairings", public(|asked| Topic::Pairings(asked.round)))
        .route("/standings", public(|_| Topic::Standings))
        .route("/teams", public(|_| Topic::Teams))
        .route("/team/{id}", get(team))
        .route("/my-team", get(my_team))
        .route("/match/{round}/{white}/{black}", get(one_match))
        .route("/api/pairings", public(|asked| Topic::PairingsJson(asked.round)))
        .route("/api/standings", public(standings_json))
        .merge(report_form())
}

fn report_form() -> Router<Arc<Publisher>> {
    let team_page =
        |(round, white, black, colour)| Via::TeamPage(MatchKey { round, white, black }, colour);
    Router::new()
        .route("/r/{token}", reporting::form(Via::Slip))
        .route("/match/{round}/{white}/{black}/{colour}", reporting::form(team_page))
        .fallback(async |hall, phone| refuse(&hall, &phone, Notice::NoSuchPage))
        .layer(map_response(close_connection))
}

/// The styles, script and icon need no room code, since the page that asks for it uses them.
fn assets() -> Router {
    Router::new()
        .route("/hall.css", asset("text/css", STYLES))
        .route("/report.css", asset("text/css", include_str!("../assets/report.css")))
        .route("/hall.js", asset("text/javascript", include_str!("../assets/hall.js")))
        .route("/helpers.css", asset("text/css", include_str!("../assets/helpers.css")))
        .route("/helpers.js", asset("text/javascript", include_str!("../assets/helpers.js")))
        .route("/icon.svg", asset("image/svg+xml", include_str!("../../../icons/icon.svg")))
        .route_layer(map_response(close_connection))
}

/// Keeps the connections of the report form and its assets from being reused. The server soon
/// closes an idle one, and Safari gives up on a report that it has sent down a closed one.
async fn close_connection(answer: Response) -> impl IntoResponse {
    ([(CONNECTION, "close")], answer)
}

fn public(topic: fn(Choices) -> Topic) -> MethodRouter<Arc<Publisher>> {
    get(move |hall, phone, Query(asked)| publish(hall, phone, topic(asked)))
}

/// Pages link to these with the program's version, so a phone fetches them once.
fn asset(kind: &'static str, text: &'static str) -> MethodRouter {
    get(move || async move { ([(CONTENT_TYPE, kind)], [("cache-control", "max-age=43200")], text) })
}

/// Sends the page, as soon as it differs from the one that the phone has.
async fn publish(State(publisher): HallState, phone: Phone, topic: Topic) -> Response {
    let mut caches = publisher.subscribe();
    let news = async {
        loop {
            let page = caches.borrow_and_update().page(topic, phone.language);
            if phone.since.as_ref() != Some(&page.version) || caches.changed().await.is_err() {
                return page;
            }
            publisher.take_turn().await;
        }
    };
    match tokio::time::timeout(POLL_TIMEOUT, news).await {
        Ok(page) => page.send_to(&phone),
        Err(_) => StatusCode::NO_CONTENT.into_response(),
    }
}

/// Leads to the team that the phone has chosen, or is choosing now, or else to the list.
async fn my_team(
    State(publisher): HallState,
    phone: Phone,
    Query(asked): Query<Choices>,
) -> Response {
    let cache = publisher.latest();
    let chosen = cache.snapshot.as_ref().and_then(|snapshot| {
        let event = &cache.event;
        let team = asked.team.map(EntrantId).or(phone.team_in(event))?;
        snapshot.tournament().entrant(team).is_ok().then_some((team, event))
    });
    let Some((team, event)) = chosen else { return Redirect::to("/teams").into_response() };
    let cookies = AppendHeaders([set_cookie(TEAM_COOKIE, team.0), set_cookie(EVENT_COOKIE, event)]);
    (cookies, Redirect::to(&pages::team_link(team))).into_response()
}

async fn catch_up(State(publisher): HallState, request: Request) -> Request {
    publisher.catch_up().await;
    request
}

/// An address may hold a token, so none is passed on and no page is kept.
async fn security_headers(mut response: Response) -> Response {
    for (name, value) in [
        ("content-security-policy", POLICY),
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "no-referrer"),
        ("cache-control", "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
