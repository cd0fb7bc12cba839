//! The named formats, and the rounds and time that a format takes for a field.

use super::{Stage, StagePlan, Tournament};
use crate::values::{
    Coded, Group, Method, Refusal, System, coded, knockout_rounds, limits, round_robin_rounds,
    within,
};

coded! {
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
        /// Swiss, then the best two play a final.
        SwissFinal = "swiss-final",
        Rotating = "rotating",
    }
}

impl Format {
    /// The usual format for this many teams: a round robin, as long as that fits into an evening.
    pub fn recommended(teams: usize) -> Self {
        match teams {
            ..=4 => Self::DoubleRoundRobin,
            5..=10 => Self::RoundRobin,
            _ => Self::Swiss,
        }
    }

    /// The named format that these stages match, ignoring their sizes and rounds.
    pub fn of(stages: &[StagePlan]) -> Option<Self> {
        let shape = |stages: &[StagePlan]| -> Vec<_> {
            // Classes do not count as groups, and a knockout after groups may have any size.
            let grouped = |plan: &StagePlan| plan.groups > 1 && plan.classes.is_empty();
            let lone = |plan: &StagePlan| plan.is_lone_final() && !grouped(&stages[0]);
            stages.iter().map(|plan| (plan.system, grouped(plan), lone(plan))).collect()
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
            Self::Rotating => vec![StagePlan::new(System::Rotating)],
            Self::Knockout => vec![cup(StagePlan::new(System::Knockout))],
            Self::SwissKnockout => {
                vec![scored(System::Swiss, 1), cup(StagePlan::finals(System::Knockout, [4]))]
            }
            Self::SwissFinal => {
                vec![scored(System::Swiss, 1), StagePlan::finals(System::Knockout, [2])]
            }
            Self::SwissFinals => {
                vec![scored(System::Swiss, 2), StagePlan::finals(System::RoundRobin, [4, 4])]
            }
            Self::GroupsKnockout => {
                vec![groups(count), cup(StagePlan::finals(System::Knockout, [2 * count]))]
            }
            Self::GroupsFinals => {
                let sizes: Vec<_> =
                    even_sizes(teams, count).iter().map(|&size| size.max(2) as u32).collect();
                vec![groups(count), StagePlan::finals(System::RoundRobin, sizes)]
            }
        }
    }
}

/// The number of rounds in each stage with this many teams, or why they cannot play the stages.
pub fn rounds_of_stages(stages: &[StagePlan], teams: usize) -> Result<Vec<u32>, Refusal> {
    let stages = checked_stages(stages.to_vec())?;
    let (mut entering, mut rounds) = (teams, Vec::new());
    for (index, plan) in stages.iter().enumerate() {
        let sizes = group_sizes(plan, index, entering);
        check_sizes(plan, index, &sizes)?;
        let (smallest, needed) =
            (sizes.iter().min().copied().unwrap_or(0), rounds_for(plan, &sizes));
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
fn suitable_rounds(teams: usize) -> u32 {
    (knockout_rounds(teams) + 3).min(teams.saturating_sub(1) as u32).max(1)
}

/// Splits the teams into groups that are as equal in size as possible, the larger first.
fn even_sizes(teams: usize, groups: u32) -> Vec<usize> {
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

/// The rounds of a stage with groups of these sizes. The stage lasts as long as its longest group.
pub(crate) fn rounds_for(plan: &StagePlan, sizes: &[usize]) -> u32 {
    let largest = sizes.iter().max().copied().unwrap_or(0);
    match plan.system.method() {
        Method::ByScore(_) => {
            // A class can stop once all its teams have met, but a group must play every round.
            let smallest = sizes.iter().min().copied().unwrap_or(0);
            plan.rounds.unwrap_or(suitable_rounds(if plan.classes.is_empty() {
                smallest
            } else {
                largest
            }))
        }
        Method::Berger { cycles } => cycles * round_robin_rounds(largest),
        Method::Bracket => knockout_rounds(plan.contenders(largest)),
        Method::Rotation => plan.rounds.unwrap_or(1),
    }
}

impl Tournament {
    /// How many rounds each stage has, or will have with the field as it is.
    pub fn rounds_by_stage(&self) -> Vec<u32> {
        self.rounds_by_stage_for(self.field_size())
    }

    /// How many rounds each stage has, or would have with this many teams.
    pub(crate) fn rounds_by_stage_for(&self, mut entering: usize) -> Vec<u32> {
        let rounds = self.stages.iter().enumerate().map(|(index, stage)| {
            let sizes = if stage.has_started() {
                stage.groups().iter().map(|(_, teams)| teams.len()).collect()
            } else if !stage.plan.classes.is_empty() && entering == self.field_size() {
                self.class_sizes()
            } else {
                group_sizes(&stage.plan, index, entering)
            };
            entering = sizes.iter().sum::<usize>().min(entering);
            match self.is_open_ended() {
                true => (self.paired_rounds() + 1).min(limits::ROUNDS),
                false => rounds_for(&stage.plan, &sizes),
            }
        });
        rounds.collect()
    }

    /// The stages of a named format for this many teams, with the tie-breaks, forms and classes
    /// that the organiser has chosen for the stages that they would replace.
    pub fn stages_for(&self, format: Format, teams: usize) -> Vec<StagePlan> {
        let mut plans = format.stages(teams);
        for (plan, Stage { plan: old, .. }) in plans.iter_mut().zip(&self.stages) {
            *plan = StagePlan { form: old.form, aim: old.aim, ..plan.clone().replacing(old) };
        }
        if let [only] = &mut plans[..]
            && !only.system.rotates_partners()
        {
            only.classes.clone_from(&self.stages[0].plan.classes);
            only.rounds.take_if(|_| !only.classes.is_empty());
        }
        plans
    }

    /// The last round that there can be with this many teams.
    pub(crate) fn last_possible_round(&self, teams: usize) -> u32 {
        if self.is_open_ended() {
            limits::ROUNDS
        } else {
            self.rounds_by_stage_for(teams).iter().sum::<u32>().max(1)
        }
    }

    /// Whether the event has no last round until the arbiter [sets](Self::set_rounds) one.
    pub fn is_open_ended(&self) -> bool {
        self.rotates_partners() && self.stages[0].plan.rounds.is_none()
    }

    /// Whether the stages are other than the default: Swiss, with nothing but tie-breaks set.
    pub fn has_chosen_format(&self) -> bool {
        let tiebreaks = self.stages[0].plan.tiebreaks.clone();
        self.stage_plans() != [StagePlan { tiebreaks, ..StagePlan::new(System::Swiss) }]
    }

    pub fn stage_plans(&self) -> Vec<StagePlan> {
        self.stages.iter().map(|stage| stage.plan.clone()).collect()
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

    pub fn system_of_round(&self, number: u32) -> System {
        self.stages[self.stage_index_of_round(number)].plan.system
    }

    /// How many more teams a first stage can take once it has started with this many.
    pub fn room_for_latecomers(&self, plan: &StagePlan, teams: usize) -> usize {
        if plan.system.pairs_those_present() {
            return limits::TEAMS;
        }
        let by_class = plan.classes == self.stages[0].plan.classes && teams == self.field_size();
        let sizes = match by_class && !plan.classes.is_empty() {
            true => self.class_sizes(),
            false => group_sizes(plan, 0, teams),
        };
        sizes.into_iter().filter(|&size| plan.system.has_room_in(size)).count()
    }
}
