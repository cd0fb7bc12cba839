//! Seeds a bracket so that teams from one group meet as late as they can.

use super::knockout;
use crate::values::{knockout_rounds, limits};

/// Placements to try before one group's teams may stand closer: the same limit on every computer.
const STEPS: usize = 200_000;

/// A seed, from 0, for each team, where `groups` has the teams' groups, best team first. A group's
/// best two go in opposite halves, its best four in different quarters, and so on. Otherwise each
/// team takes the best seed that is left.
pub(crate) fn seeds(groups: &[usize]) -> Vec<usize> {
    let mut lines = vec![0; groups.len()];
    for (line, seed) in knockout::seeding(groups.len()).into_iter().enumerate() {
        lines.get_mut(seed).into_iter().for_each(|own| *own = line);
    }
    let size = |group| groups.iter().filter(|&own| own == group).count();
    let parts = groups.iter().map(size).max().unwrap_or(1).next_power_of_two();
    let part_size = (groups.len().next_power_of_two() / parts).max(1);
    let search = |slack| {
        let mut search =
            Search { groups, lines: &lines, slack, part_size, seeds: Vec::new(), steps: STEPS };
        search.place(&mut vec![false; groups.len()]).then_some(search.seeds)
    };
    (0..groups.len()).find_map(search).unwrap_or_else(|| (0..groups.len()).collect())
}

struct Search<'a> {
    groups: &'a [usize],
    /// Each seed's line in the first column, from the top.
    lines: &'a [usize],
    /// How many more than their share of a group the parts of the bracket may have.
    slack: usize,
    /// A part of this many lines gets at most one team of a group, so only one seed in it is tried.
    part_size: usize,
    seeds: Vec<usize>,
    steps: usize,
}

impl Search<'_> {
    fn place(&mut self, taken: &mut [bool]) -> bool {
        let Some(group) = self.groups.get(self.seeds.len()) else { return true };
        let mates = self.groups.iter().zip(&self.seeds).filter(|(other, _)| *other == group);
        let mates: Vec<_> = mates.map(|(_, &seed)| self.lines[seed]).collect();
        let mut tried = Vec::new();
        for seed in 0..taken.len() {
            let part = self.lines[seed] / self.part_size;
            if taken[seed] || self.steps == 0 || tried.contains(&part) {
                continue;
            }
            tried.push(part);
            self.steps -= 1;
            if self.has_room(self.lines[seed], &mates) {
                taken[seed] = true;
                self.seeds.push(seed);
                if self.can_be_filled(taken) && self.place(taken) {
                    return true;
                }
                taken[seed] = false;
                self.seeds.pop();
            }
        }
        false
    }

    /// Whether each half and quarter could still be filled. This prunes most of the search.
    fn can_be_filled(&self, taken: &[bool]) -> bool {
        let depth = knockout_rounds(self.groups.len());
        let parts =
            (1..depth.min(3)).flat_map(|level| (0..1 << level).map(move |part| (level, part)));
        parts.into_iter().all(|(level, part)| {
            let inside = |seed: usize| self.lines[seed] >> (depth - level) == part;
            // Of each group: its teams, those in this part, and those still to place.
            let mut counts = [[0_usize; 3]; limits::GROUPS as usize];
            for (at, &group) in self.groups.iter().enumerate() {
                counts[group][0] += 1;
                match self.seeds.get(at) {
                    Some(&seed) => counts[group][1] += usize::from(inside(seed)),
                    None => counts[group][2] += 1,
                }
            }
            let welcome = counts.map(|[all, there, left]| {
                left.min((all.div_ceil(1 << level) + self.slack).saturating_sub(there))
            });
            let owed =
                counts.map(|[all, there, _]| (all >> level).saturating_sub(there + self.slack));
            let free = (0..taken.len()).filter(|&seed| !taken[seed] && inside(seed)).count();
            (owed.iter().sum()..=welcome.iter().sum()).contains(&free)
        })
    }

    /// Whether the half, the quarter and so on around `line` have room for one more of the group.
    fn has_room(&self, line: usize, mates: &[usize]) -> bool {
        let depth = knockout_rounds(self.groups.len());
        (1..depth).all(|level| {
            let near = mates.iter().filter(|&&mate| (mate ^ line) >> (depth - level) == 0).count();
            near < (mates.len() + 1).div_ceil(1 << level) + self.slack
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::values::{Lot, Purpose};

    #[test]
    fn with_no_mates_every_team_keeps_its_seed() {
        assert_eq!(seeds(&[1, 2, 3, 4, 5]), [0, 1, 2, 3, 4]);
    }

    #[test]
    fn a_groups_two_are_in_different_halves_and_its_four_in_different_quarters() {
        let mut lot = Lot::new(1, Purpose::Numbers, 0);
        for (groups, teams) in (2..=8).flat_map(|n| (2 * n..=4 * n).map(move |teams| (n, teams))) {
            let mut order: Vec<usize> = (0..4 * groups).map(|at| at % groups).collect();
            order.chunks_mut(groups).for_each(|places| lot.shuffle(places));
            order.truncate(teams);
            let (seeds, lines) = (seeds(&order), knockout::seeding(teams));
            for group in 0..groups {
                let own = (0..teams).filter(|&at| order[at] == group);
                let own = own.filter_map(|at| lines.iter().position(|&seed| seed == seeds[at]));
                let mut quarters: Vec<_> = own.map(|line| 4 * line / lines.len()).collect();
                assert_ne!(quarters[0] / 2, quarters[1] / 2, "{order:?}");
                quarters.sort_unstable();
                assert!(quarters.windows(2).all(|two| two[0] != two[1]), "{order:?}");
            }
        }
    }
}
