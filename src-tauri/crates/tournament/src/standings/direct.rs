//! Direct encounter (C.07, Article 6).

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use crate::facts::EntrantId;
use crate::scoring::{Attendance, Ledger, TeamRound};
use crate::values::Points;

pub(super) struct Direct<'a> {
    pub ledger: &'a Ledger,
    /// Whether walkovers count as encounters, which they do in a round robin.
    pub walkovers_count: bool,
}

/// A tied team's points against the other tied teams, if it lost or won all its missing matches.
struct Line {
    team: EntrantId,
    least: Points,
    most: Points,
}

impl Direct<'_> {
    /// The team's matches against the tied teams.
    pub(super) fn meetings(
        &self,
        team: EntrantId,
        tied: &HashSet<EntrantId>,
    ) -> impl Iterator<Item = (EntrantId, &TeamRound)> {
        self.ledger.rounds(team).iter().filter(|round| !round.annulled).filter_map(move |round| {
            let opponent = match round.attendance {
                Attendance::Played { opponent, .. } => opponent,
                Attendance::Walkover { opponent, .. } if self.walkovers_count => opponent,
                _ => return None,
            };
            tied.contains(&opponent).then_some((opponent, round))
        })
    }

    /// The tied teams, best first, in sets that this tie-break cannot separate.
    pub(super) fn rank(&self, tied: &[EntrantId]) -> Vec<Vec<EntrantId>> {
        let table = self.table(tied);
        let sets: Vec<Vec<EntrantId>> = if table.iter().all(|line| line.least == line.most) {
            let level = table.chunk_by(|a, b| a.least == b.least);
            level.map(|lines| lines.iter().map(|line| line.team).collect()).collect()
        } else {
            let beyond_reach =
                |at: &usize| table[at + 1..].iter().all(|other| table[*at].least > other.most);
            let (sure, rest) = table.split_at((0..table.len()).take_while(beyond_reach).count());
            let rest = (!rest.is_empty()).then(|| rest.iter().map(|line| line.team).collect());
            sure.iter().map(|line| vec![line.team]).chain(rest).collect()
        };
        if sets.len() <= 1 {
            return sets;
        }
        sets.iter().flat_map(|set| self.rank(set)).collect()
    }

    fn table(&self, tied: &[EntrantId]) -> Vec<Line> {
        let members = tied.iter().copied().collect();
        let line = |&team: &EntrantId| {
            let mut against = BTreeMap::<_, Vec<_>>::new();
            for (opponent, round) in self.meetings(team, &members) {
                against.entry(opponent).or_default().push(round.points(self.ledger.rank_by));
            }
            let mean =
                |taken: &Vec<Points>| taken.iter().copied().sum::<Points>().shared_by(taken.len());
            let (taken, missing): (Points, _) =
                (against.values().map(mean).sum(), tied.len() - 1 - against.len());
            Line {
                team,
                least: taken + self.ledger.loss.repeated(missing),
                most: taken + self.ledger.win.repeated(missing),
            }
        };
        let mut table: Vec<_> = tied.iter().map(line).collect();
        table.sort_by_key(|line| Reverse(line.least));
        table
    }
}
