//! The players that one cell names.

use tournament::PlayerForm;

use crate::numbers::{Number, rating};
use crate::words::{has_letters, is_address, is_among, is_club, is_name, is_nobody, word_count};

/// Splits at the marks that stand outside brackets.
pub(crate) fn split_outside_brackets<'a>(text: &'a str, marks: &[&str]) -> Vec<&'a str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, c) in text.char_indices() {
        depth = match c {
            '(' | '[' | '<' => depth + 1,
            ')' | ']' | '>' => depth.saturating_sub(1),
            _ => depth,
        };
        if depth > 0 || at < start || c.is_alphanumeric() {
            continue;
        }
        let is_here = |mark: &&&str| {
            text.get(at..at + mark.len()).is_some_and(|here| here.eq_ignore_ascii_case(mark))
        };
        if let Some(mark) = marks.iter().find(is_here) {
            parts.push(text[start..at].trim());
            start = at + mark.len();
        }
    }
    parts.push(text[start..].trim());
    parts
}

/// Splits "A & B", "A och B" and "A / B".
pub(crate) fn split_partners(text: &str) -> Vec<&str> {
    split_outside_brackets(text, &["&", "+", "/", " och ", " and ", " o ", " samt "])
}

/// Whether the text joins two names as partners.
pub(crate) fn is_pair(text: &str) -> bool {
    let parts = split_partners(text);
    parts.len() > 1
        && parts.iter().all(|part| has_letters(part) || !part.is_empty() && is_nobody(part))
}

/// The text of each player in a cell: none, one, two or too many.
pub(crate) fn names_in(cell: &str) -> Vec<&str> {
    if is_nobody(cell) {
        return Vec::new();
    }
    let mut names = Vec::new();
    for part in if is_pair(cell) { split_partners(cell) } else { vec![cell] } {
        // Whole names on both sides of a comma are two players, and not a surname put first.
        let listed = split_outside_brackets(part, &[",", ";", "\n"]);
        let is_whole = |name: &&str| word_count(name) > 1 && is_name(&player(name).name);
        let begins_alike = |name: &&str| {
            name.starts_with(char::is_uppercase) == part.starts_with(char::is_uppercase)
        };
        if listed.iter().all(is_whole) && listed.iter().all(begins_alike) {
            names.extend(listed);
        } else {
            names.push(part);
        }
    }
    names.retain(|name| !is_nobody(name));
    names
}

/// "Öberg, Åsa" as "Åsa Öberg".
pub(crate) fn first_name_first(name: &str) -> String {
    match split_outside_brackets(name, &[","])[..] {
        [surname, first]
            if has_letters(first) && !is_among(&first.to_lowercase(), "jr jr. sr sr.") =>
        {
            format!("{first} {surname}")
        }
        _ => name.replace('\n', " "),
    }
}

/// A rating, a club, an address or "söker partner": something said about a player.
pub(crate) fn is_detail(text: &str) -> bool {
    !has_letters(text)
        || is_club(text)
        || is_address(text)
        || is_nobody(text)
        || rating_in(text).is_some()
}

fn rating_in(text: &str) -> Option<u32> {
    let words = crate::words::words(text);
    let is_plain =
        words.iter().all(|word| !has_letters(word) || is_among(word, "elo rating ca fide"));
    match rating(text) {
        Number::Is(rating) if is_plain && rating >= 100 => Some(rating),
        _ => None,
    }
}

/// The text before a closing bracket's opening, and the text in the brackets.
pub(crate) fn split_brackets(text: &str) -> Option<(&str, &str)> {
    let (before, inside) = text.strip_suffix([')', ']', '>'])?.rsplit_once(['(', '[', '<'])?;
    Some((before.trim(), inside.trim())).filter(|_| !before.trim().is_empty())
}

/// "Åsa Öberg (SK Exempel, 1850)". Brackets that hold anything else are part of the name.
pub(crate) fn player(text: &str) -> PlayerForm {
    let (mut form, mut name) = (PlayerForm::default(), text);
    while let Some((before, inside)) = split_brackets(name) {
        let details: Vec<_> = inside.split([',', ';']).map(str::trim).collect();
        let is_known =
            |detail: &&str| rating_in(detail).is_some() || has_letters(detail) && is_detail(detail);
        if !details.iter().any(is_known) {
            break;
        }
        for detail in details {
            if let Some(rating) = rating_in(detail) {
                form.rating = Some(rating);
            } else if has_letters(detail) && !is_address(detail) && !is_nobody(detail) {
                form.club = detail.to_owned();
            }
        }
        name = before;
    }
    form.name = first_name_first(name);
    form
}
