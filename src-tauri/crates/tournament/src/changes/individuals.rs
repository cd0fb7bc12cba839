//! An event where players enter by themselves, and the change to and from fixed teams.

use crate::facts::{Bye, Entrant, EntrantId, Person, TeamForm, Tournament};
use crate::values::{Refusal, limits};

impl Tournament {
    /// Enters two or three players from a sign-up list: as a team, or singly where partners rotate.
    pub fn sign_up(&mut self, form: &TeamForm) -> Result<(), Refusal> {
        if !self.rotates_partners() {
            return self.add_team(form).map(drop);
        }
        self.atomically(|tournament| {
            for mut player in form.members().cloned() {
                if player.tag.trim().is_empty() {
                    player.tag.clone_from(&form.tag);
                }
                tournament.add_player(&player)?;
            }
            Ok(())
        })
    }

    pub(super) fn enter_individual(&mut self, player: Person) -> Result<EntrantId, Refusal> {
        if self.entrants.len() >= limits::INDIVIDUALS {
            return Err(Refusal::TooManyPlayers { most: limits::INDIVIDUALS });
        }
        self.enter(Entrant::individual(self.next_team_id(), player))
    }

    /// Converts the roster after a change between fixed and rotating partners. Every player stays:
    /// teams are split into individuals, or individuals become players who wait for a partner.
    pub(super) fn regroup(&mut self) -> Result<(), Refusal> {
        let teams = std::mem::take(&mut self.facts.entrants);
        self.facts.apart.clear();
        let mut players = Vec::new();
        for team in &teams {
            let tagged = |player: &Person| Person { tag: team.tag.clone(), ..player.clone() };
            players.extend(team.members().map(|player| (tagged(player), Some(team))));
        }
        players.extend(self.facts.unteamed.drain(..).map(|player| (player, None)));
        players.sort_by_key(|(player, _)| player.id);
        for (player, team) in players {
            if !self.rotates_partners() {
                self.facts.unteamed.push(player);
                continue;
            }
            let id = self.enter_individual(player)?;
            if let Some(team) = team {
                let own = self.entrant_mut(id)?;
                (own.checked_in, own.withdrawn_from) = (team.checked_in, team.withdrawn_from);
                own.absences.clone_from(&team.absences);
            }
        }
        Ok(())
    }

    /// Gives the seat of a player who leaves before the match to one who is resting, or else has
    /// come since the round was paired.
    pub(super) fn hand_over_seat(&mut self, id: EntrantId) -> Result<(), Refusal> {
        let Some(round) = self.rounds.last().filter(|_| self.rotates_partners()) else {
            return Ok(());
        };
        let number = round.number;
        let is_new =
            |team: &&Entrant| team.first_round > number || team.missed.contains_key(&number);
        let new = self.entrants.iter().filter(is_new).map(|team| team.id);
        let mut free = round.byes.iter().map(|bye| bye.team).chain(new);
        if round.match_of(id).is_some_and(|meeting| self.can_rearrange(round, meeting))
            && let Some(other) = free.find(|&other| !self.has_left(other, number + 1))
        {
            if round.bye_of(other).is_none() {
                let newcomer = self.entrant_mut(other)?;
                newcomer.first_round = newcomer.first_round.min(number);
                newcomer.missed.remove(&number);
                self.facts.rounds[number as usize - 1].byes.push(Bye::new(other));
            }
            self.swap_teams(number, [id, other], true)?;
            self.facts.rounds[number as usize - 1].byes.retain(|bye| bye.team != id);
            self.entrant_mut(id)?.withdrawn_from = Some(number);
        }
        Ok(())
    }
}
