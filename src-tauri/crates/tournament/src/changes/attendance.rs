//! Teams that come late, miss a round, leave and come back.

use crate::refusal::within;
use crate::{Award, Colour, Entry, MatchResult, Notice, Refusal, TeamId, Tournament, limits};

impl Tournament {
    /// Checking in a team that was left out for not being there brings it back.
    pub fn check_in(&mut self, id: TeamId, here: bool) -> Result<(), Refusal> {
        if here && self.team(id)?.has_left_by(1) {
            self.bring_back(id)?;
        }
        self.team_mut(id)?.checked_in = here;
        Ok(())
    }

    /// Finds a team a place in a tournament that has started.
    pub(super) fn admit_late(&mut self, id: TeamId) -> Result<(), Refusal> {
        let Some(round) = self.rounds.last() else { return Ok(()) };
        let stage = &self.stages[0];
        let system = stage.plan.system;
        if round.stage > 0 || !(system.pairs_by_score() || system.is_round_robin()) {
            return Err(Refusal::EntryClosed);
        }
        // A round robin's only spare place is the dummy's.
        let has_room = |teams: &[TeamId]| system.pairs_by_score() || teams.len() % 2 == 1;
        let open = stage.groups().into_iter().filter(|(_, teams)| has_room(teams));
        let (group, _) =
            open.min_by_key(|(_, teams)| teams.len()).ok_or(Refusal::RoundRobinFull)?;
        self.facts.stages[0].entries.push(Entry::new(id, group));
        Ok(())
    }

    /// Announces that a team will miss a round that is not yet paired, or with `None`, that it
    /// will be there after all. In a round robin or a knockout it then loses by walkover.
    pub fn set_absence(
        &mut self,
        id: TeamId,
        round: u32,
        award: Option<Award>,
    ) -> Result<(), Refusal> {
        within("round", round, 1..=limits::ROUNDS)?;
        let lengths = self.rounds_by_stage();
        let rounds = lengths.iter().sum();
        let length_known =
            self.stages.iter().all(|stage| stage.has_started() || stage.plan.rounds.is_some());
        let stage =
            (0..lengths.len()).find(|&stage| lengths[..=stage].iter().sum::<u32>() >= round);
        let system = self.stages[stage.unwrap_or(lengths.len() - 1)].plan.system;
        if round <= self.paired_rounds() {
            return Err(Refusal::AbsenceInPairedRound { round });
        } else if award.is_some() && length_known && round > rounds {
            return Err(Refusal::AbsenceAfterTheEnd { round, rounds });
        } else if award == Some(Award::Win)
            || (award == Some(Award::Draw) && !system.pairs_by_score())
        {
            return Err(Refusal::AbsenceWorthTooMuch);
        }
        let absences = &mut self.team_mut(id)?.absences;
        match award {
            Some(award) => absences.insert(round, award),
            None => absences.remove(&round),
        };
        Ok(())
    }

    /// The team leaves from the next unpaired round. Its open match can still be finished; if it
    /// is not by the time the next round is paired, or if the team leaves `at_once`, it is lost.
    pub fn withdraw(&mut self, id: TeamId, at_once: bool) -> Result<(), Refusal> {
        let next = self.paired_rounds() + 1;
        let team = self.team_mut(id)?;
        if team.withdrawn_from.is_some() {
            return Err(Refusal::AlreadyWithdrawn { name: team.name().into_owned() });
        }
        team.withdrawn_from = Some(next);
        if at_once {
            self.forfeit_open_matches(|_, team| team == id);
        }
        Ok(())
    }

    /// A withdrawn team plays again from the next unpaired round. Those it missed are absences.
    pub fn bring_back(&mut self, id: TeamId) -> Result<(), Refusal> {
        let (team, paired) = (self.team(id)?, self.paired_rounds());
        let from = team
            .withdrawn_from
            .ok_or_else(|| Refusal::NotWithdrawn { name: team.name().into_owned() })?;
        let never_entered = !self.stages[0].entries.iter().any(|entry| entry.team == id);
        if never_entered {
            self.admit_late(id)?;
        }
        let team = self.team_mut(id)?;
        team.withdrawn_from = None;
        team.absences.extend((from..=paired).map(|round| (round, Award::Nothing)));
        if never_entered {
            team.first_round = paired + 1;
        }
        Ok(())
    }

    /// Ends the latest round's open matches against the teams that are `gone`.
    pub(super) fn forfeit_open_matches(
        &mut self,
        gone: impl Fn(&Self, TeamId) -> bool,
    ) -> Vec<Notice> {
        let Some(round) = self.rounds.last() else { return Vec::new() };
        let (mut notices, mut results) = (Vec::new(), Vec::new());
        for game in self.open_matches(round) {
            let result = match game.teams().map(|team| gone(self, team)) {
                [false, false] => continue,
                [true, true] if game.result == MatchResult::NotStarted => {
                    MatchResult::Walkover { winner: None }
                }
                [white, black] => {
                    // If both have gone in mid-match, the team that was ahead keeps its lead.
                    let behind = self
                        .verdict(round, game)
                        .counted
                        .leader()
                        .map_or(Colour::White, |leader| !leader);
                    let leaver = if white && black {
                        behind
                    } else if white {
                        Colour::White
                    } else {
                        Colour::Black
                    };
                    game.result.forfeited_by(leaver, self.match_rules(round))
                }
            };
            let leavers = game.teams().into_iter().filter(|&team| gone(self, team));
            notices.extend(leavers.map(|team| Notice::Forfeited { team, round: round.number }));
            results.push((round.key(game), result));
        }
        for (key, result) in results {
            if let Ok(game) = self.match_mut(key) {
                game.result = result;
            }
        }
        notices
    }
}
