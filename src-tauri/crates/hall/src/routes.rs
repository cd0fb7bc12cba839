//! Every address that the hall answers, and the headers on every answer.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Path, Query, Request, State};
use axum::http::header::{CONTENT_TYPE, SET_COOKIE};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{map_request_with_state, map_response};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};
use serde::Deserialize;
use tournament::{MatchKey, TeamId};

use crate::edition::Topic;
use crate::pages::{self, Notice};
use crate::phone::{Phone, TEAM_COOKIE};
use crate::publisher::Publisher;
use crate::reporting;

pub(crate) type Served = State<Arc<Publisher>>;

/// How long a phone's question is held while its page stays the same. `assets/hall.js` gives up
/// on an answer a little later than this.
pub(crate) const LONGEST_WAIT: Duration = Duration::from_secs(25);
/// A choice of team lasts for a day's play, and not into the next event at the same address.
const TEAM_KEPT_SECONDS: u32 = 16 * 3600;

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

pub(crate) fn all(publisher: Arc<Publisher>) -> Router {
    let team = async |hall, phone, Path(id)| publish(hall, phone, Topic::Team(TeamId(id))).await;
    let one_match = async |hall, phone, Path((round, white, black))| {
        let key = MatchKey { round, white: TeamId(white), black: TeamId(black) };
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
        .route("/r/{token}", get(reporting::show).post(reporting::send))
        .route("/api/pairings", public(|asked| Topic::PairingsJson(asked.round)))
        .route("/api/standings", public(standings_json))
        .route("/hall.css", asset("text/css", STYLES))
        .route("/report.css", asset("text/css", include_str!("../assets/report.css")))
        .route("/hall.js", asset("text/javascript", include_str!("../assets/hall.js")))
        .route("/icon.svg", asset("image/svg+xml", include_str!("../../../icons/icon.svg")))
        .fallback(async |hall, phone| refuse(&hall, &phone, Notice::NoSuchPage))
        .layer(DefaultBodyLimit::max(reporting::LARGEST_BODY))
        .layer(map_request_with_state(publisher.clone(), catch_up))
        .layer(map_response(guard))
        .with_state(publisher)
}

fn public(topic: fn(Choices) -> Topic) -> MethodRouter<Arc<Publisher>> {
    get(move |hall, phone, Query(asked)| publish(hall, phone, topic(asked)))
}

/// Pages link to these with the program's version, so a phone fetches them once.
fn asset(kind: &'static str, text: &'static str) -> MethodRouter<Arc<Publisher>> {
    get(move || async move { ([(CONTENT_TYPE, kind)], [("cache-control", "max-age=43200")], text) })
}

/// Sends the page, as soon as it differs from the one that the phone has.
async fn publish(State(publisher): Served, phone: Phone, topic: Topic) -> Response {
    let mut editions = publisher.subscribe();
    let news = async {
        loop {
            let page = editions.borrow_and_update().page(topic, phone.language);
            if phone.since.as_ref() != Some(&page.version) || editions.changed().await.is_err() {
                return page;
            }
        }
    };
    match tokio::time::timeout(LONGEST_WAIT, news).await {
        Ok(page) => page.send_to(&phone),
        Err(_) => StatusCode::NO_CONTENT.into_response(),
    }
}

/// Leads to the team that the phone has chosen, or is choosing now, or else to the list.
async fn my_team(State(publisher): Served, phone: Phone, Query(asked): Query<Choices>) -> Response {
    let edition = publisher.latest();
    let exists = |&team: &TeamId| {
        edition.snapshot.as_ref().is_some_and(|snapshot| snapshot.tournament().team(team).is_ok())
    };
    let Some(team) = asked.team.map(TeamId).or(phone.team).filter(exists) else {
        return Redirect::to("/teams").into_response();
    };
    let cookie =
        format!("{TEAM_COOKIE}={}; Max-Age={TEAM_KEPT_SECONDS}; Path=/; SameSite=Lax", team.0);
    ([(SET_COOKIE, cookie)], Redirect::to(&pages::team_link(team))).into_response()
}

pub(crate) fn refuse(State(publisher): &Served, phone: &Phone, notice: Notice) -> Response {
    let edition = publisher.latest();
    let name = edition.snapshot.as_ref().map(|snapshot| &*snapshot.tournament().settings.name);
    notice.page(phone.language).render(name, phone.language).send_to(phone)
}

async fn catch_up(State(publisher): Served, request: Request) -> Request {
    publisher.catch_up().await;
    request
}

/// An address may hold a token, so none is passed on and no page is kept.
async fn guard(mut response: Response) -> Response {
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
