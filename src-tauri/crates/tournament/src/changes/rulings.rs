//! Recording and removing rulings, and the points that they give.

use crate::facts::{Flag, Game, Match, MatchKey, MatchResult, Point, Tournament};
use crate::values::{Coded, Colour, Incident, Refusal, Remedy, Ruling, paragraphs};

impl Ruling {
    /// The game that the ruling adds to the result: a resignation, or a fallen flag.
    fn game(&self) -> Option<Game> {
        match self.remedy.clock_docked(self.board).filter(|_| self.clock_emptied) {
            Some(board) => {
                let flag = Flag { team: self.offender, board: Some(board) };
                Some(Game { points: Vec::new(), flags: vec![flag] })
            }
            None => (self.remedy == Remedy::Resign).then(|| Game::resigned_by(self.offender)),
        }
    }

    /// Removes the ruling's point or flag from the nearest game that has it, and returns whether
    /// that was all of the game. It may since have been given the other board's point, or its board.
    fn strike_from(&self, result: &mut MatchResult) -> bool {
        let (Some(ruled), MatchResult::Played { bouts }) = (self.game(), result) else {
            return false;
        };
        let rest_of = |game: &Game| {
            let mut rest = game.clone();
            rest.points.retain(|own| {
                own.board.is_some_and(|board| board != self.board)
                    || !ruled.points.contains(&Point { board: None, ..*own })
            });
            rest.flags.retain(|own| !ruled.flags.contains(own));
            (rest != *game).then_some(rest)
        };
        let games = bouts.iter_mut().flat_map(|bout| &mut bout.games).enumerate();
        let found = games.filter_map(|(at, game)| Some((at, rest_of(game)?, game)));
        let Some((_, rest, game)) = found.min_by_key(|(at, ..)| at.abs_diff(self.games_before))
        else {
            return false;
        };
        *game = rest;
        let is_empty = *game == Game::default();
        bouts.iter_mut().for_each(|bout| bout.games.retain(|game| *game != Game::default()));
        is_empty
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
    pub fn record_ruling(&mut self, key: MatchKey, mut ruling: Ruling) -> Result<(), Refusal> {
        let (round, meeting) = self.find_match(key)?;
        let rules = self.match_rules(round, meeting);
        ruling.note = paragraphs(&ruling.note)?.replace('\n', " ");
        ruling.games_before = meeting.result.bouts().iter().map(|bout| bout.games.len()).sum();
        let choices = self.settings.rules.prescribe(ruling.incident).choices;
        if !choices.iter().any(|(_, remedy)| *remedy == ruling.remedy) {
            return Err(Refusal::RemedyNotOffered);
        } else if ruling.clock_emptied && ruling.remedy.clock_docked(ruling.board).is_none() {
            return Err(Refusal::NoMinuteLost);
        } else if ruling.incident == Incident::Other && ruling.note.is_empty() {
            return Err(Refusal::NoteNeeded);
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
        let (at, mut result) = (ruling.games_before, meeting.result.clone());
        let is_shorter = ruling.strike_from(&mut result);
        self.set_results(vec![(key, result)])?;
        let rulings = &mut self.match_mut(key)?.rulings;
        rulings.remove(index);
        for later in rulings.iter_mut().filter(|later| is_shorter && later.games_before > at) {
            later.games_before -= 1;
        }
        Ok(())
    }
}
