//! An entry fee that has been settled.

use super::Player;
use crate::Money;
use crate::codes::coded;

coded! {
    /// How a fee was settled.
    pub enum PaidBy {
        Swish = "swish",
        Cash = "cash",
        /// The player need not pay.
        Free = "free",
        /// In another way, or in one that a list did not tell.
        Other = "other",
    }
}

/// Money that was handed over at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Instalment {
    pub by: PaidBy,
    pub amount: Money,
}

/// Any amount settles the fee. A payment is private, which is why it is no part of the [`Player`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payment {
    /// Who it is for, with no rating or tag. The money stays on record if the player is removed.
    pub payer: Player,
    /// The payer is among the tournament's players.
    pub entered: bool,
    /// At least one, in the order that they came.
    pub instalments: Vec<Instalment>,
}

impl Payment {
    pub fn new(payer: &Player, instalments: Vec<Instalment>) -> Self {
        let payer = Player { rating: None, tag: None, ..payer.clone() };
        Self { payer, entered: true, instalments }
    }

    pub fn amount(&self) -> Money {
        self.instalments.iter().map(|part| part.amount).sum()
    }

    /// The way of the first instalment.
    pub fn by(&self) -> PaidBy {
        self.instalments.first().map_or(PaidBy::Other, |part| part.by)
    }

    /// What is missing from a payment of less than the fee. Playing for free lacks nothing.
    pub fn short_of(&self, fee: Money) -> Option<Money> {
        let rest = Money::from_ore(fee.ore() - self.amount().ore());
        (rest > Money::ZERO && self.by() != PaidBy::Free).then_some(rest)
    }

    /// Whether it is an amount that one player could pay, which is nothing only if it is free.
    pub(crate) fn is_possible(&self) -> bool {
        let is_possible = |part: &Instalment| {
            part.amount.checked().is_ok()
                && (part.amount == Money::ZERO) == (part.by == PaidBy::Free)
        };
        !self.instalments.is_empty() && self.instalments.iter().all(is_possible)
    }
}
