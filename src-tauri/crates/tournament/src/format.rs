//! The named formats, and the rounds and time that a format takes for a field.

use crate::codes::coded;
use crate::schedule::{berger, knockout};
use crate::{Coded, Group, Refusal, RuleSet, StagePlan, System, Tournament, limits};

/// From the last result of a round to the first move of the next.
const BREAK_MINUTES: u32 = 5;

coded! {
    #[non_exhaustive]
    pub enum Format {
        Swiss = "swiss",
        Monrad = "monrad",
        RoundRobin = "round-robin",
        DoubleRoundRobin = "double-round-robin",
        Knockout = "knockout",
        /// Swiss, then the best four play semi-finals, a final and a bronze match.
        SwissKnockout = "swiss-knockout",
        /// Swiss, then round robin A and B finals of four teams each.
        SwissFinals = "swiss-finals",
        /// Round robin groups, then a knockout for the best two of each.
        GroupsKnockout = "groups-knockout",
        /// Round robin groups, then round robin finals for everyone.
        GroupsFinals = "groups-finals",
    }
}

impl Format {
    /// Everyone meets everyone while that fits into an evening.
    pub fn recommended(teams: usize) -> Self {
        match teams {
            ..=4 => Self::DoubleRoundRobin,
            5..=10 => Self::RoundRobin,
            _ => Self::Swiss,
        }
    }

    /// The named format that these stages are, whatever their sizes and rounds.
    pub fn of(stages: &[StagePlan]) -> Option<Self> {
        let shape = |stages: &[StagePlan]| -> Vec<_> {
            stages.iter().map(|plan| (plan.system, plan.groups > 1)).collect()
        };
        Self::ALL.iter().copied().find(|format| shape(&format.stages(0)) == shape(stages))
    }

    /// The format's stages, sized for this many teams.
    pub fn stages(self, teams: usize) -> Vec<StagePlan> {
        let scored = |system, less: u32| StagePlan {
            rounds: Some(suitable_rounds(teams).saturating_sub(less).max(1)),
            ..StagePlan::new(system)
        };
        let groups = |groups| StagePlan { groups, ..StagePlan::new(System::RoundRobin) };
        let cup = |plan| StagePlan { bronze: true, ..plan };
        let count = (teams as u32).div_ceil(6).next_power_of_two().clamp(2, 16);
        match self {
            Self::Swiss => vec![scored(System::Swiss, 0)],
            Self::Monrad => vec![scored(System::Monrad, 0)],
            Self::RoundRobin => vec![groups(1)],
            Self::DoubleRoundRobin => vec![StagePlan::new(System::DoubleRoundRobin)],
            Self::Knockout => vec![cup(StagePlan::new(System::Knockout))],
            Self::SwissKnockout => {
                vec![scored(System::Swiss, 1), cup(StagePlan::finals(System::Knockout, [4]))]
            }
            Self::SwissFinals => {
                vec![scored(System::Swiss, 2), StagePlan::finals(System::RoundRobin, [4, 4])]
            }
            Self::GroupsKnockout => {
                vec![groups(count), cup(StagePlan::finals(System::Knockout, [2 * count]))]
            }
            Self::GroupsFinals => {
                let sizes: Vec<_> =
                    deal(teams, count).iter().map(|&size| size.max(2) as u32).collect();
                vec![groups(count), StagePlan::finals(System::RoundRobin, sizes)]
            }
        }
    }
}

/// What a format would take.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct Estimate {
    /// For each stage.
    pub rounds: Vec<u32>,
    pub minutes: u32,
}

impl Estimate {
    /// The rounds and time of these stages for this many teams, or why they cannot play them.
    pub fn of(stages: &[StagePlan], teams: usize, rules: RuleSet) -> Result<Self, Refusal> {
        let stages = checked(stages.to_vec())?;
        let (mut entering, mut rounds) = (teams, Vec::new());
        for (index, plan) in stages.iter().enumerate() {
            let sizes = group_sizes(plan, index, entering);
            check_sizes(plan, index, &sizes)?;
            let (smallest, needed) =
                (sizes.iter().min().copied().unwrap_or(0), rounds_for(plan, &sizes));
            let most = berger::rounds(smallest);
            if plan.system.pairs_by_score() && needed > most {
                return Err(Refusal::TooFewOpponents { teams: smallest, rounds: needed, most });
            }
            rounds.push(needed);
            entering = sizes.iter().sum();
        }
        let total = check_total(&rounds)?;
        Ok(Self { rounds, minutes: rules.minutes_for(total) })
    }
}

impl RuleSet {
    /// How long these rounds take with both players' whole time used, and a break after each.
    pub fn minutes_for(self, rounds: u32) -> u32 {
        rounds * (2 * self.minutes + BREAK_MINUTES)
    }
}

pub(crate) fn checked(stages: Vec<StagePlan>) -> Result<Vec<StagePlan>, Refusal> {
    crate::refusal::within("stages", stages.len() as u32, 1..=limits::STAGES as u32)?;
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
    match Group::all().zip(sizes).find(|(_, size)| **size < 2) {
        None => Ok(()),
        Some((group, _)) if stage > 0 => {
            Err(Refusal::FinalTooSmall { group: group.to_string(), stage: stage + 1 })
        }
        Some(_) if teams < least => Err(Refusal::TooFewTeams { teams, least }),
        Some((group, _)) => Err(Refusal::GroupTooSmall { group: group.to_string() }),
    }
}

/// A knockout's rounds find a winner; three more sort the rest, and matches are short.
fn suitable_rounds(teams: usize) -> u32 {
    (knockout::rounds(teams) + 3).min(teams.saturating_sub(1) as u32).max(1)
}

/// Sizes as even as can be, the larger first.
fn deal(teams: usize, groups: u32) -> Vec<usize> {
    (0..groups as usize)
        .map(|group| teams.saturating_sub(group).div_ceil(groups as usize))
        .collect()
}

/// The sizes of a stage's groups when `teams` teams are there to enter it.
pub(crate) fn group_sizes(plan: &StagePlan, stage: usize, teams: usize) -> Vec<usize> {
    if stage == 0 {
        return deal(teams, plan.groups);
    }
    let take = |left: &mut usize, size: &u32| {
        let taken = (*size as usize).min(*left);
        *left -= taken;
        Some(taken)
    };
    plan.finals.iter().scan(teams, take).collect()
}

/// A stage lasts as long as its longest group.
pub(crate) fn rounds_for(plan: &StagePlan, sizes: &[usize]) -> u32 {
    let largest = sizes.iter().max().copied().unwrap_or(0);
    match plan.system {
        System::Swiss | System::Monrad => {
            plan.rounds.unwrap_or(suitable_rounds(sizes.iter().min().copied().unwrap_or(0)))
        }
        System::RoundRobin => berger::rounds(largest),
        System::DoubleRoundRobin => 2 * berger::rounds(largest),
        System::Knockout => knockout::rounds(largest),
    }
}

impl Tournament {
    /// How many rounds each stage has, or will have with the field as it is.
    pub fn rounds_by_stage(&self) -> Vec<u32> {
        let mut entering = self.field_size();
        let rounds = self.stages.iter().enumerate().map(|(index, stage)| {
            let sizes = if stage.has_started() {
                stage.groups().iter().map(|(_, teams)| teams.len()).collect()
            } else {
                group_sizes(&stage.plan, index, entering)
            };
            entering = sizes.iter().sum::<usize>().min(entering);
            rounds_for(&stage.plan, &sizes)
        });
        rounds.collect()
    }

    pub fn stage_plans(&self) -> Vec<StagePlan> {
        self.stages.iter().map(|stage| stage.plan.clone()).collect()
    }
}
