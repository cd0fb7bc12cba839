//! What every route is handed: the publisher, and the phone that asks.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::response::Response;

use crate::pages::Notice;
use crate::phone::Phone;
use crate::publisher::Publisher;

pub(crate) type HallState = State<Arc<Publisher>>;

impl FromRequestParts<Arc<Publisher>> for Phone {
    type Rejection = Infallible;

    async fn from_request_parts(
        request: &mut Parts,
        publisher: &Arc<Publisher>,
    ) -> Result<Self, Infallible> {
        Ok(Self::of(request, publisher.language))
    }
}

pub(crate) fn refuse(State(publisher): &HallState, phone: &Phone, notice: Notice) -> Response {
    let page = notice.page(phone.language);
    page.render(publisher.latest().source(phone.language), phone.language).send_to(phone)
}
