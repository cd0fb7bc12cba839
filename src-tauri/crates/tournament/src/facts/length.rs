//! How many rounds the stages take, and how their teams are divided.

use super::{StagePlan, Tournament};
use crate::values::{
    Group, Method, Refusal, System, knockout_rounds, limits, round_robin_rounds, within,
};

/// What planning needs to know of a division, also of one that has not been dealt.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outline {
    pub system: System,
    pub teams: usize,
    pub rounds: u32,
}

/// A stage lasts as long as its longest division.
pub(crate) fn longest(divisions: &[Outline]) -> u32 {
    divisions.iter().map(|division| division.rounds).max().unwrap_or(0)
}

/// The number of rounds in each stage with this many teams, or why they cannot play the stages.
pub fn rounds_of_stages(stages: &[StagePlan], teams: usize) -> Result<Vec<u32>, Refusal> {
    let stages = checked_stages(stages.to_vec())?;
    let (mut entering, mut rounds) = (teams, Vec::new());
    for (index, plan) in stages.iter().enumerate() {
        let sizes = group_sizes(plan, index, entering);
        check_sizes(plan, index, &sizes)?;
        let (smallest, needed) =
            (sizes.iter().min().copied().unwrap_or(0), longest(&plan.outlines(&sizes)));
        let most = round_robin_rounds(smallest);
        if plan.system.pairs_by_score() && plan.classes.is_empty() && needed > most {
            return Err(Refusal::TooFewOpponents { teams: smallest, rounds: needed, most });
        }
        rounds.push(needed);
        entering = sizes.iter().sum();
    }
    check_total(&rounds).map(|_| rounds)
}

pub(crate) fn checked_stages(stages: Vec<StagePlan>) -> Result<Vec<StagePlan>, Refusal> {
    within("stages", stages.len() as u32, 1..=limits::STAGES as u32)?;
    if stages.len() > 1 && stages[0].system.rotates_partners() {
        return Err(Refusal::RotationStandsAlone);
    } else if stages.len() > 1 && !stages[0].classes.is_empty() {
        return Err(Refusal::ClassesStandAlone);
    }
    stages.into_iter().enumerate().map(|(index, plan)| plan.checked(index == 0)).collect()
}

pub(crate) fn check_total(rounds: &[u32]) -> Result<u32, Refusal> {
    match rounds.iter().sum() {
        rounds if rounds > limits::ROUNDS => {
            Err(Refusal::TooManyRounds { rounds, most: limits::ROUNDS })
        }
        rounds => Ok(rounds),
    }
}

pub(crate) fn check_sizes(plan: &StagePlan, stage: usize, sizes: &[usize]) -> Result<(), Refusal> {
    let (teams, least) = (sizes.iter().sum(), 2 * plan.groups as usize);
    if plan.system.rotates_partners() && teams < 4 {
        return Err(Refusal::TooFewPlayers { players: teams });
    }
    match Group::all().zip(sizes).find(|(_, size)| **size < 2) {
        None => Ok(()),
        Some((group, _)) if stage > 0 => {
            Err(Refusal::FinalTooSmall { group: group.to_string(), stage: stage + 1 })
        }
        Some(_) if teams < least => Err(Refusal::TooFewTeams { teams, least }),
        Some((group, _)) => Err(Refusal::GroupTooSmall { group: group.to_string() }),
    }
}

/// Three rounds more than a knockout needs, to rank the other teams too, since matches are short.
pub(super) fn suitable_rounds(teams: usize) -> u32 {
    (knockout_rounds(teams) + 3).min(teams.saturating_sub(1) as u32).max(1)
}

/// Splits the teams into groups that are as equal in size as possible, the larger first.
pub(super) fn even_sizes(teams: usize, groups: u32) -> Vec<usize> {
    (0..groups as usize)
        .map(|group| teams.saturating_sub(group).div_ceil(groups as usize))
        .collect()
}

/// The sizes of a stage's groups when `teams` teams are there to enter it.
pub(crate) fn group_sizes(plan: &StagePlan, stage: usize, teams: usize) -> Vec<usize> {
    if stage == 0 {
        return even_sizes(teams, plan.groups);
    }
    let take = |left: &mut usize, size: &u32| {
        let taken = (*size as usize).min(*left);
        *left -= taken;
        Some(taken)
    };
    plan.finals.iter().scan(teams, take).collect()
}

impl StagePlan {
    /// The rounds of a division with this system and size, once the plan's own are set.
    pub(super) fn rounds_of(&self, system: System, teams: usize) -> u32 {
        match system.method() {
            Method::ByScore(_) | Method::Rotation => self.rounds.unwrap_or(1),
            Method::Berger { cycles } => cycles * round_robin_rounds(teams),
            Method::Bracket => knockout_rounds(self.contenders(teams)),
        }
    }

    /// The number of rounds that is set, or else the one that suits divisions of these sizes. A
    /// group must play every round, but a class can stop once all its teams have met.
    pub(crate) fn rounds_with(&self, sizes: &[usize]) -> u32 {
        let (smallest, largest) = (sizes.iter().min(), sizes.iter().max());
        self.rounds.unwrap_or(match self.classes.is_empty() {
            true => suitable_rounds(smallest.map_or(0, |&size| size)),
            false => suitable_rounds(largest.map_or(0, |size| size.next_multiple_of(2))),
        })
    }

    /// The divisions of these sizes. Where the stage is paired by score, a class that has time to
    /// meet everyone plays a round robin.
    pub(crate) fn outlines(&self, sizes: &[usize]) -> Vec<Outline> {
        let rounds = self.rounds_with(sizes);
        let outline = |&teams: &usize| match (self.system, round_robin_rounds(teams)) {
            (system, _) if !system.pairs_by_score() => {
                Outline { system, teams, rounds: self.rounds_of(system, teams) }
            }
            (_, needed) if needed <= rounds && !self.classes.is_empty() => {
                Outline { system: System::RoundRobin, teams, rounds: needed }
            }
            (system, _) => Outline { system, teams, rounds },
        };
        sizes.iter().map(outline).collect()
    }
}

impl Tournament {
    /// The sizes of the divisions that a first stage would have with this many teams.
    pub(crate) fn first_sizes(&self, plan: &StagePlan, teams: usize) -> Vec<usize> {
        let own = self.class_sizes(teams).filter(|_| plan.classes == self.stages[0].plan.classes);
        own.unwrap_or_else(|| group_sizes(plan, 0, teams))
    }

    /// Each stage's divisions as they are, or as they would be with this many teams.
    pub(crate) fn outlines(&self, mut entering: usize) -> Vec<Vec<Outline>> {
        let stages = self.stages.iter().enumerate().map(|(index, stage)| {
            let dealt = self.divisions(index).into_iter().map(|division| Outline {
                system: division.system,
                teams: division.teams.len(),
                rounds: division.last_round + 1 - self.first_round_of(index),
            });
            let outlines = match index {
                _ if stage.has_started() => dealt.collect(),
                0 => stage.plan.outlines(&self.first_sizes(&stage.plan, entering)),
                _ => stage.plan.outlines(&group_sizes(&stage.plan, index, entering)),
            };
            entering = entering.min(outlines.iter().map(|division| division.teams).sum());
            outlines
        });
        stages.collect()
    }

    /// How many rounds each stage has, or will have with the field as it is.
    pub fn rounds_by_stage(&self) -> Vec<u32> {
        self.outlines(self.field_size()).iter().map(|stage| longest(stage)).collect()
    }

    /// The last round that there can be with this many teams.
    pub(crate) fn last_possible_round(&self, teams: usize) -> u32 {
        if self.is_open_ended() {
            limits::ROUNDS
        } else {
            self.outlines(teams).iter().map(|stage| longest(stage)).sum::<u32>().max(1)
        }
    }

    /// Whether the event has no last round until the arbiter [sets](Self::set_rounds) one.
    pub fn is_open_ended(&self) -> bool {
        self.rotates_partners() && self.stages[0].plan.rounds.is_none()
    }

    /// How many rounds the whole tournament will have with the field as it is.
    pub fn planned_rounds(&self) -> u32 {
        self.rounds_by_stage().iter().sum()
    }

    /// The index of the stage that the next round belongs to, if there is one left.
    pub fn next_stage(&self) -> Option<usize> {
        let current = self.rounds.last().map_or(0, |round| round.stage);
        let over = self.stages[current].has_started()
            && self.rounds_of(current).len() as u32 >= self.rounds_by_stage()[current];
        Some(current + usize::from(over)).filter(|&stage| stage < self.stages.len())
    }

    /// The index of the stage that a round is or will be in, or of the last stage if it is later.
    pub(crate) fn stage_index_of_round(&self, number: u32) -> usize {
        if let Ok(round) = self.round(number) {
            return round.stage;
        }
        let lengths = self.rounds_by_stage();
        let reaches = |&stage: &usize| lengths[..=stage].iter().sum::<u32>() >= number;
        (0..lengths.len()).find(reaches).unwrap_or(lengths.len() - 1)
    }

    /// How many more teams a first stage can take once it has started with this many.
    pub fn room_for_latecomers(&self, plan: &StagePlan, teams: usize) -> usize {
        if plan.system.pairs_those_present() {
            return limits::TEAMS;
        }
        self.first_sizes(plan, teams).iter().filter(|&&size| plan.system.has_room_in(size)).count()
    }
}
