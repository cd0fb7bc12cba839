//! People at the door: those who are typed in as they come, and finding them partners.

use std::cmp::Reverse;

use crate::facts::{EntrantId, Person, PersonId, PlayerForm, TeamForm, Tournament};
use crate::values::{Lot, Name, Purpose, Refusal, coded};

coded! {
    /// How players without a partner are made into teams.
    pub enum Partnering {
        Lot = "lot",
        /// The strongest with the weakest; an unrated player counts as the weakest.
        Even = "even",
    }
}

impl Tournament {
    /// Enters a team that was typed in, or a player alone if the form has one name. They are here if
    /// they stand `at_door` or check-in has begun. Those who are entered already, but are not here,
    /// are let in instead. It returns the first of the people.
    pub fn admit(&mut self, form: &TeamForm, at_door: bool) -> Result<PersonId, Refusal> {
        let here = at_door || self.check_in_has_begun();
        let named: Vec<_> = form.members().filter(|own| !own.name.trim().is_empty()).collect();
        self.atomically(|tournament| match named[..] {
            [_] if !form.name.trim().is_empty() => Err(Refusal::TeamNeedsTwo),
            [alone] => {
                let tag = if form.tag.trim().is_empty() { &alone.tag } else { &form.tag };
                tournament.admit_player(&PlayerForm { tag: tag.clone(), ..alone.clone() }, here)
            }
            _ => {
                let id = tournament.admit_team(form, here)?;
                Ok(tournament.entrant(id)?.members[0])
            }
        })
    }

    fn admit_team(&mut self, form: &TeamForm, here: bool) -> Result<EntrantId, Refusal> {
        let people: Vec<_> = form.members().map(|own| self.known(own)).collect::<Result<_, _>>()?;
        let same = self.entrants.iter().find(|team| {
            team.is_team()
                && people.iter().all(|id| id.is_some_and(|id| team.members.contains(&id)))
                && (form.name.trim().is_empty()
                    || team.own_name.as_ref().is_some_and(|own| own.matches(&form.name)))
        });
        match same.map(|team| team.id) {
            Some(id) if self.let_in(id, here)? => {
                form.members().try_for_each(|player| self.recruit(player).map(drop))?;
                let team = self.entrant_mut(id)?;
                team.tag = Name::optional(&form.tag)?.or(team.tag.take());
                Ok(id)
            }
            Some(id) => Err(Refusal::DuplicateTeam { name: self.name_of(id) }),
            None => self.enter_team(form).and_then(|id| self.let_in(id, here).map(|_| id)),
        }
    }

    /// A member of a team that has not come lets the team in.
    fn admit_player(&mut self, form: &PlayerForm, here: bool) -> Result<PersonId, Refusal> {
        let known = self.known(form)?.map(|id| self.person(id)).transpose()?;
        let has_come = known.is_some_and(|own| here && own.is_unteamed() && !own.checked_in);
        let home = known.and_then(|own| self.entrant_of(own.id));
        let home = home.filter(|own| !own.is_team() || !own.has_withdrawn()).map(|own| own.id);
        let is_let_in = has_come || home.map_or(Ok(false), |home| self.let_in(home, here))?;
        let id = if is_let_in { self.recruit(form)? } else { self.enter_player(form)? };
        self.facts.person_mut(id)?.checked_in |= here;
        Ok(id)
    }

    /// Whether letting the form in would bring somebody of a disqualified team back.
    pub fn names_disqualified(&self, form: &TeamForm) -> bool {
        let mut homes = form.members().filter_map(|own| self.entrant_of(self.known(own).ok()??));
        homes.any(|home| home.is_disqualified())
    }

    fn known(&self, form: &PlayerForm) -> Result<Option<PersonId>, Refusal> {
        Ok(self.identified(form)?.who.id())
    }

    /// Brings an entrant back if it is out, and checks it in if it is `here`. It tells whether
    /// there was anything to do.
    fn let_in(&mut self, id: EntrantId, here: bool) -> Result<bool, Refusal> {
        let team = self.entrant(id)?;
        match (team.is_active(), here && !self.is_checked_in(team)) {
            (false, _) => self.bring_back(id).map(|()| true),
            (true, true) => self.check_in(id, true).map(|()| true),
            (true, false) => Ok(false),
        }
    }

    /// Sets the check-in of somebody who is in no team.
    pub fn check_in_person(&mut self, id: PersonId, here: bool) -> Result<(), Refusal> {
        self.facts.person_mut(id).map(|person| person.checked_in = here)
    }

    /// Makes a team of two players without partners. A blank name calls it after them.
    pub fn team_up(&mut self, players: [PersonId; 2], name: &str) -> Result<EntrantId, Refusal> {
        if self.rotates_partners() {
            return Err(Refusal::NoTeamsHere);
        }
        let waiting = |id| self.person(id).ok().filter(|own| own.is_unteamed()).map(Person::form);
        let [a, b] = players.map(|id| waiting(id).ok_or(Refusal::PlayerGone));
        self.add_team(&TeamForm::new(name, [a?, b?]))
    }

    /// Those without a partner who have checked in or played. Until check-in has begun, it is all.
    pub fn ready_to_team(&self) -> Vec<&Person> {
        let has_begun = self.check_in_has_begun();
        let has_played = |id| !self.rounds_played_by(id).is_empty();
        self.unteamed().filter(|own| own.checked_in || !has_begun || has_played(own.id)).collect()
    }

    /// Teams all who are [ready](Self::ready_to_team). With an odd number, one is left.
    pub fn team_up_all(&mut self, partnering: Partnering) -> Result<Vec<EntrantId>, Refusal> {
        let mut players: Vec<_> = self.ready_to_team().into_iter().map(Person::form).collect();
        if self.rotates_partners() {
            return Err(Refusal::NoTeamsHere);
        } else if players.len() < 2 {
            return Err(Refusal::NobodyToTeam);
        }
        Lot::new(self.seed, Purpose::Partners, 0).shuffle(&mut players);
        if partnering == Partnering::Even {
            players.sort_by_key(|player| Reverse(player.strength()));
        }
        let pairs = players.iter().zip(players.iter().rev()).take(players.len() / 2);
        let teams = pairs.map(|(a, b)| TeamForm::new("", [a.clone(), b.clone()]));
        self.atomically(|tournament| teams.map(|form| tournament.enter_team(&form)).collect())
    }

    /// The entrants that have neither checked in nor withdrawn, each with why there is no place for
    /// it, if there is none once those before it have come.
    pub fn still_to_come(&self) -> Vec<(EntrantId, Option<Refusal>)> {
        let mut trial = None;
        let missing = self.entrants.iter().filter(|team| {
            !team.has_withdrawn() && (team.is_awaited() || !self.is_checked_in(team))
        });
        let tried = missing.map(|team| {
            let trial = team.is_awaited().then(|| trial.get_or_insert_with(|| self.clone()));
            (team.id, trial.and_then(|trial| trial.check_in(team.id, true).err()))
        });
        tried.collect()
    }
}
