//! Putting a team in a group or a class: by hand, when it comes late, and when it is in the wrong one.

use std::collections::BTreeSet;

use crate::facts::{Division, Entrant, EntrantId, Entry, Match, Pair, Round, Tournament};
use crate::pairing::berger;
use crate::values::{Group, Refusal, round_robin_rounds};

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
            match (tournament.division_of(0, id), tournament.class_of(&team)) {
                (Some(from), to) if to != Some(from.group) => tournament.change_class(&team, &from),
                (None, Some(to)) => tournament.check_class_is_open(to, &team),
                _ => Ok(()),
            }
        })
    }

    fn change_class(&mut self, team: &Entrant, from: &Division) -> Result<(), Refusal> {
        let name = self.class_name(from.group).unwrap_or_default().to_owned();
        if from.last_round <= self.paired_rounds() {
            return Err(Refusal::ClassEnded { name });
        } else if !self.stages[0].plan.system.pairs_by_score() {
            return Err(Refusal::ClassesFixed);
        } else if from.teams.len() <= 2 {
            return Err(Refusal::ClassTooSmall { name, teams: from.teams.len() - 1 });
        }
        self.admit_late(team)
    }

    /// A class takes no team once its last round is paired, since the rounds that this would add
    /// give a few a match and the rest byes. Two that have only met each other can go on.
    fn check_class_is_open(&self, class: Group, team: &Entrant) -> Result<(), Refusal> {
        let (paired, is_new) = (self.paired_rounds(), !self.has_been_paired(team.id));
        // In the event's last round, a latecomer can still meet the team that has the bye.
        let can_wait = |own: &Division| {
            paired == 1 || (self.in_last_round() && own.system == self.stages[0].plan.system)
        };
        let is_closed = |own: &Division| {
            own.last_round <= paired && !(is_new && can_wait(own) && !self.has_ended(own))
        };
        match self.divisions(0).iter().any(|own| own.group == class && is_closed(own)) {
            true => {
                Err(Refusal::ClassEnded { name: self.class_name(class).unwrap_or_default().into() })
            }
            false => Ok(()),
        }
    }

    /// Settles which classes play a round robin: those that have time to meet everyone, and whose
    /// rounds so far are those of its schedule. So one that a mistake has upset gets it back.
    pub(super) fn settle_classes(&mut self) {
        let plan = &self.stages[0].plan;
        if plan.classes.is_empty() || !plan.system.pairs_by_score() {
            return;
        }
        let pairs = |one: &Match| Pair::new(one.white(), one.black());
        let is_round_robin = |own: &Division| {
            let is_scheduled = |round: &Round| {
                let scheduled = berger::pair(1, &own.teams, round.number).0;
                let drawn = BTreeSet::from_iter(own.matches(round).map(pairs));
                drawn == scheduled.iter().map(pairs).collect()
            };
            let fits = Some(round_robin_rounds(own.teams.len())) <= plan.rounds;
            let may = own.system.is_round_robin() || !self.has_ended(own);
            may && fits && self.rounds.iter().all(is_scheduled)
        };
        let own = self.divisions(0).into_iter().filter(is_round_robin).map(|own| own.group);
        self.facts.stages[0].round_robins = own.collect();
    }

    /// Puts a late entry in a division: its class, the group that it was placed in, or else the
    /// smallest one, and of those the one with the fewest teams that it is kept apart from.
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
        class.map(|class| self.check_class_is_open(class, team)).transpose()?;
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
        match stage.entries.iter_mut().find(|entry| entry.team == team.id) {
            Some(entry) => entry.group = group,
            None => stage.entries.push(Entry::new(team.id, group)),
        }
        self.settle_classes();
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
