//! The tournament at one moment, with each of its pages rendered at most once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use app::{Snapshot, published};
use axum::http::StatusCode;
use language::Language;
use tournament::{AsOf, EntrantId, MatchKey, Refusal};

use crate::pages::{self, Source, Views};
use crate::reply::Rendered;

/// Bytes of pages kept. Only someone who walks through every page of a huge event reaches it.
const MAX_BYTES: usize = 12_000_000;

/// Something that anyone may read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    /// The teams before round 1, then the pairings, and at the end the standings.
    Front,
    Pairings(Option<u32>),
    Standings,
    Teams,
    Entrant(EntrantId),
    Match(MatchKey),
    PairingsJson(Option<u32>),
    StandingsJson {
        after: Option<u32>,
        live: bool,
    },
}

#[derive(Default)]
struct Pages {
    pages: HashMap<(Topic, Language), Rendered>,
    bytes: usize,
}

pub(crate) struct PageCache {
    /// `None` while no tournament is open.
    pub snapshot: Option<Arc<Snapshot>>,
    /// Tells one tournament from another to a phone, and a copy from its original.
    pub event: String,
    views: [Views; Language::ALL.len()],
    kept: Mutex<Pages>,
}

impl PageCache {
    pub(crate) fn new(snapshot: Option<Arc<Snapshot>>, event: String) -> Self {
        Self { snapshot, event, views: Default::default(), kept: Mutex::default() }
    }

    pub(crate) fn source(&self, language: Language) -> Option<Source<'_>> {
        let snapshot = self.snapshot.as_ref()?;
        let (cx, views) = (snapshot.context(language), &self.views[language as usize]);
        Some(Source { slips: &snapshot.slips, event: Some(&self.event), views, cx })
    }

    pub(crate) fn page(&self, topic: Topic, language: Language) -> Rendered {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(page) = kept.pages.get(&(topic, language)) {
            return page.clone();
        }
        let page = self.render(topic, language);
        if kept.bytes > MAX_BYTES {
            *kept = Pages::default();
        }
        kept.bytes += page.size();
        kept.pages.insert((topic, language), page.clone());
        page
    }

    fn render(&self, topic: Topic, language: Language) -> Rendered {
        let Some(source) = self.source(language) else {
            return match topic {
                Topic::PairingsJson(_) | Topic::StandingsJson { .. } => {
                    json::<()>(Err(app::Error::NothingOpen))
                }
                Topic::Front
                | Topic::Pairings(_)
                | Topic::Standings
                | Topic::Teams
                | Topic::Entrant(_)
                | Topic::Match(_) => pages::Notice::Closed.page(language).render(None, language),
            };
        };
        let tournament = source.tournament;
        let page = match topic {
            Topic::Pairings(round) if source.holds_back(round) => Some(source.prize_page()),
            Topic::Match(key) if source.holds_back(Some(key.round)) => Some(source.prize_page()),
            Topic::PairingsJson(round) if source.holds_back(round) => {
                return json::<()>(Err(Refusal::PlacesHeldBack.into()));
            }
            Topic::Front => source.front(),
            Topic::Pairings(round) => source.pairings(round),
            Topic::Standings => source.standings(),
            Topic::Teams => Some(source.teams()),
            Topic::Entrant(team) => source.team(team),
            Topic::Match(key) => source.one_match(key),
            Topic::PairingsJson(round) => return json(published::pairings(tournament, round)),
            Topic::StandingsJson { after, live } => {
                let latest = if live { AsOf::Live } else { AsOf::Latest };
                let as_of = after.map_or(latest, AsOf::After);
                return json(published::standings(source.cx, as_of, None));
            }
        };
        source.render(page.unwrap_or_else(|| pages::Notice::Gone.page(language)))
    }
}

fn json<T: serde::Serialize>(answer: Result<T, app::Error>) -> Rendered {
    match answer {
        Ok(value) => Rendered::json(StatusCode::OK, &value),
        Err(error) => {
            let failure = error.failure(Language::English);
            Rendered::json(StatusCode::NOT_FOUND, &published::refused(&failure))
        }
    }
}
