//! The tournament as the public may see it.

mod short_names;
mod split_name;
mod surnames;
mod withheld;
mod words;

pub use short_names::ShortNames;
pub(crate) use split_name::has_surnames_first;
pub use words::capitalised;

use crate::facts::Tournament;
use crate::values::Name;
use short_names::numbered;

/// A copy of a tournament with no payments, levels or notes and, if [`crate::Settings::short_names`] is on, no
/// player's surname. Everything that is published takes one of these, so a private tournament
/// cannot be published by mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicTournament {
    shown: Tournament,
    withholds_places: bool,
}

impl PublicTournament {
    /// The copy for what the arbiter exports: the web page, the clipboard and the picture.
    pub fn of(whole: &Tournament) -> Self {
        let mut copy = Self { shown: whole.clone(), withholds_places: false };
        (copy.shown.facts.payments, copy.shown.facts.lists) = Default::default();
        copy.shown.facts.people.iter_mut().for_each(|person| person.level = None);
        let matches = copy.shown.facts.rounds.iter_mut().flat_map(|round| &mut round.matches);
        matches.flat_map(|meeting| &mut meeting.rulings).for_each(|ruling| ruling.note.clear());
        if whole.settings.short_names {
            copy.take_short_names_of(whole);
        }
        copy
    }

    /// The copy for the projector and the phones. Until the prize-giving is over, its
    /// [standings](Self::standings) leave out the final places.
    pub fn for_the_room(whole: &Tournament) -> Self {
        let is_over = whole.prize_giving().is_some_and(|giving| giving.is_over());
        Self { withholds_places: whole.settings.prize_giving && !is_over, ..Self::of(whole) }
    }

    /// The teams and the rounds. For standings, use [`Self::standings`], which can withhold places.
    pub fn shown(&self) -> &Tournament {
        &self.shown
    }

    fn take_short_names_of(&mut self, whole: &Tournament) {
        let facts = &mut self.shown.facts;
        let people = whole.people.iter().map(|one| (&*one.name, one.club.as_deref()));
        let (short, lineups) = (ShortNames::of(people), whole.lineups());
        for (team, old) in facts.entrants.iter_mut().zip(&whole.entrants) {
            let own = lineups.people_of(old).into_iter().chain(old.members.clone());
            let own = own.filter_map(|id| whole.person_index(id).ok());
            let masked = team.own_name.as_deref().and_then(|name| short.team(name, own));
            team.own_name = masked.map(Name::derived);
        }
        let own_names = facts.entrants.iter().filter_map(|team| team.own_name.as_deref());
        let mut names: Vec<_> = own_names.map(str::to_owned).collect();
        numbered(&mut names);
        let own_names = facts.entrants.iter_mut().filter_map(|team| team.own_name.as_mut());
        own_names.zip(names).for_each(|(own, name)| *own = Name::derived(name));

        for (person, (name, club)) in
            facts.people.iter_mut().zip(short.names.into_iter().zip(short.clubs))
        {
            (person.name, person.club) = (Name::derived(name), club.map(Name::derived));
        }
    }
}
