//! Derives the score and the winner from what happened. Readings are those of docs/rules.md.

use serde::Serialize;

use super::{Bout, Ending, ExactScore, Game, MatchForm, MatchResult, ResultError};
use crate::codes::coded;
use crate::{Board, Coded, Colour, Points, RuleSet, Score, TwoFlags};

/// The rules of one match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchRules {
    pub rules: RuleSet,
    /// A draw is followed by deciders.
    pub knockout: bool,
    pub form: MatchForm,
}

impl MatchRules {
    /// For a match that may end in a draw.
    pub fn league(rules: RuleSet) -> Self {
        Self::new(rules, false)
    }

    /// For a match that must have a winner.
    pub fn knockout(rules: RuleSet) -> Self {
        Self::new(rules, true)
    }

    fn new(rules: RuleSet, knockout: bool) -> Self {
        let form = rules.games.map_or(MatchForm::Target(rules.target), MatchForm::Games);
        Self { rules, knockout, form }
    }
}

coded! {
    pub enum Status {
        NotStarted = "not-started",
        Playing = "playing",
        Finished = "finished",
    }
}

coded! {
    pub enum Winner {
        White = "white",
        Black = "black",
        Draw = "draw",
        /// Neither team came.
        Neither = "none",
    }
}

impl Winner {
    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::White => Some(Colour::White),
            Self::Black => Some(Colour::Black),
            Self::Draw | Self::Neither => None,
        }
    }

    fn or(colour: Option<Colour>, otherwise: Self) -> Self {
        match colour {
            Some(Colour::White) => Self::White,
            Some(Colour::Black) => Self::Black,
            None => otherwise,
        }
    }
}

coded! {
    /// What ended the match proper, or a decider.
    pub enum Finish {
        Target = "target",
        /// The loser's flag fell.
        Flag = "flag",
        TwoFlags = "two-flags",
        Walkover = "walkover",
    }
}

/// Everything that follows from a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Verdict {
    pub status: Status,
    /// Known when the match is finished; deciders set it.
    pub winner: Option<Winner>,
    /// The game points that go into the standings.
    pub points: ExactScore,
    /// The same without any halves.
    pub counted: Score,
    /// The game points won at the boards, without any halves.
    pub played: Score,
    pub finish: Option<Finish>,
    pub deciders: Vec<Verdict>,
}

impl Verdict {
    pub(crate) const NOT_STARTED: Self = Self {
        status: Status::NotStarted,
        winner: None,
        points: ExactScore::new(Points::ZERO, Points::ZERO),
        counted: Score::new(0, 0),
        played: Score::new(0, 0),
        finish: None,
        deciders: Vec::new(),
    };

    /// Whether a knockout match stands drawn, with no decider under way.
    pub fn needs_decider(&self) -> bool {
        self.status == Status::Playing && self.deciders.last().unwrap_or(self).finish.is_some()
    }

    /// The game points won at the boards. Where there are halves, all of them count.
    pub fn played_points(&self) -> ExactScore {
        if self.played == self.counted { self.points } else { self.played.into() }
    }

    pub(super) fn finished(finish: Finish, points: ExactScore, played: Score) -> Self {
        let level = if finish == Finish::Walkover { Winner::Neither } else { Winner::Draw };
        let winner = Some(Winner::or(points.leader(), level));
        let (status, finish) = (Status::Finished, Some(finish));
        Self {
            status,
            winner,
            points,
            counted: points.whole(),
            played,
            finish,
            deciders: Vec::new(),
        }
    }
}

impl MatchResult {
    /// Scores the match, or says why it cannot have happened.
    pub fn score(&self, rules: MatchRules) -> Result<Verdict, ResultError> {
        if let Self::Walkover { winner } = *self {
            let mut counted = Score::default();
            if let Some(winner) = winner {
                counted[winner] = rules.form.length();
            }
            return Ok(Verdict::finished(Finish::Walkover, counted.into(), Score::default()));
        }
        let Some((main, deciders)) = self.bouts().split_first() else {
            return Ok(Verdict::NOT_STARTED);
        };
        let mut verdict = main.score(rules, rules.form)?;
        for decider in deciders {
            if !rules.knockout {
                return Err(ResultError::DeciderOutsideKnockout);
            } else if verdict.winner != Some(Winner::Draw) {
                return Err(ResultError::DeciderWithoutDraw);
            }
            let decider = decider.score(rules, rules.form.of_decider())?;
            (verdict.status, verdict.winner) = (decider.status, decider.winner);
            verdict.deciders.push(decider);
        }
        if rules.knockout && verdict.winner == Some(Winner::Draw) {
            (verdict.status, verdict.winner) = (Status::Playing, None);
        }
        Ok(verdict)
    }
}

impl Bout {
    /// The played score after each of the games of a match to a target.
    pub fn running_scores(&self) -> impl Iterator<Item = Score> {
        self.games.iter().scan(self.opening.unwrap_or_default(), |played, game| {
            for point in &game.points {
                played[point.winner] = played[point.winner].saturating_add(1);
            }
            Some(*played)
        })
    }

    fn score(&self, rules: MatchRules, form: MatchForm) -> Result<Verdict, ResultError> {
        if form.has_halves() {
            return self.score_by_games(form, rules.knockout);
        } else if self
            .games
            .iter()
            .any(|game| game.has(Ending::Draw) || game.has(Ending::OpeningHalf))
        {
            return Err(ResultError::HalfPoints);
        }
        let rules = rules.rules.with_target(form.length());
        let opening = self.opening.unwrap_or_default();
        check_reachable(opening, rules.target)?;
        let mut verdict = Game::default().leaves(opening, rules);
        for (game, played) in self.games.iter().zip(self.running_scores()) {
            if verdict.status == Status::Finished {
                return Err(ResultError::GameAfterTheEnd { score: verdict.counted.to_string() });
            }
            game.check()?;
            verdict = game.leaves(played, rules);
        }
        Ok(verdict)
    }
}

/// The last game starts with both teams short of the target and gives at most two points.
fn check_reachable(score: Score, target: u32) -> Result<(), ResultError> {
    let past = |colour| score[colour].saturating_sub(target.saturating_sub(1));
    if past(Colour::White).saturating_add(past(Colour::Black)) > 2 {
        return Err(ResultError::UnreachableScore { score: score.to_string(), target });
    }
    Ok(())
}

impl Game {
    /// The state of the bout when this game's points have brought it to `played`.
    fn leaves(&self, played: Score, rules: RuleSet) -> Verdict {
        let flagged = |team| self.flags.iter().any(|flag| flag.team == team);
        let mut counted = played.capped(rules.target);
        let finish = match (flagged(Colour::White), flagged(Colour::Black)) {
            // Reading 5: mate comes before time.
            _ if played.highest() >= rules.target => Finish::Target,
            (false, false) => {
                return Verdict {
                    status: Status::Playing,
                    points: counted.into(),
                    counted,
                    played,
                    ..Verdict::NOT_STARTED
                };
            }
            // Readings 3 and 4.
            (true, true) => {
                if rules.two_flags == TwoFlags::Draw {
                    counted = Score::new(rules.target, rules.target);
                }
                Finish::TwoFlags
            }
            // Reading 2: the team that loses on time keeps its points.
            (white, _) => {
                counted[if white { Colour::Black } else { Colour::White }] = rules.target;
                Finish::Flag
            }
        };
        Verdict::finished(finish, counted.into(), played)
    }

    pub(super) fn check(&self) -> Result<(), ResultError> {
        let same_board = |a: Option<Board>, b| a.is_some() && a == b;
        match self.points[..] {
            [] if self.flags.is_empty() => return Err(ResultError::EmptyGame),
            [_, _, _, ..] => return Err(ResultError::TooManyPoints),
            [a, b] if same_board(a.board, b.board) => return Err(ResultError::TwoPointsOnOneBoard),
            [a, b]
                if a.winner == b.winner
                    && [a.ending, b.ending] == [Some(Ending::Resignation); 2] =>
            {
                return Err(ResultError::ResignedTwice);
            }
            _ => {}
        }
        for &team in Colour::ALL {
            let mut boards = self.flags.iter().filter(|f| f.team == team).map(|flag| flag.board);
            if let (Some(a), Some(b)) = (boards.next(), boards.next())
                && (same_board(a, b) || boards.next().is_some())
            {
                return Err(ResultError::FlagFellTwice);
            }
        }
        Ok(())
    }
}
