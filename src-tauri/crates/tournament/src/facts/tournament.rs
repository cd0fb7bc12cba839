//! A checked tournament, and looking things up in it.

use std::ops::Deref;

use super::{Entrant, EntrantId, Facts, Match, MatchKey, Person, Round, Stage};
use crate::values::{Name, Refusal};

/// [`Facts`] that are known to be consistent. They can be read directly, and change only through
/// this type's methods, each of which does all of its work or none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub(crate) facts: Facts,
}

impl Deref for Tournament {
    type Target = Facts;
    fn deref(&self) -> &Facts {
        &self.facts
    }
}

impl Tournament {
    /// Runs a change of several steps on a copy, so that a late refusal leaves nothing half done.
    pub(crate) fn atomically<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut copy = self.clone();
        let done = change(&mut copy)?;
        *self = copy;
        Ok(done)
    }

    fn entrant_index(&self, id: EntrantId) -> Result<usize, Refusal> {
        self.entrants.binary_search_by_key(&id, |team| team.id).map_err(|_| Refusal::TeamGone)
    }

    pub fn entrant(&self, id: EntrantId) -> Result<&Entrant, Refusal> {
        Ok(&self.entrants[self.entrant_index(id)?])
    }

    pub(crate) fn entrant_mut(&mut self, id: EntrantId) -> Result<&mut Entrant, Refusal> {
        let index = self.entrant_index(id)?;
        Ok(&mut self.facts.entrants[index])
    }

    /// The entrant's name, or an empty string if it is gone. Namesakes who have entered alone are
    /// told apart by their clubs, or else by numbers.
    pub fn name_of(&self, id: EntrantId) -> String {
        let Ok(team) = self.entrant(id) else { return String::new() };
        let Some(own) = self.members(team).next().filter(|_| !team.is_team()) else {
            return self.name(team).into_owned();
        };
        let all: Vec<_> =
            self.people.iter().filter(|one| Name::same(&one.name, &own.name)).collect();
        let has_own_club = all.iter().filter(|one| one.club == own.club).count() == 1;
        match &own.club {
            _ if all.len() == 1 => own.name.to_string(),
            Some(club) if has_own_club => format!("{} ({club})", own.name),
            _ => format!("{} ({})", own.name, all.partition_point(|one| one.id <= own.id)),
        }
    }

    /// The team's number, or `None` before the draw.
    pub fn number_of(&self, id: EntrantId) -> Option<u32> {
        self.entrant(id).ok()?.number
    }

    /// The entrant with this number, or else this name.
    pub fn find_team(&self, text: &str) -> Result<&Entrant, Refusal> {
        let (number, key) = (text.trim().parse().ok(), Name::key(text));
        let numbered = self.entrants.iter().find(|team| number.is_some() && team.number == number);
        let is_called = |team: &&Entrant| Name::same(&self.name_of(team.id), &key);
        if let Some(team) = numbered.or_else(|| self.entrants.iter().find(is_called)) {
            return Ok(team);
        }
        let alone = |person: &Person| self.entrant_of(person.id).filter(|own| !own.is_team());
        match self.find_person(text, |person| alone(person).is_some()).map(alone) {
            Ok(Some(entrant)) => Ok(entrant),
            Err(question @ Refusal::Namesakes { .. }) => Err(question),
            _ => Err(Refusal::NoSuchTeam { name: text.trim().to_owned() }),
        }
    }

    /// The teams by number, or before the draw in order of entry.
    pub fn teams_by_number(&self) -> Vec<&Entrant> {
        let mut teams: Vec<_> = self.entrants.iter().collect();
        teams.sort_by_key(|team| team.number);
        teams
    }

    pub fn paired_rounds(&self) -> u32 {
        self.rounds.len() as u32
    }

    pub fn round(&self, number: u32) -> Result<&Round, Refusal> {
        let round = (number as usize).checked_sub(1).and_then(|index| self.rounds.get(index));
        round.ok_or(match self.paired_rounds() {
            0 => Refusal::NothingPaired,
            paired => Refusal::NoSuchRound { round: number, paired },
        })
    }

    /// The round with this number, or else the latest.
    pub fn round_or_latest(&self, number: Option<u32>) -> Result<&Round, Refusal> {
        self.round(number.unwrap_or(self.paired_rounds()))
    }

    pub fn match_at(&self, round: u32, table: u32) -> Result<MatchKey, Refusal> {
        let round = self.round(round)?;
        let found = round.matches.iter().find(|meeting| meeting.number == table);
        let tables = round.matches.len();
        found.map(|meeting| round.key(meeting)).ok_or(Refusal::NoSuchTable {
            table,
            round: round.number,
            tables,
        })
    }

    pub fn find_match(&self, key: MatchKey) -> Result<(&Round, &Match), Refusal> {
        let round = self.round(key.round).map_err(|_| Refusal::MatchGone)?;
        let found = round.matches.iter().find(|meeting| round.key(meeting) == key);
        Ok((round, found.ok_or(Refusal::MatchGone)?))
    }

    pub(crate) fn match_mut(&mut self, key: MatchKey) -> Result<&mut Match, Refusal> {
        let round = self.facts.rounds.iter_mut().find(|round| round.number == key.round);
        let mut matches = round.into_iter().flat_map(|round| &mut round.matches);
        matches.find(|meeting| meeting.teams() == [key.white, key.black]).ok_or(Refusal::MatchGone)
    }

    pub fn stage_of(&self, round: &Round) -> &Stage {
        &self.stages[round.stage.min(self.stages.len() - 1)]
    }

    /// The paired rounds of the stage with this index.
    pub fn rounds_of(&self, stage: usize) -> &[Round] {
        let start = self.rounds.partition_point(|round| round.stage < stage);
        &self.rounds[start..self.rounds.partition_point(|round| round.stage <= stage)]
    }

    /// The number of the first round of a stage that has begun, or that is the next to begin.
    pub(crate) fn first_round_of(&self, stage: usize) -> u32 {
        self.rounds.partition_point(|round| round.stage < stage) as u32 + 1
    }

    /// Whether players enter, and not teams. Each is then an entrant of one.
    pub fn rotates_partners(&self) -> bool {
        self.stages[0].plan.system.rotates_partners()
    }

    /// The team's name for a side of a match, or its two players' names.
    pub fn name_of_side(&self, side: impl IntoIterator<Item = EntrantId>) -> String {
        Name::joined(side.into_iter().map(|id| self.name_of(id)))
    }

    /// Whether the teams have their numbers.
    pub fn is_drawn(&self) -> bool {
        self.entrants.iter().any(|team| team.number.is_some())
    }
}
