//! An entry fee that has been settled.

use crate::values::{Money, coded};

coded! {
    pub enum PaidBy {
        Swish = "swish",
        Cash = "cash",
        /// The player need not pay.
        Free = "free",
        /// Paid in another way, or imported from a list that did not say how.
        Other = "other",
    }
}

/// Money that was handed over at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Instalment {
    pub by: PaidBy,
    pub amount: Money,
}

/// A settled fee, whatever the amount. Payments are private, so they are kept beside the people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Payment {
    /// At least one, in the order that they came.
    pub instalments: Vec<Instalment>,
}

impl Payment {
    pub fn amount(&self) -> Money {
        self.instalments.iter().map(|part| part.amount).sum()
    }

    /// How the first instalment was paid.
    pub fn by(&self) -> PaidBy {
        self.instalments.first().map_or(PaidBy::Other, |part| part.by)
    }

    /// How much less than the fee was paid. `None` if it is paid in full or the player is exempt.
    pub fn short_of(&self, fee: Money) -> Option<Money> {
        let rest = Money::from_ore(fee.ore() - self.amount().ore());
        (rest > Money::ZERO && self.by() != PaidBy::Free).then_some(rest)
    }

    /// Whether there are instalments, each within the limit and zero exactly if it is free.
    pub(crate) fn is_possible(&self) -> bool {
        let is_possible = |part: &Instalment| {
            part.amount.checked().is_ok()
                && (part.amount == Money::ZERO) == (part.by == PaidBy::Free)
        };
        !self.instalments.is_empty() && self.instalments.iter().all(is_possible)
    }
}
