//! Stages and their groups.

use serde::{Deserialize, Serialize};

use super::EntrantId;
use crate::values::{
    Aim, Group, MatchForm, RankBy, Refusal, RuleSet, System, TieBreak, limits, within,
};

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
    /// For the first stage: the categories that each make a group, by name.
    pub classes: Vec<String>,
    /// `None` is the system's default.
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

    /// The form of the stage's matches under these rules. If the rules make each game worth one
    /// point, a stage's own target is also played that way.
    pub fn form_under(&self, rules: RuleSet) -> MatchForm {
        match self.form.unwrap_or(rules.form) {
            MatchForm::Target(target) if rules.form.has_halves() => MatchForm::FirstTo(target),
            form => form,
        }
    }

    /// Whether the stage is one match for first place, with any bronze match beside it.
    pub(crate) fn is_lone_final(&self) -> bool {
        self.system.is_knockout() && self.finals == [2]
    }

    /// How many of a knockout's teams play for first place.
    pub(crate) fn contenders(&self, teams: usize) -> usize {
        if self.is_lone_final() { teams.min(2) } else { teams }
    }

    /// The stage's tie-breaks: the chosen ones, or else the system's defaults for `rank_by`.
    pub fn tiebreaks(&self, rank_by: RankBy) -> Vec<TieBreak> {
        self.tiebreaks.clone().unwrap_or_else(|| self.system.default_tiebreaks(rank_by))
    }

    /// Prepares this plan to replace `old`. Unless it has tie-breaks of its own, it inherits those
    /// chosen for `old` that its system offers.
    ///
    /// ```
    /// use tournament::{StagePlan, System, TieBreak};
    ///
    /// let mut swiss = StagePlan::new(System::Swiss);
    /// swiss.tiebreaks = Some(vec![TieBreak::Buchholz, TieBreak::Wins]);
    /// let plan = StagePlan::new(System::RoundRobin).replacing(&swiss);
    /// assert_eq!(plan.tiebreaks, Some(vec![TieBreak::Wins]));
    /// ```
    pub fn replacing(mut self, old: &Self) -> Self {
        let mut kept = old.tiebreaks.clone();
        kept.iter_mut().for_each(|kept| kept.retain(|&tiebreak| self.system.offers(tiebreak)));
        // If none of the chosen tie-breaks is left, the system's defaults are better than none.
        let kept = kept.filter(|kept| !kept.is_empty() || old.tiebreaks.as_ref() == Some(kept));
        self.tiebreaks = self.tiebreaks.or(kept);
        self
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
        self.form = self.form.map(|form| form.target().map_or(form, MatchForm::Target));
        self.form.map(MatchForm::check).transpose()?;
        self.rounds = self.rounds.filter(|_| self.system.pairs_those_present());
        if !self.system.rotates_partners() {
            self.aim = Aim::default();
        } else if !first || self.groups > 1 {
            return Err(Refusal::RotationStandsAlone);
        }
        self.bronze &= self.system.is_knockout();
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
            if !self.system.offers(tiebreak) {
                return Err(Refusal::TieBreakNotOffered { tiebreak });
            } else if chosen[..index].contains(&tiebreak) {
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
}

impl Stage {
    /// The plan as the organiser chose it, without a number of rounds that was filled in later.
    pub(crate) fn as_chosen(&self) -> StagePlan {
        StagePlan {
            rounds: self.plan.rounds.filter(|_| !self.rounds_by_field),
            ..self.plan.clone()
        }
    }

    pub fn new(plan: StagePlan) -> Self {
        Self { plan, entries: Vec::new(), rounds_by_field: false }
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
        self.entries.iter().any(|entry| entry.group != Group::default())
    }

    /// The team's group, if the stage has more than one.
    pub fn group_of(&self, team: EntrantId) -> Option<Group> {
        self.has_groups().then(|| self.entry(team))?.map(|entry| entry.group)
    }
}
