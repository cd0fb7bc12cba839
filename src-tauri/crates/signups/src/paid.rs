//! What a cell says of a fee.

use tournament::{Instalment, Money, PaidBy};

use crate::text::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Said {
    No,
    Yes { by: Option<PaidBy>, amount: Option<Money> },
    Unclear,
}

const YES: &str = "ja j yes y x ok true sant betalt betald betalat betalda paid klar klart";
const NO: &str = "nej n no false falskt obetalt obetald unpaid ej inte not";
const FILLERS: &str = "har med via by in with än ännu yet - –";

fn way(word: &str) -> Option<PaidBy> {
    let ways = [
        ("swish swishat swishad swishade", PaidBy::Swish),
        ("kontant kontanter kont cash", PaidBy::Cash),
        ("gratis fri fritt free", PaidBy::Free),
        ("kort card bg bankgiro pg plusgiro annat other sätt way", PaidBy::Other),
    ];
    ways.into_iter().find(|(list, _)| is_among(word, list)).map(|(_, by)| by)
}

/// The way to pay that a heading or a cell names, if it names just one.
pub(crate) fn way_in(text: &str) -> Option<PaidBy> {
    words(text).iter().filter_map(|word| way(word)).all_equal_value().ok()
}

fn figures(text: &str) -> Option<Vec<u32>> {
    text.trim().split(['-', '/', '.']).map(|part| part.parse().ok()).collect()
}

/// Some treasurers write the day that the money came.
fn is_whole_date(text: &str) -> bool {
    let parts = figures(text).unwrap_or_default();
    matches!(parts[..], [2000..=2200, 1..=12, 1..=31] | [1..=31, 1..=31, 2000..=2200])
}

/// "12/9" and "3.12" are neither two amounts nor one.
pub(crate) fn is_day_and_month(text: &str) -> bool {
    matches!(figures(text).as_deref(), Some([1..=31, 1..=12, ..]))
}

/// Every word must be known, since "betalar kontant på plats" is no payment.
pub(crate) fn read(cell: &str) -> Said {
    let text = cell.to_lowercase().replace(['✓', '✔', '☑', '✅', '√', '×'], " ja ");
    let text = text.replace(['☐', '❌'], " nej ").replace(['(', ')', '!', '\u{fe0f}'], " ");
    if is_whole_date(&text) {
        return Said::Yes { by: None, amount: None };
    } else if text.contains('?') || is_day_and_month(&text) {
        return Said::Unclear;
    } else if is_blank(&text) {
        return Said::No;
    }
    let (mut yes, mut no, mut is_dated) = (false, false, false);
    let (mut ways, mut rest) = (Vec::new(), Vec::new());
    // "Swish 3/12" says when, while "Swish 3.12" may say how much.
    let is_date = |word: &str| is_whole_date(word) || word.contains('/') && is_day_and_month(word);
    for part in text.split_whitespace() {
        match part.trim_matches([',', '.', ':', ';']) {
            word if is_date(word) => is_dated = true,
            word if is_among(word, YES) => yes = true,
            word if is_among(word, NO) => no = true,
            word if is_among(word, FILLERS) => {}
            word if let Some(by) = way(word) => ways.push(by),
            _ => rest.push(part.trim_end_matches([',', ';'])),
        }
    }
    let figure = rest.join(" ");
    let Ok(amount) = (!rest.is_empty()).then(|| figure.parse::<Money>()).transpose() else {
        return Said::Unclear;
    };
    let (by, is_nothing) = (ways.first().copied(), amount == Some(Money::ZERO));
    match by {
        None if is_dated && !yes && amount.is_none() => Said::Unclear,
        _ if !ways.iter().all_equal() => Said::Unclear,
        _ if no && (says(&text, "ja yes") || amount.is_some() && !is_nothing) => Said::Unclear,
        _ if no => Said::No,
        Some(PaidBy::Free) if amount.is_none() || is_nothing => Said::Yes { by, amount: None },
        Some(PaidBy::Free) => Said::Unclear,
        None if is_nothing && !yes => Said::No,
        _ if is_nothing => Said::Unclear,
        // 1 and 0 are a spreadsheet's yes and no, and a few more may be a count of players.
        None if figure == "1" => Said::Yes { by, amount: None },
        _ if figure.len() == 1 && figure.as_str() < "5" => Said::Unclear,
        _ if yes || by.is_some() || amount.is_some() => Said::Yes { by, amount },
        _ => Said::Unclear,
    }
}

/// "Swish 20 kr + Kontant 30 kr", as Chock's own list has it. Each part names its way, its amount
/// and the currency, so there is nothing to ask about.
pub(crate) fn spelled_out(cell: &str) -> Option<Vec<Instalment>> {
    let part = |text: &str| {
        let Said::Yes { by, amount } = read(text) else { return None };
        text.trim().ends_with("kr").then_some(Instalment { by: by?, amount: amount? })
    };
    cell.split('+').map(part).collect()
}
