//! The payments that a list brings, also for players who are already entered.

use tournament::{Account, Instalment, Money, PaidBy, Person, PersonId, Tournament};

use crate::meaning::Field;
use crate::paid::{Said, is_day_and_month, read, spelled_out, way_in};
use crate::person::Listed;
use crate::reading::{Payments, total};
use crate::rows::halves;
use crate::table::Table;
use crate::text::*;
use crate::{Doubt, Meaning, Remark, Row, RowStatus, RowStatus::*};

/// A bare amount of more fees than this is likelier a date or a number of some other kind.
const MOST_FEES: i64 = 20;

/// What the row's `nth` player has paid.
fn paid(table: &Table, row: &mut Row, nth: usize, fee: Money) -> Option<Vec<Instalment>> {
    let column = |seat| table.column_of(Meaning::of(Field::Paid, seat));
    let cell = |seat| column(seat).map(|at| (row.cell(at), &*table.headings[at]));
    let seat = table.seated(row).get(nth).copied().unwrap_or(nth);
    let ((shared, heading), count) = (cell(None).unwrap_or_default(), row.players.len());
    // "50 / 50" is one for each, and so is "ja och nej".
    let is_one = count < 2 || shared.split([' ', '(', ')']).any(is_day_and_month);
    let is_split = !is_one && halves(shared).len() == count && read(shared) == Said::Unclear;
    let (text, heading, sharers) = match cell(Some(seat)).filter(|own| !own.0.is_empty()) {
        Some((text, heading)) => (text.to_owned(), heading, 1),
        None if is_split => (halves(shared)[nth].to_owned(), heading, 1),
        None => (shared.to_owned(), heading, count as i64),
    };
    if let Some(parts) = spelled_out(&text).filter(|parts| sharers == 1 && total(parts) <= fee) {
        return Some(parts);
    }
    let is_sum = |sum: Money| sum.ore() <= MOST_FEES * fee.ore();
    let (by, sum) = match read(&text) {
        Said::No => return None,
        Said::Yes { by, amount } if by.is_some() || amount.is_none_or(is_sum) => (by, amount),
        _ => {
            row.remarks.push(Remark::NotAPayment { text });
            return None;
        }
    };
    let by = by.or(way_in(table.get(row, Meaning::PaidBy))).or(way_in(heading));
    // The players' parts add up to a sum, unless it is taken to be each one's.
    let part = |ore| Money::from_ore(ore / sharers + if nth == 0 { ore % sharers } else { 0 });
    let amount = sum.map(|sum| if sum == fee { sum } else { part(sum.ore()) });
    if sharers > 1 && sum == Some(fee) {
        row.doubt.get_or_insert(Doubt::PaidEach { text: text.clone() });
    } else if sharers > 1 && sum.is_some_and(|sum| sum.ore() != fee.ore() * sharers) {
        row.remarks.push(Remark::SumShared { text: text.clone() });
    }
    if amount.is_some_and(|amount| amount < fee) {
        row.doubt.get_or_insert(Doubt::PaidLess { text });
    }
    let (by, amount) = match (by, amount) {
        (Some(PaidBy::Free), None) | (_, Some(Money::ZERO)) => (PaidBy::Free, Money::ZERO),
        (Some(PaidBy::Free) | None, _) => (PaidBy::Other, amount.unwrap_or(fee)),
        (Some(by), _) => (by, amount.unwrap_or(fee)),
    };
    Some(vec![Instalment { by, amount }])
}

/// Which of the namesakes a row's player is: they are told apart by their partners, and then by
/// their details.
fn payer(event: &Tournament, namesakes: &[&Account], row: &Row, nth: usize) -> Option<PersonId> {
    let is_on_row = |own: &&Person| row.players.iter().any(|a| key(&a.name) == key(&own.name));
    let is_together = |team: &_| event.members(team).filter(is_on_row).count() > 1;
    let fit = |own: &Account| {
        let fits = own.team.filter(|own| own.is_team()).map_or(row.players.len() == 1, is_together);
        (fits, Listed::new(&own.player.form()).is(&Listed::new(&row.players[nth])))
    };
    let best = namesakes.iter().max_set_by_key(|own| fit(own)).into_iter().exactly_one().ok()?;
    (fit(best) != (false, false)).then_some(best.player.id)
}

/// The payments that are news to the `event`, which already has the list's new players. What is
/// recorded is never changed, and a row that says otherwise gets a remark.
pub(crate) fn find(rows: &mut [Row], table: &Table, event: &Tournament) -> Payments {
    let (fee, accounts) = (event.settings.fee.unwrap_or_default(), event.accounts());
    let accounts = accounts.iter().filter(|account| !account.is_removed());
    let accounts = accounts.into_group_map_by(|account| key(&account.player.name));
    let removed = event.lists.removed_payments.iter().map(|own| (key(&own.0), own.1)).collect_vec();
    let mut payments = Payments::new();
    let is_out = |own: &RowStatus| own.stays_out() || matches!(own, Refused { .. } | LeftOut);
    for row in rows.iter_mut().filter(|row| !is_out(&row.status)) {
        let (before, earlier_doubt) = (payments.len(), row.doubt.take());
        for nth in 0..row.players.len() {
            let Some(parts) = paid(table, row, nth, fee) else { continue };
            let (player, amount) = (row.players[nth].name.clone(), total(&parts));
            let id = accounts.get(&key(&player)).and_then(|own| payer(event, own, row, nth));
            let recorded = |id| event.payments.get(id).map(|own| &own.instalments);
            let is_removed = !row.is_accepted && removed.contains(&(key(&player), amount));
            match id.as_ref().map(|id| recorded(id).or(payments.get(id))) {
                None => row.remarks.push(Remark::PayerUnknown { player }),
                Some(None) if is_removed => row.remarks.push(Remark::PaymentRemoved { player }),
                Some(None) => payments.extend(id.zip(Some(parts))),
                Some(Some(known)) if *known == parts => {}
                Some(Some(known)) if total(known) == amount && parts[0].by == PaidBy::Other => {}
                Some(_) => row.remarks.push(Remark::OtherPayment { player }),
            }
        }
        row.remarks.dedup();
        let matters = payments.len() > before && !row.is_accepted;
        row.doubt = earlier_doubt.or(row.doubt.take().filter(|_| matters));
    }
    payments
}
