//! The page behind a slip's QR code. The games so far travel in its address, so the server keeps
//! nothing until the report is sent, and the Back button takes a game back.

use app::Snapshot;
use axum::Form;
use axum::extract::{FromRequest, Path, Query, Request};
use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use language::say;
use serde::Deserialize;
use tournament::{
    Board, Coded, Colour, Flag, Game, MatchKey, MatchResult, Point, Refusal, ResultError,
};
use views::Reading;

use crate::extractors::{HallState, refuse};
use crate::limits::{MAX_BODY, REQUEST_TIMEOUT};
use crate::pages::{self, Notice, Source};
use crate::phone::{Phone, SENDER_COOKIE, set_cookie};

/// The games so far, in the result notation, and what was tapped in for the next.
#[derive(Deserialize)]
pub(crate) struct Draft {
    games: Option<String>,
    /// Present when the form was submitted: `draw` for a drawn game.
    add: Option<String>,
    /// The colour of the team that won each board, if any did.
    board1: Option<String>,
    board2: Option<String>,
    /// The clocks whose flags fell, named as in the notation.
    fw1: Option<String>,
    fw2: Option<String>,
    fb1: Option<String>,
    fb2: Option<String>,
}

#[derive(Deserialize)]
struct Report {
    games: String,
}

impl Draft {
    fn next_game(&self) -> Game {
        use {Board::*, Colour::*};
        if self.add.as_deref() == Some("draw") {
            return Game::drawn();
        }
        let point = |(board, choice): (Board, &Option<String>)| {
            let winner = Colour::from_code(choice.as_deref()?)?;
            Some(Point { winner, board: Some(board), ending: None })
        };
        let clocks = [
            (White, One, &self.fw1),
            (White, Two, &self.fw2),
            (Black, One, &self.fb1),
            (Black, Two, &self.fb2),
        ];
        let fallen = clocks.into_iter().filter(|(_, _, ticked)| ticked.is_some());
        let boards = [(One, &self.board1), (Two, &self.board2)];
        Game {
            points: boards.into_iter().filter_map(point).collect(),
            flags: fallen.map(|(team, board, _)| Flag { team, board: Some(board) }).collect(),
        }
    }
}

/// The report as far as it can be read, and what was wrong with the rest.
fn read(source: Source, key: MatchKey, draft: &Draft) -> Option<(Reading, Option<String>)> {
    let cx = source.cx;
    let (round, pairing) = cx.tournament.find_match(key).ok()?;
    let rules = cx.tournament.match_rules(round, pairing);
    // Until the first tap it starts from what the desk knows, such as a point from a ruling.
    let mut result = pairing.result.clone();
    let mut fill = || {
        if let Some(games) = draft.games.as_deref().filter(|games| games.len() <= MAX_BODY) {
            let games: MatchResult = games.parse()?;
            games.score(rules)?;
            if !matches!(games, MatchResult::Walkover { .. }) {
                result = games;
            }
        }
        if draft.add.is_some() {
            result = result.followed_by(draft.next_game(), rules)?;
        }
        Ok(())
    };
    let problem = fill().err().map(|problem| match problem {
        ResultError::EmptyGame => say!(cx, "phone-report-empty"),
        problem => cx.describe("problem", &problem),
    });
    Some((Reading::of(cx, key, result).ok()?, problem))
}

pub(crate) async fn show(
    hall: HallState,
    phone: Phone,
    Path(token): Path<String>,
    Query(draft): Query<Draft>,
) -> Response {
    let cache = hall.latest();
    let page = cache.source(phone.language).and_then(|source| {
        let key = source.snapshot.match_of_token(&token)?;
        let (reading, problem) = read(source, key, &draft)?;
        Some(source.render(source.report(key, &reading, problem)?))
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

pub(crate) async fn send(
    hall: HallState,
    phone: Phone,
    Path(token): Path<String>,
    request: Request,
) -> Response {
    let known = hall.latest().snapshot.as_ref().and_then(|now| now.match_of_token(&token));
    let Some(key) = known else { return refuse(&hall, &phone, Notice::SpentLink) };
    let sender = sender_of(&phone);
    let filed = async { file(&hall, token, receive(request).await?, &phone, sender).await };
    match filed.await {
        Ok(()) => with_sender_cookie(sender, Redirect::to(&pages::match_link(key))),
        Err(notice) => refuse(&hall, &phone, notice),
    }
}

async fn receive(request: Request) -> Result<String, Notice> {
    let length = request.headers().get("content-length");
    let length = length.and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    if length.is_some_and(|length| length > MAX_BODY as u64) {
        return Err(Notice::Unreadable(StatusCode::PAYLOAD_TOO_LARGE));
    }
    match tokio::time::timeout(REQUEST_TIMEOUT, Form::<Report>::from_request(request, &())).await {
        Ok(Ok(Form(report))) => Ok(report.games),
        Ok(Err(rejection)) => Err(Notice::Unreadable(rejection.status())),
        Err(_) => Err(Notice::Unreadable(StatusCode::REQUEST_TIMEOUT)),
    }
}

async fn file(
    hall: &HallState,
    token: String,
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
    let check = |now: &Snapshot| now.check_report(known.as_deref(), &token, &result);
    let verdict = hall.latest().snapshot.as_ref().map(check);
    let filed = match verdict {
        Some(Ok(true)) => hall.file(sender, token, result).await,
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
