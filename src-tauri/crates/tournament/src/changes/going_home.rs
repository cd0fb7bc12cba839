//! One person goes home, in any kind of event.

use crate::facts::{
    Bye, Entrant, EntrantId, Lineup, Match, Participation, Partner, Person, PersonId, PlayerForm,
    Tournament,
};
use crate::values::Refusal;

impl Tournament {
    /// Lets a person leave from the next round, or `at_once`, before the match in the latest.
    ///
    /// The `substitute` takes their place. With none, a team of three plays on as two. Any other
    /// entrant [withdraws](Self::withdraw), and a partner who stays waits for a new one.
    pub fn go_home(
        &mut self,
        id: PersonId,
        substitute: Option<&PlayerForm>,
        at_once: bool,
    ) -> Result<(), Refusal> {
        let (team, latest) = (self.entrant_to_leave(id)?.cloned(), self.paired_rounds());
        if substitute.is_some() && !team.as_ref().is_some_and(Entrant::is_team) {
            return Err(Refusal::NoSeatToFill { name: self.names(&[id]) });
        }
        let Some(team) = team else {
            let name = self.names(&[id]);
            let waiting = Some(self.facts.person_mut(id)?).filter(|own| own.is_unteamed());
            return waiting
                .map(|own| own.partner = Partner::NotWanted)
                .ok_or(Refusal::AlreadyWithdrawn { name });
        };
        let is_seated = at_once && self.match_to_begin(team.id).is_some();
        self.atomically(|tournament| {
            let substitute = substitute.map(|form| tournament.recruit(form)).transpose()?;
            let members = team
                .members
                .iter()
                .filter_map(|&own| if own == id { substitute } else { Some(own) });
            let members: Lineup = members.collect();
            if members.contains(&id) {
                Err(Refusal::NamedTwice { name: tournament.names(&[id]) })
            } else if members.len() > 1 {
                tournament.set_members(team.id, members, Some(latest + u32::from(!is_seated)))
            } else {
                tournament.withdraw(team.id, at_once)?;
                tournament.let_wait(&team, &members)
            }
        })
    }

    /// The entrant that loses the person if they go home. One who is in two teams is refused.
    pub fn entrant_to_leave(&self, id: PersonId) -> Result<Option<&Entrant>, Refusal> {
        if let Some((_, teams)) = self.in_two_teams().into_iter().find(|own| own.0 == id) {
            let teams = teams.map(|team| self.name_of(team));
            return Err(Refusal::InTwoTeams { name: self.names(&[id]), teams });
        }
        let mut own = self.entrants.iter().filter(|team| team.members.contains(&id));
        let home = own.find(|team| self.plays_on(team.id)).or_else(|| self.entrant_of(id));
        Ok(home.filter(|team| !team.has_withdrawn() || !team.is_team()))
    }

    /// The entrant's match in the latest round, if it has not begun.
    pub fn match_to_begin(&self, team: EntrantId) -> Option<&Match> {
        let round = self.rounds.last()?;
        round.match_of(team).filter(|meeting| self.can_rearrange(round, meeting))
    }

    /// Who could step in for a team: those who are here without a partner, and then the thirds.
    pub fn substitutes_for(&self, team: EntrantId) -> Vec<&Person> {
        let has_third = |other: &&Entrant| other.id != team && other.is_active();
        let thirds =
            self.entrants.iter().filter(has_third).filter_map(|other| self.members(other).nth(2));
        let is_other =
            |own: &&Person| self.entrant(team).is_ok_and(|team| !team.members.contains(&own.id));
        self.ready_to_team().into_iter().chain(thirds.filter(is_other)).collect()
    }

    /// Where partners rotate: who would take the seat of a player who leaves before the match. It
    /// is one who is resting, or else has come since the round was paired.
    pub fn seat_taker(&self, id: EntrantId) -> Option<EntrantId> {
        self.match_to_begin(id).and_then(|_| self.free_players().first().copied())
    }

    pub(super) fn hand_over_seat(&mut self, id: EntrantId) -> Result<(), Refusal> {
        let (Some(other), number) = (self.seat_taker(id), self.paired_rounds()) else {
            return Ok(());
        };
        let mut round = self.editable(number)?;
        round.byes.extend(round.bye_of(other).is_none().then(|| Bye::new(other, Vec::new())));
        self.replace_latest(round);
        self.entrant_mut(other)?.missed.remove(&number);
        self.swap_teams(number, [id, other], true)?;
        self.facts.rounds[number as usize - 1].byes.retain(|bye| bye.team != id);
        self.entrant_mut(id)?.status = Participation::Withdrawn { from: number };
        Ok(())
    }
}
