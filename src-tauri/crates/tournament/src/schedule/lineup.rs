//! Which teams enter a stage, in which group, and in what seeding order.

use std::borrow::Cow;

use super::spread;
use crate::format::{check_sizes, group_sizes};
use crate::standings::Qualifiers;
use crate::{Entry, Group, Notice, Refusal, Stage, StagePlan, TeamId, Tournament};

/// After a correction: teams that should have gone on, but did not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misplaced {
    /// The first round that would have been paired differently.
    pub round: u32,
    pub teams: Vec<TeamId>,
}

impl Tournament {
    /// The stage with its entries: as they are, or as they will be once the numbers are drawn.
    pub(crate) fn lineup(&self, index: usize) -> Option<Cow<'_, Stage>> {
        let stage = self.stages.get(index)?;
        if stage.has_started() {
            return Some(Cow::Borrowed(stage));
        }
        let entries = (index == 0 && self.is_drawn()).then(|| self.first_entries().ok())??;
        Some(Cow::Owned(Stage { entries, ..stage.clone() }))
    }

    /// The teams of a later stage that starts in `round`, best first, and a notice if the lot
    /// decided who went where.
    pub(crate) fn later_entries(
        &self,
        index: usize,
        round: u32,
    ) -> Result<(Vec<Entry>, Option<Notice>), Refusal> {
        let plan = &self.stages[index].plan;
        let Qualifiers { order, ties } = self.qualifiers(index - 1, round);
        let mut sizes = group_sizes(plan, index, order.len());
        // Withdrawals can leave a lower final without two teams; it is then not played.
        while sizes.len() > 1 && sizes.pop_if(|size| *size < 2).is_some() {}
        check_sizes(plan, index, &sizes)?;
        if plan.is_lone_final() && plan.bronze && order.len() >= 4 {
            sizes = vec![4];
        }
        let mut entries = Vec::new();
        for (group, size) in Group::all().zip(sizes) {
            let mut teams = order[entries.len()..][..size].to_vec();
            if plan.system.is_knockout()
                && !plan.is_lone_final()
                && index == 1
                && self.stages[0].has_groups()
            {
                let groups: Vec<_> = teams
                    .iter()
                    .map(|&team| self.stages[0].group_of(team).unwrap_or_default().index() as usize)
                    .collect();
                for (team, seed) in teams.clone().into_iter().zip(spread::seeds(&groups)) {
                    teams[seed] = team;
                }
            }
            entries.extend(teams.into_iter().map(|team| Entry::new(team, group)));
        }
        let fate = |team: &TeamId| rung(plan, &entries, *team);
        let parted =
            ties.into_iter().filter(|tie| tie.iter().any(|team| fate(team) != fate(&tie[0])));
        let mut teams: Vec<_> = parted.flatten().collect();
        teams.sort();
        teams.dedup();
        Ok((entries, (!teams.is_empty()).then_some(Notice::QualifiedByLot { teams })))
    }

    /// Between two stages: who would go on, and a notice if the lot would have a say.
    pub fn next_lineup(&self) -> Option<(Vec<Entry>, Option<Notice>)> {
        let index = self.next_stage().filter(|&index| index > 0)?;
        let between =
            !self.stages[index].has_started() && self.complete_rounds() == self.paired_rounds();
        between.then(|| self.later_entries(index, self.paired_rounds() + 1).ok())?
    }

    /// Whether the results as they now stand would have sent other teams on than those that went.
    pub fn misplaced(&self) -> Option<Misplaced> {
        let stages = self.stages.iter().enumerate().skip(1).filter_map(|(index, stage)| {
            let round = self.rounds_of(index).first()?.number;
            let (owed, _) = self.later_entries(index, round).ok()?;
            let placed_as_well = |due: &Entry| {
                let [got, owed] =
                    [&stage.entries, &owed].map(|entries| rung(&stage.plan, entries, due.team));
                got.is_some() && got <= owed
            };
            let teams: Vec<_> =
                owed.iter().filter(|due| !placed_as_well(due)).map(|due| due.team).collect();
            (!teams.is_empty()).then_some((round, teams))
        });
        let brackets = self.brackets().into_iter().filter_map(|bracket| bracket.misplaced());
        stages.chain(brackets).min().map(|(round, teams)| Misplaced { round, teams })
    }
}

/// What a team plays for in a stage, the lower the better: its final, and whether only for bronze.
fn rung(plan: &StagePlan, entries: &[Entry], team: TeamId) -> Option<(Group, bool)> {
    let at = entries.iter().position(|entry| entry.team == team)?;
    Some((entries[at].group, at >= plan.contenders(entries.len())))
}
