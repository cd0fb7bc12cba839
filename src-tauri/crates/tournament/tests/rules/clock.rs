//! A tournament that is run with a clock, as the app runs it.

use chrono::{DateTime, FixedOffset, TimeDelta};
use tournament::*;

use crate::evening::Arbiter;

pub(crate) struct Hall {
    pub t: Tournament,
    pub now: DateTime<FixedOffset>,
}

impl Hall {
    /// At this time on 13 December, an hour ahead of UTC.
    pub(crate) fn at(time: &str, t: Tournament) -> Self {
        Self { t, now: format!("2026-12-13T{time}:00+01:00").parse().unwrap() }
    }

    pub(crate) fn wait(&mut self, minutes: i64) {
        self.now += TimeDelta::minutes(minutes);
    }

    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Tournament) -> T) -> Vec<Caution> {
        let before = self.t.clone();
        change(&mut self.t);
        let cautions = self.t.sync_seating(&before, self.now.to_utc());
        Tournament::from_facts((*self.t).clone()).unwrap();
        cautions
    }

    pub(crate) fn set(&mut self, change: impl FnOnce(&mut Settings)) -> Vec<Caution> {
        let mut settings = self.t.settings.clone();
        change(&mut settings);
        self.change(|t| t.set_settings(settings).unwrap())
    }

    pub(crate) fn pair(&mut self) {
        self.change(Tournament::next);
    }

    /// Pairs a round, which is over so many minutes later.
    pub(crate) fn play(&mut self, minutes: i64) {
        self.pair();
        self.wait(minutes);
        self.change(Tournament::finish);
    }

    pub(crate) fn key(&self, number: u32) -> MatchKey {
        self.t.match_at(self.t.paired_rounds(), number).unwrap()
    }

    pub(crate) fn enter(&mut self, number: u32, result: &str) -> Vec<Caution> {
        let results = vec![(self.key(number), result.parse().unwrap())];
        self.change(|t| t.set_results(results).unwrap())
    }
}
