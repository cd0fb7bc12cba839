//! Pairing the next round, and taking rounds back.

use serde::{Deserialize, Serialize};

use crate::format::check_total;
use crate::lot::{Lot, Purpose};
use crate::schedule::berger;
use crate::system::{Engine, Method};
use crate::{Bye, Match, Notice, Reason, Refusal, Round, Step, TeamId, Tournament, pairing};

/// What the arbiter asks of a round. The default leaves everything to the system.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(default)]
pub struct PairRequest {
    /// Pairs fixed by hand, White first.
    pub fixed: Vec<[TeamId; 2]>,
    /// Byes fixed by hand: at most one in each group. Where partners rotate, those who rest.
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
        round.notices = self.forfeit_leavers();
        if number == 1 {
            round.notices.extend(self.close_registration(request.checked_in_only)?);
        }
        if !self.stages[stage].has_started() {
            round.notices.extend(self.start_stage(stage, number)?);
        }
        self.check_request(&round, request)?;
        match self.stages[stage].plan.system.method() {
            Method::ByScore(engine) => self.pair_by_score(engine, &mut round, request)?,
            Method::Berger { cycles } => {
                let nth = self.rounds_of(stage).len() as u32 + 1;
                self.pair_by_schedule(&mut round, request, |teams| {
                    berger::pair(cycles, &teams, nth)
                })?;
            }
            Method::Rotation => self.pair_by_rotation(&mut round, request)?,
            Method::Bracket => {
                let mut lot = Lot::new(self.seed, Purpose::KnockoutColour, number);
                self.pair_by_schedule(&mut round, request, |teams| {
                    self.bracket(stage, &self.stages[stage], teams, number).pair(number, &mut lot)
                })?;
            }
        }
        round.matches.iter_mut().zip(1..).for_each(|(meeting, table)| meeting.table = table);
        self.facts.rounds.push(round);
        self.facts.revealed.clear();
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

    fn close_registration(&mut self, checked_in_only: bool) -> Result<Vec<Notice>, Refusal> {
        let (missing, mut notices) = (self.not_checked_in(), Vec::new());
        if checked_in_only {
            for &team in &missing {
                self.team_mut(team)?.awaited = true;
            }
            notices.extend((!missing.is_empty()).then_some(Notice::NotArrived { teams: missing }));
        } else if !missing.is_empty() && self.teams.iter().any(|team| team.checked_in) {
            notices.push(Notice::NotCheckedIn { teams: missing });
        }
        notices.extend(
            (!self.unteamed.is_empty())
                .then_some(Notice::LeftUnteamed { players: self.unteamed.len() }),
        );
        if self.rotates_partners() && self.teams.len() < 4 {
            return Err(Refusal::TooFewPlayers { players: self.field_size() });
        }
        self.draw().map(|()| notices)
    }

    fn start_stage(&mut self, index: usize, round: u32) -> Result<Vec<Notice>, Refusal> {
        let (entries, notice) = match index {
            0 => (self.first_entries()?, None),
            _ => self.later_entries(index, round)?,
        };
        let suitable = self.rounds_by_stage()[index];
        let stage = &mut self.facts.stages[index];
        stage.entries = entries;
        if stage.plan.system.pairs_by_score() && stage.plan.rounds.is_none() {
            (stage.plan.rounds, stage.rounds_by_field) = (Some(suitable), true);
        }
        check_total(&self.rounds_by_stage())?;
        Ok(if index == 0 { self.apart_in_vain() } else { Vec::from_iter(notice) })
    }

    fn pair_by_score(
        &self,
        engine: Engine,
        round: &mut Round,
        request: &PairRequest,
    ) -> Result<(), Refusal> {
        let (stage, ledger) = (self.stage_of(round), self.ledger(round.stage, round.number));
        let present =
            stage.entries.iter().filter(|entry| self.plays_in(entry.team, round.number)).count();
        if present < 2 {
            return Err(Refusal::TooFewTeams { teams: present, least: 2 });
        }
        for (group, teams) in stage.groups() {
            let mut field = self.field(round.stage, &ledger, &teams, request);
            if self.class_name(group).is_some() {
                field.rounds =
                    field.rounds.min(berger::rounds(field.entrants.len()).max(field.round));
                if field.is_played_out(engine) {
                    let here = teams.into_iter().filter(|&team| self.plays_in(team, round.number));
                    round.byes.extend(here.map(|team| Bye {
                        reasons: vec![Reason::GroupFinished],
                        ..Bye::new(team)
                    }));
                    continue;
                }
            }
            let drawn = pairing::pair(engine, &field).map_err(|end| Refusal::DeadEnd {
                round: round.number,
                names: end.stuck.iter().map(|&team| self.name_of(team)).collect(),
                repeats: end.repeats,
            })?;
            round.matches.extend(drawn.matches);
            round.byes.extend(drawn.bye);
            let (finals, class) = (round.stage > 0, self.class_name(group));
            round.notices.extend(drawn.notices.into_iter().map(|notice| {
                if stage.has_groups() { notice.in_group(group, finals, class) } else { notice }
            }));
            round.completion.resize(round.completion.len().max(drawn.completion.len()), Vec::new());
            round
                .completion
                .iter_mut()
                .zip(drawn.completion)
                .for_each(|(all, ours)| all.extend(ours));
        }
        if round.matches.is_empty() && round.byes.iter().all(Bye::is_after_the_end) {
            return Err(Refusal::ClassesPlayedOut { rounds: round.number - 1 });
        }
        Ok(())
    }

    /// Whether the team's class would rest in the next round, having had its rounds.
    pub(crate) fn class_is_played_out(&self, team: TeamId) -> bool {
        let stage = &self.stages[0];
        let Method::ByScore(engine) = stage.plan.system.method() else { return false };
        let mut classes = stage.groups().into_iter().filter(|one| self.class_name(one.0).is_some());
        classes.find(|(_, teams)| teams.contains(&team)).is_some_and(|(_, teams)| {
            let ledger = self.ledger(0, self.paired_rounds() + 1);
            self.field(0, &ledger, &teams, &PairRequest::default()).is_played_out(engine)
        })
    }

    /// Adds each group's matches and byes from `draw`. By hand, only colours can be fixed.
    fn pair_by_schedule(
        &self,
        round: &mut Round,
        request: &PairRequest,
        mut draw: impl FnMut(Vec<TeamId>) -> (Vec<Match>, Vec<Bye>),
    ) -> Result<(), Refusal> {
        for (_, teams) in self.stage_of(round).groups() {
            let (matches, mut byes) = draw(teams);
            byes.retain(|bye| bye.slot.is_some() || self.plays_in(bye.team, round.number));
            round.matches.extend(matches);
            round.byes.extend(byes);
        }
        for &[white, black] in &request.fixed {
            let scheduled = round.matches.iter_mut().find(|meeting| {
                meeting.teams() == [white, black] || meeting.teams() == [black, white]
            });
            let meeting = scheduled.ok_or(Refusal::NotInSchedule)?;
            if meeting.white != white {
                (meeting.white, meeting.black) = (white, black);
                meeting.reasons.push(Reason::ColoursSwapped { team: white });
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
        let stage = self.round(from)?.stage;
        let cut_short = self.rounds_of(stage)[0].number < from;
        self.facts.rounds.truncate(from as usize - 1);
        self.facts.revealed.clear();
        let started = self.rounds.last().map_or(0, |round| round.stage + 1);
        for stage in self.facts.stages.iter_mut().skip(started) {
            stage.entries.clear();
            stage.plan.rounds.take_if(|_| std::mem::take(&mut stage.rounds_by_field));
        }
        if cut_short {
            self.facts.stages[started - 1].forget_playoffs(|playoff| playoff.after >= from);
        }
        // Those who have come or gone since are in or out when the round is paired again.
        for team in &mut self.facts.teams {
            team.first_round = team.first_round.min(from);
            team.withdrawn_from = team.withdrawn_from.map(|round| round.min(from));
            team.missed.retain(|&round, _| round < from);
            team.awaited &= from > 1;
            team.settle_substitutions(from);
        }
        Ok(())
    }
}
