//! The prize-giving: the order of the prizes, and which of them the room has seen.

use crate::facts::{AnyPrize, Tournament};

/// A finished tournament's prizes. Each item is one prize, with everyone who shares it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrizeGiving {
    /// In the order that they were revealed.
    pub revealed: Vec<Vec<AnyPrize>>,
    /// The prizes that are not yet revealed, the next one first.
    pub waiting: Vec<Vec<AnyPrize>>,
}

impl PrizeGiving {
    pub fn is_over(&self) -> bool {
        self.waiting.is_empty()
    }
}

impl Tournament {
    /// The state of the prize-giving, or `None` unless it is switched on and the last result is in.
    /// A prize that a correction has given to another team must be revealed again.
    pub fn prize_giving(&self) -> Option<PrizeGiving> {
        if !self.settings.prize_giving || !self.is_finished() {
            return None;
        }
        let seen_at = |prize: &AnyPrize| self.revealed.iter().position(|seen| seen == prize);
        let (mut revealed, waiting): (Vec<_>, Vec<_>) = (self.prizes_in_giving_order().into_iter())
            .partition(|place| place.iter().all(|prize| seen_at(prize).is_some()));
        revealed.sort_by_cached_key(|place| seen_at(&place[0]));
        Some(PrizeGiving { revealed, waiting })
    }

    /// The order of the prize-giving: the jury's prizes, the categories, and then the main prizes or,
    /// from the last, the classes. Each list runs from its lowest place up.
    fn prizes_in_giving_order(&self) -> Vec<Vec<AnyPrize>> {
        let prizes = self.prizes(&self.standings_through(self.paired_rounds()));
        let (mut main, categories): (Vec<_>, Vec<_>) =
            self.prize_lists(&prizes).partition(|list| self.is_main_prize(&list[0]));
        main.reverse();
        let lists = categories.into_iter().chain(main);
        let places = lists.flat_map(|list| list.chunk_by(|a, b| a.place == b.place).rev());
        let jury = self.jury_lists().map(|list| list.iter().cloned().map(AnyPrize::Jury).collect());
        jury.chain(places.map(|list| list.iter().cloned().map(AnyPrize::Place).collect())).collect()
    }
}
