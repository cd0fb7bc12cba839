//! The prize-giving: the order of the prizes, and which of them the room has seen.

use crate::{Prize, Refusal, Tournament};

/// A finished tournament's prizes. Each item is one place, with every team that shares it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrizeGiving {
    /// In the order that they were revealed.
    pub revealed: Vec<Vec<Prize>>,
    /// The next is first.
    pub waiting: Vec<Vec<Prize>>,
}

impl PrizeGiving {
    pub fn is_over(&self) -> bool {
        self.waiting.is_empty()
    }
}

impl Tournament {
    /// `None` unless it is switched on and the last result is in. A prize that a correction has
    /// given to another team waits again.
    pub fn prize_giving(&self) -> Option<PrizeGiving> {
        if !self.settings.prize_giving || !self.is_finished() {
            return None;
        }
        let seen_at = |prize: &Prize| self.revealed.iter().position(|seen| seen == prize);
        let (mut revealed, waiting): (Vec<_>, Vec<_>) = (self.prizes_in_giving_order().into_iter())
            .partition(|place| place.iter().all(|prize| seen_at(prize).is_some()));
        revealed.sort_by_cached_key(|place| seen_at(&place[0]));
        Some(PrizeGiving { revealed, waiting })
    }

    /// The categories, then the classes from the last or else the main prizes; each from its
    /// lowest place up.
    fn prizes_in_giving_order(&self) -> Vec<Vec<Prize>> {
        let prizes = self.prizes(&self.standings_through(self.paired_rounds()));
        let (mut main, categories): (Vec<_>, Vec<_>) =
            self.prize_lists(&prizes).partition(|list| self.is_main_prize(&list[0]));
        main.reverse();
        let lists = categories.into_iter().chain(main);
        let places = lists.flat_map(|list| list.chunk_by(|a, b| a.place == b.place).rev());
        places.map(<[_]>::to_vec).collect()
    }

    /// Reveals the next prize, or with `all`, every one that waits. Gives the last of them.
    pub fn reveal_prize(&mut self, all: bool) -> Result<Prize, Refusal> {
        let PrizeGiving { revealed, mut waiting } = self.prize_giving_under_way()?;
        waiting.truncate(if all { usize::MAX } else { 1 });
        let last = waiting.last().ok_or(Refusal::NoPrizeLeft)?[0].clone();
        self.facts.revealed = [revealed, waiting].concat().concat();
        Ok(last)
    }

    /// Takes a step back, and gives the prize that waits again.
    pub fn hide_prize(&mut self) -> Result<Prize, Refusal> {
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

    pub(crate) fn is_finished(&self) -> bool {
        self.in_last_round() && self.complete_rounds() == self.paired_rounds()
    }

    pub(crate) fn in_last_round(&self) -> bool {
        !self.rounds.is_empty() && self.next_stage().is_none()
    }
}
