//! The players of a team: corrections, substitutes and a third player.

use crate::facts::{
    Entrant, EntrantId, MatchResult, Person, PersonId, PlayerForm, Round, Substitution, TeamForm,
    Tournament,
};
use crate::values::{Name, Refusal};

impl Tournament {
    /// Corrects a team's name, tag or players, in every round. A third player joins or leaves from
    /// the team's next unstarted match.
    pub fn edit_team(&mut self, id: EntrantId, form: &TeamForm) -> Result<(), Refusal> {
        self.substitute(id, form, &[])
    }

    /// As [`edit_team`](Self::edit_team), but the form's players in `seats`, from 0, are
    /// substitutes and not corrections. They play from the team's next unstarted match.
    pub fn substitute(
        &mut self,
        id: EntrantId,
        form: &TeamForm,
        seats: &[usize],
    ) -> Result<(), Refusal> {
        let old = self.entrant(id)?.clone();
        if old.is_individual() {
            let player = PlayerForm { tag: form.tag.clone(), ..form.players[0].clone() };
            let alone = seats.is_empty() && form.third.is_none() && form.name.trim().is_empty();
            return if alone {
                self.edit_player(old.players[0].id, &player)
            } else {
                Err(Refusal::NoTeamsHere)
            };
        }
        let round = self.next_unstarted_round(id);
        self.atomically(|tournament| {
            let (own_name, tag) = (Name::optional(&form.name)?, Name::optional(&form.tag)?);
            let (mut team, mut ids) =
                (Entrant { own_name, tag, ..old.clone() }, tournament.next_player_id()..);
            let forms = [Some(&form.players[0]), Some(&form.players[1]), form.third.as_ref()];
            for (seat, (before, form)) in old.seats().into_iter().zip(forms).enumerate() {
                let player = match (before.filter(|_| !seats.contains(&seat)), form) {
                    (Some(same), Some(form)) => Some(Person::new(same.id, form)?),
                    (None, Some(form)) => Some(tournament.recruit(form, &mut ids)?),
                    (_, None) => None,
                };
                if before.map(|before| before.id) != player.as_ref().map(|player| player.id) {
                    team.substitutions.push(Substitution { round, seat, before: before.cloned() });
                }
                match (team.players.get_mut(seat), player) {
                    (Some(own), Some(player)) => *own = player,
                    (_, third) => team.third = third,
                }
            }
            team.settle_substitutions(round);
            tournament.check_name_is_free(&team)?;
            *tournament.entrant_mut(id)? = team;
            Ok(())
        })
    }

    /// Adds a third player to a team.
    pub fn add_third(&mut self, id: EntrantId, player: &PlayerForm) -> Result<(), Refusal> {
        let team = self.entrant(id)?;
        if team.third.is_some() {
            return Err(Refusal::TeamFull);
        }
        self.edit_team(id, &TeamForm { third: Some(player.clone()), ..team.form() })
    }

    pub(super) fn former_player_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        let changes = self.facts.entrants.iter_mut().flat_map(|team| &mut team.substitutions);
        changes.filter_map(|change| change.before.as_mut()).find(|player| player.id == id)
    }

    /// The player for a seat in a team: one of that name who is waiting for a partner, with
    /// whatever details the form adds, or else a new one with the next of `ids`.
    pub(super) fn recruit(
        &mut self,
        form: &PlayerForm,
        ids: &mut std::ops::RangeFrom<u32>,
    ) -> Result<Person, Refusal> {
        let typed = Person::new(PersonId(ids.next().unwrap_or_default()), form)?;
        let Some(at) = self.unteamed.iter().position(|waiting| waiting.may_be(&typed)) else {
            return Ok(typed);
        };
        let waiting = self.facts.unteamed.remove(at);
        Ok(Person {
            club: typed.club.or(waiting.club),
            rating: typed.rating.or(waiting.rating),
            birth_year: typed.birth_year.or(waiting.birth_year),
            ..waiting
        })
    }

    fn next_unstarted_round(&self, id: EntrantId) -> u32 {
        let unstarted = |round: &&Round| {
            round.match_of(id).is_none_or(|meeting| meeting.result == MatchResult::NotStarted)
        };
        let in_play = self.rounds.last().filter(|_| self.complete_rounds() < self.paired_rounds());
        in_play.filter(unstarted).map_or(self.paired_rounds() + 1, |round| round.number)
    }

    /// Changes the spelling of a player's name in every round, and nothing else.
    pub fn respell(&mut self, id: PersonId, name: &str) -> Result<(), Refusal> {
        let name = Name::optional(name)?.ok_or(Refusal::PlayerWithoutName)?;
        let has_seat = |team: &&Entrant| team.members().any(|player| player.id == id);
        let Some(mut team) = self.entrants.iter().find(has_seat).cloned() else {
            let player = self.players().find(|player| player.id == id);
            let mut form = player.ok_or(Refusal::PlayerGone)?.form();
            form.name = name.to_string();
            return self.edit_player(id, &form);
        };
        let seats = team.players.iter_mut().chain(&mut team.third);
        seats.filter(|player| player.id == id).for_each(|player| player.name = name.clone());
        self.check_name_is_free(&team)?;
        let team_id = team.id;
        *self.entrant_mut(team_id)? = team;
        Ok(())
    }
}
