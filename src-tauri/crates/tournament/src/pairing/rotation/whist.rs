//! Whist tournaments, in which everyone partners everyone once and opposes everyone twice.

use super::{Field, Seats};
use crate::values::Lot;

/// How many ways to number the players are tried for a later cycle.
const ATTEMPTS: usize = 64;

/// A first round for each number of players, found by search. Adding 1, 2 and so on to every number
/// in it gives the other rounds. Of 4n + 1 players, 0 rests; of 4n, the last keeps its seat.
const FIRST_ROUNDS: &[(usize, &str)] = &[
    (4, "0 1 2 3"),
    (5, "1 4 3 2"),
    (8, "4 5 2 6, 0 7 3 1"),
    (9, "5 7 1 2, 6 3 8 4"),
    (12, "3 2 9 11, 8 10 6 0, 5 1 4 7"),
    (13, "8 9 4 6, 2 10 3 7, 1 11 12 5"),
    (16, "1 7 11 13, 0 4 14 6, 5 10 2 3, 15 8 9 12"),
    (17, "10 11 9 6, 13 5 2 12, 15 3 7 1, 14 16 8 4"),
    (20, "5 13 19 4, 1 17 2 15, 9 7 14 18, 16 6 0 12, 11 10 3 8"),
    (21, "14 4 17 10, 13 9 7 8, 19 16 5 11, 12 3 2 15, 1 6 18 20"),
    (24, "11 14 13 17, 2 20 10 12, 19 3 7 15, 5 22 21 8, 6 23 0 1, 9 18 4 16"),
    (25, "11 16 23 1, 24 9 8 15, 13 12 5 17, 20 18 21 7, 6 2 4 10, 19 3 14 22"),
    (28, "19 11 27 6, 26 9 0 21, 23 18 3 12, 14 1 4 15, 22 24 16 20, 8 7 25 5, 17 2 10 13"),
    (29, "20 2 12 13, 17 19 3 25, 1 26 21 4, 14 6 15 18, 24 10 27 8, 28 23 22 9, 5 11 16 7"),
    (
        32,
        "7 29 4 8, 21 13 30 19, 27 6 14 11, 25 23 5 18, 15 3 22 17, 12 28 0 1, \
         26 20 31 16, 10 24 9 2",
    ),
    (
        33,
        "28 12 17 31, 4 16 15 10, 5 2 9 20, 29 11 32 19, 27 3 7 1, 8 6 25 18, \
         26 30 13 21, 24 14 23 22",
    ),
];

/// Whist tournaments for a field that is about to begin a cycle: first with the players numbered so
/// that the last to enter rests first, and then by lot.
pub(super) fn cycles(field: &Field, lot: &mut Lot) -> impl Iterator<Item = Vec<Seats>> {
    let players = field.players.len();
    let fits =
        |size| size == players && field.tables >= players / 4 && field.met.partners.is_level();
    let first = FIRST_ROUNDS.iter().find(|(size, _)| fits(*size)).map_or("", |(_, first)| first);
    let first: Seats = first.split([' ', ',']).filter_map(|seat| seat.parse().ok()).collect();
    let cycle = if players.is_multiple_of(4) { players - 1 } else { players };
    let shifted = move |number: usize, by: usize| match players {
        _ if number == cycle => number,
        // Nine players have no such schedule modulo 9, so the numbers add as pairs modulo 3.
        9 => (number / 3 + by / 3) % 3 * 3 + (number + by) % 3,
        _ => (number + by) % cycle,
    };
    let mut numbered: Vec<_> = (0..players).rev().collect();
    (0..if first.is_empty() { 0 } else { ATTEMPTS }).map(move |attempt| {
        if attempt > 0 {
            lot.shuffle(&mut numbered);
        }
        (0..cycle).map(|nth| first.iter().map(|&n| numbered[shifted(n, nth)]).collect()).collect()
    })
}
