//! Drawing lots from the tournament's seed.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::Colour;

/// What a lot decides. Each purpose has its own stream, so one draw never shifts another.
/// Files depend on these numbers.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Numbers = 1,
    InitialColour = 2,
    Partners = 3,
    KnockoutColour = 4,
    TieBreak = 5,
    Rotation = 6,
}

/// A random generator. Only ChaCha8's raw output is used, so no platform or release changes a draw.
pub(crate) struct Lot(ChaCha8Rng);

impl Lot {
    /// `occasion` tells apart the draws of one purpose, such as those of different rounds.
    pub(crate) fn new(seed: u64, purpose: Purpose, occasion: u32) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream((purpose as u64) << 32 | u64::from(occasion));
        Self(generator)
    }

    pub(crate) fn ticket(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(crate) fn colour(&mut self) -> Colour {
        if self.ticket() & 1 == 0 { Colour::White } else { Colour::Black }
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, (self.ticket() % (last as u64 + 1)) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_draws_the_same_lots_in_every_release() {
        let mut items = [1, 2, 3, 4, 5, 6, 7, 8];
        Lot::new(13, Purpose::Numbers, 0).shuffle(&mut items);
        assert_eq!(items, [3, 8, 6, 5, 2, 4, 1, 7]);
    }
}
