//! Takes in a form that a phone has posted.

use axum::Form;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use serde::de::DeserializeOwned;

use crate::limits::{MAX_BODY, REQUEST_TIMEOUT};
use crate::pages::Notice;

pub(crate) async fn receive<T: DeserializeOwned>(request: Request) -> Result<T, Notice> {
    let headers = request.headers();
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
    // The hall's own pages send no referrer, which makes their origin `null`.
    let origin = header("origin").and_then(|origin| origin.split_once("://"));
    if origin.is_some_and(|(_, host)| Some(host) != header("host"))
        || matches!(header("sec-fetch-site"), Some("cross-site" | "same-site"))
    {
        return Err(Notice::ForeignForm);
    }
    let length = header("content-length").and_then(|length| length.parse::<u64>().ok());
    if length.is_some_and(|length| length > MAX_BODY as u64) {
        return Err(Notice::Unreadable(StatusCode::PAYLOAD_TOO_LARGE));
    }
    match tokio::time::timeout(REQUEST_TIMEOUT, Form::from_request(request, &())).await {
        Ok(Ok(Form(form))) => Ok(form),
        Ok(Err(rejection)) => Err(Notice::Unreadable(rejection.status())),
        Err(_) => Err(Notice::Unreadable(StatusCode::REQUEST_TIMEOUT)),
    }
}
