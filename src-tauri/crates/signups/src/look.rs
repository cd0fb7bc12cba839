//! What a cell holds, to judge by the cell alone.

use tournament::is_given_name;

use crate::people::{first_name_first, names_in, player};
use crate::words::{
    has_any, has_letters, is_address, is_among, is_club, is_name, is_nobody, is_yes_or_no,
    small_words, word_count, words,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// Empty, or a way to say "no partner".
    Nobody,
    /// Yes or no.
    Answer,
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
    let count = |test: fn(char) -> bool| cell.chars().filter(|&c| test(c)).count();
    if cell.len() > 2 * tournament::limits::NAME || word_count(cell) > 16 {
        Look::Prose
    } else if is_yes_or_no(cell) {
        Look::Answer
    } else if is_nobody(cell) {
        Look::Nobody
    } else if is_address(cell) {
        Look::Address
    } else if !has_letters(cell)
        || cell.starts_with(char::is_numeric)
            && count(char::is_numeric) > count(char::is_alphabetic).max(2)
    {
        Look::Number
    } else if cell.len() <= 3
        && cell.bytes().all(|b| b.is_ascii_uppercase())
        && !is_given_name(cell)
    {
        Look::Code
    } else {
        let names: Vec<_> = names_in(cell).iter().map(|text| player(text).name).collect();
        match &names[..] {
            [] if is_club(cell) => Look::Club,
            [] => Look::Number,
            _ if !names.iter().all(|name| is_name(name)) => Look::Prose,
            [name] if word_count(name) == 1 => Look::Word,
            [_] => Look::Whole,
            _ => Look::Pair,
        }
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
    const THINGS: &str = "torn* bönd* bonde* springar* löpar* häst* kung* dam damer* drottning* \
        pjäs* rockad* gambit* schack* *chock* matt patt *gaffel* *gänget *laget lusse* *arna *erna \
        *orna rook* pawn* knights bishops kings queens chess* *mate *mates bug* the";
    let name = first_name_first(text);
    let words = words(&name);
    if has_any(&words, "lag team") {
        Cue::Thing
    } else if words.first().is_some_and(|first| is_given_name(first)) {
        Cue::GivenName
    } else if is_surname(&name) {
        Cue::Surname
    } else if has_any(&words, THINGS)
        || name.starts_with(char::is_uppercase) && small_words(&name).next().is_some()
    {
        Cue::Thing
    } else {
        Cue::None
    }
}

/// The commonest codes of a start list.
pub(crate) fn is_title_or_country(word: &str) -> bool {
    is_among(word, "GM IM FM CM WGM WIM WFM WCM SWE NOR DEN FIN ISL GER ENG")
}

/// Whether the text ends as Swedish surnames do and first names do not.
pub(crate) fn is_surname(text: &str) -> bool {
    words(text).last().is_some_and(|word| tournament::ends_like_surname(word))
}

/// The people that running text names in full.
pub(crate) fn mentions(text: &str) -> Vec<String> {
    let mut people = Vec::new();
    for clause in text.split(|c: char| !c.is_alphabetic() && !" -'’".contains(c)) {
        let words: Vec<_> = clause.split_whitespace().collect();
        for run in words.split(|word| !word.starts_with(char::is_uppercase)) {
            let is_start = |two: &[&str]| is_given_name(two[0]) || is_surname(two[1]);
            people.extend(run.windows(2).position(is_start).map(|at| run[at..].join(" ")));
        }
    }
    people
}

/// Whether running text enters somebody. A single name may as well be its writer's.
pub(crate) fn is_sign_up(text: &str) -> bool {
    const SIGNS: &str = "anmäla anmäler också även ensam själv partner spela spelar kommer \
        also too add alone join* play plays playing coming register";
    match mentions(text).len() {
        0 => false,
        1 => has_any(&words(text), SIGNS),
        _ => true,
    }
}
