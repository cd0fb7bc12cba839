//! The parts that punctuation and figures divide a line into.

use std::ops::Range;

use super::*;

/// What stands before a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    Space,
    And,
    Slash,
    Dash,
    Comma,
    Bracket,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Of a player, a team or a club. The list's pattern tells which.
    Name,
    Figure,
    Class,
    /// An address, a title, a wish or a comment.
    Note,
}

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) mark: Mark,
    pub(crate) in_brackets: bool,
    pub(crate) kind: Kind,
    pub(crate) span: Range<usize>,
    /// No mark shows where the part begins, and it might begin elsewhere.
    pub(crate) is_guess: bool,
}

pub(crate) const QUOTES: [char; 3] = ['"', '“', '”'];
/// Notes that say nothing about who plays.
pub(crate) const HARMLESS: &str = "betal* obetal* swish* kontant paid unpaid kapten lagkapten \
    captain tel telefon mobil ok klar klart ny orankad oratad unrated";
const UNITS: &str = "p p. pt pts pts. poäng poeng points Pkt* Punkte punten vinster \
    wins av of år kr S E";
/// The commonest titles and countries of a start list.
pub(crate) const CODES: &str = "GM IM FM CM WGM WIM WFM WCM NM UNR SWE NOR DEN FIN ISL GER ENG";

/// The line without its number, its bullet or a chat's time and sender, if it has one.
pub(crate) fn without_marker(line: &str) -> Option<&str> {
    let markers = re!(r"(?x) ^[>\x20]* (?: [(\#]*[0-9]{1,4}(?:[-–][0-9]+)?\x20?[.)][-–.):;,\x20]*
        | (?:[0-9]+(?::[ae]|st|nd|rd|th)(?:\x20p[a-z]+)?|Guld|Silver|Brons|Gold|Bronze
            |Vinnare|Segrare|Winners|Runners-up):\x20
        | \[[0-9][^\]]+\]\x20[^:]+:\x20 | [(\#]*[0-9]{1,3}(?::[ae])?[-–:;,\x20]+
        | (?:[-–—*•·◦▪‣●○■+→➤➢►☐☑✓✔✅🥇🥈🥉\x{f0b7}]|[A-Za-z]\)\x20|o;\x20)[\x20;]* )");
    let (marker, rest) = line.split_at(markers.find(line)?.end());
    // "3 musketörer", "4:e raden" and "1. e4" are names of teams.
    let is_bare = marker.contains(char::is_numeric) && !marker.contains(['.', ')']);
    let square = rest.trim_start_matches(['S', 'N']).as_bytes();
    let is_move = matches!(square, [b'a'..=b'h', b'1'..=b'8', ..]);
    let is_name = is_move || is_bare && rest.split(' ').next().is_some_and(is_small);
    (has_letters(rest) && !is_name).then_some(rest)
}

fn mark(token: &str, rest: &str) -> Option<Mark> {
    // These are words of a sentence too, so they count only before what begins as a name does.
    let is_before_name = rest.trim_start().starts_with(char::is_uppercase);
    Some(match token {
        "&" | "+" | "och" | "OCH" | "Och" | "and" | "AND" | "o" | "o." | "samt" => Mark::And,
        "og" | "und" | "ja" | "et" | "med" | "with" if is_before_name => Mark::And,
        "spelar" | "tillsammans" if rest.starts_with(" med ") => Mark::And,
        "båda" | "both" | "från" | "from" if is_before_name => Mark::Comma,
        "/" | "\\" => Mark::Slash,
        _ if token.starts_with("...") && !has_letters(token) && rest.starts_with(' ') => Mark::Dash,
        "-" | "--" | "–" | "—" | "−" | "=" | ";" | "|" | ":" | "\n" => Mark::Dash,
        "," => Mark::Comma,
        "(" | "[" => Mark::Bracket,
        ")" | "]" => Mark::Space,
        _ => return None,
    })
}

/// With `numbered_names`, the figure in "Erik Berg 2" belongs to the name.
pub(crate) fn parts(text: &str, numbered_names: bool) -> Vec<Part> {
    // An address, a quotation, the "A/L" of a Malaysian name, a figure or a word, or else one mark.
    let tokens = re!(
        r#"(?x) [^\x20\n(),;]+@[^\x20\n(),;]+ | ["“”][^"“”\n]+["“”] | [AaSsDd]/[LlPpOo]\x20
        | (?:[fb]|ca|[Ff]ödd|[Bb]orn|[Ee]lo|ELO|[Rr]ating|[Rr]tg|LASK|FIDE|[Åå]k|[Åå]rskurs
            |[KkCc]lass|[Gg]rupp|[Gg]rade|[Gg]roup|[Yy]ear) [.:]?\x20-?[0-9][-0-9A-Za-z]*
        | (?:[12]\x20[0-9]{3}|[0-9]{1,2},[0-9]{1,2})(?-u:\b) | [0-9][0-9.½]*(?:/[0-9.½]+|:[0-9WDL]+)+
        | [0-9]+[a-z]{2}\x20[Gg]rade | ,\x20[JS]r(?-u:\b)\.? | (?:</|[^\x20\n&+/\\,;:|()\[\]–—−])+ | [^\x20]"#
    );
    let mut parts: Vec<Part> = Vec::new();
    let (mut before, mut depth, mut was_figure) = (Some(Mark::Space), 0_u32, false);
    for token in tokens.find_iter(text) {
        let (word, span) = (token.as_str(), token.range());
        if let Some(mark) = mark(word, &text[span.end..]) {
            depth += u32::from(mark == Mark::Bracket);
            depth = depth.saturating_sub(u32::from(mark == Mark::Space));
            before = before.filter(|&own| own == Mark::And && mark != Mark::Bracket).or(Some(mark));
            continue;
        }
        let last = parts.last_mut().filter(|_| before.is_none());
        let figure = word.rsplit(' ').next().filter(|_| !word.starts_with(QUOTES)).unwrap_or("");
        let digits = figure.trim_start_matches(|c| "f.-~#$£€".contains(c));
        let is_mixed = digits.contains(char::is_uppercase) && digits.contains(char::is_lowercase);
        let is_figure = digits.starts_with(char::is_numeric) && !is_mixed;
        let is_unit = is_among(word, UNITS);
        let kind = match last.as_ref().map(|last| last.kind) {
            _ if is_address(word) || is_among(word, CODES) => Kind::Note,
            _ if is_figure && figure != word && is_class(word) => Kind::Class,
            Some(Kind::Name) if is_figure && numbered_names && !was_figure => Kind::Name,
            own if is_figure || own == Some(Kind::Figure) && is_unit => Kind::Figure,
            _ => Kind::Name,
        };
        was_figure = is_figure;
        match last.filter(|last| last.kind == kind && (kind == Kind::Name || is_unit)) {
            Some(last) => last.span.end = span.end,
            None => {
                // What is in quotation marks is a part of its own.
                let next = word.starts_with(QUOTES).then_some(Mark::Dash);
                let mark = std::mem::replace(&mut before, next).unwrap_or(Mark::Space);
                parts.push(Part { mark, in_brackets: depth > 0, kind, span, is_guess: false });
            }
        }
    }
    let has_capitals = text.contains(char::is_uppercase);
    let mut found = Vec::with_capacity(parts.len());
    for mut part in parts {
        let (own, start, is_aside) = (&text[part.span.clone()], part.span.start, part.in_brackets);
        let is_later = !found.is_empty() && part.mark != Mark::And;
        match part.kind {
            Kind::Name if is_later && is_class(own) => part.kind = Kind::Class,
            Kind::Name if is_later && has_capitals && is_note(own) => part.kind = Kind::Note,
            Kind::Name if is_nobody(own) || is_aside && has_absent(own) => part.kind = Kind::Note,
            Kind::Name if let Some((at, kind, is_guess)) = end_of_name(own) => {
                found.push(Part { span: start..start + at, ..part.clone() });
                part.span.start += at + 1;
                part = Part { mark: Mark::Space, kind, is_guess, ..part };
            }
            _ => {}
        }
        found.push(part);
    }
    found
}

fn is_note(text: &str) -> bool {
    let is_known = |word: &String| is_among(word, HARMLESS) || is_among(word, "ej kanske ev maybe");
    let is_lower = text.split(' ').find(|word| !is_particle(word)).is_some_and(is_small);
    words(text).iter().all(is_known) || is_absent(text) || is_lower && cue(text) != Cue::GivenName
}

/// Where a note, a team or a club follows a name with no mark between, and whether that is a guess.
fn end_of_name(text: &str) -> Option<(usize, Kind, bool)> {
    let gaps = text.match_indices(' ').map(|(at, _)| at).take(8).collect_vec();
    let all = text.split(' ').take(if text.starts_with(QUOTES) { 1 } else { 9 }).collect_vec();
    for (count, &gap) in (1..all.len()).zip(&gaps) {
        let (rest, is_lower) = (&text[gap + 1..], is_small(all[count]));
        let is_whole = count > 1 && !is_particle(all[count - 1]);
        let is_name = is_whole && !all[..count].iter().any(|word| is_small(word));
        let is_code = is_name && rest.len() < 5 && is_among(rest, "*SK *SS") && !is_club(rest);
        if is_name && (is_lower || is_absent(rest)) || is_lower && is_nobody(rest) {
            return Some((gap, Kind::Note, false));
        } else if is_code || rest.starts_with(QUOTES) && rest.ends_with(QUOTES) {
            return Some((gap, Kind::Name, is_code));
        }
    }
    let club =
        is_club(text).then(|| all.iter().position(|own| is_club(own) || *own == "Chess"))??;
    // "SK Exempel" begins with its club word, and "Provby SS" ends with it.
    let is_last = club + 1 == all.len() || all[club..] == ["Chess", "Club"];
    let is_common = says(all[club], "schack* chess school skola club klubb");
    let ends_with_it = is_last && (all[club].len() < 5 || club > 2 || is_common);
    let count = club.checked_sub(usize::from(ends_with_it)).filter(|&count| count > 0)?;
    let is_sure = count == 2 && !(ends_with_it && is_given_name(all[1]));
    (is_given_name(all[0]) || count > 1).then(|| (gaps[count - 1], Kind::Name, !is_sure))
}

/// The label of "Tornen: A & B" and what follows it. A colon in brackets or in a time is no label's.
pub(crate) fn split_label(text: &str) -> Option<(&str, &str)> {
    let label = re!(r"^[^:(]*(?:\([^)]*\)[^:(]*)*?(?:[0-9]:[0-9a-z][^:(]*)?:");
    let (before, after) = text.split_at(text.contains(':').then(|| label.find(text))??.end());
    let before = before[..before.len() - 1].trim();
    let is_time = before.ends_with(char::is_numeric) && after.starts_with(char::is_alphanumeric);
    (!is_time && !after.starts_with("//")).then_some((before, after.trim()))
}

/// Where "Tuva Rehn-Olle Brisk", "Tuva-Olle" or "Tuva Rehn Olle Brisk" would part two players.
pub(crate) fn seam(name: &str) -> Option<usize> {
    let is_only = name.matches('-').count() == 1;
    let is_seam = |&(at, mark): &(usize, &str)| {
        let (before, after) = (&name[..at], name[at + 1..].trim_end_matches(char::is_numeric));
        let next = after.split(' ').next().unwrap_or_default();
        let last = before.rsplit([' ', '-']).next().unwrap_or_default();
        let is_after_surname = || !is_given_name(last) && !is_particle(&last.to_lowercase());
        match (mark, word_count(before), word_count(after)) {
            _ if cue(next) == Cue::Surname => false,
            ("-", 1, 1) => is_only,
            ("-", 2.., 2..) => is_only || is_after_surname(),
            (_, 2.., 2..) if !is_given_name(next) => false,
            (_, 2.., 2..) => is_after_surname() && before.split(' ').any(is_given_name),
            _ => false,
        }
    };
    name.match_indices('-').chain(name.match_indices(' ')).find(is_seam).map(|(at, _)| at)
}
