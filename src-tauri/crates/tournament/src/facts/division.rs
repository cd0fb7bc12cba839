//! Divisions: the groups, classes and finals, each with its own system and its own rounds.

use std::collections::HashSet;

use super::{Entrant, EntrantId, Match, Pair, Presence, Round, Stage, Tournament};
use crate::values::{Group, System, TieBreak, limits};

/// The teams of a stage that are paired and ranked together. A plain stage is one division.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Division {
    pub stage: usize,
    pub group: Group,
    pub system: System,
    /// In seeding order.
    pub teams: Vec<EntrantId>,
    /// The last round that it has played or will play. Later rounds are nothing to it.
    pub last_round: u32,
}

impl Division {
    pub fn matches<'a>(&self, round: &'a Round) -> impl Iterator<Item = &'a Match> + use<'a> {
        let group = self.group;
        round.matches.iter().filter(move |meeting| meeting.group == group)
    }

    fn has_part_in(&self, round: &Round) -> bool {
        round.stage == self.stage
            && (self.matches(round).next().is_some()
                || round.byes.iter().any(|bye| bye.group == self.group))
    }
}

impl Tournament {
    /// The divisions of a stage. There are none until it has begun.
    pub fn divisions(&self, index: usize) -> Vec<Division> {
        let Some(stage) = self.stages.get(index) else { return Vec::new() };
        let divisions = stage.groups().into_iter().map(|(group, teams)| {
            let system = stage.system_of(group);
            let last_round = match self.is_open_ended() {
                true => (self.paired_rounds() + 1).min(limits::ROUNDS),
                false => self.first_round_of(index) - 1 + stage.plan.rounds_of(system, teams.len()),
            };
            let division = Division { stage: index, group, system, teams, last_round };
            let stops_early = system.pairs_by_score() && !stage.plan.classes.is_empty();
            let all_met = stops_early.then(|| self.all_met_in(&division)).flatten();
            Division { last_round: all_met.unwrap_or(last_round), ..division }
        });
        divisions.collect()
    }

    /// The division's latest round, if every two teams that were left after it had been paired.
    fn all_met_in(&self, division: &Division) -> Option<u32> {
        let latest = self.rounds.iter().rfind(|round| division.has_part_in(round))?.number;
        let teams = division.teams.iter().filter_map(|&id| self.entrant(id).ok());
        let left: HashSet<_> =
            teams.filter(|team| !team.presence(latest + 1).is_away()).map(|team| team.id).collect();
        let matches = self.own_rounds(division).flat_map(|round| division.matches(round));
        let among = matches.filter(|meeting| meeting.teams().iter().all(|id| left.contains(id)));
        let met: HashSet<_> =
            among.map(|meeting| Pair::new(meeting.white(), meeting.black())).collect();
        (2 * met.len() == left.len() * left.len().saturating_sub(1)).then_some(latest)
    }

    /// The team's division in a stage.
    pub fn division_of(&self, stage: usize, team: EntrantId) -> Option<Division> {
        self.divisions(stage).into_iter().find(|division| division.teams.contains(&team))
    }

    /// Whether the division has a match or a bye in the round, or would have but for absences.
    fn is_round_of(&self, division: &Division, round: &Round) -> bool {
        let mut teams = division.teams.iter().filter_map(|&id| self.entrant(id).ok());
        let is_absent =
            |own: &Entrant| matches!(own.presence(round.number), Presence::Absent { .. });
        let is_due = division.system.pairs_by_score() && round.number <= division.last_round;
        division.has_part_in(round) || (is_due && teams.any(is_absent))
    }

    pub fn own_rounds<'a>(&'a self, division: &'a Division) -> impl Iterator<Item = &'a Round> {
        self.rounds_of(division.stage).iter().filter(|round| self.is_round_of(division, round))
    }

    /// The divisions that had ended before the round, while others of their stage played on.
    pub fn divisions_without(&self, round: &Round) -> Vec<Division> {
        let has_others = self.stage_of(round).has_groups();
        let mut divisions = if has_others { self.divisions(round.stage) } else { Vec::new() };
        divisions.retain(|division| !self.is_round_of(division, round));
        divisions
    }

    /// The class that the team was last paired in, up to this round.
    pub(crate) fn class_by(&self, team: EntrantId, round: u32) -> Option<Group> {
        let so_far = self.rounds.iter().take(round as usize).rev();
        so_far
            .filter(|_| !self.stages[0].plan.classes.is_empty())
            .find_map(|own| own.group_of(team))
    }

    /// The system that the team plays under in a round, paired or not.
    pub fn system_for(&self, team: EntrantId, round: u32) -> System {
        let stage = &self.stages[self.stage_index_of_round(round)];
        stage.system_of(stage.group_of(team).unwrap_or_default())
    }

    /// The tie-breaks of a stage's divisions that play this system. They are the stage's own or else
    /// the first stage's, as far as the system can use them. A knockout inherits none.
    pub fn tiebreaks(&self, stage: usize, system: System) -> Vec<TieBreak> {
        let Stage { plan, entries, .. } = &self.stages[stage];
        let mut tiebreaks = self.chosen_tiebreaks(stage, system);
        if plan.tiebreaks.is_none() && entries.iter().any(|entry| entry.played_off.is_some()) {
            TieBreak::add_playoff(&mut tiebreaks);
        }
        tiebreaks
    }

    fn chosen_tiebreaks(&self, stage: usize, system: System) -> Vec<TieBreak> {
        let inherits = self.stages[stage].plan.tiebreaks.is_none() && !system.is_knockout();
        let plan = &self.stages[if inherits { 0 } else { stage }].plan;
        let [mut defaults, usual] =
            [system, plan.system].map(|own| own.default_tiebreaks(self.settings.rank_by));
        let Some(listed) = &plan.tiebreaks else { return defaults };
        // Recording a play-off adds it to the list, which is no choice of the others.
        let chosen = || listed.iter().filter(|&&tiebreak| tiebreak != TieBreak::Playoff);
        let is_useless = chosen().next().is_some() && !chosen().any(|&own| system.offers(own));
        if is_useless || (system != plan.system && chosen().eq(&usual)) {
            defaults.extend(listed.iter().find(|&&tiebreak| tiebreak == TieBreak::Playoff));
            return defaults;
        }
        listed.iter().copied().filter(|&tiebreak| system.offers(tiebreak)).collect()
    }
}
