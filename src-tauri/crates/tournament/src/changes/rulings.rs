//! Recording and removing rulings, and the points that they give.

use crate::facts::{Flag, Game, Match, MatchKey, MatchResult, Tournament};
use crate::values::{Coded, Colour, Refusal, Remedy, Ruling};

impl Ruling {
    /// The game that the ruling adds to the result: a resignation, or a fallen flag.
    fn game(self) -> Option<Game> {
        match self.remedy.clock_docked(self.board).filter(|_| self.clock_emptied) {
            Some(board) => {
                let flag = Flag { team: self.offender, board: Some(board) };
                Some(Game { points: Vec::new(), flags: vec![flag] })
            }
            None => (self.remedy == Remedy::Resign).then(|| Game::resigned_by(self.offender)),
        }
    }
}

impl Match {
    /// The games that rulings have added to the result.
    pub(crate) fn ruled_games(&self) -> impl Iterator<Item = Game> {
        self.rulings.iter().filter_map(|ruling| ruling.game())
    }

    /// Whether `result` includes every point and flag that this match's rulings gave.
    pub fn keeps_rulings(&self, result: &MatchResult) -> bool {
        let ruled: Vec<_> = self.ruled_games().collect();
        let games = result.bouts().iter().flat_map(|bout| &bout.games);
        let games = || games.clone().filter(|game| **game != Game::drawn());
        Colour::ALL.iter().all(|&side| {
            let points = |game: &Game| game.points.iter().filter(|p| p.winner == side).count();
            let flagged = |game: &Game| game.flags.iter().any(|flag| flag.team == side);
            let openings = result.bouts().iter().filter_map(|bout| bout.opening);
            let won = openings.map(|score| score[side].floor() as usize).chain(games().map(points));
            won.sum::<usize>() >= ruled.iter().map(points).sum()
                && (games().any(flagged) || !ruled.iter().any(flagged))
        })
    }
}

impl Tournament {
    /// Records a ruling. A resignation adds a point to the result, and an emptied clock a flag.
    pub fn record_ruling(&mut self, key: MatchKey, ruling: Ruling) -> Result<(), Refusal> {
        let (round, meeting) = self.find_match(key)?;
        let rules = self.match_rules(round);
        let choices = self.settings.rules.prescribe(ruling.incident).choices;
        if !choices.iter().any(|(_, remedy)| *remedy == ruling.remedy) {
            return Err(Refusal::RemedyNotOffered);
        } else if ruling.clock_emptied && ruling.remedy.clock_docked(ruling.board).is_none() {
            return Err(Refusal::NoMinuteLost);
        }
        if let Some(game) = ruling.game() {
            let result = meeting.result.followed_by(game, rules);
            let number = meeting.number;
            let result = result.map_err(|problem| Refusal::BadResult { table: number, problem })?;
            self.set_results(vec![(key, result)])?;
        }
        self.match_mut(key)?.rulings.push(ruling);
        Ok(())
    }

    /// Removes a ruling, and with it the point or flag that it gave, if the result still shows it.
    pub fn remove_ruling(&mut self, key: MatchKey, index: usize) -> Result<(), Refusal> {
        let (_, meeting) = self.find_match(key)?;
        let ruling = meeting.rulings.get(index).ok_or(Refusal::NoSuchRuling)?;
        if let Some(game) = ruling.game() {
            let alike = |later: &&Ruling| later.game().as_ref() == Some(&game);
            let later = meeting.rulings[index + 1..].iter().filter(alike).count();
            let result = without_ruled_game(meeting.result.clone(), &game, later);
            self.set_results(vec![(key, result)])?;
        }
        self.match_mut(key)?.rulings.remove(index);
        Ok(())
    }
}

/// Removes the point or flag of `ruled` from the result, skipping the `later` equal ones that later
/// rulings added. The game may since have been given the other board's point, or a board.
fn without_ruled_game(mut result: MatchResult, ruled: &Game, later: usize) -> MatchResult {
    let MatchResult::Played { bouts } = &mut result else { return result };
    let rest_of = |game: &Game| {
        let mut rest = game.clone();
        let [point, flag] = [ruled.points.is_empty(), ruled.flags.is_empty()].map(|none| !none);
        rest.points.retain(|own| {
            !point || (own.winner, own.ending) != (ruled.points[0].winner, ruled.points[0].ending)
        });
        rest.flags.retain(|own| !flag || *own != ruled.flags[0]);
        (rest != *game).then_some(rest)
    };
    let games = bouts.iter_mut().flat_map(|bout| &mut bout.games);
    if let Some((rest, game)) =
        games.rev().filter_map(|game| Some((rest_of(game)?, game))).nth(later)
    {
        *game = rest;
    }
    bouts.iter_mut().for_each(|bout| bout.games.retain(|game| *game != Game::default()));
    result
}
