//! The tournament as others than the arbiter may see it.

mod person;
mod short_names;
mod surnames;
mod words;

use std::borrow::Cow;
use std::collections::HashMap;

pub(crate) use person::has_surnames_first;
pub use short_names::ShortNames;
use short_names::numbered;

use crate::{Name, Tournament};

impl Tournament {
    /// A copy that holds no payment, and with [short names](crate::Settings::short_names), no
    /// player's surname. It is for showing, and never for saving.
    pub fn for_the_public(&self) -> Cow<'_, Self> {
        let mut shown = Cow::Borrowed(self);
        if !self.payments.is_empty() || *self.lists != Default::default() {
            let facts = &mut shown.to_mut().facts;
            (facts.payments, facts.lists) = Default::default();
        }
        if !self.settings.short_names {
            return shown;
        }
        let mut copy = shown.into_owned();
        copy.facts.settings.short_names = false;
        copy.take_short_names_of(self);
        Cow::Owned(copy)
    }

    /// [The same](Self::for_the_public) for the projector and the phones. Until the prize-giving is
    /// over, its standings stop short of the final places.
    pub fn for_the_room(&self) -> Cow<'_, Self> {
        let mut shown = self.for_the_public();
        if self.settings.prize_giving && self.prize_giving().is_none_or(|now| !now.is_over()) {
            shown.to_mut().withholds_places = true;
        }
        shown
    }

    fn take_short_names_of(&mut self, whole: &Self) {
        let mut players: Vec<_> = whole.players().collect();
        players.sort_by_key(|player| player.id);
        players.dedup_by_key(|player| player.id);
        let places: HashMap<_, _> = players.iter().map(|player| player.id).zip(0..).collect();
        let short = ShortNames::of(players.iter().map(|one| (&*one.name, one.club.as_deref())));

        for team in &mut self.facts.teams {
            let own = team.everyone().map(|player| places[&player.id]);
            let masked = team.own_name.as_deref().and_then(|name| short.team(name, own));
            team.own_name = masked.map(Name::derived);
        }
        let own_names = self.teams.iter().filter_map(|team| team.own_name.as_deref());
        let mut names: Vec<_> = own_names.map(str::to_owned).collect();
        numbered(&mut names);
        let own_names = self.facts.teams.iter_mut().filter_map(|team| team.own_name.as_mut());
        own_names.zip(names).for_each(|(own, name)| *own = Name::derived(name));

        let in_teams = self.facts.teams.iter_mut().flat_map(|team| {
            let former = team.substitutions.iter_mut().filter_map(|change| change.before.as_mut());
            team.players.iter_mut().chain(&mut team.third).chain(former)
        });
        for player in in_teams.chain(&mut self.facts.unteamed) {
            let place = places[&player.id];
            player.name = Name::derived(short.names[place].clone());
            player.club = short.clubs[place].clone().map(Name::derived);
        }
    }
}
