//! The payments that a list brings, also for players who are already entered.

use std::collections::HashMap;

use tournament::{Instalment, Money, PaidBy, Person, PersonId, PlayerForm, Tournament};

use crate::entry::Entry;
use crate::layout::Layout;
use crate::meaning::{Field, SEATS, Seat};
use crate::paid::{Said, is_day_and_month, read, spelled_out, way_in};
use crate::people::split_partners;
use crate::person::Listed;
use crate::reading::{Payments, total};
use crate::source::Line;
use crate::words::{is_nobody, key};
use crate::{Choices, Doubt, Remark, RowStatus};

/// A bare amount of more fees than this is likelier a date or a number of some other kind.
const MOST_FEES: i64 = 20;

/// A row's cells about the fee.
struct Cells<'a> {
    layout: &'a Layout,
    line: &'a Line,
    fee: Money,
}

impl Cells<'_> {
    /// The cell and its heading.
    fn get(&self, field: Field, seat: Seat) -> Option<(&str, &str)> {
        let column = self.layout.meanings.iter().position(|own| own.parts() == (field, seat))?;
        Some((self.line.cell(column), &*self.layout.headings[column]))
    }

    /// What each of the row's players has paid.
    fn payments(&self, entry: &mut Entry) -> Vec<Option<Vec<Instalment>>> {
        let count = entry.players.len();
        let (shared, heading) = self.get(Field::Paid, None).unwrap_or_default();
        let parts = split_partners(shared);
        // "50 / 50" is one for each, and so is "ja och nej".
        let is_split = count > 1
            && parts.len() == count
            && !shared
                .split_whitespace()
                .any(|word| is_day_and_month(word.trim_matches(['(', ')'])))
            && read(shared) == Said::Unclear;
        let payment = |seat: usize| {
            let own = self.get(Field::Paid, Some(self.seat_of(seat)));
            let (text, heading, sharers) = match own.filter(|(text, _)| !text.is_empty()) {
                Some((text, heading)) => (text, heading, 1),
                None if is_split => (parts[seat], heading, 1),
                None => (shared, heading, count),
            };
            let fits = |parts: &Vec<_>| sharers == 1 && total(parts) <= self.fee;
            if let Some(parts) = spelled_out(text).filter(fits) {
                return Some(parts);
            }
            let said = match read(text) {
                Said::Yes { by: None, amount: Some(sum) }
                    if sum.ore() > MOST_FEES * self.fee.ore() =>
                {
                    Said::Unclear
                }
                said => said,
            };
            match said {
                Said::No => None,
                Said::Unclear => {
                    entry.remarks.push(Remark::NotAPayment { text: text.to_owned() });
                    None
                }
                Said::Yes { by, amount } => {
                    let told = self.get(Field::PaidBy, None).and_then(|(text, _)| way_in(text));
                    let by = by.or(told).or(way_in(heading)).unwrap_or(PaidBy::Other);
                    let amount = amount.map(|sum| self.share(sum, seat, sharers, text, entry));
                    if amount.is_some_and(|amount| amount < self.fee) {
                        entry.doubt.get_or_insert(Doubt::PaidLess { text: text.to_owned() });
                    }
                    let (by, amount) = match (by, amount) {
                        (PaidBy::Free, None) | (_, Some(Money::ZERO)) => {
                            (PaidBy::Free, Money::ZERO)
                        }
                        (PaidBy::Free, Some(amount)) => (PaidBy::Other, amount),
                        _ => (by, amount.unwrap_or(self.fee)),
                    };
                    Some(vec![Instalment { by, amount }])
                }
            }
        };
        let payments = (0..count).map(payment).collect();
        entry.remarks.dedup();
        payments
    }

    /// The seat of the row's `nth` player, which is a later one if the row leaves a seat empty.
    fn seat_of(&self, nth: usize) -> usize {
        let is_taken = |&seat: &usize| {
            let mut cells = self.layout.meanings.iter().zip(&self.line.cells);
            cells.any(|(meaning, cell)| meaning.names(seat) && !is_nobody(cell))
        };
        (0..SEATS).filter(is_taken).nth(nth).unwrap_or(nth)
    }

    /// One player's part of a sum. The parts add up to it, unless it is taken to be each one's.
    fn share(&self, sum: Money, nth: usize, among: usize, text: &str, entry: &mut Entry) -> Money {
        let (text, count) = (text.to_owned(), among as i64);
        if among == 1 {
            return sum;
        } else if sum == self.fee {
            entry.doubt.get_or_insert(Doubt::PaidEach { text });
            return sum;
        } else if sum.ore() != self.fee.ore() * count {
            entry.remarks.push(Remark::SumShared { text });
        }
        Money::from_ore(sum.ore() / count + if nth == 0 { sum.ore() % count } else { 0 })
    }
}

type Entered<'a> = (PersonId, Listed, Vec<&'a Person>);

/// The players of a tournament, by the keys of their names.
struct Register<'a>(HashMap<String, Vec<Entered<'a>>>);

impl<'a> Register<'a> {
    fn of(tournament: &'a Tournament) -> Self {
        let mut players = HashMap::<_, Vec<_>>::new();
        for account in tournament.accounts().iter().filter(|account| !account.is_removed()) {
            let person = Listed::new(&account.player.form());
            let namesakes = players.entry(person.key.clone()).or_default();
            let team = account.team.filter(|team| team.is_team()).into_iter();
            namesakes.push((
                account.player.id,
                person,
                team.flat_map(|team| tournament.members(team)).collect(),
            ));
        }
        Self(players)
    }

    /// Namesakes are told apart by their partners, and then by their details.
    fn find(&self, player: &PlayerForm, row: &[PlayerForm]) -> Option<PersonId> {
        let wanted = Listed::new(player);
        let fit = |(_, person, team): &Entered| {
            let is_on_row = |name: &str| row.iter().any(|own| key(&own.name) == key(name));
            let together = team.iter().filter(|own| is_on_row(&own.name)).count();
            (together > 1 || team.is_empty() && row.len() == 1, person.is(&wanted))
        };
        let namesakes = self.0.get(&wanted.key)?;
        let best = namesakes.iter().map(fit).max().filter(|&fit| fit.0 || fit.1)?;
        let mut found = namesakes.iter().filter(|own| fit(own) == best);
        found.next().filter(|_| found.next().is_none()).map(|(id, ..)| *id)
    }
}

/// The payments that are news to `tournament`, which already has the list's new players. What is
/// recorded is never changed, and a row that says otherwise gets a remark.
pub(crate) fn find(
    entries: &mut [Entry],
    layout: &Layout,
    choices: &Choices,
    tournament: &Tournament,
) -> Payments {
    let (fee, register) = (tournament.settings.fee.unwrap_or_default(), Register::of(tournament));
    let removed = tournament.lists.removed_payments.iter();
    let removed: Vec<_> = removed.map(|(name, amount)| (key(name), *amount)).collect();
    let mut payments = Payments::new();
    for (entry, line) in entries.iter_mut().zip(&layout.lines) {
        if matches!(entry.status, Some(RowStatus::Refused { .. } | RowStatus::LeftOut)) {
            continue;
        }
        let (before, earlier_doubt) = (payments.len(), entry.doubt.take());
        let is_accepted = choices.accept.contains(&entry.row);
        let paid = Cells { layout, line, fee }.payments(entry);
        for (player, paid) in entry.players.iter().zip(paid) {
            let Some(parts) = paid else { continue };
            let Some(id) = register.find(player, &entry.players) else {
                entry.remarks.push(Remark::PayerUnknown { player: player.name.clone() });
                continue;
            };
            let (player, amount) = (player.name.clone(), total(&parts));
            let recorded = tournament.payments.get(&id).map(|own| &own.instalments);
            match recorded.or(payments.get(&id)) {
                None if removed.contains(&(key(&player), amount)) && !is_accepted => {
                    entry.remarks.push(Remark::PaymentRemoved { player });
                }
                None => drop(payments.insert(id, parts)),
                Some(known) if *known == parts => {}
                Some(known) if total(known) == amount && parts[0].by == PaidBy::Other => {}
                Some(_) => entry.remarks.push(Remark::OtherPayment { player }),
            }
        }
        let matters = payments.len() > before && !is_accepted;
        entry.doubt = earlier_doubt.or(entry.doubt.take().filter(|_| matters));
    }
    payments
}
