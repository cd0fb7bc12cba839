//! Scores a match whose games are worth one point each.

use super::{Finish, Verdict};
use crate::facts::{Bout, Ending, Game};
use crate::values::{Colour, MatchForm, Points, ResultError, Score};

impl Game {
    pub(super) fn has_half_points(&self) -> bool {
        self.points.iter().any(|point| point.ending == Some(Ending::Draw))
    }

    /// The winner of a game that is worth one point, or `None` for a draw. Mate comes before time.
    pub fn winner(&self) -> Option<Colour> {
        let by_time = self.flags.iter().filter(|_| self.points.is_empty()).map(|flag| !flag.team);
        let mut claims = self.points.iter().map(|point| point.winner).chain(by_time);
        claims.next().filter(|&first| claims.all(|other| other == first))
    }
}

impl Bout {
    /// Scores the bout game by game. With `until_decided`, it ends once the winner is certain.
    pub(super) fn score_by_games(
        &self,
        form: MatchForm,
        until_decided: bool,
    ) -> Result<Verdict, ResultError> {
        let (length, mut score) = (Points::whole(form.length()), self.opening.unwrap_or_default());
        let ([low, high], text) = (score.sorted(), score.to_string());
        let fixed = matches!(form, MatchForm::Games(_));
        if !(low + high).is_whole() {
            return Err(ResultError::HalfAGame { score: text });
        } else if fixed && low + high > length {
            return Err(ResultError::TooManyGames { score: text, games: form.length() });
        } else if !fixed && high > length + if low < length { Points::HALF } else { Points::ZERO } {
            return Err(ResultError::UnreachableScore { score: text, target: form.length() });
        }
        let is_over = |score: Score| match score.sorted() {
            [low, high] if fixed => low + high == length || (until_decided && high + high > length),
            [_, high] => high >= length,
        };
        for (game, after) in self.games.iter().zip(self.running_scores(form)) {
            if is_over(score) {
                return Err(ResultError::GameAfterTheEnd { score: score.to_string() });
            } else if game.has_half_points() && *game != Game::drawn() {
                return Err(ResultError::Unreadable { text: game.to_string() });
            }
            game.check()?;
            score = after;
        }
        Ok(Verdict::new(is_over(score).then_some(Finish::Target), score, score))
    }
}
