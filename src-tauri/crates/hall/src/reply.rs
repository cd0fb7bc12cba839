//! Answers that are ready to be sent to any number of phones.

use std::io::Write;

use axum::body::Bytes;
use axum::http::header::{CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::phone::Phone;

/// Cheap to clone: every phone is sent the same bytes.
#[derive(Clone)]
pub(crate) struct Rendered {
    /// Names the content, so that a phone can wait for it to differ. Empty for JSON.
    pub version: String,
    status: StatusCode,
    kind: &'static str,
    plain: Bytes,
    /// A room full of phones shares one access point, so each result is worth compressing.
    gzipped: Option<Bytes>,
}

impl Rendered {
    pub(crate) fn html(status: StatusCode, version: String, page: String) -> Self {
        Self { version, ..Self::new(status, "text/html; charset=utf-8", page) }
    }

    pub(crate) fn json(status: StatusCode, value: &impl serde::Serialize) -> Self {
        Self::new(status, "application/json", serde_json::to_string(value).unwrap_or_default())
    }

    fn new(status: StatusCode, kind: &'static str, text: String) -> Self {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::new(3));
        let gzipped = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish());
        let gzipped = gzipped.ok().map(Bytes::from);
        Self { version: String::new(), status, kind, plain: text.into(), gzipped }
    }

    pub(crate) fn size(&self) -> usize {
        self.plain.len() + self.gzipped.as_ref().map_or(0, Bytes::len)
    }

    pub(crate) fn send_to(self, phone: &Phone) -> Response {
        let head = [(CONTENT_TYPE, self.kind), (VARY, "Accept-Encoding, Accept-Language")];
        match self.gzipped.filter(|_| phone.takes_gzip) {
            Some(bytes) => {
                let encoding = [(CONTENT_ENCODING, HeaderValue::from_static("gzip"))];
                (self.status, head, encoding, bytes).into_response()
            }
            None => (self.status, head, self.plain).into_response(),
        }
    }
}
