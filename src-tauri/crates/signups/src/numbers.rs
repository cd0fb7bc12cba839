//! Ratings and birth years as spreadsheets and people write them.

use tournament::limits::{BIRTH_YEAR, RATING};
use unicode_normalization::UnicodeNormalization;

use crate::words::{is_among, is_blank, key};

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
    without_digits(&text).unwrap_or_else(|| {
        let digits = text.trim_matches(|c: char| !c.is_ascii_digit()).replace([' ', '\'', '’'], "");
        match decimal(&digits).filter(|_| !text.starts_with(['-', '−'])) {
            Some(0.0) => Number::Blank,
            // 1.85 is what a spreadsheet makes of 1.850, and no rating.
            Some(value) if value < 100.0 && value.fract() != 0.0 => Number::Unclear,
            Some(value) if RATING.contains(&(value.round() as u32)) => {
                Number::Is(value.round() as u32)
            }
            _ => Number::Unclear,
        }
    })
}

/// A mark after the first digit with exactly three more parts thousands: no rating is below 10
/// with three decimals.
fn decimal(digits: &str) -> Option<f64> {
    let groups: Vec<_> = digits.split(['.', ',']).collect();
    match groups[..] {
        [thousands, rest, ref decimals @ ..]
            if thousands.len() == 1 && rest.len() == 3 && !rest.contains(['e', 'E']) =>
        {
            format!("{thousands}{rest}.{}", decimals.join(".")).parse().ok()
        }
        _ => groups.join(".").parse().ok(),
    }
}

/// A year, a date or a Swedish identity number. Two digits are the latest such year by `now`.
pub(crate) fn birth_year(text: &str, now: u32) -> Number {
    let text: String = text.nfkc().collect();
    without_digits(&text).unwrap_or_else(|| {
        let text = text.strip_suffix(".0").or_else(|| text.strip_suffix(",0")).unwrap_or(&text);
        let text =
            if text.len() == 5 { text.replace([' ', ',', '.'], "") } else { text.to_owned() };
        let groups: Vec<_> =
            text.split(|c: char| !c.is_ascii_digit()).filter(|g| !g.is_empty()).collect();
        let full = |digits: &str| digits.parse().ok().filter(|year| BIRTH_YEAR.contains(year));
        let short = |digits: &str| {
            let year = now / 100 * 100 + digits.parse::<u32>().ok()?;
            if year > now { year.checked_sub(100) } else { Some(year) }
        };
        let year = match (groups.len(), groups.first().copied().unwrap_or_default()) {
            (_, "0") => return Number::Blank,
            (1 | 2, first) if matches!(first.len(), 8 | 12) => full(&first[..4]),
            (1 | 2, first) if matches!(first.len(), 6 | 10) => short(&first[..2]),
            (1, first) if first.len() == 2 => short(first),
            // A spreadsheet's date that has lost its format: days since 30 December 1899.
            (1, first) if first.len() == 5 => {
                first.parse().ok().map(|days: u32| 1900 + (days.saturating_sub(1) * 4) / 1461)
            }
            _ => {
                let mut years = groups.iter().filter_map(|group| full(group));
                years.next().filter(|_| years.next().is_none())
            }
        };
        year.filter(|year| BIRTH_YEAR.contains(year)).map_or(Number::Unclear, Number::Is)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_is_read_however_it_is_written() {
        let spellings = [
            "1850",
            "1 850",
            "1\u{a0}850",
            "1,850",
            "1.850",
            "1850.0",
            "1850,00",
            "1,850.00",
            "1.85E+03",
            "1,85E+03",
            "1.850E+03",
            "ca 1850",
            "~1850",
            "1850 (FIDE)",
            "１８５０",
            "1849,5",
        ];
        for text in spellings {
            assert_eq!(rating(text), Number::Is(1850), "{text}");
        }
        for text in ["", "-", "0", "orankad", "n/a", "#N/A"] {
            assert_eq!(rating(text), Number::Blank, "{text}");
        }
        for text in ["nybörjare", "NaN", "#DIV/0!"] {
            assert_eq!(rating(text), Number::Words, "{text}");
        }
        for text in ["1500-1600", "18500", "1.85", "-1850", "1850/1720", "2026-12-01"] {
            assert_eq!(rating(text), Number::Unclear, "{text}");
        }
    }

    #[test]
    fn a_birth_year_is_found_in_a_date() {
        let spellings = [
            "2012",
            "2012.0",
            "2 012",
            "2012-03-14",
            "14/3/2012",
            "14 mars 2012",
            "20120314",
            "20120314-1234",
            "120314-1234",
            "-12",
            "40909",
            "41274",
            "2012-03-14T00:00:00",
        ];
        for text in spellings {
            assert_eq!(birth_year(text, 2026), Number::Is(2012), "{text}");
        }
        assert_eq!(birth_year("85", 2026), Number::Is(1985));
        for text in ["12/03/14", "1066", "2010/2012"] {
            assert_eq!(birth_year(text, 2026), Number::Unclear, "{text}");
        }
    }
}
