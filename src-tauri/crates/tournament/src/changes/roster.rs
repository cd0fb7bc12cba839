//! Registering teams and players.

use std::cmp::Reverse;

use crate::codes::coded;
use crate::lot::{Lot, Purpose};
use crate::{
    Name, Order, Player, PlayerForm, PlayerId, Refusal, Team, TeamForm, TeamId, Tournament, limits,
};

coded! {
    /// How players without a partner are made into teams.
    #[non_exhaustive]
    pub enum Partnering {
        Lot = "lot",
        /// The strongest with the weakest; an unrated player counts as the weakest.
        Even = "even",
    }
}

impl Tournament {
    /// Those in teams, then those without a partner.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.teams.iter().flat_map(|team| &team.players).chain(&self.unteamed)
    }

    fn next_player_id(&self) -> u32 {
        self.players().map(|player| player.id.0).max().unwrap_or(0) + 1
    }

    fn next_team_id(&self) -> TeamId {
        TeamId(self.teams.last().map_or(0, |team| team.id.0) + 1)
    }

    /// Enters a team. Once round 1 is paired it is a late entry, from the next round.
    pub fn add_team(&mut self, form: &TeamForm) -> Result<TeamId, Refusal> {
        let id = self.next_player_id();
        let players = [
            Player::new(PlayerId(id), &form.players[0])?,
            Player::new(PlayerId(id + 1), &form.players[1])?,
        ];
        let team = Team::new(self.next_team_id(), players);
        self.enter(Team {
            own_name: Name::optional(&form.name)?,
            tag: Name::optional(&form.tag)?,
            ..team
        })
    }

    fn enter(&mut self, mut team: Team) -> Result<TeamId, Refusal> {
        if self.teams.len() >= limits::TEAMS {
            return Err(Refusal::TooManyTeams { most: limits::TEAMS });
        }
        self.check_name_is_free(&team)?;
        if self.is_drawn() || self.order() == Order::Entry {
            team.number =
                Some(self.teams.iter().filter_map(|team| team.number).max().unwrap_or(0) + 1);
        }
        team.first_round = self.paired_rounds() + 1;
        team.checked_in = !self.rounds.is_empty();
        self.admit_late(team.id)?;
        let id = team.id;
        self.facts.teams.push(team);
        Ok(id)
    }

    fn check_name_is_free(&self, team: &Team) -> Result<(), Refusal> {
        let key = team.name().to_lowercase();
        match self
            .teams
            .iter()
            .find(|other| other.id != team.id && other.name().to_lowercase() == key)
        {
            Some(other) => Err(Refusal::DuplicateTeam { name: other.name().into_owned() }),
            None => Ok(()),
        }
    }

    /// Changes a team's name, tag or players. Its results stay with it, so this also replaces a player.
    pub fn edit_team(&mut self, id: TeamId, form: &TeamForm) -> Result<(), Refusal> {
        let old = self.team(id)?;
        let player = |nth: usize| Player::new(old.players[nth].id, &form.players[nth]);
        let team = Team {
            players: [player(0)?, player(1)?],
            own_name: Name::optional(&form.name)?,
            tag: Name::optional(&form.tag)?,
            ..old.clone()
        };
        self.check_name_is_free(&team)?;
        *self.team_mut(id)? = team;
        Ok(())
    }

    /// Removes a team that has no place in the rounds so far.
    pub fn remove_team(&mut self, id: TeamId) -> Result<Team, Refusal> {
        let team = self.team(id)?.clone();
        if self.has_been_paired(id) {
            return Err(Refusal::HasBeenPaired { name: team.name().into_owned() });
        }
        self.facts.teams.retain(|team| team.id != id);
        self.facts.apart.retain(|pair| !pair.teams().contains(&id));
        self.facts
            .stages
            .iter_mut()
            .for_each(|stage| stage.entries.retain(|entry| entry.team != id));
        self.forget_in_plans(id);
        Ok(team)
    }

    /// Whether the rounds so far depend on the team, so that it can withdraw but not be removed.
    pub fn has_been_paired(&self, id: TeamId) -> bool {
        let seeded = self.stages.iter().any(|stage| {
            let has_place = stage.entries.iter().any(|entry| entry.team == id);
            let from_the_start =
                self.team(id).is_ok_and(|team| team.first_round <= self.paired_rounds());
            has_place && from_the_start
        });
        seeded || self.rounds.iter().any(|round| round.teams().any(|team| team == id))
    }

    fn forget_in_plans(&mut self, id: TeamId) {
        for round in &mut self.facts.rounds {
            if round.completion.iter().flatten().any(|pair| pair.contains(&id)) {
                round.completion.clear();
            }
        }
    }

    /// Like [`Tournament::remove_team`], but its players stay, without partners.
    pub fn split_team(&mut self, id: TeamId) -> Result<(), Refusal> {
        let team = self.remove_team(id)?;
        self.facts.unteamed.extend(team.players);
        self.facts.unteamed.sort_by_key(|player| player.id);
        Ok(())
    }

    /// Adds a player without a partner.
    pub fn add_player(&mut self, form: &PlayerForm) -> Result<PlayerId, Refusal> {
        let most = 2 * limits::TEAMS;
        if self.unteamed.len() >= most {
            return Err(Refusal::TooManyUnteamed { most });
        }
        let id = PlayerId(self.next_player_id());
        self.facts.unteamed.push(Player::new(id, form)?);
        Ok(id)
    }

    fn unteamed_index(&self, id: PlayerId) -> Result<usize, Refusal> {
        self.unteamed.iter().position(|player| player.id == id).ok_or(Refusal::PlayerGone)
    }

    pub fn edit_player(&mut self, id: PlayerId, form: &PlayerForm) -> Result<(), Refusal> {
        let index = self.unteamed_index(id)?;
        self.facts.unteamed[index] = Player::new(id, form)?;
        Ok(())
    }

    pub fn remove_player(&mut self, id: PlayerId) -> Result<Player, Refusal> {
        let index = self.unteamed_index(id)?;
        Ok(self.facts.unteamed.remove(index))
    }

    /// Makes a team of two players without partners. A blank name calls it after them.
    pub fn team_up(&mut self, players: [PlayerId; 2], name: &str) -> Result<TeamId, Refusal> {
        if players[0] == players[1] {
            return Err(Refusal::PartnerOfOneself);
        }
        let player = |id| self.unteamed_index(id).map(|index| self.unteamed[index].clone());
        let team = Team::new(self.next_team_id(), [player(players[0])?, player(players[1])?]);
        let id = self.enter(Team { own_name: Name::optional(name)?, ..team })?;
        self.facts.unteamed.retain(|player| !players.contains(&player.id));
        Ok(id)
    }

    /// Teams all the players without a partner. With an odd number, one is left.
    pub fn team_up_all(&mut self, partnering: Partnering) -> Result<Vec<TeamId>, Refusal> {
        if self.unteamed.len() < 2 {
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
