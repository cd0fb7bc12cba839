//! What happened in a match. The score and the winner are derived from it in [`scoring`].

mod error;
mod form;
mod games;
mod notation;
mod scoring;

use serde::{Deserialize, Serialize};

use crate::codes::coded;
use crate::{Board, Colour, Score};

pub use error::ResultError;
pub use form::{ExactScore, MatchForm};
pub use scoring::{Finish, MatchRules, Status, Verdict, Winner};

coded! {
    /// How a game point was won.
    pub enum Ending {
        Mate = "mate",
        Resignation = "resignation",
        /// Each team has one such point in a [drawn game](Game::drawn).
        Draw = "draw",
        /// A half of the [opening score](Bout::exact_opening).
        OpeningHalf = "opening-half",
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

/// A run of games on one setting of the clocks: the match proper, or a decider.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Bout {
    /// Games known only by their score, played before those listed. For a score with halves, see
    /// [`exact_opening`](Self::exact_opening).
    pub opening: Option<Score>,
    pub games: Vec<Game>,
}

/// What happened in a match. It parses from, and displays as, the result notation.
///
/// ```
/// use tournament::{MatchResult, MatchRules, RuleSet, Score};
///
/// let result: MatchResult = "v1, s2, fv".parse().unwrap();
/// assert_eq!(result.to_string(), "w1 b2 fw");
/// let verdict = result.score(MatchRules::league(RuleSet::LUCIA)).unwrap();
/// assert_eq!(verdict.counted, Score::new(1, 2));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum MatchResult {
    #[default]
    NotStarted,
    /// No winner means that neither team came.
    Walkover { winner: Option<Colour> },
    /// The match proper, then any deciders.
    Played { bouts: Vec<Bout> },
}

impl MatchResult {
    pub fn bouts(&self) -> &[Bout] {
        match self {
            Self::Played { bouts } => bouts,
            _ => &[],
        }
    }

    /// The result with one more game, which opens a decider after a drawn knockout match.
    pub fn followed_by(&self, game: Game, rules: MatchRules) -> Result<Self, ResultError> {
        let verdict = self.score(rules)?;
        if verdict.status == Status::Finished {
            return Err(ResultError::AlreadyFinished);
        }
        let mut bouts = self.bouts().to_vec();
        match bouts.last_mut() {
            Some(bout) if !verdict.needs_decider() => bout.games.push(game),
            _ => bouts.push(Bout { opening: None, games: vec![game] }),
        }
        let result = Self::Played { bouts };
        result.score(rules).map(|_| result)
    }

    /// The result after `leaver` gives the match up: a walkover if it has not started, or else
    /// the games so far and a resignation of each game that is left.
    pub(crate) fn forfeited_by(&self, leaver: Colour, rules: MatchRules) -> Self {
        if *self == Self::NotStarted {
            return Self::Walkover { winner: Some(!leaver) };
        }
        let mut result = self.clone();
        while let Ok(longer) = result.followed_by(Game::resigned_by(leaver), rules) {
            result = longer;
        }
        result
    }

    /// Drops a decider with nothing in it yet, and calls no games at all "not started".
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
}
