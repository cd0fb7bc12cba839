//! The series of a tournament that is made like an earlier one.

use chrono::{Datelike, NaiveDate};
use tournament::with_years_moved;

/// The names of the spring's term and the autumn's.
#[rustfmt::skip]
const TERMS: [[&str; 2]; 10] = [
    ["Vår", "Höst"], ["vår", "höst"], ["VÅR", "HÖST"], ["Spring", "Autumn"], ["spring", "autumn"],
    ["Spring", "Fall"], ["VT", "HT"], ["Vt", "Ht"], ["vt", "ht"], ["V", "H"],
];
/// What Swedish runs together with a term, as in "Höstserien". "Vårby" is a place.
const ENDINGS: [&str; 8] = ["serie", "termin", "säsong", "cup", "chock", "schack", "kväll", "tour"];

/// What stands before and after the term in a name that has it.
fn around<'a>(name: &'a str, term: &str) -> Option<(&'a str, &'a str)> {
    let (before, after) = name.split_once(term)?;
    let rest = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_lowercase();
    let starts_word = !before.ends_with(char::is_alphabetic);
    let is_term = match &*rest {
        _ if term.len() == 1 => starts_word && after.starts_with(|c: char| c.is_ascii_digit()),
        // "Vår" also means "our".
        "" => {
            starts_word
                && !(term.ends_with("år") && after.trim_start().starts_with(char::is_lowercase))
        }
        "en" | "ens" => !term.is_ascii(),
        _ => starts_word && ENDINGS.iter().any(|ending| rest.starts_with(ending)),
    };
    is_term.then_some((before, after))
}

/// A series that is named after a term or a year ends with it. The next has the new term and year.
pub(crate) fn next_series(name: &str, old: Option<NaiveDate>, new: NaiveDate) -> String {
    let Some(old) = old else { return name.to_owned() };
    let [was, now] = [old, new].map(|date| usize::from(date.month() > 6));
    let has_both =
        [0, 1].iter().all(|&half| TERMS.iter().any(|term| around(name, term[half]).is_some()));
    let term = TERMS.iter().filter(|_| !has_both).find_map(|term| {
        around(name, term[was]).map(|(before, after)| format!("{before}{}{after}", term[now]))
    });
    let (text, years) = (term.as_deref().unwrap_or(name), new.year() - old.year());
    let figures = |year: i32| [year.to_string(), format!("{:02}", year % 100)];
    let has =
        |figures: &String| text.split(|c: char| !c.is_ascii_digit()).any(|run| run == figures);
    let ([whole, short], next) = (figures(old.year()), figures(new.year()));
    match term.is_some() {
        _ if next.iter().any(has) => text.to_owned(),
        _ if has(&whole) => with_years_moved(text, years),
        true if has(&short) => text.replace(&short, &next[1]),
        true if (was, years) != (now, 0) => format!("{text} {}", next[0]),
        _ => name.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_series_ends_with_the_term_or_the_year_in_its_name() {
        for (name, old, new, expected) in [
            ("Hösten 2026", "2026-12-17", "2027-01-07", "Våren 2027"),
            ("Hösten", "2026-12-17", "2027-01-07", "Våren 2027"),
            ("Juniorhösten", "2026-12-17", "2027-01-07", "Juniorvåren 2027"),
            ("HT26", "2026-12-17", "2027-01-07", "VT27"),
            ("Spring 2027", "2027-05-20", "2027-09-02", "Autumn 2027"),
            ("Grand Prix 2026", "2026-12-17", "2027-01-07", "Grand Prix 2027"),
            ("Serien 2026/27", "2026-12-17", "2027-01-07", "Serien 2026/27"),
            ("Hösten 2026", "2026-09-03", "2026-12-17", "Hösten 2026"),
            ("Hösten", "2026-09-03", "2026-12-17", "Hösten"),
            ("Knight nights", "2026-12-17", "2027-01-07", "Knight nights"),
            ("H26", "2026-12-17", "2027-01-07", "V27"),
            ("Höst 2026 - vår 2027", "2026-12-17", "2027-01-07", "Höst 2026 - vår 2027"),
            ("Höst/vår 2026/27", "2026-12-17", "2027-01-07", "Höst/vår 2026/27"),
            ("Vårby GP 2026", "2026-05-28", "2026-09-03", "Vårby GP 2026"),
            ("Svåra serien", "2026-05-28", "2026-09-03", "Svåra serien"),
            ("Vår serie", "2026-05-28", "2026-09-03", "Vår serie"),
            ("Vårserien", "2026-05-28", "2026-09-03", "Höstserien 2026"),
            ("", "2026-12-17", "2027-01-07", ""),
        ] {
            assert_eq!(next_series(name, old.parse().ok(), new.parse().unwrap()), expected);
        }
    }
}
