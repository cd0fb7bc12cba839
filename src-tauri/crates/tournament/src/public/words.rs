//! Splits a typed name into its words, even where the spaces were left out.

use unicode_normalization::char::is_combining_mark;

use crate::values::NameKind;

/// Small words before a surname, which give no initial: Carl af Ek is Carl E.
const PARTICLES: &[&str] = &[
    "af", "al", "av", "bin", "da", "de", "del", "della", "den", "der", "di", "dos", "du", "el",
    "ibn", "la", "le", "ten", "ter", "van", "von", "zu",
];
const SUFFIXES: &[&str] = &["jr", "sr", "född", "år", "åk"];
/// Fewer letters than this after a given name are taken as part of that name, as in "Annabel".
const SHORTEST_UNKNOWN_SURNAME: usize = 4;
/// No given name that is one word is likely to be longer.
const LONGEST_GIVEN_NAME: usize = 12;

fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| word.eq_ignore_ascii_case(known))
}

pub(super) fn is_particle(word: &str) -> bool {
    is_one_of(word, PARTICLES)
}

pub(super) fn is_suffix(word: &str) -> bool {
    is_one_of(word, SUFFIXES)
}

/// Whether the word is a number, or a school class such as 4B.
pub(super) fn is_number(word: &str) -> bool {
    !word.contains(char::is_alphabetic) || word.starts_with(char::is_numeric)
}

pub(super) fn is_name(word: &str) -> bool {
    !is_number(word) && !is_suffix(word)
}

/// Whether the word is in Han, kana or Hangul, where the surname comes first, often with no space.
pub(super) fn is_east_asian(word: &str) -> bool {
    word.chars().all(|c| matches!(c, '\u{3005}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}'))
}

/// Whether a lone word is too long for a given name, and so may hide a surname.
pub(super) fn is_run_together(word: &str) -> bool {
    word.split('-').any(|part| part.chars().count() > LONGEST_GIVEN_NAME)
        && !NameKind::of(word).may_be_given()
}

pub(super) fn words(text: &str) -> Vec<&str> {
    let within_a_word = |c: char| c.is_alphanumeric() || "-'’".contains(c) || is_combining_mark(c);
    let words = text.split(|c| !within_a_word(c));
    words.filter(|word| word.contains(char::is_alphanumeric)).flat_map(split_at_capitals).collect()
}

/// The words of a person's name. A name of one word is split if it seems to be two.
pub(super) fn words_of_name(name: &str) -> Vec<&str> {
    let mut all = words(name);
    let names: Vec<_> = (0..all.len()).filter(|&nth| is_name(all[nth])).collect();
    if let [nth] = names[..]
        && let Some(two) = split_in_two(all[nth])
    {
        all.splice(nth..=nth, two);
    }
    all
}

/// Splits a word at its capitals: "ÅsaÖberg" is two words, but "McKay" and "DeVries" are one.
fn split_at_capitals(word: &str) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for ((at, letter), before) in word.char_indices().skip(1).zip(word.chars()) {
        let is_prefix = |part| is_particle(part) || is_one_of(part, &["mc", "mac"]);
        if before.is_lowercase() && letter.is_uppercase() && !is_prefix(&word[start..at]) {
            parts.push(&word[std::mem::replace(&mut start, at)..at]);
        }
    }
    parts.push(&word[start..]);
    parts
}

/// Splits "Åsa-Öberg", "åsaöberg" or "öbergåsa" into given name and surname, but not "Anna-Karin".
fn split_in_two(word: &str) -> Option<[&str; 2]> {
    use NameKind::Surname;
    let letters = |part: &str| part.chars().count();
    let is_given = |part: &str| NameKind::of(part).may_be_given();
    if is_east_asian(word) {
        let (at, _) = word.char_indices().nth(letters(word).saturating_sub(2).max(1))?;
        return Some([&word[..at], &word[at..]]);
    } else if let Some((one, other)) = word.split_once('-') {
        let is_double = NameKind::of(one) != Surname && is_given(other);
        return (!is_double && is_name(one) && is_name(other)).then_some([one, other]);
    } else if is_given(word) {
        return None;
    }
    let cuts = || word.char_indices().rev().map(|(at, _)| [&word[..at], &word[at..]]);
    let is_sure = |&[one, other]: &[&str; 2]| {
        // "Eriksson" and "Johansson" must not be split into Erik or Johan and "sson".
        is_given(one) && NameKind::of(other) == Surname && !other.eq_ignore_ascii_case("sson")
            || NameKind::of(one) == Surname && is_given(other)
    };
    let is_likely = |&[one, other]: &[&str; 2]| {
        // A capitalised word may be one longer given name, such as "Benedikt" or "Annabella".
        let is_vowel = |letter: char| "aeiou".contains(letter);
        let is_ending = word.starts_with(char::is_uppercase)
            && (other.starts_with(is_vowel) || other.ends_with(is_vowel));
        NameKind::of(word) != Surname
            && is_given(one)
            && letters(one) > 2
            && letters(other) >= SHORTEST_UNKNOWN_SURNAME
            && !is_ending
    };
    cuts().find(is_sure).or_else(|| cuts().find(is_likely))
}

/// Gives capitals to a name that was typed with none: "carl af ek-alm" becomes "Carl af Ek-Alm".
pub fn capitalised(name: &str) -> String {
    let parts: Vec<_> = name.split_inclusive([' ', '-']).collect();
    let part = |(nth, part): (usize, &&str)| {
        let is_kept = name.contains(char::is_uppercase)
            || (0 < nth && nth + 1 < parts.len() && is_particle(part.trim()));
        let mut letters = part.chars();
        let first = letters.next().filter(|_| !is_kept);
        first.map_or(part.to_string(), |first| first.to_uppercase().chain(letters).collect())
    };
    parts.iter().enumerate().map(part).collect()
}
