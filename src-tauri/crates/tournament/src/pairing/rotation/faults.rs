//! What is wrong with a plan, and how much each fault counts.

use super::Field;
use super::tally::{Counts, PARTNERS};
use crate::values::Aim;

#[derive(Clone, Copy, Default)]
pub(super) struct Faults {
    pub partners: i64,
    /// Repeats in the round to be paired. The later rounds may never be played as planned.
    pub partners_now: i64,
    pub opponents: i64,
    /// The squared gaps in strength between the sides, in the round to be paired.
    pub gaps: i64,
}

impl Faults {
    /// The faults that count only in the round to be paired, summed over its tables.
    pub(super) fn of_round(field: &Field, seats: &[usize]) -> Self {
        let mut faults = Self::default();
        for table in seats.chunks(4) {
            let own = Self::of_table(field, |seat| table[seat]);
            faults.partners_now += own.partners_now;
            faults.gaps += own.gaps;
        }
        faults
    }

    /// One table's share of [`Self::of_round`], given the player in each of its four seats.
    pub(super) fn of_table(field: &Field, player: impl Fn(usize) -> usize) -> Self {
        let strength = |seat: usize| field.players[player(seat)].strength;
        let repeats = |&[a, b]: &[usize; 2]| i64::from(field.met.partners.of(player(a), player(b)));
        Self {
            partners_now: PARTNERS.iter().map(repeats).sum(),
            gaps: (strength(0) + strength(1) - strength(2) - strength(3)).pow(2),
            ..Self::default()
        }
    }

    /// The faults in the aim's order of priority, for comparing plans.
    pub(super) fn ranked(self, aim: Aim) -> [i64; 4] {
        match aim {
            Aim::Mix => [self.partners, self.partners_now, self.opponents, self.gaps],
            Aim::Even => [self.partners, self.partners_now, self.gaps, self.opponents],
        }
    }

    /// The faults as one weighted sum, for deciding whether a step for the worse is worth trying.
    pub(super) fn weight(self, aim: Aim) -> i64 {
        let rest = match aim {
            Aim::Mix => 100 * self.opponents,
            Aim::Even => 10 * self.opponents + 2 * self.gaps.isqrt(),
        };
        120 * self.partners + 50 * self.partners_now + rest
    }
}

/// The cost of two players meeting. Each meeting costs more than the last, and far more once they
/// have had their share.
#[derive(Clone, Copy)]
pub(super) struct Price {
    /// The most times that two players meet, if the meetings are spread as evenly as possible.
    share: u16,
    /// The total cost of the meetings to come if they are spread that evenly.
    pub least: i64,
}

impl Price {
    /// The price when `more` meetings are to come.
    pub(super) fn of(counts: &Counts, mut more: usize) -> Self {
        let mut counts: Vec<_> = counts.all().collect();
        let total = counts.iter().map(|&count| usize::from(count)).sum::<usize>() + more;
        let mut price = Self { share: total.div_ceil(counts.len().max(1)) as u16, least: 0 };
        let mut level = 0;
        while more > 0 {
            for count in counts.iter_mut().filter(|count| **count == level).take(more) {
                (*count, more) = (level + 1, more - 1);
                price.least += price.after(level);
            }
            level += 1;
        }
        price
    }

    pub(super) fn after(self, meetings: u16) -> i64 {
        i64::from(meetings) + 3 * i64::from(meetings >= self.share)
    }

    pub(super) fn allows(self, counts: &Counts) -> bool {
        counts.all().all(|count| count <= self.share)
    }
}
