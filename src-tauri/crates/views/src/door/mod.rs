//! The one list of everybody, with the search that finds, checks in and adds people.

mod departure;
mod finding;
mod offers;
mod options;
mod row;
mod search;

use std::collections::HashMap;

use chrono::NaiveDate;
use language::say;
use serde::{Deserialize, Serialize};
use tournament::{Money, PersonId};

pub use departure::Departure;
pub use offers::Suggestion;
pub use options::{AbsenceRound, ClassChoice, EntrantOptions};
pub use row::{DoorRow, EntrantView};

use crate::club::KnownPerson;
use crate::{Context, FeeLine, fees};

/// What the door asks for.
#[derive(Clone, Debug, Default, Deserialize, ts_rs::TS)]
pub struct DoorRequest {
    pub search: String,
    /// How many of those who are found to list.
    pub rows: usize,
    /// Those who were just dealt with. They are listed however far down they are.
    pub latest: Vec<PersonId>,
    /// The rows' texts are for a helper, who sees no birth years.
    #[serde(skip)]
    pub for_helper: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct DoorView {
    /// The search that this answers.
    pub search: String,
    /// The best fit first. With no search: those without a partner, and then the entrants by number.
    pub rows: Vec<DoorRow>,
    /// How many were found in all, not counting offers.
    pub found: usize,
    /// The key of the row that the search plainly means. With none, the user must choose.
    pub marked: Option<String>,
    /// "12 av 15 lag är här · 26 av 33 spelare".
    pub count: String,
    /// How many people are here, and how many are entered and have not left.
    pub here: usize,
    pub expected: usize,
    /// Somebody is not here, and has a place.
    pub may_check_in_all: bool,
    /// How many without a partner the lot would team up, and what to say of all without one.
    pub ready_to_team: usize,
    pub unteamed: Option<String>,
    pub drawn: bool,
    /// The numbers may be drawn, or drawn again.
    pub may_draw: bool,
    pub till: Option<Till>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Till {
    pub fee: Money,
    /// "34 av 37 har betalat, 1 700 kr".
    pub summary: String,
    /// The fees of [the latest](DoorRequest::latest), as long as they are checked in.
    pub lines: Vec<FeeLine>,
}

impl DoorView {
    /// `known` are the club's people.
    pub fn of(cx: Context, request: DoorRequest, known: &[KnownPerson], today: NaiveDate) -> Self {
        let tournament = cx.tournament;
        let (rows, found, marked) = finding::rows(cx, &request, known, today);
        let expected = || tournament.entrants.iter().filter(|team| !team.has_withdrawn());
        let mut people: Vec<_> = expected()
            .flat_map(|team| tournament.members(team))
            .chain(tournament.unteamed())
            .collect();
        people.sort_by_key(|person| person.id);
        people.dedup_by_key(|person| person.id);
        let here = people.iter().filter(|person| person.checked_in).count();
        let teams_here = expected().filter(|team| tournament.is_checked_in(team)).count();
        let (unteamed, ready) = (tournament.unteamed().count(), tournament.ready_to_team().len());
        let mut view = Self {
            search: request.search,
            rows,
            found,
            marked,
            count: say!(
                cx,
                "door-count",
                here = here,
                count = people.len(),
                alone = cx.alone(),
                teams_here = teams_here,
                teams = expected().count()
            ),
            here,
            expected: people.len(),
            may_check_in_all: tournament.unteamed().any(|person| !person.checked_in)
                || tournament.still_to_come().iter().any(|(_, refusal)| refusal.is_none()),
            ready_to_team: ready,
            unteamed: (unteamed > 0).then(|| {
                say!(
                    cx,
                    "door-unteamed-count",
                    count = unteamed,
                    here = ready,
                    all_here = ready == unteamed,
                    odd = ready > 1 && ready % 2 == 1
                )
            }),
            drawn: tournament.is_drawn(),
            may_draw: tournament.can_redraw()
                || (!tournament.is_drawn() && tournament.entrants.len() > 1),
            till: None,
        };
        view.add_fees(cx, &request.latest);
        view
    }

    fn add_fees(&mut self, cx: Context, latest: &[PersonId]) {
        let Some(fee) = cx.tournament.settings.fee else { return };
        let accounts = cx.tournament.accounts();
        let by_id: HashMap<_, _> = accounts.iter().map(|own| (own.player.id, own)).collect();
        let lines = |people: &[PersonId]| {
            people.iter().filter_map(|id| Some(FeeLine::of(cx, by_id.get(id)?, fee))).collect()
        };
        self.rows.iter_mut().for_each(|row| row.fees = lines(&row.people));
        let here = cx.tournament.people_with(latest.iter().copied()).filter(|own| own.checked_in);
        let here: Vec<_> = here.map(|own| own.id).collect();
        self.till = Some(Till { fee, summary: fees::summary(cx, &accounts), lines: lines(&here) });
    }
}
