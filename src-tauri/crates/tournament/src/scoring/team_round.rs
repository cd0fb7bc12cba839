//! What one round held for one team.

use serde::Serialize;

use crate::facts::{Award, EntrantId};
use crate::values::{Colour, Points, RankBy, Score, coded};

coded! {
    pub enum Outcome {
        Win = "win",
        Draw = "draw",
        Loss = "loss",
    }
}

/// How one team spent a round: in a match, with a bye, or away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Attendance {
    Played {
        opponent: EntrantId,
        colour: Colour,
        outcome: Outcome,
    },
    /// The match is not finished.
    Playing {
        opponent: EntrantId,
        colour: Colour,
    },
    Walkover {
        opponent: EntrantId,
        won: bool,
    },
    Bye {
        award: Award,
    },
    /// No match in a round robin or a knockout, which gives no points.
    FreeRound,
    /// Where partners rotate: a rest, worth the mean of the player's matches if it `counts`.
    Rest {
        counts: bool,
    },
    /// Away, not yet entered, or withdrawn.
    Absent {
        award: Award,
    },
}

impl Attendance {
    pub fn opponent(self) -> Option<EntrantId> {
        match self {
            Self::Played { opponent, .. }
            | Self::Playing { opponent, .. }
            | Self::Walkover { opponent, .. } => Some(opponent),
            Self::Bye { .. } | Self::FreeRound | Self::Rest { .. } | Self::Absent { .. } => None,
        }
    }

    /// The outcome that the round is scored as, if any.
    pub fn worth(self) -> Option<Outcome> {
        match self {
            Self::Played { outcome, .. } => Some(outcome),
            Self::Walkover { won, .. } => won.then_some(Outcome::Win),
            Self::Bye { award } | Self::Absent { award } => match award {
                Award::Win => Some(Outcome::Win),
                Award::Draw => Some(Outcome::Draw),
                Award::Nothing => None,
            },
            Self::Playing { .. } | Self::FreeRound | Self::Rest { .. } => None,
        }
    }

    /// Whether the round is unplayed by the team's own choice (C.07, Article 16.1).
    pub(crate) fn is_voluntary(self) -> bool {
        matches!(self, Self::Absent { .. } | Self::Walkover { won: false, .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct TeamRound {
    pub round: u32,
    pub attendance: Attendance,
    pub match_points: Points,
    /// Counted game points, the team's own first.
    pub score: Score,
    /// The round is worth nothing, because one of its teams left a round robin early.
    pub annulled: bool,
}

impl TeamRound {
    pub(crate) fn game_difference(&self) -> Points {
        self.score[Colour::White] - self.score[Colour::Black]
    }

    pub(crate) fn points(&self, kind: RankBy) -> Points {
        match kind {
            RankBy::MatchPoints => self.match_points,
            RankBy::GamePoints => self.score[Colour::White],
        }
    }
}

/// How many of these rounds had a finished match, how many a rest, and how many a rest that counts.
pub(crate) fn played_and_rested(rounds: &[TeamRound]) -> [usize; 3] {
    let count =
        |counts: fn(Attendance) -> bool| rounds.iter().filter(|r| counts(r.attendance)).count();
    [
        count(|had| matches!(had, Attendance::Played { .. } | Attendance::Walkover { .. })),
        count(|had| matches!(had, Attendance::Rest { .. })),
        count(|had| had == Attendance::Rest { counts: true }),
    ]
}
