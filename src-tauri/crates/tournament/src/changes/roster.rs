//! Entering and removing teams and players.

use crate::facts::{
    Entrant, EntrantId, Entry, ImportedLists, Lineup, Order, Partner, PersonId, PlayerForm,
    Presence, TeamForm, Tournament,
};
use crate::values::{Name, Refusal, limits};

impl Tournament {
    /// Enters a team, of new people or of those who are known. Once round 1 is paired it is a late
    /// entry, from the next round.
    pub fn add_team(&mut self, form: &TeamForm) -> Result<EntrantId, Refusal> {
        self.atomically(|tournament| tournament.enter_team(form))
    }

    /// Adds a player without a partner. Where partners rotate, that is how everyone enters.
    pub fn add_player(&mut self, form: &PlayerForm) -> Result<PersonId, Refusal> {
        self.atomically(|tournament| tournament.enter_player(form))
    }

    /// Enters all the teams and the players without a partner of a sign-up list.
    pub fn sign_up(&mut self, teams: &[TeamForm], players: &[PlayerForm]) -> Result<(), Refusal> {
        self.atomically(|tournament| {
            teams.iter().try_for_each(|form| tournament.enter_team(form).map(drop))?;
            players.iter().try_for_each(|form| tournament.enter_player(form).map(drop))
        })
    }

    pub(super) fn enter_team(&mut self, form: &TeamForm) -> Result<EntrantId, Refusal> {
        if self.rotates_partners() {
            return Err(Refusal::NoTeamsHere);
        }
        let members =
            form.members().map(|player| self.recruit(player)).collect::<Result<_, _>>()?;
        let mut team = self.new_entrant(members);
        // The team inherits its players' tag, unless they have two different ones.
        let tags: Vec<_> = self.members(&team).filter_map(|person| person.tag.as_ref()).collect();
        let inherited = tags.first().filter(|tag| tags.iter().all(|other| Name::same(tag, other)));
        team.tag = Name::optional(&form.tag)?.or(inherited.copied().cloned());
        team.own_name = Name::optional(&form.name)?;
        self.enter(team)
    }

    pub(super) fn enter_player(&mut self, form: &PlayerForm) -> Result<PersonId, Refusal> {
        let count = self.people.len();
        let id = self.recruit(form)?;
        let is_known = self.people.len() == count;
        let home = is_known.then(|| self.entrant_of(id)).flatten();
        if home.is_some_and(|own| !own.is_team() || !own.has_withdrawn())
            || self.person(id)?.is_unteamed()
        {
            return Err(Refusal::DuplicatePlayer { name: self.names(&[id]) });
        }
        self.enter_alone(id).map(|()| id)
    }

    /// Makes the person an entrant where partners rotate, or else lets them wait for a partner.
    pub(super) fn enter_alone(&mut self, id: PersonId) -> Result<(), Refusal> {
        let most = 2 * limits::TEAMS;
        match self.rotates_partners() {
            true if self.entrants.len() >= limits::INDIVIDUALS => {
                return Err(Refusal::TooManyPlayers { most: limits::INDIVIDUALS });
            }
            true => _ = self.enter(self.new_entrant(Lineup::from_iter([id])))?,
            false if self.unteamed().count() >= most => {
                return Err(Refusal::TooManyUnteamed { most });
            }
            false => self.facts.person_mut(id)?.partner = Partner::Wanted,
        }
        Ok(())
    }

    fn new_entrant(&self, members: Lineup) -> Entrant {
        Entrant::new(EntrantId(self.entrants.last().map_or(0, |last| last.id.0) + 1), members)
    }

    pub(super) fn enter(&mut self, mut team: Entrant) -> Result<EntrantId, Refusal> {
        if self.entrants.len() >= limits::TEAMS {
            return Err(Refusal::TooManyTeams { most: limits::TEAMS });
        }
        self.check_name_is_free(&team)?;
        if self.is_drawn() || self.order() == Order::Entry {
            let last = self.entrants.iter().filter_map(|team| team.number).max();
            team.number = Some(last.unwrap_or(0) + 1);
        }
        team.missed =
            (1..=self.paired_rounds()).map(|round| (round, Presence::NotEntered)).collect();
        self.admit_late(&team)?;
        self.take_in(&team.members, &[], !self.rounds.is_empty())?;
        let id = team.id;
        self.facts.entrants.push(team);
        Ok(id)
    }

    /// Two teams cannot have one name, though two people can.
    pub(super) fn check_name_is_free(&self, team: &Entrant) -> Result<(), Refusal> {
        let name = self.name(team);
        let others = self.entrants.iter().filter(|other| other.id != team.id && team.is_team());
        match others.map(|other| self.name(other)).find(|other| Name::same(other, &name)) {
            Some(other) => Err(Refusal::DuplicateTeam { name: other.into_owned() }),
            None => Ok(()),
        }
    }

    /// Removes a team that has no place in the rounds so far. Its people go with it, unless they
    /// have paid or play elsewhere.
    pub fn remove_team(&mut self, id: EntrantId) -> Result<(), Refusal> {
        self.strike_out(id).map(|team| self.forget(&team.members))
    }

    /// Removes a team as [`Self::remove_team`] does, and lets its players wait for partners.
    pub fn split_team(&mut self, id: EntrantId) -> Result<(), Refusal> {
        if self.rotates_partners() {
            return Err(Refusal::NoTeamsHere);
        }
        self.strike_out(id).and_then(|team| self.let_wait(&team, &team.members))
    }

    /// Lets these members of a team that is gone wait for partners, unless they have another team.
    pub(super) fn let_wait(&mut self, team: &Entrant, people: &[PersonId]) -> Result<(), Refusal> {
        for &id in people {
            if self.entrant_of(id).is_none_or(Entrant::has_withdrawn) {
                let person = self.facts.person_mut(id)?;
                (person.partner, person.tag) = (Partner::Wanted, team.tag.clone());
            }
        }
        Ok(())
    }

    pub(super) fn strike_out(&mut self, id: EntrantId) -> Result<Entrant, Refusal> {
        let team = self.entrant(id)?.clone();
        if self.has_been_paired(id) {
            return Err(Refusal::HasBeenPaired { name: self.name_of(id) });
        }
        self.facts.entrants.retain(|team| team.id != id);
        self.facts.apart.retain(|pair| !pair.teams().contains(&id));
        self.facts.stages.iter_mut().for_each(|stage| stage.entries.retain(|own| own.team != id));
        self.facts.drop_prizes_of_the_removed();
        self.forget_in_rounds(id);
        self.settle_classes();
        Ok(team)
    }

    /// Whether the rounds so far depend on the team, so that it can withdraw but not be removed.
    pub fn has_been_paired(&self, id: EntrantId) -> bool {
        let seeded = self.stages.iter().enumerate().any(|(index, stage)| {
            let from_the_start =
                self.entrant(id).is_ok_and(|team| team.first_round() <= self.paired_rounds());
            let depends = |own: &Entry| {
                // Pairing by score ignores a team that is away, but a group must keep two teams.
                let group = stage.entries.iter().filter(|entry| entry.group == own.group);
                let by_place = index > 0 || !stage.system_of(own.group).pairs_those_present();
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

    /// No rule depends on what is remembered of imported lists, so any change to it is allowed.
    pub fn lists_mut(&mut self) -> &mut ImportedLists {
        std::sync::Arc::make_mut(&mut self.facts.lists)
    }
}
