//! Improves a plan by simulated annealing, in which two players trade seats, or turns to rest.
//!
//! The search counts steps and uses only integers, so it gives the same plan on every computer.

use std::collections::BTreeSet;

use super::faults::{Faults, Price};
use super::rests::Rests;
use super::tally::{Counts, OPPONENTS, PARTNERS, Tally};
use super::{Field, Seats};
use crate::values::{Aim, Lot};

/// The most steps in one annealing, which is repeated while any two meet more than their share.
const STEPS: i64 = 250_000;
const STEPS_PER_SEAT: i64 = 3_500;
const ATTEMPTS: usize = 4;

/// The temperature at the first and the last step. A loss of that much is taken half the time.
const HOT: i64 = 100;
const COLD: i64 = 50;

pub(super) struct Search<'a> {
    field: &'a Field,
    rounds: Vec<Seats>,
    rests: Rests<'a>,
    /// The meetings of both the rounds so far and the planned ones.
    tally: Tally,
    partners: Price,
    opponents: Price,
    faults: Faults,
}

impl<'a> Search<'a> {
    pub(super) fn new(field: &'a Field, rounds: Vec<Seats>) -> Self {
        let seats: usize = rounds.iter().map(Vec::len).sum();
        let partners = Price::of(&field.met.partners, seats / 2);
        let opponents = Price::of(&field.met.opponents, seats);
        let (mut tally, mut faults) = (field.met.clone(), Faults::of_round(field, &rounds[0]));
        // If no partners need be repeated, keeping to that repeats no match either.
        tally.matches.take_if(|_| partners.share <= 1);
        for &table in rounds.iter().flat_map(|seats| seats.as_chunks::<4>().0) {
            let cost = |counts: &Counts, price: Price, pairs: &[[usize; 2]]| -> i64 {
                pairs.iter().map(|&[a, b]| price.after(counts.of(table[a], table[b]))).sum()
            };
            faults.partners += cost(&tally.partners, partners, &PARTNERS);
            faults.opponents += cost(&tally.opponents, opponents, &OPPONENTS);
            faults.matches += tally.times_played(table);
            tally.add(table.map(Some));
        }
        Self { field, rests: Rests::of(field, &rounds), rounds, tally, partners, opponents, faults }
    }

    pub(super) fn into_rounds(self) -> Vec<Seats> {
        self.rounds
    }

    pub(super) fn improve(&mut self, lot: &mut Lot) {
        for _ in 0..ATTEMPTS {
            self.anneal(lot);
            let opponents =
                self.field.aim == Aim::Even || self.opponents.allows(&self.tally.opponents);
            if opponents && self.partners.allows(&self.tally.partners) {
                break;
            }
        }
    }

    /// Runs one annealing, and ends with the best plan that it has seen.
    fn anneal(&mut self, lot: &mut Lot) {
        let aim = self.field.aim;
        let (mut best, mut least) = (self.rounds.clone(), self.faults);
        let steps =
            STEPS.min(STEPS_PER_SEAT * self.rounds.iter().map(Vec::len).sum::<usize>() as i64);
        let bound = [0, self.partners.least, 0, self.opponents.least];
        let mut weight = self.faults.weight(aim);
        for step in 0..steps {
            if aim == Aim::Mix && least.ranked(aim)[..4] == bound {
                break;
            }
            let ticket = lot.ticket();
            let part = |nth: u32, of: usize| (((ticket >> (10 * nth)) as usize & 0x3ff) * of) >> 10;
            // Only the first round's sides are evened out, so that round gets half the steps.
            let first = aim == Aim::Even && step % 2 == 0;
            let round = if first { 0 } else { part(0, self.rounds.len()) };
            let seats = [part(1, self.rounds[round].len()), part(2, self.rounds[round].len())];
            let temperature = HOT - (HOT - COLD) * step / steps;
            let luck = i64::from(ticket.leading_zeros()) * temperature;
            let most = weight + luck + part(3, temperature as usize) as i64;
            let player = part(4, self.field.players.len());
            if self.rounds[round].is_empty() {
                continue;
            } else if self.rests.has(player, round) {
                self.try_rest(round, seats[0], player, most);
            } else if seats[0] / 2 != seats[1] / 2
                && self.faults_after(round, seats).weight(aim) <= most
            {
                self.swap(round, seats);
            } else {
                continue;
            }
            weight = self.faults.weight(aim);
            if self.faults.ranked(aim) < least.ranked(aim) {
                best.clone_from(&self.rounds);
                least = self.faults;
            }
        }
        *self = Self::new(self.field, best);
    }

    /// Brings forward the planned round that suits the players best now, and then makes every swap
    /// within it that is for the better.
    pub(super) fn polish(&mut self) {
        let (field, mut rounds) = (self.field, self.rounds.clone());
        let players = |nth: usize| BTreeSet::from_iter(&rounds[nth]);
        let alike = (0..rounds.len()).filter(|&nth| players(nth) == players(0));
        let best = alike.min_by_key(|&nth| Faults::of_round(field, &rounds[nth]).ranked(field.aim));
        rounds.swap(0, best.unwrap_or(0));
        *self = Self::new(field, rounds);
        for _ in 0..3 {
            for seats in (0..self.rounds[0].len()).flat_map(|a| (0..a & !1).map(move |b| [a, b])) {
                let faults = self.faults_after(0, seats);
                if faults.ranked(field.aim) < self.faults.ranked(field.aim) {
                    self.swap(0, seats);
                }
            }
        }
    }

    /// The faults if the players in two seats, who are not partners, were to trade them.
    fn faults_after(&self, round: usize, [a, b]: [usize; 2]) -> Faults {
        let (seats, mut faults) = (&self.rounds[round], self.faults);
        for (from, to) in [(a, b), (b, a)] {
            // The partner and opponents of seat `from` meet the player from seat `to` instead.
            let change = |counts: &Counts, price: Price, by: usize| {
                price.after(counts.of(seats[by], seats[to]))
                    - price.after(counts.of(seats[by], seats[from]) - 1)
            };
            faults.partners += change(&self.tally.partners, self.partners, from ^ 1);
            for by in [from ^ 2, from ^ 3] {
                if by != to {
                    faults.opponents += change(&self.tally.opponents, self.opponents, by);
                }
            }
        }
        if round > 0 && self.tally.matches.is_none() {
            return faults;
        }
        let traded = |seat| seats[if seat == a || seat == b { a + b - seat } else { seat }];
        for &first in &[a & !3, b & !3][..1 + usize::from(a / 4 != b / 4)] {
            let [old, new] =
                [self.table(round, first), [0, 1, 2, 3].map(|seat| traded(first + seat))];
            faults.matches +=
                self.tally.times_played(new) - (self.tally.times_played(old) - 1).max(0);
            if round == 0 {
                faults.replace_table(self.field, old, new);
            }
        }
        faults
    }

    /// The players at the table that has this seat.
    fn table(&self, round: usize, seat: usize) -> [usize; 4] {
        self.rounds[round].as_chunks().0[seat / 4]
    }

    fn swap(&mut self, round: usize, [a, b]: [usize; 2]) {
        let moved = self.reseat(round, a, self.rounds[round][b]);
        self.reseat(round, b, moved);
    }

    /// Lets a resting player trade turns with the one in a seat, unless that is unfair or brings
    /// the faults' weight above `most`.
    fn try_rest(&mut self, round: usize, seat: usize, resting: usize, most: i64) {
        let players @ [_, seated] = [resting, self.rounds[round][seat]];
        let Some(back) = self.rests.trade(round, players) else { return };
        let later = back.and_then(|back| {
            Some((back, self.rounds[back].iter().position(|&own| own == resting)?))
        });
        let put = |search: &mut Self, [now, then]: [usize; 2]| {
            search.reseat(round, seat, now);
            later.map(|(back, seat)| search.reseat(back, seat, then));
        };
        put(self, players);
        if self.faults.weight(self.field.aim) > most {
            return put(self, [seated, resting]);
        }
        [round].into_iter().chain(back).for_each(|round| self.rests.swap(round, players));
    }

    /// Puts a player in a seat, and returns the one who had it.
    fn reseat(&mut self, round: usize, seat: usize, player: usize) -> usize {
        let old = self.table(round, seat);
        let leaver = std::mem::replace(&mut self.rounds[round][seat], player);
        let new = self.table(round, seat);
        let change = |counts: &mut Counts, price: Price, by: usize| {
            counts.add(old[by % 4], leaver, -1);
            let cost = price.after(counts.of(old[by % 4], player))
                - price.after(counts.of(old[by % 4], leaver));
            counts.add(old[by % 4], player, 1);
            cost
        };
        self.faults.partners += change(&mut self.tally.partners, self.partners, seat ^ 1);
        for by in [seat ^ 2, seat ^ 3] {
            self.faults.opponents += change(&mut self.tally.opponents, self.opponents, by);
        }
        self.tally.add_match(old, -1);
        self.faults.matches += self.tally.times_played(new) - self.tally.times_played(old);
        self.tally.add_match(new, 1);
        if round == 0 {
            self.faults.replace_table(self.field, old, new);
        }
        leaver
    }
}
