//! Counts what each sender has done in the last minute.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

pub(crate) const PERIOD: Duration = Duration::from_secs(60);

pub(crate) struct Rate<Sender> {
    most_each: usize,
    most_in_all: usize,
    /// The oldest first.
    counted: Mutex<VecDeque<(Instant, Sender)>>,
}

impl<Sender: PartialEq> Rate<Sender> {
    pub(crate) fn new(most_each: usize, most_in_all: usize) -> Self {
        Self { most_each, most_in_all, counted: Mutex::default() }
    }

    /// Whether the sender is within both limits. If so and this one `counts`, it is added.
    pub(crate) fn allows(&self, sender: Sender, now: Instant, counts: bool) -> bool {
        let mut counted = self.counted.lock().unwrap_or_else(PoisonError::into_inner);
        while counted.pop_front_if(|(at, _)| now - *at >= PERIOD).is_some() {}
        let own = counted.iter().filter(|(_, other)| *other == sender).count();
        let is_within = own < self.most_each && counted.len() < self.most_in_all;
        counted.extend((is_within && counts).then_some((now, sender)));
        is_within
    }
}
