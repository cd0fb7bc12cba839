//! The flags that describe players, and those that change a team.

use app::Change;
use language::say;
use tournament::{EntrantId, Name, PlayerForm, Refusal, TeamForm, Tournament};

use crate::arguments::optional_number;
use crate::console::{Console, Error, Result};

/// One value is for all the players; an empty one is none.
#[derive(clap::Args)]
pub(crate) struct Details {
    /// The players' club; give it once for each if they differ
    #[arg(long)]
    club: Vec<String>,
    /// The players' ratings, such as 1850,1720
    #[arg(long, value_delimiter = ',', value_parser = optional_number, value_name = "N,N")]
    rating: Vec<Option<u32>>,
    /// The players' birth years, such as 2009,2011
    #[arg(long, value_delimiter = ',', value_parser = optional_number, value_name = "YEAR,YEAR")]
    born: Vec<Option<u32>>,
}

impl Details {
    pub(super) fn apply_to<'a>(&self, players: impl IntoIterator<Item = &'a mut PlayerForm>) {
        fn set<T: Clone>(field: &mut T, values: &[T], nth: usize) {
            if let Some(value) = values.get(nth).or(values.first()) {
                field.clone_from(value);
            }
        }
        for (nth, player) in players.into_iter().enumerate() {
            set(&mut player.club, &self.club, nth);
            set(&mut player.rating, &self.rating, nth);
            set(&mut player.birth_year, &self.born, nth);
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct TeamChange {
    /// The team's new name
    #[arg(long)]
    name: Option<String>,
    /// Put a substitute, with no club, rating or birth year, in a player's place from the team's next match
    #[arg(long, num_args = 2, value_names = ["OLD", "NEW"])]
    replace: Vec<String>,
    /// Correct the spelling of a player's name, in every round
    #[arg(long, num_args = 2, value_names = ["OLD", "NEW"])]
    rename: Vec<String>,
    /// Add a third player, who may be one that is waiting for a partner
    #[arg(long, value_name = "NAME")]
    add_player: Option<String>,
    /// Take the third player out again
    #[arg(long, conflicts_with = "add_player")]
    remove_third: bool,
    #[command(flatten)]
    details: Details,
    /// A label for prize categories; "" removes it
    #[arg(long)]
    tag: Option<String>,
}

impl TeamChange {
    pub(super) fn command(
        self,
        tournament: &Tournament,
        team: EntrantId,
        console: Console,
    ) -> Result<Change> {
        let own = tournament.entrant(team)?;
        let mut form = own.form();
        (form.name, form.tag) = (self.name.unwrap_or(form.name), self.tag.unwrap_or(form.tag));
        let mut former = own.everyone().skip(own.members().count());
        if let [old, new] = &self.rename[..]
            && let Some(player) = former.find(|player| player.name.matches(old))
        {
            let mut form = player.form();
            form.name.clone_from(new);
            return Ok(Change::EditPlayer { player: player.id, form });
        }
        for two in self.rename.chunks_exact(2) {
            seat_of(&mut form, &two[0], console)?.1.name.clone_from(&two[1]);
        }
        let mut seats = Vec::new();
        for two in self.replace.chunks_exact(2) {
            let (seat, player) = seat_of(&mut form, &two[0], console)?;
            *player = PlayerForm::named(&two[1]);
            seats.push(seat);
        }
        if self.add_player.is_some() && form.third.is_some() {
            return Err(Refusal::TeamFull.into());
        }
        form.third =
            self.add_player.map(PlayerForm::named).or(form.third.filter(|_| !self.remove_third));
        self.details.apply_to(form.players.iter_mut().chain(&mut form.third));
        Ok(Change::EditTeam { team, form, seats })
    }
}

fn seat_of<'a>(
    form: &'a mut TeamForm,
    name: &str,
    console: Console,
) -> Result<(usize, &'a mut PlayerForm)> {
    let mut seats = form.players.iter_mut().chain(&mut form.third).enumerate();
    let found = seats.find(|(_, player)| Name::key(&player.name) == Name::key(name));
    found.ok_or_else(|| Error::Text(say!(console, "cli-no-such-player", name = name)))
}
