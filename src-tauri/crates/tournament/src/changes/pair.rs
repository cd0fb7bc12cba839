//! Pairing the next round, and taking rounds back.

use crate::facts::{
    Bye, EntrantId, Match, Notice, Participation, Reason, Round, Tournament, check_total,
};
use crate::pairing::{PairRequest, berger};
use crate::scoring::NextStep;
use crate::values::{Lot, Method, Purpose, Refusal};

impl Tournament {
    /// Pairs the next round and returns its number. The draw is made first if need be.
    pub fn pair(&mut self, request: &PairRequest) -> Result<u32, Refusal> {
        if let NextStep::EnterResults { round, tables } = self.next_step() {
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
        round.matches.iter_mut().zip(1..).for_each(|(meeting, number)| meeting.number = number);
        let placed = |id| self.plays_in(id, number) && round.teams().any(|own| own == id);
        if let Some(&(person, teams)) = self.shared_by(placed).first() {
            let (name, teams) = (self.names(&[person]), teams.map(|team| self.name_of(team)));
            return Err(Refusal::InTwoTeams { name, teams });
        }
        self.seat_people(&mut round)?;
        self.facts.rounds.push(round);
        self.facts.revealed.clear();
        // A fixed schedule also pairs absent teams, which lose by walkover.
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
                self.entrant_mut(team)?.status = Participation::Awaited;
            }
            let places = self.room_for_latecomers(&self.stages[0].plan, self.field_size());
            notices.extend(match missing.len() {
                0 => None,
                count if count > places => Some(Notice::NoRoomLater { teams: missing, places }),
                _ => Some(Notice::NotArrived { teams: missing }),
            });
        } else if !missing.is_empty() && self.check_in_has_begun() {
            notices.push(Notice::NotCheckedIn { teams: missing });
        }
        let players = self.unteamed().count();
        notices.extend((players > 0).then_some(Notice::LeftUnteamed { players }));
        if self.rotates_partners() && self.entrants.len() < 4 {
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

    /// Adds each group's matches and byes from `draw`. By hand, only colours can be fixed.
    fn pair_by_schedule(
        &self,
        round: &mut Round,
        request: &PairRequest,
        mut draw: impl FnMut(Vec<EntrantId>) -> (Vec<Match>, Vec<Bye>),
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
            if meeting.white() != white {
                meeting.sides.0.reverse();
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
        // Arrivals and withdrawals since then apply from the round that will be paired again.
        for team in &mut self.facts.entrants {
            team.leave_by(from);
            team.missed.retain(|&round, why| round < from || !why.is_away());
            if from == 1 && team.is_awaited() {
                team.status = Participation::Active;
            }
        }
        Ok(())
    }
}
