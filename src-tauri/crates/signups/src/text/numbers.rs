//! Ratings and birth years as spreadsheets and people write them.

use tournament::limits::{BIRTH_YEAR, RATING};
use unicode_normalization::UnicodeNormalization;

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Number {
    Is(u32),
    Blank,
    /// No number at all, such as "nybörjare".
    Words,
    /// Digits that could mean several things, or nothing that is possible.
    Unclear,
}

fn without_digits(text: &str) -> Option<Number> {
    let is_none = is_blank(text) || is_among(&key(text), "orankad oratad unrated nej no");
    let number = if is_none { Number::Blank } else { Number::Words };
    (text.starts_with("#DIV") || !text.contains(|c: char| c.is_ascii_digit())).then_some(number)
}

/// "1850", "1 850", "1,850.0", "1.85E+03", "ca 1850".
pub(crate) fn rating(text: &str) -> Number {
    let text: String = text.nfkc().collect();
    let digits = text.trim_matches(|c: char| !c.is_ascii_digit()).replace([' ', '\'', '’'], "");
    // A mark after the first digit with exactly three more parts thousands.
    let has_thousands = digits.split(['.', ',']).take(2).map(str::len).eq([1, 3]);
    let marks = usize::from(has_thousands && !digits.contains('E'));
    let value = digits.replacen(['.', ','], "", marks).replace(',', ".").parse::<f64>().ok();
    without_digits(&text).unwrap_or(match value.filter(|_| !text.starts_with(['-', '−'])) {
        Some(0.0) => Number::Blank,
        // 1.85 is what a spreadsheet makes of 1.850, and no rating.
        Some(value) if value < 100.0 && value.fract() != 0.0 => Number::Unclear,
        Some(value) if RATING.contains(&(value.round() as u32)) => Number::Is(value.round() as u32),
        _ => Number::Unclear,
    })
}

/// A spreadsheet makes a number of five digits of two kinds of date: 90312 of 090312, and the days
/// since 30 December 1899 of a date that loses its format. These are the years by each.
fn lost_dates(text: &str, now: u32) -> [Option<u32>; 2] {
    let Some(number) = text.parse::<u32>().ok().filter(|_| text.len() == 5) else {
        return [None; 2];
    };
    let is_date = (1..=12).contains(&(number / 100 % 100)) && (1..=31).contains(&(number % 100));
    let counted = 1900 + (number.saturating_sub(1) * 4) / 1461;
    [is_date.then_some(2000 + number / 10_000), Some(counted).filter(|&year| year <= now)]
}

/// Which of the [`lost_dates`] a column has, if its cells tell.
pub(crate) fn kind_of_dates<'a>(cells: impl Iterator<Item = &'a str>, now: u32) -> Option<usize> {
    let kind = |cell| match lost_dates(cell, now) {
        [Some(_), None] => Some(0),
        [None, Some(_)] => Some(1),
        _ => (cell.len() == 6 && cell.parse::<u32>().is_ok()).then_some(0),
    };
    cells.filter_map(kind).all_equal_value().ok()
}

/// A year, a date or a Swedish identity number. Two digits are the latest such year by `now`.
pub(crate) fn birth_year(text: &str, now: u32, kind_of_dates: Option<usize>) -> Number {
    let text: String = text.nfkc().collect();
    let bare = text.strip_suffix(".0").or_else(|| text.strip_suffix(",0")).unwrap_or(&text);
    let bare = bare.replacen([' ', ',', '.'], "", usize::from(bare.len() == 5));
    let groups = bare.split(|c: char| !c.is_ascii_digit()).filter(|g| !g.is_empty()).collect_vec();
    let full = |digits: &str| digits.parse().ok().filter(|year| BIRTH_YEAR.contains(year));
    let short = |digits: &str| now.checked_sub((now + 100 - digits.parse::<u32>().ok()?) % 100);
    let year = match groups[..] {
        ["0", ..] => return Number::Blank,
        [date] | [date, _] if matches!(date.len(), 8 | 12) => full(&date[..4]),
        [date] | [date, _] if matches!(date.len(), 6 | 10) => short(&date[..2]),
        [year] if year.len() == 2 => short(year),
        [date] if date.len() == 9 => lost_dates(&date[..5], now)[0],
        [date] if date.len() == 5 => match lost_dates(date, now) {
            both @ [Some(_), Some(_)] => kind_of_dates.and_then(|kind| both[kind]),
            [short, counted] => short.or(counted),
        },
        _ => groups.iter().filter_map(|group| full(group)).exactly_one().ok(),
    };
    let year = year.filter(|year| BIRTH_YEAR.contains(year));
    without_digits(&text).unwrap_or(year.map_or(Number::Unclear, Number::Is))
}

/// The value of a figure that may be a rating with nothing to say so, such as "1850" or "2250S".
pub(crate) fn bare_rating(text: &str) -> Option<u32> {
    let is_bare = text.starts_with(char::is_numeric) && text.split(char::is_alphabetic).count() < 3;
    let Number::Is(rating @ 500..3000) = is_bare.then(|| rating(text))? else { return None };
    Some(rating)
}

/// Whether somebody who is at most `age` years old can have been born in the year.
pub(crate) fn is_year(text: &str, now: u32, age: u32) -> bool {
    text.parse().is_ok_and(|year| (now.saturating_sub(age)..=now).contains(&year))
}
