//! Answers that are ready to be sent to any number of phones.

use std::cell::RefCell;

use axum::body::Bytes;
use axum::http::header::{CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::{Compress, Compression, FlushCompress, Status};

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
        let gzipped = gzip(text.as_bytes());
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

/// `None` for text that would not get shorter.
fn gzip(text: &[u8]) -> Option<Bytes> {
    const WINDOW_BITS: u8 = 15;
    thread_local! {
        // A compressor is large: a new one for each page leaves tens of megabytes of holes.
        static COMPRESSOR: RefCell<Compress> =
            Compress::new_gzip(Compression::new(3), WINDOW_BITS).into();
    }
    let mut packed = Vec::with_capacity(text.len());
    let status = COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        compressor.compress_vec(text, &mut packed, FlushCompress::Finish)
    });
    (status.ok()? == Status::StreamEnd).then(|| Bytes::copy_from_slice(&packed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_text_is_packed_by_itself_also_after_one_that_did_not_shrink() {
        for text in ["Rond 1 ".repeat(9000), "Bord 2 ".repeat(50)] {
            assert_eq!(gzip(b"{}"), None);
            let packed = gzip(text.as_bytes()).unwrap();
            assert_eq!(
                std::io::read_to_string(flate2::read::GzDecoder::new(&*packed)).unwrap(),
                text
            );
        }
    }
}
