//! The people in a tournament, and the entrants that they belong to.

use std::collections::HashMap;

use super::{
    Entrant, EntrantId, Facts, Lineup, Partner, Person, PersonId, Recipient, Round, Tournament,
};
use crate::values::{Name, Refusal};

impl Facts {
    pub(crate) fn person_index(&self, id: PersonId) -> Result<usize, Refusal> {
        // Ids count from 1, so the first guess is right unless somebody has been removed.
        let guess = (id.0 as usize).wrapping_sub(1);
        if self.people.get(guess).is_some_and(|person| person.id == id) {
            return Ok(guess);
        }
        self.people.binary_search_by_key(&id, |person| person.id).map_err(|_| Refusal::PlayerGone)
    }

    pub fn person(&self, id: PersonId) -> Result<&Person, Refusal> {
        Ok(&self.people[self.person_index(id)?])
    }

    pub fn person_mut(&mut self, id: PersonId) -> Result<&mut Person, Refusal> {
        self.person_index(id).map(|index| &mut self.people[index])
    }

    pub fn people_with<I: IntoIterator<Item = PersonId, IntoIter: Clone>>(
        &self,
        ids: I,
    ) -> impl Iterator<Item = &Person> + Clone + use<'_, I> {
        ids.into_iter().filter_map(|id| self.person(id).ok())
    }

    /// "Åsa Öberg & Erik Lindqvist".
    pub fn names(&self, ids: &[PersonId]) -> String {
        Name::joined(self.people_with(ids.iter().copied()).map(|person| &person.name))
    }

    /// Those who are waiting for a partner.
    pub fn unteamed(&self) -> impl Iterator<Item = &Person> + Clone {
        self.people.iter().filter(|person| person.is_unteamed())
    }

    /// Everyone with this name, in order of entry.
    pub fn namesakes<'a>(&'a self, name: &str) -> Vec<&'a Person> {
        let name = Name::key(name);
        self.people.iter().filter(|person| Name::same(&person.name, &name)).collect()
    }

    /// Whether nothing on record shows that these are two people: they have not been in one team or
    /// played in one round, and they have not both paid.
    pub fn can_be_one(&self, a: PersonId, b: PersonId) -> bool {
        let plays = |round: &Round, id| {
            let matches = round.matches.iter().filter(|meeting| !meeting.is_walkover());
            matches.flat_map(|meeting| &meeting.sides.0).any(|side| side.people.contains(&id))
        };
        !([a, b].iter().all(|id| self.payments.contains_key(id))
            || self.entrants.iter().any(|team| [a, b].iter().all(|id| team.members.contains(id)))
            || self.rounds.iter().any(|round| plays(round, a) && plays(round, b)))
    }

    /// Gives `kept` the teams, matches, payment, prizes and details of `gone`, who [is the
    /// same](Self::can_be_one).
    pub fn merge_people(&mut self, gone: PersonId, kept: PersonId) {
        let Ok(old) = self.person_index(gone).map(|index| self.people.remove(index)) else {
            return;
        };
        let rename =
            |ids: &mut Lineup| ids.iter_mut().filter(|id| **id == gone).for_each(|id| *id = kept);
        self.entrants.iter_mut().for_each(|team| rename(&mut team.members));
        for round in &mut self.rounds {
            // Somebody who was listed at two tables keeps the one that was played at.
            let mut matches: Vec<_> = round.matches.iter_mut().collect();
            matches.sort_by_key(|meeting| meeting.is_walkover());
            let mut is_seated = false;
            for side in matches.into_iter().flat_map(|meeting| &mut meeting.sides.0) {
                rename(&mut side.people);
                side.people.retain(|id| *id != kept || !std::mem::replace(&mut is_seated, true));
            }
        }
        if let Some(payment) = self.payments.remove(&gone) {
            self.payments.insert(kept, payment);
        }
        let prizes = self.jury_prizes.iter_mut().map(|prize| &mut prize.winner);
        prizes
            .filter(|own| **own == Recipient::Person(gone))
            .for_each(|own| *own = Recipient::Person(kept));
        self.jury_prizes.dedup();
        let has_team =
            self.entrants.iter().any(|own| own.members.contains(&kept) && !own.has_withdrawn());
        let Ok(own) = self.person_mut(kept) else { return };
        (own.club, own.tag) = (own.club.take().or(old.club), own.tag.take().or(old.tag));
        (own.rating, own.birth_year) =
            (own.rating.or(old.rating), own.birth_year.or(old.birth_year));
        own.level = own.level.or(old.level);
        own.settled.extend(old.settled);
        own.checked_in |= old.checked_in;
        if [own.partner, old.partner].contains(&Partner::Wanted) {
            own.partner = if has_team { Partner::Found } else { Partner::Wanted };
        }
    }
}

impl Tournament {
    /// Each member's own entrant. Of several, it is the one that is most in the tournament, and
    /// then the one that the person has gone to last.
    pub fn homes(&self) -> HashMap<PersonId, &Entrant> {
        let placed: Vec<_> = self.rounds.last().into_iter().flat_map(|last| last.teams()).collect();
        let rank = |team: &Entrant, person| {
            let sat = |round: &Round| {
                round.side_of(team.id).is_some_and(|side| side.people.contains(&person))
            };
            (team.status, !placed.contains(&team.id), self.rounds.iter().rev().position(sat))
        };
        let mut homes = HashMap::new();
        for team in &self.entrants {
            for &person in &team.members {
                let home = homes.entry(person).or_insert(team);
                if home.id != team.id && rank(team, person) < rank(home, person) {
                    *home = team;
                }
            }
        }
        homes
    }

    /// The person's [own entrant](Self::homes), unless they are waiting for a partner.
    pub fn entrant_of(&self, person: PersonId) -> Option<&Entrant> {
        self.homes()
            .remove(&person)
            .filter(|_| self.person(person).is_ok_and(|own| !own.is_unteamed()))
    }

    /// Each person who is a member of two entrants that `count`, with those two.
    pub fn shared_by(&self, count: impl Fn(EntrantId) -> bool) -> Vec<(PersonId, [EntrantId; 2])> {
        let active = self.entrants.iter().filter(|team| team.is_active());
        let mut seats: Vec<_> =
            active.flat_map(|team| team.members.iter().map(|&person| (person, team.id))).collect();
        seats.sort_unstable();
        let shared = seats.chunk_by(|a, b| a.0 == b.0).filter(|seats| seats.len() > 1);
        let two = |seats: &[(PersonId, EntrantId)]| {
            let mut teams = seats.iter().map(|seat| seat.1).filter(|&team| count(team));
            Some((seats[0].0, [teams.next()?, teams.next()?]))
        };
        shared.filter_map(two).collect()
    }

    /// The namesake that "Erik Berg#2" stands for. A number that nobody of that name has is refused.
    pub(crate) fn numbered_person(&self, text: &str) -> Result<Option<&Person>, Refusal> {
        let parts = text.trim().rsplit_once('#').filter(|(name, _)| !name.ends_with(' '));
        let parts = parts.and_then(|(name, nth)| Some((self.namesakes(name), nth.parse().ok()?)));
        let Some((all, nth)) = parts.filter(|(all, _)| !all.is_empty()) else { return Ok(None) };
        let found = all.get(usize::wrapping_sub(nth, 1)).copied().map(Some);
        found.ok_or_else(|| Refusal::NoSuchPlayer { name: text.trim().to_owned() })
    }

    /// The name as it is typed to mean just this person: "Erik Berg#2" if there are namesakes.
    pub fn unique_name(&self, person: &Person) -> String {
        let all = self.namesakes(&person.name);
        let at = all.iter().position(|own| own.id == person.id).filter(|_| all.len() > 1);
        at.map_or_else(|| person.name.to_string(), |at| format!("{}#{}", person.name, at + 1))
    }

    /// The only one of these namesakes, or the question of who is meant.
    pub(crate) fn only<'a>(&self, found: &[&'a Person]) -> Result<Option<&'a Person>, Refusal> {
        let [first, _, ..] = found else { return Ok(found.first().copied()) };
        let choice = |person: &&Person| {
            let team = self.entrant_of(person.id).filter(|team| team.is_team());
            let about = [
                team.map(|team| self.name(team).into_owned()),
                person.club.as_deref().map(str::to_owned),
                person.birth_year.map(|year| year.to_string()),
            ];
            let about = Vec::from_iter(about.into_iter().flatten()).join(", ");
            format!("{} ({about})", self.unique_name(person)).replace(" ()", "")
        };
        let choices = found.iter().map(choice).collect();
        Err(Refusal::Namesakes { name: first.name.to_string(), choices })
    }

    /// The person with this name, of those who `fit`. Namesakes are refused with a way to name each.
    pub fn find_person(
        &self,
        text: &str,
        fit: impl Fn(&Person) -> bool,
    ) -> Result<&Person, Refusal> {
        let mut found = self.namesakes(text);
        if found.is_empty() {
            found.extend(self.numbered_person(text)?);
        }
        found.retain(|person| fit(person));
        self.only(&found)?.ok_or_else(|| Refusal::NoSuchPlayer { name: text.trim().to_owned() })
    }
}
