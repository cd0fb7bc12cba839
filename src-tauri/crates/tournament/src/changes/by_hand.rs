//! What the arbiter may fix or change in a round by hand.

use std::collections::HashMap;

use crate::facts::{
    Division, EntrantId, Match, MatchKey, MatchResult, Reason, Round, Side, Tournament,
};
use crate::pairing::PairRequest;
use crate::values::{Group, Refusal};

impl Tournament {
    pub(super) fn check_request(
        &self,
        round: &Round,
        request: &PairRequest,
    ) -> Result<(), Refusal> {
        self.check_distinct(request.fixed.iter().flatten().chain(&request.byes).copied())?;
        for &pair in &request.fixed {
            self.check_same_group(round, pair)?;
            self.check_new_opponents(round, pair, request.allow_rematches)?;
        }
        let mut groups = Vec::new();
        for &team in &request.byes {
            let group = self.group_in(round, team)?;
            let mates = self.stage_of(round).entries.iter().filter(|entry| entry.group == group);
            let even =
                mates.filter(|entry| self.plays_in(entry.team, round.number)).count() % 2 == 0;
            if !self.stage_of(round).system_of(group).pairs_by_score() {
                continue;
            } else if groups.contains(&group) {
                return Err(Refusal::OneByeOnly);
            } else if even {
                return Err(Refusal::NoByeNeeded { name: self.name_of(team) });
            }
            groups.push(group);
            self.check_first_bye(round, team, request.allow_rematches)?;
        }
        Ok(())
    }

    /// The group of a team that is there for the round.
    fn group_in(&self, round: &Round, team: EntrantId) -> Result<Group, Refusal> {
        let own =
            || self.division_of(round.stage, team).filter(|own| own.last_round >= round.number);
        let group = round.group_of(team).or_else(|| Some(own()?.group));
        let group = group.filter(|_| self.plays_in(team, round.number));
        group.ok_or_else(|| Refusal::NotPlaying { name: self.name_of(team), round: round.number })
    }

    pub(super) fn check_same_group(
        &self,
        round: &Round,
        [a, b]: [EntrantId; 2],
    ) -> Result<Group, Refusal> {
        let group = self.group_in(round, a)?;
        if group == self.group_in(round, b)? {
            return Ok(group);
        }
        Err(Refusal::DifferentGroups { name: self.name_of(a), opponent: self.name_of(b) })
    }

    /// The stage's earlier rounds, if repeating their matches or byes is forbidden, or else none.
    fn binding_rounds(&self, round: &Round, allowed: bool) -> impl Iterator<Item = &Round> {
        let (binds, number) =
            (!allowed && self.stage_of(round).plan.system.pairs_by_score(), round.number);
        self.rounds_of(round.stage).iter().filter(move |earlier| binds && earlier.number < number)
    }

    pub(super) fn check_new_opponents(
        &self,
        round: &Round,
        [a, b]: [EntrantId; 2],
        allowed: bool,
    ) -> Result<(), Refusal> {
        let played = |meeting: &Match| meeting.teams().contains(&b) && !meeting.is_walkover();
        match self
            .binding_rounds(round, allowed)
            .find(|earlier| earlier.match_of(a).is_some_and(played))
        {
            Some(met) => Err(Refusal::Rematch {
                name: self.name_of(a),
                opponent: self.name_of(b),
                round: met.number,
            }),
            None => Ok(()),
        }
    }

    fn check_first_bye(
        &self,
        round: &Round,
        team: EntrantId,
        allowed: bool,
    ) -> Result<(), Refusal> {
        match self.binding_rounds(round, allowed).find(|earlier| earlier.bye_of(team).is_some()) {
            Some(had) => Err(Refusal::SecondBye { name: self.name_of(team), round: had.number }),
            None => Ok(()),
        }
    }

    /// The earlier round whose bye or walkover win keeps the system from giving `team` the bye.
    pub(crate) fn round_barring_the_bye(&self, round: &Round, team: EntrantId) -> Option<u32> {
        let walkovers = self.stage_of(round).plan.system.engine()?.walkover_bars_the_bye();
        let won_walkover = |meeting: &Match| {
            walkovers && meeting.result == MatchResult::Walkover { winner: meeting.colour_of(team) }
        };
        let bars = |had: &&Round| {
            had.bye_of(team).is_some() || had.match_of(team).is_some_and(won_walkover)
        };
        self.binding_rounds(round, false).find(bars).map(|had| had.number)
    }

    /// Whether opponents or the bye of the next round can be [fixed by hand](PairRequest::fixed).
    pub fn can_pair_by_hand(&self) -> bool {
        let next =
            self.next_stage().filter(|&stage| self.stages[stage].plan.system.pairs_by_score());
        next.map(|stage| self.divisions(stage)).is_some_and(|divisions| {
            let is_free = |own: &Division| {
                own.system.pairs_by_score() && own.last_round > self.paired_rounds()
            };
            divisions.is_empty() || divisions.iter().any(is_free)
        })
    }

    /// Whether the match's colours can be swapped, or its table with that of another such match.
    pub fn can_rearrange(&self, round: &Round, meeting: &Match) -> bool {
        round.number == self.paired_rounds() && check_not_started(meeting).is_ok()
    }

    /// Sets of teams, any two of which [`swap_teams`](Self::swap_teams) would let trade places.
    pub fn swap_pools(&self, round: &Round) -> Vec<Vec<EntrantId>> {
        let matches = round.matches.iter().filter(|meeting| self.can_rearrange(round, meeting));
        let seated =
            matches.flat_map(|meeting| meeting.entrants().map(|team| (team, meeting.group)));
        let movable: HashMap<_, _> =
            seated.chain(round.byes.iter().map(|bye| (bye.team, bye.group))).collect();
        let groups = self.stage_of(round).groups().into_iter();
        let free = groups.filter(|own| {
            round.number == self.paired_rounds() && self.frees_opponents(round, own.0)
        });
        let pools = free.map(|(group, mut teams)| {
            teams.retain(|team| {
                movable.get(team) == Some(&group) && self.plays_in(*team, round.number)
            });
            teams
        });
        // A pool of two shares one table, where trading places would only swap the colours.
        pools.filter(|teams| teams.len() > 2).collect()
    }

    fn frees_opponents(&self, latest: &Round, group: Group) -> bool {
        self.stage_of(latest)
            .system_of(group)
            .frees_opponents_in(self.rounds_of(latest.stage).len())
    }

    /// A copy of the round to edit. Any round but the latest is refused.
    pub(super) fn editable(&self, number: u32) -> Result<Round, Refusal> {
        let round = self.round(number)?;
        if number < self.paired_rounds() {
            Err(Refusal::EarlierRound { round: number })
        } else {
            Ok(round.clone())
        }
    }

    pub(super) fn replace_latest(&mut self, round: Round) {
        self.facts.rounds.pop();
        self.facts.rounds.push(round);
    }

    /// Lets two teams trade places, at a table or with the bye, in matches that have not started.
    pub fn swap_teams(
        &mut self,
        number: u32,
        [a, b]: [EntrantId; 2],
        allow_rematches: bool,
    ) -> Result<(), Refusal> {
        self.check_distinct([a, b])?;
        let mut round = self.editable(number)?;
        let at_one_table = round.match_of(a).filter(|meeting| meeting.colour_of(b).is_some());
        if let Some(meeting) = at_one_table.filter(|_| !self.rotates_partners()) {
            return self.swap_colours(round.key(meeting));
        } else if let Some(&team) =
            [a, b].iter().find(|&&team| !round.teams().any(|placed| placed == team))
        {
            return Err(Refusal::NotPlaying { name: self.name_of(team), round: number });
        }
        if !self.frees_opponents(&round, round.group_of(a).unwrap_or_default()) {
            return Err(Refusal::NotInSchedule);
        }
        self.check_same_group(&round, [a, b])?;
        let (before, why) = (round.clone(), Reason::TeamsSwapped { team: a, other: b });
        let swapped = |team| {
            if team == a {
                b
            } else if team == b {
                a
            } else {
                team
            }
        };
        for meeting in round
            .matches
            .iter_mut()
            .filter(|meeting| meeting.entrants().any(|id| id != swapped(id)))
        {
            check_not_started(meeting)?;
            for side in meeting
                .sides
                .0
                .iter_mut()
                .filter(|side| side.entrants().any(|id| id != swapped(id)))
            {
                *side = Side::new(swapped(side.entrant), side.partner.map(swapped));
            }
            meeting.reasons = vec![why.clone()];
            self.check_new_opponents(&before, meeting.teams(), allow_rematches)?;
        }
        for bye in round.byes.iter_mut().filter(|bye| bye.team != swapped(bye.team)) {
            (bye.team, bye.reasons, bye.by_choice) = (swapped(bye.team), vec![why.clone()], true);
            self.check_first_bye(&before, bye.team, allow_rematches)?;
        }
        if self.rotates_partners() {
            // The stored plan for the later rounds assumed the old seats.
            round.completion.clear();
        }
        self.seat_people(&mut round).map(|()| self.replace_latest(round))
    }

    pub fn swap_colours(&mut self, key: MatchKey) -> Result<(), Refusal> {
        check_not_started(self.find_match(key)?.1)?;
        self.editable(key.round)?;
        let meeting = self.match_mut(key)?;
        meeting.sides.0.reverse();
        if meeting
            .reasons
            .pop_if(|reason| matches!(reason, Reason::ColoursSwapped { .. }))
            .is_none()
        {
            meeting.reasons.push(Reason::ColoursSwapped { team: meeting.white() });
        }
        Ok(())
    }

    /// Lets two matches that have not started trade tables.
    pub fn swap_tables(&mut self, keys: [MatchKey; 2]) -> Result<(), Refusal> {
        let mut round = self.editable(keys[0].round.min(keys[1].round))?;
        let [a, b] = [self.find_match(keys[0])?.1, self.find_match(keys[1])?.1];
        check_not_started(a).and(check_not_started(b))?;
        if a.number == b.number {
            return Err(Refusal::TableTwice { table: a.number });
        }
        let [first, second] = [a, b].map(|meeting| meeting.number as usize - 1);
        round.matches.swap(first, second);
        // The table, or the place in the queue for one, goes with the number.
        (round.matches[first].seating, round.matches[second].seating) = (a.seating, b.seating);
        round.matches.iter_mut().zip(1..).for_each(|(meeting, number)| meeting.number = number);
        self.replace_latest(round);
        Ok(())
    }
}

pub(super) fn check_not_started(meeting: &Match) -> Result<(), Refusal> {
    let untouched = meeting.result == MatchResult::NotStarted && meeting.rulings.is_empty();
    if untouched { Ok(()) } else { Err(Refusal::MatchStarted { table: meeting.number }) }
}
