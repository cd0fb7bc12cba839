//! How far a tournament has come, and what comes next.

use serde::Serialize;

use super::{MatchRules, Status, Verdict};
use crate::facts::{EntrantId, Match, MatchResult, Round, Tournament};

/// What the arbiter should do next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum NextStep {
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

    /// The number of the team's unfinished match in the latest round.
    pub fn open_match_number(&self, team: EntrantId) -> Option<u32> {
        let round = self.rounds.last()?;
        let meeting = round.matches.iter().find(|meeting| meeting.colour_of(team).is_some())?;
        (self.verdict(round, meeting).status != Status::Finished).then_some(meeting.number)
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

    /// The arbiter's next step. As in [`pair`](Self::pair), the matches of the [teams that have
    /// withdrawn](Self::leavers_still_playing) are not waited for, though the arbiter may want to wait.
    pub fn next_step(&self) -> NextStep {
        let next = self.paired_rounds() + 1;
        let more = self.next_stage().is_some();
        // Pairing the next round settles the open match of a team that has left.
        let settles = |meeting: &Match| more && meeting.entrants().any(|id| self.has_withdrawn(id));
        for round in &self.rounds {
            let open = self
                .open_matches(round)
                .filter(|meeting| round.number + 1 < next || !settles(meeting));
            let tables: Vec<_> = open.map(|meeting| meeting.number).collect();
            if !tables.is_empty() {
                return NextStep::EnterResults { round: round.number, tables };
            }
        }
        if self.rounds.is_empty() && self.field_size() < if self.rotates_partners() { 4 } else { 2 }
        {
            NextStep::AddTeams
        } else if more {
            NextStep::Pair { round: next }
        } else {
            NextStep::Finished
        }
    }

    pub fn match_rules(&self, round: &Round) -> MatchRules {
        let stage = self.stage_of(round);
        let (rules, knockout) = (self.settings.rules, stage.plan.system.is_knockout());
        MatchRules { form: stage.plan.form_under(rules), two_flags: rules.two_flags, knockout }
    }

    pub fn verdict(&self, round: &Round, of: &Match) -> Verdict {
        of.result.score(self.match_rules(round)).unwrap_or(Verdict::NOT_STARTED)
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.in_last_round() && self.complete_rounds() == self.paired_rounds()
    }

    pub(crate) fn in_last_round(&self) -> bool {
        !self.rounds.is_empty() && self.next_stage().is_none()
    }

    /// The withdrawn teams that are still playing in the latest round, each with the number of its
    /// match. Pairing the next round would forfeit those matches.
    pub fn leavers_still_playing(&self) -> Vec<(u32, EntrantId)> {
        let open = self.rounds.last().into_iter().flat_map(|round| self.open_matches(round));
        let seated = open.flat_map(|meeting| meeting.entrants().map(|team| (meeting.number, team)));
        seated.filter(|&(_, team)| self.has_withdrawn(team)).collect()
    }
}
