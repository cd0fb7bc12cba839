//! Correcting how a player's name is spelt.

use crate::{Name, PlayerId, Refusal, Tournament};

impl Tournament {
    /// Gives a player another spelling in every round, and changes nothing else.
    pub fn respell(&mut self, id: PlayerId, name: &str) -> Result<(), Refusal> {
        let name = Name::optional(name)?.ok_or(Refusal::PlayerWithoutName)?;
        let has_seat = |team: &&crate::Team| team.members().any(|player| player.id == id);
        let Some(mut team) = self.teams.iter().find(has_seat).cloned() else {
            let player = self.players().find(|player| player.id == id);
            let mut form = player.ok_or(Refusal::PlayerGone)?.form();
            form.name = name.to_string();
            return self.edit_player(id, &form);
        };
        let seats = team.players.iter_mut().chain(&mut team.third);
        seats.filter(|player| player.id == id).for_each(|player| player.name = name.clone());
        self.check_name_is_free(&team)?;
        let team_id = team.id;
        *self.team_mut(team_id)? = team;
        Ok(())
    }
}
