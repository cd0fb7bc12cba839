//! How far a tournament has come, and what comes next.

use serde::Serialize;

use crate::{Match, Round, Status, TeamId, Tournament};

/// What the arbiter should do next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Step {
    AddTeams,
    Pair { round: u32 },
    EnterResults { round: u32, tables: Vec<u32> },
    Finished,
}

impl Tournament {
    /// The matches of the round that have no winner yet.
    pub fn open_matches<'a>(&'a self, round: &'a Round) -> impl Iterator<Item = &'a Match> {
        round.matches.iter().filter(|game| self.verdict(round, game).status != Status::Finished)
    }

    /// The table of the team's unfinished match in the latest round.
    pub fn open_table(&self, team: TeamId) -> Option<u32> {
        let round = self.rounds.last()?;
        let game = round.matches.iter().find(|game| game.teams().contains(&team))?;
        (self.verdict(round, game).status != Status::Finished).then_some(game.table)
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

    pub fn next_step(&self) -> Step {
        let next = self.paired_rounds() + 1;
        let more = self.next_stage().is_some();
        // Pairing the next round settles the open match of a team that has left.
        let settles = |game: &Match| more && game.teams().iter().any(|&id| self.has_left(id, next));
        for round in &self.rounds {
            let open =
                self.open_matches(round).filter(|game| round.number + 1 < next || !settles(game));
            let tables: Vec<_> = open.map(|game| game.table).collect();
            if !tables.is_empty() {
                return Step::EnterResults { round: round.number, tables };
            }
        }
        if self.rounds.is_empty() && self.field_size() < 2 {
            Step::AddTeams
        } else if more {
            Step::Pair { round: next }
        } else {
            Step::Finished
        }
    }

    /// How many teams have not withdrawn.
    pub fn field_size(&self) -> usize {
        self.teams.iter().filter(|team| team.withdrawn_from.is_none()).count()
    }

    pub(crate) fn has_left(&self, team: TeamId, round: u32) -> bool {
        self.team(team).is_ok_and(|team| team.has_left_by(round))
    }

    pub(crate) fn plays_in(&self, team: TeamId, round: u32) -> bool {
        self.team(team).is_ok_and(|team| team.plays_in(round))
    }
}
