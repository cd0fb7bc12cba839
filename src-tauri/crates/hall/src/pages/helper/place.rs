//! Where a helper is, as the page's address tells it.

use app::Outcome;
use axum::extract::Query;
use axum::http::Uri;
use serde::Deserialize;
use tournament::{Board, Colour, EntrantId, Incident, MatchKey, PersonId};

use crate::draft::Draft;
use crate::pages::scores::link;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Screen {
    /// The door before round 1, and then the tables.
    Front,
    Door,
    Tables,
    Result(MatchKey),
    Rulings,
    Ruling(MatchKey),
}

/// What has been typed and chosen on the screen.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Asked {
    /// The search.
    pub q: String,
    /// The ids of the people whose fees are shown.
    pub served: String,
    /// The result that the match had, and how many rulings, when the helper began on it.
    pub seen: Option<String>,
    pub rulings: Option<usize>,
    pub incident: Option<Incident>,
    pub offender: Option<Colour>,
    pub board: Option<Board>,
    pub note: Option<String>,
}

pub(crate) struct Place {
    pub screen: Screen,
    pub asked: Asked,
    pub draft: Draft,
    pub address: String,
}

/// The longest search, in characters. A whole team with its name is shorter.
pub(super) const LONGEST_SEARCH: usize = 250;

impl Screen {
    pub(super) fn path(self) -> String {
        let (page, key) = match self {
            Self::Front => return "/helpers".into(),
            Self::Door => ("door", None),
            Self::Tables => ("tables", None),
            Self::Result(key) => ("tables", Some(key)),
            Self::Rulings => ("rulings", None),
            Self::Ruling(key) => ("rulings", Some(key)),
        };
        let key = key.map(|key| format!("/{}/{}/{}", key.round, key.white.0, key.black.0));
        format!("/helpers/{page}{}", key.unwrap_or_default())
    }

    fn of(path: &str) -> Option<Self> {
        let numbers: Vec<_> = path.split('/').filter_map(|part| part.parse().ok()).collect();
        let screens = match numbers[..] {
            [round, white, black] => {
                let key = MatchKey { round, white: EntrantId(white), black: EntrantId(black) };
                vec![Self::Result(key), Self::Ruling(key)]
            }
            _ => vec![Self::Front, Self::Door, Self::Tables, Self::Rulings],
        };
        screens.into_iter().find(|screen| screen.path() == path)
    }
}

impl Place {
    pub(crate) fn of(address: &Uri) -> Option<Self> {
        let (Query(mut asked), Query(draft)) =
            (Query::<Asked>::try_from_uri(address).ok()?, Query::try_from_uri(address).ok()?);
        asked.q = asked.q.chars().take(LONGEST_SEARCH).collect();
        let screen = Screen::of(address.path())?;
        Some(Self { screen, asked, draft, address: address.path_and_query()?.to_string() })
    }

    /// Where a saved form leads.
    pub(crate) fn after(self, outcome: &Outcome, is_revert: bool) -> Self {
        let screen = match self.screen {
            Screen::Result(_) | Screen::Ruling(_) => Screen::Tables,
            own @ (Screen::Front | Screen::Door | Screen::Tables | Screen::Rulings) => own,
        };
        let asked = match screen {
            Screen::Door if is_revert => Asked::default(),
            // A fee leaves the till as it is. So does a repeated form, and its search finds the row.
            Screen::Door if outcome.people.is_empty() => self.asked,
            Screen::Door => Asked { served: ids(&outcome.people), ..Asked::default() },
            _ => Asked::default(),
        };
        let values = [("q", &*asked.q), ("served", &asked.served)];
        let address = link(&screen.path(), values.into_iter().filter(|own| !own.1.is_empty()));
        Self { screen, asked, draft: Draft::default(), address }
    }
}

/// "3,4".
pub(super) fn ids(people: &[PersonId]) -> String {
    Vec::from_iter(people.iter().map(|id| id.0.to_string())).join(",")
}

pub(crate) fn people(ids: &str) -> Vec<PersonId> {
    ids.split(',').filter_map(|id| id.parse().ok()).map(PersonId).collect()
}
