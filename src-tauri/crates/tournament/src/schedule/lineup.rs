//! Which teams enter a stage, in which group, and in what seeding order.

use std::borrow::Cow;

use super::knockout;
use crate::format::{check_sizes, group_sizes};
use crate::standings::Qualifiers;
use crate::{Entry, Group, Notice, Refusal, Stage, System, TeamId, Tournament};

/// After a correction: teams that should have gone on, but did not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

    /// The teams of the first stage: placed by hand, or dealt in a snake by number.
    pub(crate) fn first_entries(&self) -> Result<Vec<Entry>, Refusal> {
        let plan = &self.stages[0].plan;
        let (teams, gone): (Vec<_>, Vec<_>) =
            self.teams_by_number().into_iter().partition(|team| !team.has_left_by(1));
        let groups: Vec<_> = Group::all().take(plan.groups as usize).collect();
        let wish = |team: &crate::Team| team.group_wish.filter(|group| groups.contains(group));
        let snake = groups.iter().chain(groups.iter().rev()).cycle();
        let dealt = teams.iter().zip(snake);
        let mut entries: Vec<_> =
            dealt.map(|(team, &group)| Entry::new(team.id, wish(team).unwrap_or(group))).collect();
        let size = |&group: &Group| entries.iter().filter(|entry| entry.group == group).count();
        let mut sizes: Vec<_> = groups.iter().map(size).collect();
        // Placing a team by hand moves as few others as keep the groups even, the last dealt first.
        let movable = entries.iter_mut().zip(&teams).filter(|(_, team)| wish(team).is_none());
        for (entry, _) in movable.rev() {
            let from = entry.group.index() as usize;
            let to = (0..sizes.len()).min_by_key(|&group| sizes[group]).unwrap_or(from);
            if sizes[from] > sizes[to] + 1 {
                sizes[from] -= 1;
                sizes[to] += 1;
                entry.group = groups[to];
            }
        }
        check_sizes(plan, 0, &sizes)?;
        // A fixed schedule has no place for a team that left before it began.
        if plan.system.pairs_by_score() {
            entries.extend(
                gone.iter().map(|team| Entry::new(team.id, wish(team).unwrap_or_default())),
            );
        }
        Ok(entries)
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
        let mut entries = Vec::new();
        for (group, size) in Group::all().zip(sizes) {
            let mut teams = order[entries.len()..][..size].to_vec();
            if plan.system == System::Knockout && index == 1 {
                part_group_mates(&mut teams, &self.stages[0]);
            }
            entries.extend(teams.into_iter().map(|team| Entry::new(team, group)));
        }
        let fate = |team: &TeamId| {
            entries.iter().find(|entry| entry.team == *team).map(|entry| entry.group)
        };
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
            let (due, _) = self.later_entries(index, round).ok()?;
            let placed_as_well = |due: &Entry| {
                stage.entries.iter().any(|e| e.team == due.team && e.group <= due.group)
            };
            let teams: Vec<_> =
                due.iter().filter(|due| !placed_as_well(due)).map(|due| due.team).collect();
            (!teams.is_empty()).then_some((round, teams))
        });
        let brackets = self.brackets().into_iter().filter_map(|bracket| bracket.misplaced());
        stages.chain(brackets).min().map(|(round, teams)| Misplaced { round, teams })
    }
}

/// Moves lower seeds so that teams from one group do not meet again in the first column.
fn part_group_mates(teams: &mut [TeamId], groups: &Stage) {
    let seeds = knockout::seeding(teams.len());
    let pairs: Vec<_> =
        seeds.chunks(2).filter(|two| two[1] < teams.len()).map(|two| (two[0], two[1])).collect();
    let mates = |a, b| groups.group_of(a).is_some_and(|group| groups.group_of(b) == Some(group));
    for &(high, low) in &pairs {
        let helps = |&&(other_high, other_low): &&(usize, usize)| {
            !mates(teams[high], teams[other_low]) && !mates(teams[other_high], teams[low])
        };
        if mates(teams[high], teams[low])
            && let Some(&(_, other_low)) =
                pairs.iter().filter(helps).min_by_key(|(_, other)| other.abs_diff(low))
        {
            teams.swap(low, other_low);
        }
    }
}
