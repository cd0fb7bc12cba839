//! Pairing the next round, and taking rounds back.

use std::collections::BTreeSet;

use crate::facts::{
    Bye, Division, EntrantId, Exit, Match, Notice, Participation, Reason, Round, Stage, Tournament,
    check_total,
};
use crate::pairing::{Drawn, PairRequest, berger};
use crate::scoring::NextStep;
use crate::values::{Lot, Method, Purpose, Refusal};

impl Tournament {
    /// Pairs the next round and returns its number. The draw is made first if need be.
    pub fn pair(&mut self, request: &PairRequest) -> Result<u32, Refusal> {
        self.atomically(|tournament| {
            let (names, mut tables): (Vec<_>, Vec<_>) = (tournament.leavers_still_playing().iter())
                .map(|&(table, team)| (tournament.name_of(team), table))
                .unzip();
            let forfeits = tournament.forfeit_leavers();
            if let NextStep::EnterResults { round, tables } = tournament.next_step() {
                return Err(Refusal::ResultsMissing { round, tables });
            }
            let rounds = tournament.paired_rounds();
            let alone = tournament.rotates_partners() || !tournament.classes().is_empty();
            let stage =
                tournament.next_stage().ok_or(Refusal::AllRoundsPaired { rounds, alone })?;
            if !forfeits.is_empty() && !request.forfeit {
                tables.dedup();
                return Err(Refusal::LeaversPlaying { names, tables });
            }
            tournament
                .pair_in(Round { notices: forfeits, ..Round::new(rounds + 1, stage) }, request)
        })
    }

    fn pair_in(&mut self, mut round: Round, request: &PairRequest) -> Result<u32, Refusal> {
        let (number, stage) = (round.number, round.stage);
        if number == 1 {
            round.notices.extend(self.close_registration(request.checked_in_only)?);
        }
        if !self.stages[stage].has_started() {
            round.notices.extend(self.start_stage(stage, number)?);
        }
        self.check_request(&round, request)?;
        let mut colours = Lot::new(self.seed, Purpose::KnockoutColour, number);
        for division in self.divisions(stage).iter().filter(|own| own.last_round >= number) {
            let drawn = self.pair_division(division, request, &mut colours)?;
            self.add_division(&mut round, division, drawn);
        }
        let entries = self.stages[stage].entries.iter();
        let present = entries.filter(|entry| self.plays_in(entry.team, number)).count();
        let is_idle = round.matches.is_empty() && (present < 2 || round.byes.is_empty());
        if is_idle && self.stages[stage].plan.system.pairs_by_score() {
            return Err(Refusal::TooFewTeams { teams: round.byes.len().min(present), least: 2 });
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
        if index == 0 {
            self.facts.stages[0] = self.first_stage()?;
            return check_total(&self.rounds_by_stage()).map(|_| self.apart_in_vain());
        }
        let onward = self.later_entries(index, round)?;
        self.facts.stages[index] = self.stages[index].begun(onward.entries);
        check_total(&self.rounds_by_stage())?;
        let teams = Vec::from_iter(BTreeSet::from_iter(onward.by_lot.concat()));
        Ok(Vec::from_iter((!teams.is_empty()).then_some(Notice::QualifiedByLot { teams })))
    }

    fn pair_division(
        &self,
        division: &Division,
        request: &PairRequest,
        colours: &mut Lot,
    ) -> Result<Drawn, Refusal> {
        let (Division { stage, teams, .. }, mut request) = (division, request.clone());
        request.fixed.retain(|pair| teams.contains(&pair[0]));
        request.byes.retain(|team| teams.contains(team));
        let number = self.paired_rounds() + 1;
        let (mut matches, mut byes) = match division.system.method() {
            Method::ByScore(engine) => return self.pair_by_score(engine, division, &request),
            Method::Rotation => return self.pair_by_rotation(division, &request),
            Method::Berger { cycles } => {
                berger::pair(cycles, teams, number + 1 - self.first_round_of(*stage))
            }
            Method::Bracket => self
                .bracket(*stage, &self.stages[*stage], teams.clone(), number)
                .pair(number, colours),
        };
        byes.retain(|bye| bye.slot.is_some() || self.plays_in(bye.team, number));
        // A fixed schedule leaves only the colours to choose.
        for [white, black] in request.fixed {
            let scheduled = matches.iter_mut().find(|meeting| {
                meeting.teams() == [white, black] || meeting.teams() == [black, white]
            });
            let meeting = scheduled.ok_or(Refusal::NotInSchedule)?;
            if meeting.white() != white {
                meeting.sides.0.reverse();
                meeting.reasons.push(Reason::ColoursSwapped { team: white });
            }
        }
        let is_free = |team: &EntrantId| byes.iter().any(|bye| bye.team == *team);
        let is_scheduled = request.byes.iter().all(is_free);
        is_scheduled
            .then_some(Drawn { matches, byes, ..Drawn::default() })
            .ok_or(Refusal::NotInSchedule)
    }

    fn add_division(&self, round: &mut Round, &Division { group, .. }: &Division, drawn: Drawn) {
        round.matches.extend(drawn.matches.into_iter().map(|meeting| Match { group, ..meeting }));
        round.byes.extend(drawn.byes.into_iter().map(|bye| Bye { group, ..bye }));
        let (has_others, finals) = (self.stage_of(round).has_groups(), round.stage > 0);
        round.notices.extend(drawn.notices.into_iter().map(|notice| {
            if has_others { notice.in_group(group, finals, self.class_name(group)) } else { notice }
        }));
        round.completion.resize(round.completion.len().max(drawn.completion.len()), Vec::new());
        round.completion.iter_mut().zip(drawn.completion).for_each(|(all, ours)| all.extend(ours));
    }

    /// Removes round `from` and all after it, with their results.
    pub fn take_back(&mut self, from: u32) -> Result<(), Refusal> {
        let stage = self.round(from)?.stage;
        let cut_short = self.rounds_of(stage)[0].number < from;
        self.facts.rounds.truncate(from as usize - 1);
        self.facts.revealed.clear();
        let started = self.rounds.last().map_or(0, |round| round.stage + 1);
        for stage in self.facts.stages.iter_mut().skip(started) {
            stage.plan.rounds.take_if(|_| stage.rounds_by_field);
            *stage = Stage::new(stage.plan.clone());
        }
        if cut_short {
            self.facts.stages[started - 1].forget_playoffs(|playoff| playoff.after >= from);
        }
        // Arrivals and withdrawals since then apply from the round that will be paired again.
        for team in &mut self.facts.entrants {
            // One that left later had stayed to the end of the rounds that remain.
            if team.out_from() > Some(from) && team.exit == Exit::Early {
                team.exit = Exit::AfterTheEnd;
            }
            team.leave_by(from);
            team.missed.retain(|&round, why| round < from || !why.is_away());
            if from == 1 && team.is_awaited() {
                team.status = Participation::Active;
            }
        }
        self.settle_classes();
        Ok(())
    }
}
