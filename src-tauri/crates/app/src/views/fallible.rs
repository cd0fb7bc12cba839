//! The views whose `of` can fail. Here it fails with this crate's [`Error`], which the `views`
//! crate cannot name, so each has a twin. A field that the twin lacks does not compile.

use language::Language;
use serde::Serialize;
use tournament::{AsOf, StagePlan, TeamId, Tournament};
use views::*;

use crate::Error;

macro_rules! twins {
    ($(
        #[ts(as = $path:literal)]
        $name:ident::of($($argument:ident: $given:ty),*) { $($field:ident: $type:ty,)* }
    )*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
        #[ts(as = $path)]
        pub struct $name {
            $(pub $field: $type,)*
        }

        impl $name {
            pub fn of(tournament: &Tournament, $($argument: $given),*) -> Result<Self, Error> {
                let views::$name { $($field),* } = views::$name::of(tournament, $($argument),*)?;
                Ok(Self { $($field),* })
            }
        }
    )*};
}

twins! {
    #[ts(as = "views::StandingsView")]
    StandingsView::of(as_of: AsOf, category: Option<&str>, language: Language) {
        title: String,
        after: u32,
        live: bool,
        is_final: bool,
        tables: Vec<StandingsTable>,
        legend: Vec<Heading>,
        categories: Vec<String>,
        has_bracket: bool,
        ties: Vec<OpenTie>,
        podiums: Vec<Podium>,
        individuals: bool,
    }
    #[ts(as = "views::CrosstableView")]
    CrosstableView::of(as_of: AsOf, language: Language) {
        title: String,
        after: u32,
        tables: Vec<CrossTable>,
        notes: Vec<String>,
        legend: Vec<Heading>,
        individuals: bool,
    }
    #[ts(as = "views::PrizesView")]
    PrizesView::of(as_of: AsOf, language: Language) {
        after: u32,
        is_final: bool,
        lists: Vec<PrizeList>,
        notes: Vec<String>,
        podiums: Vec<Podium>,
        categories: Vec<CategoryCount>,
    }
    #[ts(as = "views::PlacesView")]
    PlacesView::of(as_of: AsOf) {
        rounds: u32,
        lines: Vec<PlacesLine>,
    }
    #[ts(as = "views::PlaceView")]
    PlaceView::of(team: TeamId, as_of: AsOf, category: Option<&str>, language: Language) {
        team: TeamLabel,
        title: String,
        rank: u32,
        place: String,
        reasons: Vec<String>,
        sums: Vec<SumView>,
        playoff: Vec<TeamLabel>,
    }
    #[ts(as = "views::TeamCard")]
    TeamCard::of(team: TeamId, language: Language) {
        team: TeamLabel,
        players: [CardPlayer; 2],
        members: Vec<CardPlayer>,
        categories: Vec<String>,
        rounds: Vec<CardRound>,
    }
    #[ts(as = "views::Candidates")]
    Candidates::of(stages: Option<Vec<StagePlan>>, checked_in_only: bool, language: Language) {
        round: u32,
        free_choice: bool,
        byes: usize,
        teams: Vec<Candidate>,
    }
}

impl From<ViewError> for Error {
    fn from(error: ViewError) -> Self {
        match error {
            ViewError::Refused(refusal) => Self::Refused(refusal),
            category => Self::Sheet(category.into()),
        }
    }
}

impl From<PlaceError> for Error {
    fn from(error: PlaceError) -> Self {
        match error {
            PlaceError::View(error) => error.into(),
            PlaceError::Unplaced { name } => Self::Unplaced { name },
        }
    }
}
