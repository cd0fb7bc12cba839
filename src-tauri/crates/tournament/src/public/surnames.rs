//! Takes surnames out of the names of teams and clubs.

use std::collections::HashSet;

use super::split_name::{SplitName, initial};
use super::words::is_east_asian;
use crate::values::{NameKind, folded};

/// The [folded] endings that Swedish and English add to a surname: "Öbergs", "Almarna", "Ekgänget".
const ENDINGS: &str = "s ar er or en ens na arna erna orna arnas ernas ornas ska ganget laget \
    familjen klanen broderna systrarna syskonen team family brothers sisters";
/// The shortest surname that is found inside a word, since "Maskarna" does not give Ask away.
const FOUND_WITHIN_WORDS: usize = 4;
/// The shortest surname found at a word's ends without [`ENDINGS`]: "Ekorrarna" does not reveal Ek.
const FOUND_AT_ENDS: usize = 3;

/// The surnames in "Öberg & Lindqvist": both if one is a player's, as the other may be replaced.
fn former_partners<'a>(name: &'a str, own: &[&SplitName]) -> Vec<&'a str> {
    let parts = name.split(['&', '/', '+']).flat_map(|part| part.split(" och "));
    let parts: Vec<_> = parts.flat_map(|part| part.split(" and ")).map(str::trim).collect();
    let given: Vec<_> = own.iter().filter_map(|person| person.given).map(folded).collect();
    let is_own = |part: &&str| own.iter().any(|person| person.surnames.contains(&folded(part)));
    let has_own = parts.iter().any(is_own);
    parts.into_iter().filter(|part| has_own && !given.contains(&folded(part))).collect()
}

/// The word itself, and the word without each of the [`ENDINGS`] that it has.
fn stems(word: &str) -> impl Iterator<Item = &str> {
    let endings = ENDINGS.split_whitespace();
    [word].into_iter().chain(endings.filter_map(|ending| word.strip_suffix(ending)))
}

/// Where in a longer word a surname is looked for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// Only at the start. Clubs are named after places, and "StockH." would itself give Holm away.
    Start,
    Anywhere,
}

/// The surnames of all the people, [folded].
pub(super) struct Surnames(HashSet<String>);

impl Surnames {
    pub(super) fn of(people: &[SplitName]) -> Self {
        Self(people.iter().flat_map(|person| person.surnames.clone()).collect())
    }

    /// Masks the surnames in a team's name. Any likely surname is masked if a player entered
    /// without one, as in "Familjen Öberg". Otherwise "Falkarna" stays unless somebody is Falk.
    pub(super) fn in_team(&self, name: &str, own: &[&SplitName]) -> String {
        let former = former_partners(name, own);
        let lacks_surname = own.is_empty() || own.iter().any(|person| person.surnames.is_empty());
        self.masked(name, own, Reach::Anywhere, |word| {
            let forms = [word, word.strip_suffix('s').unwrap_or(word)].map(NameKind::of);
            former.contains(&word) || lacks_surname && forms.contains(&NameKind::Surname)
        })
    }

    pub(super) fn in_club(&self, name: &str, members: &[&SplitName]) -> String {
        self.masked(name, members, Reach::Start, |_| false)
    }

    /// Cuts surnames to initials. "Team Öberg" and "Öbergarna" are masked if anybody is called
    /// Öberg, and "Superöberg" only if one of `own` is.
    fn masked(
        &self,
        name: &str,
        own: &[&SplitName],
        reach: Reach,
        is_surname: impl Fn(&str) -> bool,
    ) -> String {
        let letters: Vec<_> = name.chars().collect();
        let runs = letters.chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic());
        // Split "EkAlm" at the capital, but not "McKay" if that is somebody's surname.
        let runs = runs.flat_map(|run| {
            let is_whole = self.start_in(&String::from_iter(run), own, reach) == Some(0);
            run.chunk_by(move |a, b| is_whole || !(a.is_lowercase() && b.is_uppercase()))
        });
        let mut masked = String::new();
        for run in runs {
            let word = String::from_iter(run);
            match is_surname(&word).then_some(0).or_else(|| self.start_in(&word, own, reach)) {
                Some(start) if run[0].is_alphabetic() => {
                    masked.extend(&run[..start]);
                    masked += &initial(&String::from_iter(&run[start..]), 1);
                }
                _ if masked.ends_with('.') => masked += word.strip_prefix('.').unwrap_or(&word),
                _ => masked += &word,
            }
        }
        masked
    }

    /// The index of the letter at which a surname starts in the word, if it has one.
    fn start_in(&self, word: &str, own: &[&SplitName], reach: Reach) -> Option<usize> {
        let word = &*folded(word);
        let surnames = || own.iter().flat_map(|person| &person.surnames);
        let is = |name: &str| name == word || Some(name) == word.strip_suffix('s');
        let mut given = own.iter().filter_map(|person| person.given);
        // One player's given name can be another's surname.
        if given.any(|name| is(&folded(name))) && !surnames().any(|name| is(name)) {
            return None;
        } else if stems(word).any(|stem| self.0.contains(stem)) {
            return Some(0);
        }
        let start = |surname: &String| {
            let is_found = |&at: &usize| match surname.chars().count() {
                _ if at > 0 && reach == Reach::Start => false,
                FOUND_WITHIN_WORDS.. => true,
                FOUND_AT_ENDS => at == 0 || word[at..] == *surname,
                _ => is_east_asian(surname),
            };
            word.match_indices(surname).map(|(at, _)| at).find(is_found)
        };
        surnames().filter_map(start).min().map(|at| word[..at].chars().count())
    }
}
