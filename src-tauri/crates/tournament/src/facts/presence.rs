//! Which entrants are present for a round.

use serde::Serialize;

use super::{Entrant, EntrantId, Round, Tournament};
use crate::values::coded;

coded! {
    /// What a round without a match is worth.
    pub enum Award {
        Nothing = "nothing",
        Draw = "draw",
        Win = "win",
    }
}

/// Whether an entrant takes part, as things stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Participation {
    Active,
    /// The tournament goes on without it until it checks in.
    Awaited,
    /// `from` is the first round after it left.
    Withdrawn {
        from: u32,
    },
}

coded! {
    #[derive(Default)]
    pub enum Exit {
        #[default]
        Early = "early",
        /// Its division had ended, so the leaving changes nothing in that table.
        AfterTheEnd = "after-the-end",
        /// Its results count for the others, and it stands last.
        Disqualified = "disqualified",
    }
}

/// Whether an entrant is there for a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Presence {
    Expected,
    NotEntered,
    NotArrived,
    Absent { award: Award },
    Left,
}

impl Presence {
    /// Whether the entrant is no part of the tournament in that round. An absent one still is.
    pub fn is_away(self) -> bool {
        matches!(self, Self::NotEntered | Self::NotArrived | Self::Left)
    }
}

impl Entrant {
    pub fn is_active(&self) -> bool {
        self.status == Participation::Active
    }

    pub fn is_awaited(&self) -> bool {
        self.status == Participation::Awaited
    }

    pub fn has_withdrawn(&self) -> bool {
        self.status > Participation::Awaited
    }

    pub fn is_disqualified(&self) -> bool {
        self.exit == Exit::Disqualified
    }

    /// The first round that it is out of for now, because it has left or has not arrived.
    pub fn out_from(&self) -> Option<u32> {
        match self.status {
            Participation::Active => None,
            Participation::Awaited => Some(1),
            Participation::Withdrawn { from } => Some(from),
        }
    }

    /// Whether it is [out](Self::out_from) from `round` or earlier.
    pub fn has_left_by(&self, round: u32) -> bool {
        self.out_from().is_some_and(|from| from <= round)
    }

    /// The first round that it was entered for.
    pub fn first_round(&self) -> u32 {
        1 + self.missed.values().take_while(|&&why| why == Presence::NotEntered).count() as u32
    }

    /// The announced absences from round `from` on.
    pub fn absences(&self, from: u32) -> impl Iterator<Item = (u32, Award)> {
        self.missed.range(from..).filter_map(|(&round, &why)| {
            if let Presence::Absent { award } = why { Some((round, award)) } else { None }
        })
    }

    /// Its presence in `round`, as the arbiter has recorded it.
    ///
    /// ```
    /// use tournament::*;
    ///
    /// let mut team = Entrant::new(EntrantId(1), [1, 2].map(PersonId).into_iter().collect());
    /// team.status = Participation::Withdrawn { from: 3 };
    /// assert_eq!([2, 3].map(|round| team.presence(round)), [Presence::Expected, Presence::Left]);
    /// ```
    pub fn presence(&self, round: u32) -> Presence {
        match self.missed.get(&round).copied().unwrap_or(Presence::Expected) {
            recorded if recorded.is_away() || !self.has_left_by(round) => recorded,
            _ if self.is_awaited() => Presence::NotArrived,
            _ => Presence::Left,
        }
    }

    /// Whether it had left, or had still not come, in `round`. Coming back later does not change that.
    pub(crate) fn was_out_in(&self, round: u32) -> bool {
        matches!(self.presence(round), Presence::Left | Presence::NotArrived)
    }

    /// Whether it is expected at the boards in `round`.
    pub fn plays_in(&self, round: u32) -> bool {
        self.presence(round) == Presence::Expected
    }

    /// Makes a withdrawal count from `round` at the latest.
    pub(crate) fn leave_by(&mut self, round: u32) {
        self.status = self.status.min(Participation::Withdrawn { from: round });
    }
}

impl Tournament {
    /// The team's presence in `round`. An absence scores only in a round that is paired by score.
    pub fn presence(&self, team: &Entrant, round: u32) -> Presence {
        match team.presence(round) {
            Presence::Absent { .. } if !self.system_for(team.id, round).pairs_by_score() => {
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
        let ended = self.divisions_without(round);
        let belongs = |team: &&Entrant| {
            (round.stage == 0 || stage.entry(team.id).is_some())
                && !ended.iter().any(|division| division.teams.contains(&team.id))
        };
        let teams = self.teams_by_number().into_iter().filter(|team| !placed.contains(&team.id));
        let missing =
            teams.filter(belongs).map(|team| (team.id, self.presence(team, round.number)));
        missing.filter(|(_, presence)| *presence != Presence::Expected).collect()
    }

    /// How many teams have neither withdrawn nor failed to arrive.
    pub fn field_size(&self) -> usize {
        self.entrants.iter().filter(|team| team.is_active()).count()
    }

    /// Whether all of its members have checked in.
    pub fn is_checked_in(&self, team: &Entrant) -> bool {
        self.members(team).all(|person| person.checked_in)
    }

    pub fn check_in_has_begun(&self) -> bool {
        self.people.iter().any(|person| person.checked_in)
    }

    /// The teams expected in round 1 that have not checked in.
    pub fn not_checked_in(&self) -> Vec<EntrantId> {
        let expected = self.entrants.iter().filter(|team| team.plays_in(1));
        expected.filter(|team| !self.is_checked_in(team)).map(|team| team.id).collect()
    }

    /// Whether so many have checked in that the others are taken not to be here.
    pub fn most_have_checked_in(&self) -> bool {
        self.most_are_checked_in(self.entrants.iter())
    }

    /// Whether that is so among those of these teams that were expected in round 1.
    pub(crate) fn most_are_checked_in<'a>(&self, teams: impl Iterator<Item = &'a Entrant>) -> bool {
        let expected = teams.filter(|team| team.plays_in(1));
        expected.map(|team| if self.is_checked_in(team) { 1 } else { -1 }).sum::<i32>() > 0
    }

    pub(crate) fn has_withdrawn(&self, team: EntrantId) -> bool {
        self.entrant(team).is_ok_and(Entrant::has_withdrawn)
    }

    pub(crate) fn has_left(&self, team: EntrantId, round: u32) -> bool {
        self.entrant(team).is_ok_and(|team| team.has_left_by(round))
    }

    pub(crate) fn plays_in(&self, team: EntrantId, round: u32) -> bool {
        self.entrant(team).is_ok_and(|team| team.plays_in(round))
    }
}
