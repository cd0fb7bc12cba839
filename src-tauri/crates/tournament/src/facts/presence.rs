//! Which teams are present for a round, going by the check-ins, absences and withdrawals.

use serde::Serialize;

use super::{Award, Away, Entrant, EntrantId, Round, Tournament};

/// Whether a team is there for a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Presence {
    Expected,
    NotArrived,
    Absent { award: Award },
    Left,
}

impl Entrant {
    /// The first round that the team is out of for now, because it has left or has not arrived.
    pub fn out_from(&self) -> Option<u32> {
        if self.awaited { Some(1) } else { self.withdrawn_from }
    }

    /// Whether the team is [out](Self::out_from) from `round` or earlier.
    pub fn has_left_by(&self, round: u32) -> bool {
        self.out_from().is_some_and(|from| from <= round)
    }

    /// The team's presence in `round`, as the arbiter has recorded it.
    ///
    /// ```
    /// use tournament::*;
    ///
    /// let player = |id, name| Player::new(PersonId(id), &PlayerForm::named(name));
    /// let mut team = Team::new(EntrantId(1), [player(1, "Åsa")?, player(2, "Erik")?]);
    /// team.withdrawn_from = Some(3);
    /// assert_eq!([2, 3].map(|round| team.presence(round)), [Presence::Expected, Presence::Left]);
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn presence(&self, round: u32) -> Presence {
        match (self.away(round), self.absences.get(&round)) {
            (Some(Away::NotArrived), _) => Presence::NotArrived,
            (Some(Away::Left), _) => Presence::Left,
            (None, Some(&award)) => Presence::Absent { award },
            (None, None) => Presence::Expected,
        }
    }

    /// Whether the team is expected at the boards in `round`.
    pub fn plays_in(&self, round: u32) -> bool {
        self.presence(round) == Presence::Expected
    }

    /// Why the team is no part of the tournament in `round`, if it is not.
    pub(crate) fn away(&self, round: u32) -> Option<Away> {
        let now = if self.awaited { Away::NotArrived } else { Away::Left };
        self.missed.get(&round).copied().or(self.has_left_by(round).then_some(now))
    }
}

impl Tournament {
    /// The team's presence in `round`. An absence scores only in a round that is paired by score.
    pub fn presence(&self, team: &Entrant, round: u32) -> Presence {
        match team.presence(round) {
            Presence::Absent { .. } if !self.system_of_round(round).pairs_by_score() => {
                Presence::Absent { award: Award::Nothing }
            }
            presence => presence,
        }
    }

    /// The teams that were left out of a paired round because they were not there, by number.
    pub fn missing_from(&self, round: &Round) -> Vec<(EntrantId, Presence)> {
        let stage = self.stage_of(round);
        let first = self.rounds_of(round.stage).first().map(|first| first.number);
        if stage.plan.system.is_knockout() && first != Some(round.number) {
            return Vec::new();
        }
        let placed: std::collections::HashSet<_> = round.teams().collect();
        let belongs = |team: &&Entrant| round.stage == 0 || stage.entry(team.id).is_some();
        let teams = self.teams_by_number().into_iter().filter(|team| !placed.contains(&team.id));
        let missing =
            teams.filter(belongs).map(|team| (team.id, self.presence(team, round.number)));
        missing.filter(|(_, presence)| *presence != Presence::Expected).collect()
    }

    /// How many teams have neither withdrawn nor failed to arrive.
    pub fn field_size(&self) -> usize {
        self.entrants.iter().filter(|team| team.out_from().is_none()).count()
    }

    /// The teams expected in round 1 that have not checked in.
    pub fn not_checked_in(&self) -> Vec<EntrantId> {
        let missing = self.entrants.iter().filter(|team| !team.checked_in && team.plays_in(1));
        missing.map(|team| team.id).collect()
    }

    pub(crate) fn has_withdrawn(&self, team: EntrantId) -> bool {
        self.entrant(team).is_ok_and(|team| team.withdrawn_from.is_some())
    }

    pub(crate) fn has_left(&self, team: EntrantId, round: u32) -> bool {
        self.entrant(team).is_ok_and(|team| team.has_left_by(round))
    }

    pub(crate) fn plays_in(&self, team: EntrantId, round: u32) -> bool {
        self.entrant(team).is_ok_and(|team| team.plays_in(round))
    }
}
