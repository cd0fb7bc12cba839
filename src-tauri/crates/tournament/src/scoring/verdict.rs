//! Derives the score and the winner from what happened. Readings are those of docs/rules.md.

use serde::Serialize;

use crate::facts::{Bout, Ending, Game, MatchResult};
use crate::values::{
    Board, ByColour, Coded, Colour, MatchForm, Points, ResultError, Score, TwoFlags, coded,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchRules {
    pub form: MatchForm,
    pub two_flags: TwoFlags,
    /// Whether a drawn match is followed by deciders.
    pub knockout: bool,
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
}

coded! {
    /// What ended a match or a decider.
    pub enum Finish {
        Target = "target",
        /// The loser's flag fell.
        Flag = "flag",
        TwoFlags = "two-flags",
        Walkover = "walkover",
    }
}

/// The status, winner and score that follow from a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Verdict {
    pub status: Status,
    /// `None` until the match is finished. After a draw in a knockout, the deciders set it.
    pub winner: Option<Winner>,
    /// The game points that go into the standings.
    pub points: Score,
    /// The game points won at the boards.
    pub played: Score,
    pub finish: Option<Finish>,
    pub deciders: Vec<Verdict>,
}

impl Verdict {
    pub(crate) const NOT_STARTED: Self = Self {
        status: Status::NotStarted,
        winner: None,
        points: Score::whole(0, 0),
        played: Score::whole(0, 0),
        finish: None,
        deciders: Vec::new(),
    };

    /// Whether a knockout match stands drawn, with no decider under way.
    pub fn needs_decider(&self) -> bool {
        self.status == Status::Playing && self.deciders.last().unwrap_or(self).finish.is_some()
    }

    /// The verdict on a bout that has begun. Without a `finish`, the bout is still in play.
    pub(super) fn new(finish: Option<Finish>, points: Score, played: Score) -> Self {
        let winner = finish.map(|finish| match points.leader() {
            Some(Colour::White) => Winner::White,
            Some(Colour::Black) => Winner::Black,
            None if finish == Finish::Walkover => Winner::Neither,
            None => Winner::Draw,
        });
        let status = if finish.is_some() { Status::Finished } else { Status::Playing };
        Self { status, winner, points, played, finish, deciders: Vec::new() }
    }
}

impl MatchResult {
    /// Scores the match, or says why it cannot have happened.
    pub fn score(&self, rules: MatchRules) -> Result<Verdict, ResultError> {
        if let Self::Walkover { winner } = *self {
            let length = Points::whole(rules.form.length());
            let points = Score::from_fn(|side| length.repeated(usize::from(winner == Some(side))));
            return Ok(Verdict::new(Some(Finish::Walkover), points, Score::default()));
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

    /// Each plain score that the bout in play, or the decider that is due, can still end with, and
    /// the result that this gives. The score stands for any games that the bout has so far.
    pub fn endings(&self, rules: MatchRules) -> Vec<(Score, Self)> {
        let verdict = self.score(rules).ok().filter(|own| own.status != Status::Finished);
        let (Some(verdict), mut earlier) = (verdict, self.bouts().to_vec()) else {
            return Vec::new();
        };
        let in_play = earlier.pop_if(|_| !verdict.needs_decider());
        let so_far = in_play.map(|_| verdict.deciders.last().unwrap_or(&verdict).played);
        let form = if earlier.is_empty() { rules.form } else { rules.form.of_decider() };
        let from = |side| {
            let step = if form.has_halves() { Points::HALF } else { Points::ONE };
            let first = so_far.unwrap_or_default()[side];
            std::iter::successors(Some(first), move |&points| Some(points + step))
                .take_while(move |points| points.floor() <= form.length())
        };
        let scores = from(Colour::White)
            .flat_map(|white| from(Colour::Black).map(move |black| ByColour([white, black])));
        let endings = scores.filter_map(|score| {
            let bout = Bout { opening: Some(score), games: Vec::new() };
            bout.score(rules, form).ok()?.finish?;
            Some((score, Self::Played { bouts: [&earlier[..], &[bout]].concat() }))
        });
        endings.collect()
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
}

impl Bout {
    /// The played score after each of the games.
    pub fn running_scores(&self, form: MatchForm) -> impl Iterator<Item = Score> {
        self.games.iter().scan(self.opening.unwrap_or_default(), move |played, game| {
            if !form.has_halves() {
                game.points.iter().for_each(|point| played[point.winner] += Points::ONE);
            } else if let Some(winner) = game.winner() {
                played[winner] += Points::ONE;
            } else {
                *played = played.map(|points| points + Points::HALF);
            }
            Some(*played)
        })
    }

    fn score(&self, rules: MatchRules, form: MatchForm) -> Result<Verdict, ResultError> {
        let opening = self.opening.unwrap_or_default();
        if !opening.0.iter().all(|points| points.is_in_halves(u32::MAX)) {
            return Err(ResultError::NotHalves { text: self.to_string() });
        } else if form.has_halves() {
            return self.score_by_games(form, rules.knockout);
        } else if !opening.0.iter().all(|points| points.is_whole())
            || self.games.iter().any(Game::has_half_points)
        {
            return Err(ResultError::HalfPoints);
        }
        let target = form.length();
        check_reachable(opening, target)?;
        let mut verdict = Game::default().verdict_after(opening, target, rules.two_flags);
        for (game, played) in self.games.iter().zip(self.running_scores(form)) {
            if verdict.status == Status::Finished {
                return Err(ResultError::GameAfterTheEnd { score: verdict.points.to_string() });
            }
            game.check()?;
            verdict = game.verdict_after(played, target, rules.two_flags);
        }
        Ok(verdict)
    }
}

/// Refuses an impossible score: the last game starts with both teams short and gives at most two.
fn check_reachable(score: Score, target: u32) -> Result<(), ResultError> {
    let [white, black] = score.0.map(|own| own.floor().saturating_sub(target.saturating_sub(1)));
    if white.saturating_add(black) > 2 {
        return Err(ResultError::UnreachableScore { score: score.to_string(), target });
    }
    Ok(())
}

impl Game {
    /// The verdict on a bout to `target` after this game, whose points have brought it to `played`.
    fn verdict_after(&self, played: Score, target: u32, two_flags: TwoFlags) -> Verdict {
        let target = Points::whole(target);
        let flagged = ByColour::from_fn(|team| self.flags.iter().any(|flag| flag.team == team));
        let mut counted = played.map(|points| points.min(target));
        let finish = match flagged.0 {
            // Reading 5: mate comes before time.
            _ if counted.0.contains(&target) => Some(Finish::Target),
            [false, false] => None,
            // Readings 3 and 4.
            [true, true] => {
                if two_flags == TwoFlags::Draw {
                    counted = ByColour([target; 2]);
                }
                Some(Finish::TwoFlags)
            }
            // Reading 2: the team that loses on time keeps its points.
            [white, _] => {
                counted[if white { Colour::Black } else { Colour::White }] = target;
                Some(Finish::Flag)
            }
        };
        Verdict::new(finish, counted, played)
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
