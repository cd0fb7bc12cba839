//! A set of vertices as one bit each.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

const WORDS: usize = 16;

/// Some of the vertices below [`Set::CAPACITY`]. It iterates in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Set([u64; WORDS]);

impl Set {
    pub(crate) const CAPACITY: usize = WORDS * 64;
    pub(crate) const EMPTY: Self = Self([0; WORDS]);

    pub(crate) fn only(vertex: usize) -> Self {
        let mut set = Self::EMPTY;
        set.insert(vertex);
        set
    }

    pub(crate) fn below(end: usize) -> Self {
        let mut set = Self::EMPTY;
        set.0[..end / 64].fill(u64::MAX);
        if let Some(word) = set.0.get_mut(end / 64) {
            *word = (1 << (end % 64)) - 1;
        }
        set
    }

    pub(crate) fn insert(&mut self, vertex: usize) {
        self.0[vertex / 64] |= 1 << (vertex % 64);
    }

    pub(crate) fn remove(&mut self, vertex: usize) {
        self.0[vertex / 64] &= !(1 << (vertex % 64));
    }

    pub(crate) fn contains(&self, vertex: usize) -> bool {
        self.0[vertex / 64] >> (vertex % 64) & 1 == 1
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn first(self) -> Option<usize> {
        self.into_iter().next()
    }

    pub(crate) fn such_that(self, keep: impl Fn(usize) -> bool) -> Self {
        self.into_iter().filter(|&vertex| keep(vertex)).collect()
    }
}

// These loops use `while`, since they are the engine's hottest and iterators are slow in debug.
macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $Assign for Set {
            fn $assign(&mut self, other: Self) {
                let mut index = 0;
                while index < WORDS {
                    let ($a, $b) = (self.0[index], other.0[index]);
                    self.0[index] = $word;
                    index += 1;
                }
            }
        }

        impl $Op for Set {
            type Output = Self;
            fn $op(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(vertices: I) -> Self {
        let mut set = Self::EMPTY;
        vertices.into_iter().for_each(|vertex| set.insert(vertex));
        set
    }
}

impl IntoIterator for Set {
    type Item = usize;
    type IntoIter = Vertices;

    fn into_iter(self) -> Vertices {
        Vertices { left: self, index: 0 }
    }
}

#[derive(Clone)]
pub(crate) struct Vertices {
    left: Set,
    index: usize,
}

impl Iterator for Vertices {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        while self.index < WORDS {
            let word = self.left.0[self.index];
            if word != 0 {
                self.left.0[self.index] = word & (word - 1);
                return Some(self.index * 64 + word.trailing_zeros() as usize);
            }
            self.index += 1;
        }
        None
    }
}
