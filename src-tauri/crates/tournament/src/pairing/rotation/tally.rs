//! How often each two players have been partners and opponents, and each two sides have met.

use super::Seats;

/// More players than this have so many matches to choose from that repeats are not looked for.
const FEW: usize = 16;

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
    fn new(players: usize) -> Self {
        Self { players, counts: vec![0; players * players] }
    }

    pub(crate) fn of(&self, a: usize, b: usize) -> u16 {
        self.counts[a * self.players + b]
    }

    pub(super) fn add(&mut self, a: usize, b: usize, more: i16) {
        let count = self.of(a, b).saturating_add_signed(more);
        self.counts[a * self.players + b] = count;
        self.counts[b * self.players + a] = count;
    }

    pub(super) fn is_level(&self) -> bool {
        self.all().all(|count| count == self.of(0, 1))
    }

    pub(super) fn all(&self) -> impl Iterator<Item = u16> {
        (0..self.players).flat_map(move |a| (0..a).map(move |b| self.of(a, b)))
    }
}

#[derive(Clone)]
pub(crate) struct Tally {
    pub partners: Counts,
    pub opponents: Counts,
    /// Counted for each two sides, if the players are [few](FEW).
    pub(super) matches: Option<Counts>,
}

/// The two sides of a table, each as one number.
fn sides([a, b, c, d]: [usize; 4]) -> [usize; 2] {
    [[a, b], [c, d]].map(|[a, b]| a.max(b) * (a.max(b) + 1) / 2 + a.min(b))
}

impl Tally {
    pub(crate) fn new(players: usize) -> Self {
        let matches = (players <= FEW).then(|| Counts::new(players * (players + 1) / 2));
        Self { partners: Counts::new(players), opponents: Counts::new(players), matches }
    }

    /// How often this very match has been played.
    pub(super) fn times_played(&self, table: [usize; 4]) -> i64 {
        self.matches.as_ref().map_or(0, |counts| {
            let [one, other] = sides(table);
            counts.of(one, other).into()
        })
    }

    pub(super) fn add_match(&mut self, table: [usize; 4], more: i16) {
        if let Some(counts) = &mut self.matches {
            let [one, other] = sides(table);
            counts.add(one, other, more);
        }
    }

    /// Counts a table that has been paired. A seat is empty if its player has left since.
    pub(crate) fn add(&mut self, seats: [Option<usize>; 4]) {
        let kinds = [(&mut self.partners, &PARTNERS[..]), (&mut self.opponents, &OPPONENTS)];
        for (counts, pairs) in kinds {
            for (a, b) in pairs.iter().filter_map(|&[a, b]| seats[a].zip(seats[b])) {
                counts.add(a, b, 1);
            }
        }
        if let [Some(a), Some(b), Some(c), Some(d)] = seats {
            self.add_match([a, b, c, d], 1);
        }
    }

    /// Whether the rounds repeat no match, and leave all equally often partners and opponents.
    pub(super) fn is_evened_out_by(&self, rounds: &[Seats]) -> bool {
        let mut tally = self.clone();
        let mut tables = rounds.iter().flat_map(|seats| seats.as_chunks().0);
        let are_new = tables.all(|&table| {
            tally.add(table.map(Some));
            tally.times_played(table) <= 1
        });
        !rounds.is_empty() && are_new && tally.partners.is_level() && tally.opponents.is_level()
    }
}
