//! What happened in a match. Its score and its winner are derived in `scoring`.

use serde::{Deserialize, Serialize};

use crate::values::{Board, Coded, Colour, Score, coded};

coded! {
    /// How a game point was won.
    pub enum Ending {
        Mate = "mate",
        Resignation = "resignation",
        /// Each team has one such point in a [drawn game](Game::drawn).
        Draw = "draw",
    }
}

/// A game point, with as much detail as is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Point {
    pub winner: Colour,
    pub board: Option<Board>,
    pub ending: Option<Ending>,
}

/// A clock that ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Flag {
    pub team: Colour,
    pub board: Option<Board>,
}

/// One game on both boards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Game {
    pub points: Vec<Point>,
    pub flags: Vec<Flag>,
}

/// The match itself or one of its deciders: a run of games that is scored on its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Bout {
    /// The score of any games that were played before those listed and not recorded one by one.
    pub opening: Option<Score>,
    pub games: Vec<Game>,
}

/// What happened in a match. It parses from, and displays as, the result notation.
///
/// ```
/// let result: tournament::MatchResult = "v1, s2, fv".parse().unwrap();
/// assert_eq!(result.to_string(), "w1 b2 fw");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum MatchResult {
    #[default]
    NotStarted,
    /// No winner means that neither team came.
    Walkover { winner: Option<Colour> },
    /// The match itself, followed by any deciders.
    Played { bouts: Vec<Bout> },
}

impl MatchResult {
    pub fn bouts(&self) -> &[Bout] {
        match self {
            Self::Played { bouts } => bouts,
            Self::NotStarted | Self::Walkover { .. } => &[],
        }
    }

    /// Drops empty bouts at the end. A result with no bout left becomes `NotStarted`.
    pub(crate) fn tidied(mut self) -> Self {
        if let Self::Played { bouts } = &mut self {
            while bouts.pop_if(|bout| *bout == Bout::default()).is_some() {}
            if bouts.is_empty() {
                return Self::NotStarted;
            }
        }
        self
    }
}

impl Game {
    pub(crate) fn resigned_by(team: Colour) -> Self {
        let point = Point { winner: !team, board: None, ending: Some(Ending::Resignation) };
        Self { points: vec![point], flags: Vec::new() }
    }

    /// A game that the arbiter has called a draw.
    pub fn drawn() -> Self {
        let half = |&winner| Point { winner, board: None, ending: Some(Ending::Draw) };
        Self { points: Colour::ALL.iter().map(half).collect(), flags: Vec::new() }
    }
}
