//! What a cell holds, to judge by the cell alone.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// Empty, or a way to say "no partner".
    Nobody,
    YesOrNo,
    Address,
    /// Also a date, a time or a sum of money.
    Number,
    /// A title, a federation or another abbreviation.
    Code,
    Club,
    /// The names of two players, or more.
    Pair,
    /// A name of several words, be it a player's or a team's.
    Whole,
    Word,
    Prose,
}

pub(crate) fn look(cell: &str) -> Look {
    let count = |test: fn(char) -> bool| cell.matches(test).count();
    let has_most_digits = count(char::is_numeric) > count(char::is_alphabetic).max(2);
    let is_code = cell.len() <= 3 && cell.bytes().all(|byte| byte.is_ascii_uppercase());
    let line = match cell {
        _ if cell.len() > 200 || word_count(cell) > 16 => return Look::Prose,
        _ if is_yes_or_no(cell) => return Look::YesOrNo,
        _ if is_nobody(cell) => return Look::Nobody,
        _ if is_address(cell) => return Look::Address,
        _ if cell.starts_with(char::is_numeric) && has_most_digits => return Look::Number,
        _ if is_code && !is_given_name(cell) => return Look::Code,
        _ => Line::alone(cell),
    };
    match line.players().filter(|name| has_letters(name)).collect_vec()[..] {
        [] => Look::Number,
        [name, ..] if is_club(name) => Look::Club,
        _ if !line.players().all(is_name) => Look::Prose,
        [name] if word_count(name) == 1 && line.roles[0] != Role::Surname => Look::Word,
        [_] => Look::Whole,
        _ => Look::Pair,
    }
}

/// What a name gives away about its bearer. It is evidence for a column, and never a rule for a
/// cell: most of the world's names give nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    GivenName,
    Surname,
    /// Named as teams and clubs are.
    Thing,
    None,
}

pub(crate) fn cue(text: &str) -> Cue {
    const THINGS: &str = "torne* bönd* bonde* springar* löpar* häst* kunga* damer* drottning* \
        pjäs* rockad* gambit* schack* *chock* matt patt *gaffel* *gänget *laget lusse* *arna *erna \
        *orna rook* pawn* knights bishops kings queens chess* *mate *mates bug* the";
    let (words, is_capital) = (words(text), text.starts_with(char::is_uppercase));
    let small = text.split(' ').filter(|word| is_capital && is_small(word)).count();
    let (surname, rest) = text.split_once(", ").unwrap_or((text, ""));
    let mut firsts = words.iter().take(1).map(String::as_str).chain(rest.split(' ').take(1));
    match text {
        _ if has_any(&words, "lag team") || text.starts_with(QUOTES) || small > 1 => Cue::Thing,
        _ if firsts.any(is_given_name) => Cue::GivenName,
        _ if is_surname(surname) => Cue::Surname,
        // Alone or last, Torn and Kung are surnames too.
        _ if words.len() > 1 && rest.is_empty() && is_among(&words[0], "torn kung") => Cue::Thing,
        _ if has_any(&words, THINGS) || small > 0 => Cue::Thing,
        _ => Cue::None,
    }
}

pub fn is_person(text: &str) -> bool {
    matches!(cue(text), Cue::GivenName | Cue::Surname)
}

/// Whether the text ends as Swedish surnames do and first names do not.
fn is_surname(text: &str) -> bool {
    words(text).last().is_some_and(|word| tournament::ends_like_surname(word))
}

/// The people that running text names in full.
pub(crate) fn mentions(text: &str) -> Vec<String> {
    let mut people = Vec::new();
    for clause in text.split(|c: char| !c.is_alphabetic() && !" -'’".contains(c)) {
        let words = clause.split_whitespace().collect_vec();
        for run in words.split(|word| !word.starts_with(char::is_uppercase)) {
            let is_start = |two: &[&str]| is_given_name(two[0]) || is_surname(two[1]);
            people.extend(run.windows(2).position(is_start).map(|at| run[at..].join(" ")));
        }
    }
    people
}
