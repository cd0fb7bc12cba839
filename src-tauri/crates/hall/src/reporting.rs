//! The page behind a slip's QR code. The games so far travel in its address, so the server keeps
//! nothing until the report is sent, and the Back button takes a game back.

use app::views::Reading;
use axum::Form;
use axum::extract::{FromRequest, Path, Query, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;
use tournament::{
    Board, Coded, Colour, Flag, Game, MatchKey, MatchResult, Point, Refusal, ResultError,
};

use crate::pages::{self, Notice, Source};
use crate::phone::Phone;
use crate::routes::{Served, refuse};
use crate::server::PATIENCE;

/// Several times what the longest match, to 20, takes.
pub(crate) const LARGEST_BODY: usize = 2048;

/// The games so far, in the result notation, and what was tapped in for the next.
#[derive(Deserialize)]
pub(crate) struct Draft {
    games: Option<String>,
    /// Present when the form was submitted.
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
    let Source { snapshot, language, .. } = source;
    let (round, game) = snapshot.tournament().find_match(key).ok()?;
    let rules = snapshot.tournament().match_rules(round);
    // Until the first tap it starts from what the desk knows, such as a point from a ruling.
    let mut result = game.result.clone();
    let mut fill = || {
        if let Some(games) = draft.games.as_deref().filter(|games| games.len() <= LARGEST_BODY) {
            let games: MatchResult = games.parse()?;
            result = games.score(rules).map(|_| games)?;
        }
        if draft.add.is_some() {
            result = result.followed_by(draft.next_game(), rules)?;
        }
        Ok(())
    };
    let problem = fill().err().map(|problem| match problem {
        ResultError::EmptyGame => language.say("phone-report-empty", &[]),
        problem => language.describe("problem", &problem),
    });
    Some((snapshot.reading(key, result, language).ok()?, problem))
}

pub(crate) async fn show(
    hall: Served,
    phone: Phone,
    Path(token): Path<String>,
    Query(draft): Query<Draft>,
) -> Response {
    let edition = hall.latest();
    let page = edition.source(phone.language).and_then(|source| {
        let key = source.snapshot.match_of_token(&token)?;
        let (reading, problem) = read(source, key, &draft)?;
        Some(source.render(source.report(key, &reading, problem)?))
    });
    page.map_or_else(|| refuse(&hall, &phone, Notice::SpentLink), |page| page.send_to(&phone))
}

pub(crate) async fn send(
    hall: Served,
    phone: Phone,
    Path(token): Path<String>,
    request: Request,
) -> Response {
    let known = hall.latest().snapshot.as_ref().and_then(|now| now.match_of_token(&token));
    let Some(key) = known else { return refuse(&hall, &phone, Notice::SpentLink) };
    let filed = async { file(&hall, token, receive(request).await?, &phone).await };
    match filed.await {
        Ok(()) => Redirect::to(&pages::match_link(key)).into_response(),
        Err(notice) => refuse(&hall, &phone, notice),
    }
}

async fn receive(request: Request) -> Result<String, Notice> {
    let length = request.headers().get("content-length");
    let length = length.and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    if length.is_some_and(|length| length > LARGEST_BODY as u64) {
        return Err(Notice::Unreadable(StatusCode::PAYLOAD_TOO_LARGE));
    }
    match tokio::time::timeout(PATIENCE, Form::<Report>::from_request(request, &())).await {
        Ok(Ok(Form(report))) => Ok(report.games),
        Ok(Err(rejection)) => Err(Notice::Unreadable(rejection.status())),
        Err(_) => Err(Notice::Unreadable(StatusCode::REQUEST_TIMEOUT)),
    }
}

async fn file(hall: &Served, token: String, games: String, phone: &Phone) -> Result<(), Notice> {
    let language = phone.language;
    let impossible = |problem| Notice::Impossible(language.describe("problem", &problem));
    let result = games.parse().map_err(impossible)?;
    // Repeats and refusals are settled on the copy, and never reach the desk.
    let verdict = hall.latest().snapshot.as_ref().map(|now| now.check_report(&token, &result));
    let filed = match verdict {
        Some(Ok(true)) => hall.file(token, result).await,
        verdict => verdict.map(|verdict| verdict.map(drop)),
    };
    // The desk's own words for an error may name the file, so none of them are passed on.
    filed.ok_or(Notice::NotSaved)?.map_err(|error| match error {
        app::Error::Refused(Refusal::BadResult { problem, .. }) => impossible(problem),
        app::Error::ReportUnfinished => Notice::Impossible(error.failure(language).message),
        error => match &*error.failure(language).code {
            "unknown-token" | "nothing-open" => Notice::SpentLink,
            "too-many-reports" => Notice::TooManyReports,
            _ => Notice::NotSaved,
        },
    })
}
