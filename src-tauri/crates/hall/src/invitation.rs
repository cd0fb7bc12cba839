//! The time in which phones may join as helpers.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// Since when, and for how long, the desk lets phones join.
#[derive(Default)]
pub(crate) struct Invitation(Mutex<Option<(Instant, Duration)>>);

impl Invitation {
    pub(crate) fn open_for(&self, lasts: Duration) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some((Instant::now(), lasts));
    }

    pub(crate) fn is_open(&self) -> bool {
        let open = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        open.is_some_and(|(since, lasts)| since.elapsed() < lasts)
    }
}
