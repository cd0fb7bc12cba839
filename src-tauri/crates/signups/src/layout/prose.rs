//! The lines round a list that are no sign-ups: titles, greetings and signatures.

use super::heading::is_plain_heading;
use crate::people::is_pair;
use crate::source::Line;
use crate::words::{has_letters, is_among, is_total, key, word_count, words};

/// The line without its number or bullet, if it has one.
pub(super) fn without_marker(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(['>', ' ']);
    let number = line.trim_start_matches(['(', '#']);
    let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if (1..=4).contains(&(number.len() - after.len())) {
        let rest = after.trim_start_matches(['.', ')', ':', ';', ',', ' ', '-', '–']);
        // "3 musketörer" and "4:e raden" begin with a number that is no marker.
        Some(rest).filter(|rest| {
            rest.len() < after.len()
                && (after.contains(". ")
                    || after.starts_with(['.', ')'])
                    || !rest.starts_with(char::is_lowercase))
        })?
    } else {
        let lettered = || line.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix(") ");
        let bullets = |c| "-–—*•·◦▪‣●○■+→➤➢►☐☑✓✔✅\u{f0b7}".contains(c);
        line.strip_prefix(bullets).or_else(lettered).or_else(|| line.strip_prefix("o; "))?
    };
    Some(rest.trim_start_matches([' ', ';'])).filter(|rest| has_letters(rest))
}

fn is_greeting(text: &str, words: &[String]) -> bool {
    const OPENINGS: &str = "hej hejsan tjena hallå hi hello hey dear kära skickat sent";
    const MAIL_HEADERS: &str = "från till ämne skickat datum kopia from to subject sent date cc";
    let is_header =
        text.split_once(':').is_some_and(|(name, _)| is_among(&key(name), MAIL_HEADERS));
    is_header || words.first().is_some_and(|first| is_among(first, OPENINGS))
}

fn is_farewell(text: &str, words: &[String]) -> bool {
    const FAREWELLS: &str =
        "mvh vh *hälsning* hälsar vänligen regards wishes cheers sincerely tack thanks";
    let says_so = words.iter().take(3).any(|word| is_among(word, FAREWELLS));
    text == "--"
        || text.starts_with('/')
        || says_so && !is_pair(text)
        || words.join(" ") == "vi ses"
}

/// For each line of a list without headings, whether it is prose by its wording or its place.
pub(super) fn find(lines: &[Line]) -> Vec<bool> {
    let texts: Vec<_> =
        lines.iter().map(|line| line.filled().collect::<Vec<_>>().join(", ")).collect();
    let is_marked = |text: &String| without_marker(text).is_some();
    let first_marked = texts
        .iter()
        .position(is_marked)
        .filter(|_| texts.iter().filter(|text| is_marked(text)).count() > 1);
    let (mut in_signature, mut has_begun) = (false, false);
    let is_prose = |(index, text): (usize, &String)| {
        let words = words(text);
        let is_entry = is_marked(text)
            || is_pair(text) && !text.starts_with('/')
            || lines[index].filled().count() > 2;
        if is_farewell(text, &words) && !is_entry {
            in_signature = has_begun;
            return true;
        }
        // Another message may follow a signature.
        in_signature &= !is_marked(text) && !is_greeting(text, &words);
        let is_above = first_marked.is_some_and(|first| index < first) && !text.ends_with(':');
        let prose = in_signature
            || !has_letters(text)
            || text.starts_with("```")
            || is_total(text)
            || !is_entry && (is_above || is_greeting(text, &words) || is_plain_heading(text))
            || text.starts_with("# ")
            || is_greeting(text, &words) && word_count(text) > 7;
        has_begun |= !prose;
        prose
    };
    texts.iter().enumerate().map(is_prose).collect()
}
