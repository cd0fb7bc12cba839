//! Recording results and rulings.

use crate::{Flag, Game, MatchKey, MatchResult, Refusal, Remedy, Ruling, Tournament};

impl Tournament {
    /// Replaces the results of these matches, in any round. Later pairings stay as drawn.
    pub fn set_results(&mut self, results: Vec<(MatchKey, MatchResult)>) -> Result<(), Refusal> {
        let results: Vec<_> =
            results.into_iter().map(|(key, result)| (key, result.tidied())).collect();
        let mut seen = std::collections::HashSet::new();
        for (key, result) in &results {
            let (round, game) = self.find_match(*key)?;
            let table = game.table;
            result
                .score(self.match_rules(round))
                .map_err(|problem| Refusal::BadResult { table, problem })?;
            if !seen.insert(key) {
                return Err(Refusal::TableTwice { table });
            }
        }
        for (key, result) in results {
            self.match_mut(key)?.result = result;
        }
        Ok(())
    }

    /// Records a ruling. Resigning scores the point, and a minute that empties a clock its flag.
    pub fn record_ruling(&mut self, key: MatchKey, ruling: Ruling) -> Result<(), Refusal> {
        let (round, game) = self.find_match(key)?;
        let rules = self.match_rules(round);
        if !rules
            .rules
            .prescribe(ruling.incident)
            .choices
            .iter()
            .any(|(_, remedy)| *remedy == ruling.remedy)
        {
            return Err(Refusal::RemedyNotOffered);
        }
        let consequence = if ruling.clock_emptied {
            let board = ruling.remedy.clock_docked(ruling.board).ok_or(Refusal::NoMinuteLost)?;
            Some(Game {
                points: Vec::new(),
                flags: vec![Flag { team: ruling.offender, board: Some(board) }],
            })
        } else {
            (ruling.remedy == Remedy::Resign).then(|| Game::resigned_by(ruling.offender))
        };
        let result = consequence.map(|next| game.result.followed_by(next, rules)).transpose();
        let result = result.map_err(|problem| Refusal::BadResult { table: game.table, problem })?;
        let game = self.match_mut(key)?;
        game.rulings.push(ruling);
        if let Some(result) = result {
            game.result = result;
        }
        Ok(())
    }

    /// Strikes a ruling from the record. A point or a flag that it led to stays in the result.
    pub fn remove_ruling(&mut self, key: MatchKey, index: usize) -> Result<(), Refusal> {
        let rulings = &mut self.match_mut(key)?.rulings;
        (index < rulings.len())
            .then(|| rulings.remove(index))
            .map(drop)
            .ok_or(Refusal::NoSuchRuling)
    }
}
