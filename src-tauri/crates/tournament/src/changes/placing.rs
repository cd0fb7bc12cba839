//! Putting a team in a group or a class: by hand, when it comes late, and when it is in the wrong one.

use crate::facts::{Division, Entrant, EntrantId, Entry, Tournament};
use crate::values::{Group, Refusal};

/// A team that plays in another class than the one that it fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misfit {
    pub team: EntrantId,
    pub plays_in: Group,
    pub fits: Option<Group>,
}

impl Tournament {
    /// Places a team in a group of the first stage. With `None`, the team is dealt by its number,
    /// or goes to the class that it fits.
    ///
    /// Once round 1 is paired, a team can only change classes. It does so from the next round, and
    /// starts from nothing there. Its results count for those that it has met.
    pub fn place_in_group(&mut self, id: EntrantId, group: Option<Group>) -> Result<(), Refusal> {
        let plan = &self.stages[0].plan;
        if !self.rounds.is_empty() && plan.classes.is_empty() {
            return Err(Refusal::GroupsLocked);
        } else if let Some(group) = group.filter(|group| group.index() >= plan.groups) {
            return Err(Refusal::NoSuchGroup { group: group.to_string() });
        }
        self.atomically(|tournament| {
            tournament.entrant_mut(id)?.group_wish = group;
            let team = tournament.entrant(id)?.clone();
            let from = tournament.division_of(0, id);
            match from.filter(|own| Some(own.group) != tournament.class_of(&team)) {
                Some(from) => tournament.change_class(&team, &from),
                None => Ok(()),
            }
        })
    }

    fn change_class(&mut self, team: &Entrant, from: &Division) -> Result<(), Refusal> {
        let name = self.class_name(from.group).unwrap_or_default().to_owned();
        if self.has_ended(from) {
            return Err(Refusal::ClassEnded { name });
        } else if !self.stages[0].plan.system.pairs_by_score() {
            return Err(Refusal::ClassesFixed);
        } else if from.teams.len() <= 2 {
            return Err(Refusal::ClassTooSmall { name, teams: from.teams.len() - 1 });
        }
        self.facts.stages[0].round_robins.retain(|&group| group != from.group);
        self.admit_late(team)
    }

    /// Puts a late entry in a division: its class, the group that it was placed in, or else the
    /// smallest one, and of those the one with the fewest teams that it is kept apart from. A class
    /// that chose a round robin for its size then goes on by score.
    pub(super) fn admit_late(&mut self, team: &Entrant) -> Result<(), Refusal> {
        let Some(round) = self.rounds.last() else { return Ok(()) };
        let (stage, system) = (&self.stages[0], self.stages[0].plan.system);
        if round.stage > 0 || system.is_knockout() {
            return Err(Refusal::EntryClosed);
        }
        let class = self.class_of(team);
        if class.is_none() && !stage.plan.classes.is_empty() {
            let name = self.name(team).into_owned();
            return Err(match self.entrant(team.id) {
                Ok(_) => Refusal::NoClass { names: vec![name] },
                Err(_) => Refusal::EntryWithoutClass { name },
            });
        }
        let mut open = self.divisions(0);
        open.retain(|division| class.is_none_or(|class| class == division.group));
        if let Some(class) = class.and_then(|class| self.class(class))
            && open.iter().any(|division| self.has_ended(division))
        {
            return Err(Refusal::ClassEnded { name: class.name.clone() });
        }
        open.retain(|division| system.has_room_in(division.teams.len()));
        let fit = |division: &&Division| {
            let teams = division.teams.iter().filter_map(|&id| self.entrant(id).ok());
            let others = teams.filter(|other| other.id != team.id && other.is_active());
            let unwanted = others.clone().filter(|other| self.are_kept_apart(team, other));
            let is_over = division.last_round < round.number;
            (is_over, team.group_wish != Some(division.group), others.count(), unwanted.count())
        };
        let group = open.iter().min_by_key(fit).ok_or(Refusal::RoundRobinFull)?.group;
        let stage = &mut self.facts.stages[0];
        stage.round_robins.retain(|&own| own != group);
        match stage.entries.iter_mut().find(|entry| entry.team == team.id) {
            Some(entry) => entry.group = group,
            None => stage.entries.push(Entry::new(team.id, group)),
        }
        Ok(())
    }

    /// The teams that no longer fit the class that they were dealt, going by those who have played
    /// and will play for them. One that the arbiter has placed always fits.
    pub fn misfits(&self) -> Vec<Misfit> {
        if self.stages[0].plan.classes.is_empty() {
            return Vec::new();
        }
        let (lineups, mut misfits) = (self.lineups(), Vec::new());
        for division in self.divisions(0) {
            let goes_on = division.last_round > self.paired_rounds();
            for team in division.teams.iter().filter_map(|&id| self.entrant(id).ok()) {
                let mut own = lineups.of(team);
                own.extend(goes_on.then_some(&team.members));
                let (plays_in, fits) = (division.group, self.class_with(team, &own));
                let is_wrong = fits != Some(plays_in) && !team.is_disqualified();
                misfits.extend(is_wrong.then_some(Misfit { team: team.id, plays_in, fits }));
            }
        }
        misfits
    }

    /// Whether the team could be moved to this class now.
    pub fn can_move(&self, team: EntrantId, to: Group) -> bool {
        self.clone().place_in_group(team, Some(to)).is_ok()
    }
}
