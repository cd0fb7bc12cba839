//! A match added to the round in play, for teams that have no opponent.

use std::collections::{BTreeMap, HashSet};

use crate::facts::{EntrantId, Match, MatchResult, Reason, Round, Tournament};
use crate::pairing::berger;
use crate::values::{Method, Refusal};

impl Tournament {
    /// The teams that could still be given a match in the latest round: latecomers, teams marked
    /// absent, and the one with the bye.
    fn free_teams(&self) -> Vec<EntrantId> {
        let Some(round) = self
            .rounds
            .last()
            .filter(|round| !self.match_rules(round).knockout && !self.rotates_partners())
        else {
            return Vec::new();
        };
        let busy: HashSet<_> = round.matches.iter().flat_map(Match::teams).collect();
        let teams = self.stage_of(round).entries.iter().map(|entry| entry.team);
        teams
            .filter(|team| !busy.contains(team) && !self.has_left(*team, round.number + 1))
            .collect()
    }

    /// Sets of teams, any two of which [`add_match`](Self::add_match) would let meet.
    pub fn match_pools(&self) -> Vec<Vec<EntrantId>> {
        let Some(round) = self.rounds.last() else { return Vec::new() };
        let (stage, free) = (self.stage_of(round), self.free_teams());
        let mut pools = Vec::new();
        if let Some(scheduled) = self.scheduled_pairs(round) {
            let open = |pair: &[EntrantId; 2]| pair.iter().all(|team| free.contains(team));
            pools.extend(scheduled.into_iter().filter(open).map(Vec::from));
        } else {
            let mut groups = BTreeMap::<_, Vec<_>>::new();
            free.iter()
                .for_each(|&team| groups.entry(stage.group_of(team)).or_default().push(team));
            for (team, _) in round.matches.iter().filter_map(|m| self.stranded_at(round, m)) {
                let others = groups.get(&stage.group_of(team)).into_iter().flatten().copied();
                pools.push([team].into_iter().chain(others).collect());
            }
            pools.extend(groups.into_values());
        }
        pools.retain(|pool| pool.len() > 1);
        pools
    }

    /// Matches that the arbiter could add, White first. In each, the team with the bye takes the
    /// place of a team that left without playing.
    pub fn stand_ins(&self) -> Vec<[EntrantId; 2]> {
        let Some(round) = self.rounds.last() else { return Vec::new() };
        let stage = self.stage_of(round);
        let offer = |meeting: &Match| {
            let (team, leaver) = self.stranded_at(round, meeting)?;
            let bye =
                round.byes.iter().filter(|bye| !bye.is_after_the_end()).map(|bye| bye.team).find(
                    |&bye| {
                        stage.group_of(bye) == stage.group_of(team)
                            && !self.has_left(bye, round.number + 1)
                    },
                )?;
            Some(meeting.teams().map(|seated| if seated == leaver { bye } else { seated }))
        };
        round.matches.iter().filter_map(offer).collect()
    }

    /// The winner of a walkover against a team that has left, and the team that left, if the system
    /// would let the winner play another opponent.
    fn stranded_at(&self, round: &Round, meeting: &Match) -> Option<(EntrantId, EntrantId)> {
        let MatchResult::Walkover { winner: Some(winner) } = meeting.result else { return None };
        let [team, leaver] = [winner, !winner].map(|colour| meeting.team(colour));
        let gone = |team| self.has_left(team, round.number + 1);
        (self.stage_of(round).plan.system.pairs_by_score() && gone(leaver) && !gone(team))
            .then_some((team, leaver))
    }

    /// Adds a match, White first, between two teams of one [pool](Self::match_pools), and returns
    /// its number. If one of them had a walkover against a team that has left, it replaces that.
    pub fn add_match(
        &mut self,
        number: u32,
        teams: [EntrantId; 2],
        allow_rematches: bool,
    ) -> Result<u32, Refusal> {
        self.check_distinct(teams)?;
        let mut round = self.editable(number)?;
        self.atomically(|tournament| {
            let mut vacated = None;
            for id in teams {
                let name = tournament.name_of(id);
                if let Some(meeting) = round.match_of(id) {
                    let table = meeting.number;
                    let stranded = tournament.stranded_at(&round, meeting);
                    let (_, leaver) = stranded
                        .filter(|&(team, _)| team == id && vacated.is_none())
                        .ok_or(Refusal::AlreadyPlaying { name, table })?;
                    let leaver = tournament.entrant_mut(leaver)?;
                    leaver.leave_by(number);
                    vacated = Some(table);
                } else if !tournament.free_teams().contains(&id) {
                    return Err(Refusal::NotPlaying { name, round: number });
                }
                tournament.entrant_mut(id)?.missed.remove(&number);
            }
            tournament.check_same_group(&round, teams)?;
            tournament.check_new_opponents(&round, teams, allow_rematches)?;
            let is_ours = |pair: &[EntrantId; 2]| teams.iter().all(|team| pair.contains(team));
            if tournament.scheduled_pairs(&round).is_some_and(|pairs| !pairs.iter().any(is_ours)) {
                return Err(Refusal::NotInSchedule);
            }
            let table = vacated.unwrap_or(round.matches.len() as u32 + 1);
            let added =
                Match { reasons: vec![Reason::AddedLate], ..Match::new(table, teams[0], teams[1]) };
            round.byes.retain(|bye| !teams.contains(&bye.team));
            round.matches.retain(|meeting| meeting.number != table);
            round.matches.insert(table as usize - 1, added);
            tournament.seat_people(&mut round)?;
            tournament.replace_latest(round);
            Ok(table)
        })
    }

    /// Who may meet in the latest round, or `None` if the system leaves that open. In a round
    /// robin, a latecomer meets the team that the dummy would have met.
    fn scheduled_pairs(&self, round: &Round) -> Option<Vec<[EntrantId; 2]>> {
        let (stage, nth) = (self.stage_of(round), self.rounds_of(round.stage).len() as u32);
        match stage.plan.system.method() {
            Method::ByScore(_) => None,
            Method::Berger { cycles } => {
                let groups = stage.groups().into_iter();
                let matches = groups.flat_map(|(_, teams)| berger::pair(cycles, &teams, nth).0);
                Some(matches.map(|meeting| meeting.teams()).collect())
            }
            Method::Bracket | Method::Rotation => Some(Vec::new()),
        }
    }
}
