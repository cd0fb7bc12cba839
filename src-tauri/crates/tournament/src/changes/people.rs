//! Who a typed name is, and correcting and removing people.

use crate::facts::{Partner, Person, PersonId, PlayerForm, Tournament, Who};
use crate::values::Refusal;

impl Tournament {
    /// The people that a form may be about, going by its name and details.
    pub fn candidates(&self, form: &PlayerForm) -> Vec<&Person> {
        let Ok(typed) = Person::new(PersonId(0), form) else { return Vec::new() };
        self.people.iter().filter(|person| person.may_be(&typed)).collect()
    }

    /// The form with whom it is about settled. A name that ends in "#2" is the second with that
    /// name, and one that ends in "#new" is a new namesake. If it can be several, that is refused.
    pub fn identified(&self, form: &PlayerForm) -> Result<PlayerForm, Refusal> {
        let marked = |mark| form.name.trim().strip_suffix(mark);
        let known = match (form.who, marked("#new").or(marked("#ny"))) {
            (_, Some(name)) => {
                return Ok(PlayerForm {
                    who: Who::Namesake,
                    name: name.to_owned(),
                    ..form.clone()
                });
            }
            (Who::Namesake, None) => None,
            (Who::ByName, None) => match self.only(&self.candidates(form))? {
                None => self.numbered_person(&form.name)?,
                found => found,
            },
            // After an undo, the id may have gone to somebody else.
            (Who::Person(id), None) => {
                let same = Some(self.person(id)?).filter(|own| own.name.matches(&form.name));
                Some(same.ok_or(Refusal::PlayerGone)?)
            }
        };
        let mut form = PlayerForm { who: Who::Namesake, ..form.clone() };
        if let Some(known) = known.map(Person::form) {
            form.learn(&known);
            (form.who, form.name) = (known.who, known.name);
        }
        Ok(form)
    }

    /// The person that the form is about, who gains any details that it has, or else a new one.
    pub(super) fn recruit(&mut self, form: &PlayerForm) -> Result<PersonId, Refusal> {
        let form = self.identified(form)?;
        if let Who::Person(id) = form.who {
            *self.facts.person_mut(id)? = self.person(id)?.with(&form)?;
            return Ok(id);
        }
        let id = PersonId(self.people.last().map_or(0, |last| last.id.0) + 1);
        self.facts.people.push(Person::new(id, &form)?);
        Ok(id)
    }

    /// Corrects a person's name and details, in every round. If the new name is somebody else's, the
    /// two become one, or it is refused if they cannot be. It returns the id that the person then has.
    pub fn edit_player(&mut self, id: PersonId, form: &PlayerForm) -> Result<PersonId, Refusal> {
        let (old, mut form, mut twin) = (self.person(id)?, form.clone(), None);
        if !old.name.matches(&form.name) {
            let meant = self.identified(&PlayerForm { who: Who::ByName, ..form.clone() })?;
            (form.name, twin) = (meant.name, meant.who.id().filter(|&twin| twin != id));
        }
        let new = old.with(&form)?;
        self.atomically(|tournament| {
            *tournament.facts.person_mut(id)? = new;
            let id = twin.map_or(Some(id), |twin| tournament.join(id, twin));
            let id = id.ok_or(Refusal::DuplicatePlayer { name: form.name })?;
            let mut teams = tournament.entrants.iter().filter(|team| team.members.contains(&id));
            teams.try_for_each(|team| tournament.check_name_is_free(team)).map(|()| id)
        })
    }

    /// Makes two entries one person, unless both have been seen: at the boards in one round, at the
    /// door or at the till. Where partners rotate, the entry that was never paired goes.
    fn join(&mut self, a: PersonId, b: PersonId) -> Option<PersonId> {
        let is_here = |id| {
            let is_in = |own: &Person| {
                own.is_unteamed() || self.entrant_of(id).is_some_and(|team| team.is_active())
            };
            self.person(id).is_ok_and(|own| own.checked_in && is_in(own))
        };
        if (is_here(a) && is_here(b)) || !self.can_be_one(a, b) {
            return None;
        }
        let unused = |id| self.entrant_of(id).is_none_or(|own| !self.has_been_paired(own.id));
        let (gone, kept) = match self.rotates_partners() {
            true => [(b, a), (a, b)].into_iter().find(|&(gone, _)| unused(gone))?,
            false => (a, b),
        };
        if let Some(entry) = self.entrant_of(gone).filter(|own| !own.is_team()) {
            self.strike_out(entry.id).ok()?;
        }
        self.facts.merge_people(gone, kept);
        Some(kept)
    }

    /// Removes somebody who is waiting for a partner, or who has entered alone and not been paired.
    pub fn remove_player(&mut self, id: PersonId) -> Result<(), Refusal> {
        if let Some(entry) = self.entrant_of(id).filter(|own| !own.is_team()) {
            return self.remove_team(entry.id);
        }
        let person = Some(self.facts.person_mut(id)?).filter(|own| own.is_unteamed());
        person.ok_or(Refusal::PlayerGone)?.partner = Partner::NotWanted;
        self.forget(&[id]);
        Ok(())
    }

    /// Drops those of these people that nothing refers to any more.
    pub(super) fn forget(&mut self, people: &[PersonId]) {
        let sides = self.rounds.iter().flat_map(|round| &round.matches).flat_map(|m| &m.sides.0);
        let mut used = self.entered_people();
        used.extend(sides.flat_map(|side| &side.people).chain(self.payments.keys()));
        self.facts.people.retain(|own| !people.contains(&own.id) || used.contains(&own.id));
        self.facts.drop_prizes_of_the_removed();
    }
}
