//! Stages and their groups.

use serde::{Deserialize, Serialize};

use super::{CategoryId, EntrantId};
use crate::values::{Aim, Group, MatchForm, Refusal, RuleSet, System, TieBreak, limits, within};

/// How a stage is to be played. All its groups play the same system side by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct StagePlan {
    pub system: System,
    /// For Swiss and Monrad. `None` becomes a number that suits the field when the stage starts.
    /// With rotating partners, it leaves the evening open-ended.
    pub rounds: Option<u32>,
    /// For the first stage: how many groups the teams are dealt into.
    pub groups: u32,
    /// For a later stage: how many teams go to the A final, the B final and so on, best first.
    pub finals: Vec<u32>,
    /// The form of the stage's matches, if it differs from the rule set's.
    pub form: Option<MatchForm>,
    /// For a knockout: the final's own form and time, if they differ from the stage's.
    pub final_form: Option<MatchForm>,
    pub final_minutes: Option<u32>,
    /// For the first stage: the categories that each make a group.
    pub classes: Vec<CategoryId>,
    /// Those that the organiser has chosen. See [`Tournament::tiebreaks`](super::Tournament::tiebreaks).
    pub tiebreaks: Option<Vec<TieBreak>>,
    /// For a knockout: whether the losing semi-finalists play for third place. If the stage is only
    /// a final, the third and the fourth from the stage before play for it.
    pub bronze: bool,
    /// For rotating partners: what the schedule favours after avoiding repeated partners.
    pub aim: Aim,
}

impl StagePlan {
    pub fn new(system: System) -> Self {
        let finals = Vec::new();
        Self {
            system,
            rounds: None,
            groups: 1,
            finals,
            form: None,
            final_form: None,
            final_minutes: None,
            classes: Vec::new(),
            tiebreaks: None,
            bronze: false,
            aim: Aim::default(),
        }
    }

    /// A later stage with a final of each of these sizes.
    pub fn finals(system: System, sizes: impl Into<Vec<u32>>) -> Self {
        Self { finals: sizes.into(), ..Self::new(system) }
    }

    /// The rule set with the form and the time of the stage's matches, or else of its final. Where
    /// each game is worth one point, a stage's or a final's own target is also played that way.
    pub fn rules(&self, rules: RuleSet, is_final: bool) -> RuleSet {
        let replaced = |rules: RuleSet, own: Option<MatchForm>| match own {
            Some(MatchForm::Target(target)) if rules.form.has_halves() => {
                rules.with_form(MatchForm::FirstTo(target))
            }
            own => own.map_or(rules, |form| rules.with_form(form)),
        };
        let mut rules = replaced(replaced(rules, self.form), self.final_form.filter(|_| is_final));
        rules.minutes = self.final_minutes.filter(|_| is_final).unwrap_or(rules.minutes);
        rules
    }

    /// Whether the stage is one match for first place, with any bronze match beside it.
    pub(crate) fn is_lone_final(&self) -> bool {
        self.system.is_knockout() && self.finals == [2]
    }

    /// How many of a knockout's teams play for first place.
    pub(crate) fn contenders(&self, teams: usize) -> usize {
        if self.is_lone_final() { teams.min(2) } else { teams }
    }

    /// Validates the plan, and clears the fields that its system and position have no use for.
    pub(crate) fn checked(mut self, first: bool) -> Result<Self, Refusal> {
        if !self.classes.is_empty() {
            self.groups = self.classes.len() as u32;
            within("classes", self.groups, 2..=limits::GROUPS)?;
        }
        if !first && !self.classes.is_empty() {
            return Err(Refusal::ClassesStandAlone);
        }
        // Whether a target is played game by game follows from the rule set.
        for form in [&mut self.form, &mut self.final_form].into_iter().flatten() {
            *form = form.target().map_or(*form, MatchForm::Target);
            form.check()?;
        }
        self.final_minutes.map(|time| within("minutes", time, limits::MINUTES)).transpose()?;
        self.rounds = self.rounds.filter(|_| self.system.pairs_those_present());
        if !self.system.rotates_partners() {
            self.aim = Aim::default();
        } else if !first || self.groups > 1 {
            return Err(Refusal::RotationStandsAlone);
        }
        if !self.system.is_knockout() {
            (self.bronze, self.final_form, self.final_minutes) = (false, None, None);
        }
        if first {
            self.finals.clear();
            within("groups", self.groups, 1..=limits::GROUPS)?;
        } else {
            self.groups = 1;
            within("finals", self.finals.len() as u32, 1..=limits::GROUPS)?;
        }
        for &size in &self.finals {
            within("final-size", size, 2..=limits::TEAMS as u32)?;
        }
        self.rounds.map(|rounds| within("rounds", rounds, 1..=limits::ROUNDS)).transpose()?;
        let chosen = self.tiebreaks.as_deref().unwrap_or_default();
        for (index, &tiebreak) in chosen.iter().enumerate() {
            if chosen[..index].contains(&tiebreak) {
                return Err(Refusal::TieBreakTwice { tiebreak });
            }
        }
        Ok(self)
    }
}

/// A team's place in a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub team: EntrantId,
    pub group: Group,
    /// The team's place in a play-off, from 1.
    pub playoff: Option<u32>,
    /// The play-off that gave that place. Files of format 1 do not record it.
    pub played_off: Option<Playoff>,
}

/// Identifies one of a stage's play-offs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playoff {
    pub number: u32,
    /// How many rounds were paired when the play-off was recorded.
    pub after: u32,
}

impl Entry {
    pub fn new(team: EntrantId, group: Group) -> Self {
        Self { team, group, playoff: None, played_off: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub plan: StagePlan,
    /// Empty until the stage's first round is paired. Within a group they are in seeding order,
    /// which gives the Berger numbers and the places in a bracket.
    pub entries: Vec<Entry>,
    /// Whether the organiser left the number of rounds open, so that `plan.rounds` holds the number
    /// that suited the field at the start, or the one that an open-ended evening stopped at.
    pub rounds_by_field: bool,
    /// The number of rounds that was set, if the stage has been cut shorter since it began.
    pub cut_from: Option<u32>,
    /// The classes that play a round robin, in a stage that is otherwise paired by score.
    pub round_robins: Vec<Group>,
}

impl Stage {
    /// The plan as the organiser chose it, without a number of rounds that the evening led to.
    pub(crate) fn as_chosen(&self) -> StagePlan {
        StagePlan {
            rounds: self.cut_from.or(self.plan.rounds).filter(|_| !self.rounds_by_field),
            ..self.plan.clone()
        }
    }

    pub fn new(plan: StagePlan) -> Self {
        let (entries, round_robins) = Default::default();
        Self { plan, entries, rounds_by_field: false, cut_from: None, round_robins }
    }

    /// The stage as it begins with these teams, with what their number decides filled in.
    pub(crate) fn begun(&self, entries: Vec<Entry>) -> Self {
        let mut stage = Self { entries, ..self.clone() };
        let sizes: Vec<_> = stage.groups().iter().map(|(_, teams)| teams.len()).collect();
        if self.plan.system.pairs_by_score() {
            stage.rounds_by_field = self.plan.rounds.is_none();
            stage.plan.rounds = Some(self.plan.rounds_with(&sizes));
            let outlines = Group::all().zip(self.plan.outlines(&sizes));
            let own = outlines.filter(|(_, outline)| outline.system.is_round_robin());
            stage.round_robins = own.map(|(group, _)| group).collect();
        }
        stage
    }

    pub fn system_of(&self, group: Group) -> System {
        if self.round_robins.contains(&group) { System::RoundRobin } else { self.plan.system }
    }

    pub fn has_started(&self) -> bool {
        !self.entries.is_empty()
    }

    /// Each group with its teams, in seeding order.
    pub fn groups(&self) -> Vec<(Group, Vec<EntrantId>)> {
        let members = |group| self.entries.iter().filter(move |entry| entry.group == group);
        Group::all()
            .map(|group| (group, members(group).map(|entry| entry.team).collect::<Vec<_>>()))
            .filter(|(_, teams)| !teams.is_empty())
            .collect()
    }

    pub(crate) fn entry(&self, team: EntrantId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.team == team)
    }

    pub fn has_groups(&self) -> bool {
        (self.plan.groups > 1 || self.plan.finals.len() > 1)
            && self.entries.iter().any(|entry| entry.group != Group::default())
    }

    /// The group, if the stage has more than one.
    pub fn named(&self, group: Group) -> Option<Group> {
        self.has_groups().then_some(group)
    }

    /// The team's group, if the stage has more than one.
    pub fn group_of(&self, team: EntrantId) -> Option<Group> {
        self.has_groups().then(|| self.entry(team))?.map(|entry| entry.group)
    }
}
