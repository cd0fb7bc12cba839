//! Which part of a typed name may be shown.

use super::words::{
    is_east_asian, is_name, is_number, is_particle, is_run_together, is_suffix, words,
    words_of_name,
};
use crate::values::NameKind::{self, Either, Given, Surname, Unknown};
use crate::values::folded;

/// The most letters of a surname that are shown to tell namesakes apart.
pub(super) const MOST_LETTERS: usize = 3;
/// Fewer names than this do not show how a list was typed.
const FEWEST_FOR_A_PATTERN: usize = 3;

/// A name split into its given name and the rest. A second given name cannot be told from the first
/// half of a double surname, so every word but one counts as a surname.
pub(super) struct SplitName<'a> {
    /// `None` where no word is sure to be a given name. Only initials are then shown.
    pub given: Option<&'a str>,
    /// Surnames, and numbers such as that of "Bo 2".
    rest: Vec<&'a str>,
    /// The surnames, [folded], with a hyphenated one split into its parts.
    pub surnames: Vec<String>,
}

/// A name before it is known which of its words is the given name.
struct TypedName<'a> {
    text: &'a str,
    words: Vec<&'a str>,
    /// The index and the likely kind of each word that is a name.
    names: Vec<(usize, NameKind)>,
}

fn is_in_capitals(word: &str) -> bool {
    word.chars().filter(|c| c.is_uppercase()).count() > 1 && !word.contains(char::is_lowercase)
}

impl<'a> TypedName<'a> {
    fn of(text: &'a str) -> Self {
        let words = words_of_name(text);
        let kind = |nth: usize| match words[nth] {
            // A leading particle starts a surname in "von Sydow Max", but not in "Al Ek".
            word if nth == 0 && words.len() > 2 && is_particle(word) => Surname,
            word if word.starts_with(char::is_lowercase) && is_particle(word) => Surname,
            word => NameKind::of(word),
        };
        let names = (0..words.len()).filter(|&nth| is_name(words[nth]));
        Self { text, names: names.map(|nth| (nth, kind(nth))).collect(), words }
    }

    /// Whether the surname stands first, or `None` if the words do not show it.
    fn is_reversed(&self) -> Option<bool> {
        match self.names[..] {
            _ if self.text.contains(',') => None,
            [(_, Surname | Unknown), .., (_, Given)]
            | [(_, Surname), .., (_, Either | Unknown)] => Some(true),
            [(_, Given | Either), .., (_, Surname | Unknown)]
            | [(_, Unknown), .., (_, Surname)] => Some(false),
            _ => None,
        }
    }

    fn are_reversed(list: &[Self]) -> bool {
        let count = |order| list.iter().filter(|name| name.is_reversed() == Some(order)).count();
        count(true) >= FEWEST_FOR_A_PATTERN && count(true) > 2 * count(false)
    }

    /// The given name's index among the words. `reversed` says that the list has surnames first.
    fn given(&self, reversed: bool) -> Option<usize> {
        let (&(first, first_kind), later) = self.names.split_first()?;
        let Some(&(last, last_kind)) = later.last() else {
            return (!is_run_together(self.words[first])).then_some(first);
        };
        let before_comma = self.text.split_once(',').map(|(before, _)| words(before).len());
        let after_comma = before_comma.filter(|&nth| later.iter().any(|name| name.0 == nth));
        let is_plain = |word| !is_in_capitals(word) && !is_particle(word);
        let plain = later.iter().find(|(nth, _)| is_plain(self.words[*nth]));
        let later_given = later.iter().find(|(_, kind)| kind.may_be_given()).map(|name| name.0);
        if after_comma.is_some() {
            return after_comma;
        } else if is_east_asian(self.words[first]) {
            return Some(last);
        } else if let Some(&(nth, kind)) = plain.filter(|_| is_in_capitals(self.words[first])) {
            // Capitals may mark a surname ("EK Zora") or a given name ("JO Waldner", "OLLE Brisk").
            let may_be_given = self.words[first].chars().count() == 2 || first_kind.may_be_given();
            return (!may_be_given || kind == Given && !first_kind.may_be_given()).then_some(nth);
        }
        match (first_kind, last_kind) {
            (Given, Given | Either) | (Either, Either | Unknown) if reversed => None,
            (Either, Given) if reversed => Some(last),
            (Given | Either, _) | (Unknown, Surname) => Some(first),
            _ if reversed => later_given.or(Some(last)),
            (Surname, _) => later_given,
            // The unknown word may be a surname ("Brisk Olle") or a given name ("Senait Filip").
            (Unknown, Given) => None,
            (Unknown, Either | Unknown) => Some(first),
        }
    }

    fn with_given(&self, given: Option<usize>) -> SplitName<'a> {
        let last = self.names.iter().map(|name| name.0).rfind(|&nth| Some(nth) != given);
        let counts = |&nth: &usize| {
            let is_particle = is_particle(self.words[nth]) && Some(nth) != last;
            Some(nth) != given && !is_particle && !is_suffix(self.words[nth])
        };
        let rest: Vec<_> =
            (0..self.words.len()).filter(counts).map(|nth| self.words[nth]).collect();
        let parts = rest.iter().flat_map(|word| word.split(|c: char| !c.is_alphabetic()));
        let is_telling = |part: &&str| part.len() > 1 && (rest.len() == 1 || !is_particle(part));
        let surnames = parts.filter(is_telling).map(folded).collect();
        // An East Asian surname is hidden, since its initial would be all of it. A number may be a
        // birth year or an age, so it is hidden unless it is all that tells "Bo 2" from "Bo".
        let is_alone = self.names.len() == 1 && !self.text.contains(['(', ',']);
        let is_count = |word: &str| {
            is_alone && !word.starts_with('0') && word.parse::<u32>().is_ok_and(|n| n < 1900)
        };
        let is_shown =
            |word: &&str| if is_number(word) { is_count(word) } else { !is_east_asian(word) };
        let rest = rest.into_iter().filter(is_shown).collect();
        SplitName { given: given.map(|nth| self.words[nth]), rest, surnames }
    }
}

impl<'a> SplitName<'a> {
    /// Reads "Åsa Öberg", "Öberg, Åsa", "ÖBERG Åsa", "Öberg Åsa" and "ÅsaÖberg" alike. The names
    /// are read together, since people type a list in one way and relatives share a surname.
    /// `is_reversed` says whether another list has a name with its surname first.
    pub(super) fn all(names: &[&'a str], is_reversed: impl Fn(&str) -> bool) -> Vec<Self> {
        let typed: Vec<_> = names.iter().copied().map(TypedName::of).collect();
        let reversed = TypedName::are_reversed(&typed);
        let read =
            |name: &TypedName<'a>| name.with_given(name.given(reversed || is_reversed(name.text)));
        let mut people: Vec<_> = typed.iter().map(read).collect();
        let sure = people.iter().filter(|person| person.given.is_some());
        let surnames: std::collections::HashSet<_> =
            sure.flat_map(|person| person.surnames.clone()).collect();
        for (person, name) in people.iter_mut().zip(&typed) {
            let is_surname = |word: &str| match NameKind::of(word) {
                Given | Either => false,
                Surname => true,
                Unknown => surnames.contains(&folded(word)),
            };
            if person.given.is_some_and(is_surname) {
                *person = name.with_given(None);
            }
        }
        people
    }

    /// The name with each surname cut to at most `letters` letters, and to at most half its length.
    pub(super) fn short(&self, letters: usize) -> String {
        let given = self.given.map(|name| match name.chars().count() {
            1 if !self.rest.is_empty() => format!("{name}."),
            _ => name.to_owned(),
        });
        let rest = self.rest.iter().map(|&word| match word.split_once('-') {
            _ if is_number(word) => word.to_owned(),
            Some((one, other)) if letters > 1 && !is_number(one) && !is_number(other) => {
                format!("{}-{}", initial(one, letters - 1), initial(other, letters - 1))
            }
            _ => initial(word, letters),
        });
        given.into_iter().chain(rest).collect::<Vec<_>>().join(" ")
    }
}

pub(crate) fn has_surnames_first<'a>(names: impl Iterator<Item = &'a str>) -> bool {
    TypedName::are_reversed(&names.map(TypedName::of).collect::<Vec<_>>())
}

/// Abbreviates a surname to "Ö.", or with more `letters` to "Öb.".
pub(super) fn initial(surname: &str, letters: usize) -> String {
    if is_east_asian(surname) {
        return "…".to_owned();
    }
    let all: Vec<_> = surname.chars().filter(|c| c.is_alphabetic()).collect();
    let mut shown = all.iter().take(letters.min(all.len() / 2).max(1));
    let capital: String = shown.next().into_iter().flat_map(|c| c.to_uppercase()).collect();
    format!("{capital}{}.", shown.collect::<String>().to_lowercase())
}
