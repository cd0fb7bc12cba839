//! Pairing the next round, and taking rounds back.

use serde::{Deserialize, Serialize};

use crate::format::check_total;
use crate::lot::{Lot, Purpose};
use crate::schedule::berger;
use crate::{Notice, Reason, Refusal, Round, Step, System, TeamId, Tournament, pairing};

/// What the arbiter asks of a round. The default leaves everything to the system.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(default)]
#[non_exhaustive]
pub struct PairRequest {
    /// Pairs fixed by hand, White first.
    pub fixed: Vec<[TeamId; 2]>,
    /// Byes fixed by hand: at most one in each group.
    pub byes: Vec<TeamId>,
    /// The explicit yes to a rematch or a second bye: by hand, or where no round is without one.
    pub allow_rematches: bool,
    /// For round 1: teams that are not checked in stay out until they are.
    pub checked_in_only: bool,
}

impl Tournament {
    /// Pairs the next round and returns its number. The draw is made first if need be.
    pub fn pair(&mut self, request: &PairRequest) -> Result<u32, Refusal> {
        if let Step::EnterResults { round, tables } = self.next_step() {
            return Err(Refusal::ResultsMissing { round, tables });
        }
        let stage =
            self.next_stage().ok_or(Refusal::AllRoundsPaired { rounds: self.paired_rounds() })?;
        self.atomically(|tournament| tournament.pair_in(stage, request))
    }

    fn pair_in(&mut self, stage: usize, request: &PairRequest) -> Result<u32, Refusal> {
        let number = self.paired_rounds() + 1;
        let mut round = Round::new(number, stage);
        round.notices =
            self.forfeit_open_matches(|tournament, team| tournament.has_left(team, number));
        if number == 1 {
            round.notices.extend(self.close_registration(request.checked_in_only)?);
        }
        if !self.stages[stage].has_started() {
            round.notices.extend(self.start_stage(stage, number)?);
        }
        self.check_request(&round, request)?;
        if self.stages[stage].plan.system.pairs_by_score() {
            self.pair_by_score(&mut round, request)?;
        } else {
            self.pair_by_schedule(&mut round, request)?;
        }
        round.matches.iter_mut().zip(1..).for_each(|(game, table)| game.table = table);
        self.facts.rounds.push(round);
        // A fixed schedule pairs the teams that are not there too.
        let walkovers =
            self.forfeit_open_matches(|tournament, team| !tournament.plays_in(team, number));
        let notices = &mut self.facts.rounds[number as usize - 1].notices;
        notices.extend(walkovers.into_iter().map(|notice| match notice {
            Notice::Forfeited { team, .. } => Notice::WalkoverAgainst { team },
            other => other,
        }));
        Ok(number)
    }

    /// The teams expected in round 1 that have not checked in.
    pub fn not_checked_in(&self) -> Vec<TeamId> {
        self.teams
            .iter()
            .filter(|team| !team.checked_in && team.plays_in(1))
            .map(|team| team.id)
            .collect()
    }

    fn close_registration(&mut self, checked_in_only: bool) -> Result<Vec<Notice>, Refusal> {
        let (missing, mut notices) = (self.not_checked_in(), Vec::new());
        if checked_in_only {
            missing.into_iter().try_for_each(|team| self.withdraw(team, false))?;
        } else if !missing.is_empty() && self.teams.iter().any(|team| team.checked_in) {
            notices.push(Notice::NotCheckedIn { teams: missing });
        }
        notices.extend(
            (!self.unteamed.is_empty())
                .then_some(Notice::LeftUnteamed { players: self.unteamed.len() }),
        );
        self.draw().map(|()| notices)
    }

    fn start_stage(&mut self, index: usize, round: u32) -> Result<Option<Notice>, Refusal> {
        let (entries, notice) = match index {
            0 => (self.first_entries()?, None),
            _ => self.later_entries(index, round)?,
        };
        let suitable = self.rounds_by_stage()[index];
        let stage = &mut self.facts.stages[index];
        stage.entries = entries;
        stage.plan.rounds = stage.plan.system.pairs_by_score().then_some(suitable);
        check_total(&self.rounds_by_stage()).map(|_| notice)
    }

    fn pair_by_score(&self, round: &mut Round, request: &PairRequest) -> Result<(), Refusal> {
        let (stage, ledger) = (self.stage_of(round), self.ledger(round.stage, round.number));
        let present =
            stage.entries.iter().filter(|entry| self.plays_in(entry.team, round.number)).count();
        if present < 2 {
            return Err(Refusal::TooFewTeams { teams: present, least: 2 });
        }
        for (_, teams) in stage.groups() {
            let field = self.field(round.stage, &ledger, &teams, request);
            let drawn =
                pairing::pair(stage.plan.system, &field).map_err(|end| Refusal::DeadEnd {
                    round: round.number,
                    names: end.stuck.iter().map(|&team| self.name_of(team)).collect(),
                    repeats: end.repeats,
                })?;
            round.matches.extend(drawn.matches);
            round.byes.extend(drawn.bye);
            round.notices.extend(drawn.notices);
            round.completion.resize(round.completion.len().max(drawn.completion.len()), Vec::new());
            round
                .completion
                .iter_mut()
                .zip(drawn.completion)
                .for_each(|(all, ours)| all.extend(ours));
        }
        Ok(())
    }

    /// By hand, only the colours of a scheduled match can be fixed.
    fn pair_by_schedule(&self, round: &mut Round, request: &PairRequest) -> Result<(), Refusal> {
        let (stage, number) = (self.stage_of(round), round.number);
        let nth = self.rounds_of(round.stage).len() as u32 + 1;
        let mut lot = Lot::new(self.seed, Purpose::KnockoutColour, number);
        for (_, teams) in stage.groups() {
            let (matches, mut byes) = match stage.plan.system {
                System::Knockout => {
                    self.bracket(round.stage, stage, teams, number).pair(number, &mut lot)
                }
                system => berger::pair(system, &teams, nth),
            };
            byes.retain(|bye| bye.slot.is_some() || self.plays_in(bye.team, number));
            round.matches.extend(matches);
            round.byes.extend(byes);
        }
        for &[white, black] in &request.fixed {
            let scheduled = round
                .matches
                .iter_mut()
                .find(|game| game.teams() == [white, black] || game.teams() == [black, white]);
            let game = scheduled.ok_or(Refusal::NotInSchedule)?;
            if game.white != white {
                (game.white, game.black) = (white, black);
                game.reasons.push(Reason::ColoursSwapped { team: white });
            }
        }
        if request.byes.iter().all(|&team| round.bye_of(team).is_some()) {
            Ok(())
        } else {
            Err(Refusal::NotInSchedule)
        }
    }

    /// Removes round `from` and all after it, with their results.
    pub fn take_back(&mut self, from: u32) -> Result<(), Refusal> {
        self.round(from)?;
        self.facts.rounds.truncate(from as usize - 1);
        let started = self.rounds.last().map_or(0, |round| round.stage + 1);
        self.facts.stages.iter_mut().skip(started).for_each(|stage| stage.entries.clear());
        // Those who have come or gone since are in or out when the round is paired again.
        for team in &mut self.facts.teams {
            team.first_round = team.first_round.min(from);
            team.withdrawn_from = team.withdrawn_from.map(|round| round.min(from));
        }
        Ok(())
    }
}
