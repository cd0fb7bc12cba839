//! Registering teams and players.

use std::cmp::Reverse;

use crate::facts::{
    Entrant, EntrantId, Entry, ImportedLists, Order, Person, PersonId, PlayerForm, TeamForm,
    Tournament,
};
use crate::values::{Lot, Name, Purpose, Refusal, coded, limits};

coded! {
    /// How players without a partner are made into teams.
    pub enum Partnering {
        Lot = "lot",
        /// The strongest with the weakest; an unrated player counts as the weakest.
        Even = "even",
    }
}

impl Tournament {
    pub(super) fn next_player_id(&self) -> u32 {
        let ids = self.players().map(|player| &player.id).chain(self.payments.keys());
        ids.max().map_or(0, |id| id.0) + 1
    }

    pub(super) fn next_team_id(&self) -> EntrantId {
        EntrantId(self.entrants.last().map_or(0, |team| team.id.0) + 1)
    }

    /// Enters a team. Once round 1 is paired it is a late entry, from the next round. Any of its
    /// players who was waiting for a partner is taken off the waiting list.
    pub fn add_team(&mut self, form: &TeamForm) -> Result<EntrantId, Refusal> {
        if self.rotates_partners() {
            return Err(Refusal::NoTeamsHere);
        }
        // A refusal can only have changed the waiting players, so only they are saved and restored.
        let (waiting, mut ids) = (self.unteamed.clone(), self.next_player_id()..);
        let mut enter = || {
            let mut recruit = |form| self.recruit(form, &mut ids);
            let players = [recruit(&form.players[0])?, recruit(&form.players[1])?];
            let third = form.third.as_ref().map(recruit).transpose()?;
            let (own_name, tag) = (Name::optional(&form.name)?, Name::optional(&form.tag)?);
            let team = Entrant::new(self.next_team_id(), players);
            self.enter(Entrant { own_name, third, tag: tag.or(team.players_tag()), ..team })
        };
        enter().inspect_err(|_| self.facts.unteamed = waiting)
    }

    pub(super) fn enter(&mut self, mut team: Entrant) -> Result<EntrantId, Refusal> {
        if self.entrants.len() >= limits::TEAMS {
            return Err(Refusal::TooManyTeams { most: limits::TEAMS });
        }
        self.check_name_is_free(&team)?;
        if self.is_drawn() || self.order() == Order::Entry {
            team.number =
                Some(self.entrants.iter().filter_map(|team| team.number).max().unwrap_or(0) + 1);
        }
        team.first_round = self.paired_rounds() + 1;
        team.checked_in = !self.rounds.is_empty();
        self.admit_late(&team)?;
        let id = team.id;
        self.facts.entrants.push(team);
        Ok(id)
    }

    pub(super) fn check_name_is_free(&self, team: &Entrant) -> Result<(), Refusal> {
        let key = team.name().to_lowercase();
        match self
            .entrants
            .iter()
            .find(|other| other.id != team.id && other.name().to_lowercase() == key)
        {
            Some(other) if team.is_individual() => {
                Err(Refusal::DuplicatePlayer { name: other.name().into_owned() })
            }
            Some(other) => Err(Refusal::DuplicateTeam { name: other.name().into_owned() }),
            None => Ok(()),
        }
    }

    /// Removes a team that has no place in the rounds so far.
    pub fn remove_team(&mut self, id: EntrantId) -> Result<Entrant, Refusal> {
        let team = self.entrant(id)?.clone();
        if self.has_been_paired(id) {
            return Err(Refusal::HasBeenPaired { name: team.name().into_owned() });
        }
        self.facts.entrants.retain(|team| team.id != id);
        self.facts.apart.retain(|pair| !pair.teams().contains(&id));
        self.facts
            .stages
            .iter_mut()
            .for_each(|stage| stage.entries.retain(|entry| entry.team != id));
        self.forget_in_rounds(id);
        Ok(team)
    }

    /// Whether the rounds so far depend on the team, so that it can withdraw but not be removed.
    pub fn has_been_paired(&self, id: EntrantId) -> bool {
        let seeded = self.stages.iter().enumerate().any(|(index, stage)| {
            let from_the_start =
                self.entrant(id).is_ok_and(|team| team.first_round <= self.paired_rounds());
            let depends = |own: &Entry| {
                // Pairing by score ignores a team that is away, but a group must keep two teams.
                let group = stage.entries.iter().filter(|entry| entry.group == own.group);
                let by_place = index > 0 || !stage.plan.system.pairs_those_present();
                (by_place && from_the_start) || group.count() <= 2
            };
            stage.entry(id).is_some_and(depends)
        });
        seeded || self.rounds.iter().any(|round| round.teams().any(|team| team == id))
    }

    fn forget_in_rounds(&mut self, id: EntrantId) {
        for round in &mut self.facts.rounds {
            if round.completion.iter().flatten().any(|pair| pair.contains(&id)) {
                round.completion.clear();
            }
            round.notices =
                round.notices.drain(..).filter_map(|notice| notice.without(id)).collect();
        }
    }

    /// Removes a team as [`Self::remove_team`] does, but keeps its players, without partners.
    pub fn split_team(&mut self, id: EntrantId) -> Result<(), Refusal> {
        if self.rotates_partners() {
            return Err(Refusal::NoTeamsHere);
        }
        let team = self.remove_team(id)?;
        let players =
            team.members().map(|player| Person { tag: team.tag.clone(), ..player.clone() });
        self.facts.unteamed.extend(players);
        self.facts.unteamed.sort_by_key(|player| player.id);
        Ok(())
    }

    /// Adds a player without a partner. Where partners rotate, that is how everyone enters.
    pub fn add_player(&mut self, form: &PlayerForm) -> Result<PersonId, Refusal> {
        let most = 2 * limits::TEAMS;
        if self.unteamed.len() >= most {
            return Err(Refusal::TooManyUnteamed { most });
        }
        let id = PersonId(self.next_player_id());
        let player = Person::new(id, form)?;
        if self.rotates_partners() {
            self.enter_individual(player)?;
        } else {
            self.facts.unteamed.push(player);
        }
        Ok(id)
    }

    /// No rule depends on what is remembered of imported lists, so any change to it is allowed.
    pub fn lists_mut(&mut self) -> &mut ImportedLists {
        std::sync::Arc::make_mut(&mut self.facts.lists)
    }

    fn unteamed_index(&self, id: PersonId) -> Result<usize, Refusal> {
        self.unteamed.iter().position(|player| player.id == id).ok_or(Refusal::PlayerGone)
    }

    /// Corrects a player who is waiting, has entered alone, or has been substituted.
    pub fn edit_player(&mut self, id: PersonId, form: &PlayerForm) -> Result<(), Refusal> {
        let player = Person::new(id, form)?;
        if let Some(entry) = self.entry_of(id) {
            let Entrant { players, tag, .. } = Entrant::individual(entry, player);
            let team = Entrant { players, tag, ..self.entrant(entry)?.clone() };
            self.check_name_is_free(&team)?;
            *self.entrant_mut(entry)? = team;
        } else if let Some(former) = self.former_player_mut(id) {
            *former = player;
        } else {
            let index = self.unteamed_index(id)?;
            self.facts.unteamed[index] = player;
        }
        Ok(())
    }

    pub fn remove_player(&mut self, id: PersonId) -> Result<Person, Refusal> {
        if let Some(entry) = self.entry_of(id) {
            return Ok(self.remove_team(entry)?.players[0].clone());
        }
        let index = self.unteamed_index(id)?;
        Ok(self.facts.unteamed.remove(index))
    }

    /// Makes a team of two players without partners. A blank name calls it after them. It gets
    /// their tag, unless they have two different ones.
    pub fn team_up(&mut self, players: [PersonId; 2], name: &str) -> Result<EntrantId, Refusal> {
        if self.rotates_partners() {
            return Err(Refusal::NoTeamsHere);
        } else if players[0] == players[1] {
            return Err(Refusal::PartnerOfOneself);
        }
        let player = |id| self.unteamed_index(id).map(|index| self.unteamed[index].clone());
        let team = Entrant::new(self.next_team_id(), [player(players[0])?, player(players[1])?]);
        let tag = team.players_tag();
        let id = self.enter(Entrant { own_name: Name::optional(name)?, tag, ..team })?;
        self.facts.unteamed.retain(|player| !players.contains(&player.id));
        Ok(id)
    }

    /// Teams all the players without a partner. With an odd number, one is left.
    pub fn team_up_all(&mut self, partnering: Partnering) -> Result<Vec<EntrantId>, Refusal> {
        if self.rotates_partners() {
            return Err(Refusal::NoTeamsHere);
        } else if self.unteamed.len() < 2 {
            return Err(Refusal::NobodyToTeam);
        }
        let mut players = self.unteamed.clone();
        Lot::new(self.seed, Purpose::Partners, 0).shuffle(&mut players);
        if partnering == Partnering::Even {
            players.sort_by_key(|player| Reverse(player.rating));
        }
        let pairs = players.iter().zip(players.iter().rev()).take(players.len() / 2);
        self.atomically(|tournament| {
            pairs.map(|(a, b)| tournament.team_up([a.id, b.id], "")).collect()
        })
    }
}
