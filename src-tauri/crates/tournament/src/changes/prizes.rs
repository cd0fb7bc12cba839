//! The jury's prizes, and revealing all prizes to the room.

use crate::facts::{AnyPrize, JuryPrize, Recipient, Tournament};
use crate::standings::PrizeGiving;
use crate::values::{Name, Refusal, limits};

impl Tournament {
    /// Gives a prize. If somebody has one of that name, they share it. After the prize-giving it
    /// counts as shown, so that the final places are not held back again.
    pub fn give_prize(&mut self, name: &str, winner: Recipient) -> Result<JuryPrize, Refusal> {
        let last = self.jury_prizes.iter().rposition(|own| own.name.matches(name));
        let name = last.map_or_else(|| Name::new(name), |at| Ok(self.jury_prizes[at].name.clone()));
        let prize = JuryPrize { name: name?, winner };
        if !self.has(winner) {
            return Err(Refusal::PlayerGone);
        } else if self.jury_prizes.len() >= limits::JURY_PRIZES {
            return Err(Refusal::TooManyPrizes { most: limits::JURY_PRIZES });
        } else if !self.jury_prizes.contains(&prize) {
            let at = last.map_or(self.jury_prizes.len(), |at| at + 1);
            let is_over =
                self.prize_giving().is_some_and(|own| own.is_over() && !own.revealed.is_empty());
            self.facts.revealed.extend(is_over.then(|| AnyPrize::Jury(prize.clone())));
            self.facts.jury_prizes.insert(at, prize.clone());
        }
        Ok(prize)
    }

    /// Takes a prize from one winner, or with `None` from all, and returns those that go.
    pub fn remove_prize(
        &mut self,
        name: &str,
        winner: Option<Recipient>,
    ) -> Result<Vec<JuryPrize>, Refusal> {
        let goes = |own: &mut JuryPrize| {
            own.name.matches(name) && winner.is_none_or(|winner| own.winner == winner)
        };
        let gone: Vec<_> = self.facts.jury_prizes.extract_if(.., goes).collect();
        let is_gone = |seen: &AnyPrize| matches!(seen, AnyPrize::Jury(own) if gone.contains(own));
        self.facts.revealed.retain(|seen| !is_gone(seen));
        let refusal = Refusal::NoSuchPrize { name: name.trim().to_owned() };
        Some(gone).filter(|gone| !gone.is_empty()).ok_or(refusal)
    }

    /// Reveals the next prize, or with `all` every remaining one, and returns the last revealed.
    pub fn reveal_prize(&mut self, all: bool) -> Result<AnyPrize, Refusal> {
        let PrizeGiving { revealed, mut waiting } = self.prize_giving_under_way()?;
        waiting.truncate(if all { usize::MAX } else { 1 });
        let last = waiting.last().ok_or(Refusal::NoPrizeLeft)?[0].clone();
        self.facts.revealed = [revealed, waiting].concat().concat();
        Ok(last)
    }

    /// Hides the prize that was revealed last, and returns it.
    pub fn hide_prize(&mut self) -> Result<AnyPrize, Refusal> {
        let mut revealed = self.prize_giving_under_way()?.revealed;
        let last = revealed.pop().ok_or(Refusal::NoPrizeRevealed)?.swap_remove(0);
        self.facts.revealed = revealed.concat();
        Ok(last)
    }

    fn prize_giving_under_way(&self) -> Result<PrizeGiving, Refusal> {
        self.prize_giving().ok_or(match self.settings.prize_giving {
            true => Refusal::PrizesUndecided,
            false => Refusal::NoPrizeGiving,
        })
    }
}
