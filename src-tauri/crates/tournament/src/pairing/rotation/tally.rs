//! How often each two players have been partners, and opponents.

/// The seats of a table that are partners, and those that are opponents.
pub(super) const PARTNERS: [[usize; 2]; 2] = [[0, 1], [2, 3]];
pub(super) const OPPONENTS: [[usize; 2]; 4] = [[0, 2], [0, 3], [1, 2], [1, 3]];

/// A count for each two of some players. It is kept both ways round, since the search reads far
/// more often than it writes.
#[derive(Clone)]
pub(crate) struct Counts {
    players: usize,
    counts: Vec<u16>,
}

impl Counts {
    pub(crate) fn of(&self, a: usize, b: usize) -> u16 {
        self.counts[a * self.players + b]
    }

    pub(super) fn add(&mut self, a: usize, b: usize, more: i16) {
        let count = self.of(a, b).saturating_add_signed(more);
        self.counts[a * self.players + b] = count;
        self.counts[b * self.players + a] = count;
    }

    pub(super) fn all(&self) -> impl Iterator<Item = u16> {
        (0..self.players).flat_map(move |a| (0..a).map(move |b| self.of(a, b)))
    }
}

#[derive(Clone)]
pub(crate) struct Tally {
    pub partners: Counts,
    pub opponents: Counts,
}

impl Tally {
    pub(crate) fn new(players: usize) -> Self {
        let counts = Counts { players, counts: vec![0; players * players] };
        Self { partners: counts.clone(), opponents: counts }
    }

    /// Counts a table that has been paired. A seat is empty if its player has left since.
    pub(crate) fn add(&mut self, seats: [Option<usize>; 4]) {
        let kinds = [(&mut self.partners, &PARTNERS[..]), (&mut self.opponents, &OPPONENTS)];
        for (counts, pairs) in kinds {
            for (a, b) in pairs.iter().filter_map(|&[a, b]| seats[a].zip(seats[b])) {
                counts.add(a, b, 1);
            }
        }
    }
}
