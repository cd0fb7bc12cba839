//! What the arbiter may fix or change in a round by hand.

use super::PairRequest;
use crate::schedule::berger;
use crate::{
    Group, Match, MatchKey, MatchResult, Reason, Refusal, Round, System, TeamId, Tournament,
};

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
            if !self.stage_of(round).plan.system.pairs_by_score() {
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
    fn group_in(&self, round: &Round, team: TeamId) -> Result<Group, Refusal> {
        let entry = self.stage_of(round).entries.iter().find(|entry| entry.team == team);
        let group = entry.filter(|_| self.plays_in(team, round.number)).map(|entry| entry.group);
        group.ok_or_else(|| Refusal::NotPlaying { name: self.name_of(team), round: round.number })
    }

    fn check_same_group(&self, round: &Round, [a, b]: [TeamId; 2]) -> Result<(), Refusal> {
        if self.group_in(round, a)? == self.group_in(round, b)? {
            return Ok(());
        }
        Err(Refusal::DifferentGroups { name: self.name_of(a), opponent: self.name_of(b) })
    }

    /// The stage's rounds before this one, where the system forbids repeats and none are allowed.
    fn binding_rounds(&self, round: &Round, allowed: bool) -> impl Iterator<Item = &Round> {
        let (binds, number) =
            (!allowed && self.stage_of(round).plan.system.pairs_by_score(), round.number);
        self.rounds_of(round.stage).iter().filter(move |earlier| binds && earlier.number < number)
    }

    fn check_new_opponents(
        &self,
        round: &Round,
        [a, b]: [TeamId; 2],
        allowed: bool,
    ) -> Result<(), Refusal> {
        let played = |game: &Match| {
            game.teams().contains(&b) && !matches!(game.result, MatchResult::Walkover { .. })
        };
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

    fn check_first_bye(&self, round: &Round, team: TeamId, allowed: bool) -> Result<(), Refusal> {
        match self.binding_rounds(round, allowed).find(|earlier| earlier.bye_of(team).is_some()) {
            Some(had) => Err(Refusal::SecondBye { name: self.name_of(team), round: had.number }),
            None => Ok(()),
        }
    }

    /// A copy of the round to change, which must be the latest.
    fn editable(&self, number: u32) -> Result<Round, Refusal> {
        let round = self.round(number)?;
        if number < self.paired_rounds() {
            Err(Refusal::EarlierRound { round: number })
        } else {
            Ok(round.clone())
        }
    }

    fn replace_latest(&mut self, round: Round) {
        self.facts.rounds.pop();
        self.facts.rounds.push(round);
    }

    /// Two teams trade places, at a table or with the bye, in matches that have not started.
    pub fn swap_teams(
        &mut self,
        number: u32,
        [a, b]: [TeamId; 2],
        allow_rematches: bool,
    ) -> Result<(), Refusal> {
        self.check_distinct([a, b])?;
        let mut round = self.editable(number)?;
        if let Some(game) = round.match_of(a).filter(|game| game.teams().contains(&b)) {
            return self.swap_colours(round.key(game));
        } else if let Some(&team) =
            [a, b].iter().find(|&&team| !round.teams().any(|placed| placed == team))
        {
            return Err(Refusal::NotPlaying { name: self.name_of(team), round: number });
        }
        // Later columns of a bracket, like all of a round robin, follow from what came before.
        let system = self.stage_of(&round).plan.system;
        if !(system.pairs_by_score()
            || (system == System::Knockout && self.rounds_of(round.stage).len() == 1))
        {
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
        for game in
            round.matches.iter_mut().filter(|game| game.teams() != game.teams().map(swapped))
        {
            check_not_started(game)?;
            [game.white, game.black] = game.teams().map(swapped);
            game.reasons = vec![why.clone()];
            self.check_new_opponents(&before, game.teams(), allow_rematches)?;
        }
        for bye in round.byes.iter_mut().filter(|bye| bye.team != swapped(bye.team)) {
            (bye.team, bye.reasons) = (swapped(bye.team), vec![why.clone()]);
            self.check_first_bye(&before, bye.team, allow_rematches)?;
        }
        self.replace_latest(round);
        Ok(())
    }

    pub fn swap_colours(&mut self, key: MatchKey) -> Result<(), Refusal> {
        check_not_started(self.find_match(key)?.1)?;
        self.editable(key.round)?;
        let game = self.match_mut(key)?;
        (game.white, game.black) = (game.black, game.white);
        if game.reasons.pop_if(|reason| matches!(reason, Reason::ColoursSwapped { .. })).is_none() {
            game.reasons.push(Reason::ColoursSwapped { team: game.white });
        }
        Ok(())
    }

    /// Two matches that have not started trade tables.
    pub fn swap_tables(&mut self, keys: [MatchKey; 2]) -> Result<(), Refusal> {
        let mut round = self.editable(keys[0].round.min(keys[1].round))?;
        let [a, b] = [self.find_match(keys[0])?.1, self.find_match(keys[1])?.1];
        check_not_started(a).and(check_not_started(b))?;
        if a.table == b.table {
            return Err(Refusal::TableTwice { table: a.table });
        }
        round.matches.swap(a.table as usize - 1, b.table as usize - 1);
        round.matches.iter_mut().zip(1..).for_each(|(game, table)| game.table = table);
        self.replace_latest(round);
        Ok(())
    }

    /// The teams that could still be given a match in the latest round: latecomers, teams marked
    /// absent, and the one with the bye.
    pub fn free_teams(&self) -> Vec<TeamId> {
        let Some(round) = self.rounds.last().filter(|round| !self.match_rules(round).knockout)
        else {
            return Vec::new();
        };
        let busy: std::collections::HashSet<_> =
            round.matches.iter().flat_map(Match::teams).collect();
        let teams = self.stage_of(round).entries.iter().map(|entry| entry.team);
        teams
            .filter(|team| !busy.contains(team) && !self.has_left(*team, round.number + 1))
            .collect()
    }

    /// Adds a match, White first, between two [free teams](Self::free_teams). Returns its table.
    pub fn add_match(
        &mut self,
        number: u32,
        teams: [TeamId; 2],
        allow_rematches: bool,
    ) -> Result<u32, Refusal> {
        self.check_distinct(teams)?;
        let mut round = self.editable(number)?;
        self.atomically(|tournament| {
            for id in teams {
                let name = tournament.name_of(id);
                if let Some(game) = round.match_of(id) {
                    return Err(Refusal::AlreadyPlaying { name, table: game.table });
                } else if !tournament.free_teams().contains(&id) {
                    return Err(Refusal::NotPlaying { name, round: number });
                }
                let team = tournament.team_mut(id)?;
                team.absences.remove(&number);
                team.first_round = team.first_round.min(number);
            }
            tournament.check_same_group(&round, teams)?;
            tournament.check_new_opponents(&round, teams, allow_rematches)?;
            tournament.check_scheduled(&round, teams)?;
            let table = round.matches.len() as u32 + 1;
            round.byes.retain(|bye| !teams.contains(&bye.team));
            round.matches.push(Match {
                reasons: vec![Reason::AddedLate],
                ..Match::new(table, teams[0], teams[1])
            });
            tournament.replace_latest(round);
            Ok(table)
        })
    }

    /// In a round robin, a latecomer meets the team that the dummy would have met.
    fn check_scheduled(&self, round: &Round, teams: [TeamId; 2]) -> Result<(), Refusal> {
        let (stage, nth) = (self.stage_of(round), self.rounds_of(round.stage).len() as u32);
        let system = stage.plan.system;
        let mut scheduled =
            stage.groups().into_iter().flat_map(|(_, group)| berger::pair(system, &group, nth).0);
        if system.pairs_by_score()
            || scheduled.any(|game| teams.iter().all(|team| game.teams().contains(team)))
        {
            return Ok(());
        }
        Err(Refusal::NotInSchedule)
    }
}

fn check_not_started(game: &Match) -> Result<(), Refusal> {
    let untouched = game.result == MatchResult::NotStarted && game.rulings.is_empty();
    if untouched { Ok(()) } else { Err(Refusal::MatchStarted { table: game.table }) }
}
