//! Checks whole schedules against the fewest repeats that are arithmetically possible.

use super::*;
use crate::values::Purpose;

/// The most times that two players are partners, and opponents.
fn most_meetings(players: usize, rounds: usize, seed: u64) -> [u16; 2] {
    let entrant = |_| Contender { turn: Turn::default(), strength: 0, away: Vec::new() };
    let field = Field {
        players: (0..players).map(entrant).collect(),
        met: Tally::new(players),
        rounds,
        tables: players,
        volunteers: Vec::new(),
        aim: Aim::Mix,
        plan: Vec::new(),
    };
    let (mut tally, mut played) = (Tally::new(players), vec![0; players]);
    for seats in plan(&field, &mut Lot::new(seed, Purpose::Rotation, 1)) {
        assert_eq!(seats.len(), players / 4 * 4);
        seats.chunks(4).for_each(|table| tally.add([0, 1, 2, 3].map(|seat| Some(table[seat]))));
        seats.iter().for_each(|&player| played[player] += 1);
        assert!(played.iter().max().unwrap() - played.iter().min().unwrap() <= 1, "uneven rests");
    }
    [tally.partners, tally.opponents].map(|counts| counts.all().max().unwrap())
}

#[test]
fn up_to_33_players_get_a_whist_tournament_where_there_is_one() {
    for players in (4..=33).filter(|players| players % 4 <= 1) {
        let rounds = players - 1 + players % 4;
        assert_eq!(most_meetings(players, rounds, 1), [1, 2], "{players} players");
    }
}

#[test]
fn other_fields_repeat_no_partner_and_few_opponents() {
    for (players, rounds, opposed) in [(7, 7, 2), (10, 9, 2), (11, 7, 2), (20, 7, 1), (30, 9, 1)] {
        assert_eq!(most_meetings(players, rounds, 1), [1, opposed], "{players} players");
    }
}

/// The table in docs/people.md: `cargo test -p tournament quality -- --ignored --nocapture`.
#[test]
#[ignore = "a measurement"]
fn quality() {
    println!(
        "rounds: fields of 4 to 40 players at the bound for partners, for opponents; the rest"
    );
    for rounds in [5, 7, 9] {
        let (mut reached, mut others) = ([0; 2], Vec::new());
        for players in 4..=40_usize {
            let (seats, pairs) = (players / 4 * 4 * rounds, players * (players - 1) / 2);
            let bound = [seats / 2, seats].map(|meetings| meetings.div_ceil(pairs) as u16);
            let most = most_meetings(players, rounds, 1);
            (0..2).for_each(|kind| reached[kind] += usize::from(most[kind] == bound[kind]));
            others.extend((most != bound).then(|| format!("{players}: {most:?} for {bound:?}")));
        }
        println!("{rounds}: {reached:?}; {}", others.join(", "));
    }
}
