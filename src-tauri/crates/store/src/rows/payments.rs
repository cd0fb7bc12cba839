//! Entry fees, as rows and back.

use std::collections::BTreeMap;

use tournament::{Instalment, Payment, Player, PlayerForm, PlayerId};

use super::cell::{Cell, Cells};
use super::tables::{LATER_PAYMENTS, PAYMENTS, Reader, SqlTable};
use crate::error::Fault;

pub(super) fn payment_rows(
    payment: &Payment,
) -> impl Iterator<Item = (&'static SqlTable, Vec<Cell>)> {
    let Payment { payer, entered, instalments } = payment;
    instalments.iter().enumerate().map(|(nth, &Instalment { by, amount })| {
        let (table, rest) = match nth.checked_sub(1) {
            Some(position) => (LATER_PAYMENTS, vec![position.into()]),
            None => {
                let (name, club) = (Cell::from(&*payer.name), Cell::from(payer.club.as_deref()));
                (PAYMENTS, vec![name, club, payer.birth_year.into(), (*entered).into()])
            }
        };
        (table, [vec![payer.id.into()], rest, vec![by.into(), amount.into()]].concat())
    })
}

pub(super) fn read_payments(file: &mut Reader) -> Result<BTreeMap<PlayerId, Payment>, Fault> {
    let instalment = |row: &mut Cells| Some(Instalment { by: row.take()?, amount: row.take()? });
    let mut payments = BTreeMap::new();
    file.each_row(PAYMENTS, |row| {
        let (id, mut form) = (row.take()?, PlayerForm::named(row.text()?));
        form.club = row.take::<Option<String>>()?.unwrap_or_default();
        form.birth_year = row.take()?;
        let (payer, entered) = (Player::new(id, &form).ok()?, row.take()?);
        payments.insert(id, Payment { entered, ..Payment::new(&payer, vec![instalment(row)?]) });
        Some(())
    })?;
    file.each_row(LATER_PAYMENTS, |row| {
        let instalments = &mut payments.get_mut(&row.take()?)?.instalments;
        row.follows(&instalments[1..])?;
        instalments.push(instalment(row)?);
        Some(())
    })?;
    Ok(payments)
}
