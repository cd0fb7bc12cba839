//! Berger tables (FIDE Handbook C.05, Annex 1).

use crate::facts::{Bye, EntrantId, Match, Reason, Tournament};
use crate::values::{Group, Method, round_robin_rounds};

/// White and Black at each table, as numbers from 1, for an even `size`.
fn tables(size: usize, round: u32) -> impl Iterator<Item = [usize; 2]> {
    let number = move |i: usize| i % (size - 1) + 1;
    let k = (round as usize - 1) * size / 2;
    let first = if round % 2 == 1 { [number(k), size] } else { [size, number(k)] };
    std::iter::once(first)
        .chain((1..size / 2).map(move |i| [number(k + i), number(k + size - 1 - i)]))
}

/// The matches and byes of a stage's `round`, from 1, for a group's teams in seeding order.
pub(crate) fn pair(cycles: u32, teams: &[EntrantId], round: u32) -> (Vec<Match>, Vec<Bye>) {
    let (size, cycle) = (teams.len().next_multiple_of(2), round_robin_rounds(teams.len()));

    if round > cycles * cycle {
        return Default::default();
    }
    let (again, round) = (round > cycle, (round - 1) % cycle + 1);
    let (mut matches, mut byes) = (Vec::new(), Vec::new());
    for [a, b] in tables(size, round) {
        let [white, black] = if again { [b, a] } else { [a, b] };
        if a.max(b) > teams.len() {
            let number = a.min(b);
            byes.push(Bye::new(teams[number - 1], vec![Reason::BergerFree { number }]));
        } else {
            let mut reasons = vec![Reason::Berger { size, round, white, black }];
            reasons.extend(again.then_some(Reason::SecondCycle));
            matches.push(Match { reasons, ..Match::new(0, teams[white - 1], teams[black - 1]) });
        }
    }
    (matches, byes)
}

/// A match of a round robin, paired or still to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub table: u32,
    pub group: Option<Group>,
    pub white: EntrantId,
    pub black: EntrantId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScheduledRound {
    pub number: u32,
    pub fixtures: Vec<Fixture>,
    pub free: Vec<EntrantId>,
}

impl Tournament {
    /// Every round of a round robin stage: those paired as they were drawn, and the rest as they
    /// will be. `None` if any division plays another system, or while the stage's teams are not known.
    pub fn schedule(&self, stage: usize) -> Option<Vec<ScheduledRound>> {
        let lineup = self.with_entries(stage)?;
        let (lengths, groups) = (self.rounds_by_stage(), lineup.groups());
        let methods = groups.iter().map(|&(group, _)| lineup.system_of(group).method());
        let Method::Berger { cycles } =
            methods.max_by_key(|own| !matches!(own, Method::Berger { .. }))?
        else {
            return None;
        };
        let before: u32 = lengths[..stage].iter().sum();
        let rounds = (1..=lengths[stage]).map(|nth| {
            let (matches, byes): (Vec<_>, Vec<_>) = match self.round(before + nth) {
                Ok(round) => [(round.matches.clone(), round.byes.clone())].into_iter().unzip(),
                Err(_) => groups.iter().map(|(_, teams)| pair(cycles, teams, nth)).unzip(),
            };
            let fixtures = matches.iter().flatten().zip(1..).map(|(meeting, table)| Fixture {
                table,
                group: lineup.group_of(meeting.white()),
                white: meeting.white(),
                black: meeting.black(),
            });
            let free = byes.iter().flatten().map(|bye| bye.team).collect();
            ScheduledRound { number: before + nth, fixtures: fixtures.collect(), free }
        });
        Some(rounds.collect())
    }
}
