//! Who could be added under the names that are typed: the club's people, or somebody new.

use serde::Serialize;
use tournament::{
    Name, Person, PlayerForm, Span, TeamForm, Tournament, Who, capitalised, ends_in_surname,
};

use super::search::{Closeness, Fit, Search};
use crate::club::KnownPerson;

/// How many of the club's people are offered at once.
const MOST: usize = 6;

/// What is typed at the door, read as an entry: "Viktor Sund" or "Tornen: Viktor Sund & Moa Hed".
pub(super) struct Typed {
    team: String,
    pub names: Vec<String>,
}

impl Typed {
    pub(super) fn of(text: &str) -> Self {
        let (team, names) = text.split_once(':').unwrap_or(("", text));
        let names = ["+", "/", " och ", " and "]
            .iter()
            .fold(names.to_owned(), |text, joiner| text.replace(joiner, "&"));
        // The comma of "Öberg, Åsa" parts no players, but that of "Åsa Öberg, Erik Lind" does.
        let is_list = names.contains('&') || names.split(',').all(|one| one.trim().contains(' '));
        let names = names.split(|c| c == '&' || (c == ',' && is_list));
        Self {
            team: team.trim().to_owned(),
            names: names.map(|name| capitalised(name.trim())).collect(),
        }
    }

    /// Whether a whole name has been typed, and not only the start of one.
    pub(super) fn is_whole(&self) -> bool {
        self.names.iter().any(|name| ends_in_surname(name))
    }

    /// Each entry that the text can stand for. There is one, unless a name can be several people.
    pub(super) fn readings(&self, tournament: &Tournament, known: &[KnownPerson]) -> Vec<TeamForm> {
        let (least, most) = (
            1 + usize::from(!self.team.is_empty()),
            if tournament.rotates_partners() { 1 } else { 3 },
        );
        let is_name = |name: &String| name.chars().filter(|c| c.is_alphabetic()).count() > 1;
        if !(least..=most).contains(&self.names.len()) || !self.names.iter().all(is_name) {
            return Vec::new();
        }
        let mut readings = vec![Vec::new()];
        for name in &self.names {
            let choices = choices(tournament, known, name, self.names.len() > 1);
            let longer = readings.iter().flat_map(|start: &Vec<_>| {
                choices.iter().map(|one| [&start[..], std::slice::from_ref(one)].concat())
            });
            readings = longer.take(2 * MOST).collect();
        }
        readings.into_iter().map(|players| TeamForm::of(&self.team, players)).collect()
    }
}

/// The people that one name can be. For a player alone, those who are entered have rows already.
fn choices(
    tournament: &Tournament,
    known: &[KnownPerson],
    name: &str,
    in_team: bool,
) -> Vec<PlayerForm> {
    let typed = PlayerForm::named(name);
    let entered = tournament.candidates(&typed);
    let is_typed =
        |own: &&KnownPerson| own.form.particulars().may_be(typed.particulars(), Span::ManyEvents);
    let club = known.iter().filter(is_typed).filter(|own| !is_entered(tournament, own, |_| true));
    let mut choices: Vec<_> =
        entered.iter().filter(|_| in_team).map(|person| person.form()).collect();
    let new = |form: &PlayerForm| PlayerForm {
        who: if entered.is_empty() { Who::ByName } else { Who::Namesake },
        ..form.clone()
    };
    choices.extend(club.map(|own| new(&own.form)));
    let is_taken = |person: &&Person| {
        tournament.entrant_of(person.id).is_some_and(|team| !team.has_withdrawn())
    };
    choices.extend((choices.len() != 1 || entered.iter().any(is_taken)).then(|| new(&typed)));
    // "Amir & Linnéa" may be two who seek partners under their whole names.
    let search = Search::of(name);
    let is_part = |own: &&Person| {
        in_team && search.fit(&own.name).is_some_and(|fit| fit.closeness == Closeness::Words)
    };
    tournament.unteamed().filter(is_part).map(Person::form).chain(choices).collect()
}

fn is_entered(
    tournament: &Tournament,
    known: &KnownPerson,
    counts: impl Fn(&Person) -> bool,
) -> bool {
    let is_same =
        |own: &&Person| own.particulars().may_be(known.form.particulars(), Span::ManyEvents);
    tournament.people.iter().filter(is_same).any(counts)
}

/// The club's people whose names fit the search, the best first.
fn fitting<'a>(known: &'a [KnownPerson], search: &Search) -> Vec<(Fit, &'a KnownPerson)> {
    let mut found: Vec<_> =
        known.iter().filter_map(|own| Some((search.fit(&own.form.name)?, own))).collect();
    found.sort_by_key(|(fit, _)| std::cmp::Reverse(*fit));
    found
}

/// Those of the club who are not entered, and whose names the search is a part of.
pub(super) fn others_of_the_club(
    tournament: &Tournament,
    known: &[KnownPerson],
    search: &Search,
    typed: &Typed,
) -> Vec<TeamForm> {
    let found = fitting(known, search).into_iter().map(|(_, own)| own);
    let others =
        found.filter(|own| !typed.names.iter().any(|name| Name::same(name, &own.form.name)));
    let others = others.filter(|own| !is_entered(tournament, own, |_| true)).take(MOST);
    others.map(|own| TeamForm::of("", [own.form.clone()])).collect()
}

/// One of the club's people, offered for a half-typed name in a form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Suggestion {
    pub form: PlayerForm,
    /// This person was the other player's partner last time.
    pub partner: bool,
    /// The whole name has been typed, and nobody else has it.
    pub certain: bool,
}

impl Suggestion {
    /// The best first. `beside` is the team's other player. Those who have a team are left out.
    pub fn all(
        tournament: &Tournament,
        known: &[KnownPerson],
        typed: &str,
        beside: Option<&PlayerForm>,
    ) -> Vec<Self> {
        let other = beside.and_then(|own| {
            known
                .iter()
                .find(|one| one.form.particulars().may_be(own.particulars(), Span::ManyEvents))
        });
        let partner = other.and_then(|other| known.get(other.partner?));
        let (search, homes) = (Search::of(typed), tournament.homes());
        let mut found = fitting(known, &search);
        found.extend(
            partner.filter(|_| search.is_empty()).map(|own| (Closeness::Begun.into(), own)),
        );
        found.sort_by_key(|&(fit, own)| (fit.closeness != Closeness::Whole, Some(own) != partner));
        let has_team = |person: &Person| homes.get(&person.id).is_some_and(|team| team.is_active());
        let free = found
            .into_iter()
            .filter(|&(_, own)| Some(own) != other && !is_entered(tournament, own, has_team));
        let free: Vec<_> = free.map(|(_, own)| own).take(MOST).collect();
        let is_typed = |own: &KnownPerson| Name::same(&own.form.name, typed.trim());
        let is_alone = free.iter().filter(|own| is_typed(own)).count() == 1;
        let suggestion = |own: &KnownPerson| Self {
            form: own.form.clone(),
            partner: Some(own) == partner,
            certain: is_alone && is_typed(own),
        };
        free.into_iter().map(suggestion).collect()
    }
}
