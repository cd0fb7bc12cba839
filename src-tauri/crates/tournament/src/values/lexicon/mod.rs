//! Names that are common in Swedish clubs. The lists are only hints, as most names are in neither.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

const GIVEN_NAMES: &str = include_str!("given_names.txt");
/// Surnames that cannot be recognised by their ending.
const SURNAMES: &str = include_str!("surnames.txt");
const SURNAME_ENDINGS: &str = "sson nsen rsen inen onen berg qvist kvist quist ström gren lund \
    stedt dahl holm blad blom löf borg lind strand mark vall wall bäck ski ska ez vic wicz czyk";

fn first_part(word: &str) -> &str {
    word.split('-').next().unwrap_or(word)
}

pub fn is_given_name(word: &str) -> bool {
    static NAMES: LazyLock<HashSet<&str>> =
        LazyLock::new(|| GIVEN_NAMES.split_whitespace().collect());
    NAMES.contains(first_part(word).to_lowercase().as_str())
}

/// Whether a word in lower case ends as surnames do and few given names do.
pub fn ends_like_surname(word: &str) -> bool {
    SURNAME_ENDINGS.split_whitespace().any(|ending| word.ends_with(ending))
}

/// The word without case and accents, one letter for each, so that "OBERG" matches "Öberg".
pub fn folded(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    word.chars().map(|c| c.nfd().flat_map(char::to_lowercase).next().unwrap_or(c)).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NameKind {
    Given,
    Surname,
    /// Common both as a given name and as a surname, like Ali and Martin.
    Either,
    Unknown,
}

impl NameKind {
    pub(crate) fn may_be_given(self) -> bool {
        matches!(self, Self::Given | Self::Either)
    }

    /// Guesses whether a word is a given name or a surname, even if it lacks its accents.
    pub(crate) fn of(word: &str) -> Self {
        static LISTS: LazyLock<[HashSet<String>; 2]> = LazyLock::new(|| {
            [GIVEN_NAMES, SURNAMES].map(|list| list.split_whitespace().map(folded).collect())
        });
        static ENDINGS: LazyLock<Vec<String>> =
            LazyLock::new(|| SURNAME_ENDINGS.split_whitespace().map(folded).collect());
        // The "én" of Thorén is checked before folding, since "en" also ends ordinary nouns.
        let is_latin = first_part(word).to_lowercase().ends_with("én");
        let ([given, surnames], word) = (&*LISTS, folded(first_part(word)));
        if given.contains(&word) {
            if surnames.contains(&word) { Self::Either } else { Self::Given }
        } else if is_latin
            || surnames.contains(&word)
            || ENDINGS.iter().any(|end| word.ends_with(end))
        {
            Self::Surname
        } else {
            Self::Unknown
        }
    }
}

/// Whether the text ends in a whole surname, as "Erik Lind" and "erik lind" do and "erik li" does not.
pub fn ends_in_surname(text: &str) -> bool {
    text.split_whitespace().skip(1).last().is_some_and(|last| {
        let is_capitalised = last.starts_with(char::is_uppercase) && last.chars().count() > 1;
        is_capitalised || NameKind::of(last) != NameKind::Unknown
    })
}
