//! Which teams enter a stage, in which group, and in what seeding order.

use std::borrow::Cow;

use serde::Serialize;

use super::across::Qualifiers;
use crate::facts::{EntrantId, Entry, Exit, StagePlan, Tournament, check_sizes, group_sizes};
use crate::pairing::spread;
use crate::values::{Group, Refusal};

/// After a correction: teams that should have gone on, but did not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misplaced {
    /// The first round that would have been paired differently.
    pub round: u32,
    pub teams: Vec<EntrantId>,
}

/// The teams that go on to a later stage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Onward {
    /// Best first.
    pub entries: Vec<Entry>,
    /// Each set of level teams among which the lot decides who goes where.
    pub by_lot: Vec<Vec<EntrantId>>,
    /// Each such set for which a play-off has decided it, best first.
    pub played_off: Vec<Vec<EntrantId>>,
}

/// What is next for a team, after the rounds that are paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Prospect {
    Plays {
        round: u32,
    },
    /// The round is the first of a stage whose teams are not known yet.
    IfItQualifies {
        round: u32,
    },
    /// The rounds that are left are for other teams.
    NoPlace,
    NoRoundLeft,
    /// The team has left, or has not arrived.
    Out,
}

impl Tournament {
    /// The teams of a later stage that starts in `round`.
    pub(crate) fn later_entries(&self, index: usize, round: u32) -> Result<Onward, Refusal> {
        let plan = &self.stages[index].plan;
        let Qualifiers { order, ties: mut by_lot, mut played_off } =
            self.qualifiers(index - 1, round);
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
        let tier_of = |team: &EntrantId| tier(plan, &entries, *team);
        for ties in [&mut by_lot, &mut played_off] {
            ties.retain(|tie| tie.iter().any(|team| tier_of(team) != tier_of(&tie[0])));
        }
        Ok(Onward { entries, by_lot, played_off })
    }

    /// Between two stages: the teams that would go on.
    pub fn next_stage_entries(&self) -> Option<Onward> {
        let index = self.next_stage().filter(|&index| index > 0)?;
        let between =
            !self.stages[index].has_started() && self.complete_rounds() == self.paired_rounds();
        between.then(|| self.later_entries(index, self.paired_rounds() + 1).ok())?
    }

    /// The teams that the results as they now stand would have sent further than they went, if any.
    pub fn misplaced(&self) -> Option<Misplaced> {
        let stages = self.stages.iter().enumerate().skip(1).filter_map(|(index, stage)| {
            let round = self.rounds_of(index).first()?.number;
            // A team that has been disqualified since had earned its place.
            let mut then = Cow::Borrowed(self);
            for own in stage.entries.iter().filter_map(|own| self.entrant(own.team).ok()) {
                if own.is_disqualified() {
                    then.to_mut().entrant_mut(own.id).ok()?.exit = Exit::AfterTheEnd;
                }
            }
            let owed = then.later_entries(index, round).ok()?.entries;
            let placed_as_well = |due: &Entry| {
                let [got, owed] =
                    [&stage.entries, &owed].map(|entries| tier(&stage.plan, entries, due.team));
                got.is_some() && got <= owed
            };
            let teams: Vec<_> =
                owed.iter().filter(|due| !placed_as_well(due)).map(|due| due.team).collect();
            (!teams.is_empty()).then_some((round, teams))
        });
        let brackets = self.brackets().into_iter().filter_map(|bracket| bracket.misplaced());
        stages.chain(brackets).min().map(|(round, teams)| Misplaced { round, teams })
    }

    pub fn prospect(&self, id: EntrantId) -> Prospect {
        let Some(team) = self.entrant(id).ok().filter(|team| team.is_active()) else {
            return Prospect::Out;
        };
        let mut rounds = self.paired_rounds() + 1..=self.last_possible_round(self.field_size());
        let current = self.rounds.last().map_or(0, |round| round.stage);
        let own = self.division_of(current, id).filter(|_| !self.is_open_ended());
        // Its division may end before the others of the stage do.
        let is_idle = |round| {
            own.as_ref().is_some_and(|own| round > own.last_round)
                && self.stage_index_of_round(round) == current
        };
        let Some(round) = rounds.find(|&round| team.plays_in(round) && !is_idle(round)) else {
            return Prospect::NoRoundLeft;
        };
        let index = self.stage_index_of_round(round);
        let stage = &self.stages[index];
        let has_place = if stage.has_started() {
            let out_of_the_bracket = stage.plan.system.is_knockout()
                && self.open_match_number(id).is_none()
                && !self.brackets().iter().any(|bracket| bracket.awaits(id, self.paired_rounds()));
            stage.entry(id).is_some() && !out_of_the_bracket
        } else if index == 0 {
            true
        } else if let Some(onward) = self.next_stage_entries() {
            onward.entries.iter().any(|entry| entry.team == id)
        } else if own.is_some_and(|own| self.came_by(&own, self.paired_rounds()).contains(&id)) {
            return Prospect::IfItQualifies { round };
        } else {
            false
        };
        if has_place { Prospect::Plays { round } } else { Prospect::NoPlace }
    }
}

/// The final that a team is in, and whether it plays only for bronze. Lower is better.
fn tier(plan: &StagePlan, entries: &[Entry], team: EntrantId) -> Option<(Group, bool)> {
    let at = entries.iter().position(|entry| entry.team == team)?;
    Some((entries[at].group, at >= plan.contenders(entries.len())))
}
