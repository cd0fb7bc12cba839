//! How far a tournament has come, and what comes next.

use serde::Serialize;

use crate::{Match, MatchResult, Round, Status, System, TeamId, Tournament};

/// What the arbiter should do next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Step {
    AddTeams,
    Pair { round: u32 },
    EnterResults { round: u32, tables: Vec<u32> },
    Finished,
}

impl Tournament {
    /// The matches of the round that have no winner yet.
    pub fn open_matches<'a>(&'a self, round: &'a Round) -> impl Iterator<Item = &'a Match> {
        round
            .matches
            .iter()
            .filter(|meeting| self.verdict(round, meeting).status != Status::Finished)
    }

    /// The table of the team's unfinished match in the latest round.
    pub fn open_table(&self, team: TeamId) -> Option<u32> {
        let round = self.rounds.last()?;
        let meeting = round.matches.iter().find(|meeting| meeting.colour_of(team).is_some())?;
        (self.verdict(round, meeting).status != Status::Finished).then_some(meeting.table)
    }

    /// How many matches have a result, whole or in part, in round `from` and after it.
    pub fn results_from(&self, from: u32) -> usize {
        let rounds = self.rounds.iter().filter(|round| round.number >= from);
        rounds
            .flat_map(|round| &round.matches)
            .filter(|meeting| meeting.result != MatchResult::NotStarted)
            .count()
    }

    /// The last round up to which every match is finished, or 0.
    pub fn complete_rounds(&self) -> u32 {
        self.rounds.iter().take_while(|round| self.open_matches(round).next().is_none()).count()
            as u32
    }

    /// How many rounds the whole tournament will have, as far as the field so far tells.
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

    /// What [`pair`](Self::pair) waits for. It does not wait for the
    /// [leavers at their tables](Self::leavers_at_tables), though the arbiter may want to.
    pub fn next_step(&self) -> Step {
        let next = self.paired_rounds() + 1;
        let more = self.next_stage().is_some();
        // Pairing the next round settles the open match of a team that has left.
        let settles = |meeting: &Match| more && meeting.entrants().any(|id| self.has_withdrawn(id));
        for round in &self.rounds {
            let open = self
                .open_matches(round)
                .filter(|meeting| round.number + 1 < next || !settles(meeting));
            let tables: Vec<_> = open.map(|meeting| meeting.table).collect();
            if !tables.is_empty() {
                return Step::EnterResults { round: round.number, tables };
            }
        }
        if self.rounds.is_empty() && self.field_size() < if self.rotates_partners() { 4 } else { 2 }
        {
            Step::AddTeams
        } else if more {
            Step::Pair { round: next }
        } else {
            Step::Finished
        }
    }

    /// The index of the stage that a round is or will be in. After the end, the last.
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
}
