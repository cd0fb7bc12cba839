//! What is wrong with a plan, and how much each fault counts.

use super::Field;
use super::tally::{Counts, PARTNERS};
use crate::values::Aim;

#[derive(Clone, Copy, Default)]
pub(super) struct Faults {
    /// The same two sides meeting again.
    pub matches: i64,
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
        seats.as_chunks().0.iter().for_each(|&table| faults.add_table(field, table, 1));
        faults
    }

    /// Changes one table's share of [`Self::of_round`].
    pub(super) fn replace_table(&mut self, field: &Field, old: [usize; 4], new: [usize; 4]) {
        self.add_table(field, old, -1);
        self.add_table(field, new, 1);
    }

    fn add_table(&mut self, field: &Field, table: [usize; 4], sign: i64) {
        let [a, b, c, d] = table.map(|player| field.players[player].strength);
        let repeats = |&[a, b]: &[usize; 2]| i64::from(field.met.partners.of(table[a], table[b]));
        self.partners_now += sign * PARTNERS.iter().map(repeats).sum::<i64>();
        self.gaps += sign * (a + b - c - d).pow(2);
    }

    /// The faults in the aim's order of priority, for comparing plans.
    pub(super) fn ranked(self, aim: Aim) -> [i64; 5] {
        match aim {
            Aim::Mix => [self.matches, self.partners, self.partners_now, self.opponents, self.gaps],
            Aim::Even => {
                [self.matches, self.partners, self.partners_now, self.gaps, self.opponents]
            }
        }
    }

    /// The faults as one weighted sum, for deciding whether a step for the worse is worth trying.
    pub(super) fn weight(self, aim: Aim) -> i64 {
        let rest = match aim {
            Aim::Mix => 100 * self.opponents,
            Aim::Even => 10 * self.opponents + 2 * self.gaps.isqrt(),
        };
        400 * self.matches + 120 * self.partners + 50 * self.partners_now + rest
    }
}

/// The cost of two players meeting. Each meeting costs more than the last, and far more once they
/// have had their share.
#[derive(Clone, Copy)]
pub(super) struct Price {
    /// The most times that two players meet, if the meetings are spread as evenly as possible.
    pub share: u16,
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
