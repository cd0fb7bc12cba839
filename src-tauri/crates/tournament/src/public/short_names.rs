//! Short public names, lengthened where needed to tell people apart.

use std::collections::HashMap;

use super::split_name::{MOST_LETTERS, SplitName};
use super::surnames::Surnames;
use crate::values::Name;

/// The names and clubs that the public may see. Namesakes get more letters if that tells them
/// apart, or else their clubs, or else numbers in the order given.
///
/// ```
/// let people = [("Åsa Öberg", None), ("Östlund, Åsa", Some("Hos Öberg")), ("Carl af Ek", None)];
/// let short = tournament::ShortNames::of(people);
/// assert_eq!(short.names, ["Åsa Öb.", "Åsa Ös.", "Carl E."]);
/// assert_eq!(short.clubs[1].as_deref(), Some("Hos Ö."));
/// assert_eq!(short.team("Lag Ek", [2]).as_deref(), Some("Lag E."));
/// ```
pub struct ShortNames<'a> {
    pub names: Vec<String>,
    pub clubs: Vec<Option<String>>,
    people: Vec<SplitName<'a>>,
    surnames: Surnames,
}

impl<'a> ShortNames<'a> {
    /// Shortens the names of these people, each of whom is given as a name and a club.
    pub fn of(people: impl IntoIterator<Item = (&'a str, Option<&'a str>)>) -> Self {
        Self::knowing(people, |_| false)
    }

    /// As [`Self::of`], where `is_reversed` says whether a name is known to have its surname first.
    pub(crate) fn knowing(
        people: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
        is_reversed: impl Fn(&str) -> bool,
    ) -> Self {
        let (names, clubs): (Vec<_>, Vec<_>) = people.into_iter().unzip();
        let people = SplitName::all(&names, is_reversed);
        let surnames = Surnames::of(&people);

        let mut members = HashMap::<_, Vec<_>>::new();
        for (club, person) in clubs.iter().zip(&people) {
            members.entry(club.map(Name::key)).or_default().push(person);
        }
        let mut masked = HashMap::new();
        let mut mask = |club: &'a str| {
            let new = || surnames.in_club(club, &members[&Some(Name::key(club))]);
            masked.entry(club).or_insert_with(new).clone()
        };
        let clubs: Vec<_> = clubs.into_iter().map(|club| club.map(&mut mask)).collect();

        let short = |nth: usize, letters| {
            Some(people[nth].short(letters)).filter(|name| !name.is_empty()).unwrap_or("?".into())
        };
        let mut names: Vec<_> = (0..people.len()).map(|nth| short(nth, 1)).collect();
        for letters in 2..=MOST_LETTERS {
            tell_apart(&mut names, |nth, _| short(nth, letters));
        }
        tell_apart(&mut names, |nth, name| match &clubs[nth] {
            Some(club) => format!("{name} ({club})"),
            None => name.to_owned(),
        });
        numbered(&mut names);
        Self { names, clubs, people, surnames }
    }

    /// A team's chosen name with surnames masked. `own` are its players' indices among the people.
    /// `None` if only initials are left, so that the team is better called after its players.
    pub fn team(&self, name: &str, own: impl IntoIterator<Item = usize>) -> Option<String> {
        let own: Vec<_> = own.into_iter().filter_map(|nth| self.people.get(nth)).collect();
        let has_word = |text: &str| {
            text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 1)
        };
        Some(self.surnames.in_team(name, &own)).filter(|masked| masked == name || has_word(masked))
    }
}

/// The indexes of each set of names that are the same.
fn namesakes(names: &[String]) -> Vec<Vec<usize>> {
    let mut alike = HashMap::<_, Vec<_>>::new();
    for (nth, name) in names.iter().enumerate() {
        alike.entry(name.to_lowercase()).or_default().push(nth);
    }
    alike.into_values().filter(|set| set.len() > 1).collect()
}

/// Gives namesakes their `longer` names, unless those would be all the same too.
fn tell_apart(names: &mut [String], longer: impl Fn(usize, &str) -> String) {
    for set in namesakes(names) {
        let others: Vec<_> = set.iter().map(|&nth| longer(nth, &names[nth])).collect();
        if others.iter().any(|other| other.to_lowercase() != others[0].to_lowercase()) {
            set.into_iter().zip(others).for_each(|(nth, other)| names[nth] = other);
        }
    }
}

/// Adds "(1)" and "(2)" to names that are the same.
pub(super) fn numbered(names: &mut [String]) {
    for set in namesakes(names) {
        set.into_iter().zip(1..).for_each(|(nth, number)| names[nth] += &format!(" ({number})"));
    }
}
