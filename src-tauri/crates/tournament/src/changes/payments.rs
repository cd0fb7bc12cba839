//! Recording entry fees, and keeping each with its player.

use std::collections::HashMap;

use super::Caution;
use crate::facts::{Instalment, PaidBy, Payment, Person, PersonId, Tournament};
use crate::values::{Money, Refusal};

impl Tournament {
    /// Records a payment of `amount`, or else of the whole fee. An amount that tops up a short
    /// payment to at most the fee is added to it. Any other amount replaces the earlier payment,
    /// which is then returned.
    ///
    /// ```
    /// use tournament::*;
    ///
    /// let mut settings = Settings::new("Luciachock");
    /// settings.fee = Some(Money::kronor(50));
    /// let mut evening = Tournament::new(settings, vec![StagePlan::new(System::Swiss)], 13)?;
    /// let player = evening.add_player(&PlayerForm::named("Åsa Öberg"))?;
    /// assert_eq!(evening.accounts().owed(), Money::kronor(50));
    /// evening.pay(player, PaidBy::Cash, Some(Money::kronor(20)))?;
    /// assert_eq!(evening.accounts().owed(), Money::ZERO);
    /// evening.pay(player, PaidBy::Swish, Some(Money::kronor(30)))?;
    /// assert_eq!(evening.accounts().paid(), Money::kronor(50));
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn pay(
        &mut self,
        id: PersonId,
        by: PaidBy,
        amount: Option<Money>,
    ) -> Result<Option<Payment>, Refusal> {
        let fee = self.settings.fee.ok_or(Refusal::NoFee)?;
        let amount = amount.unwrap_or(if by == PaidBy::Free { Money::ZERO } else { fee });
        let mut payment = match self.payments.get(&id) {
            Some(earlier) => earlier.clone(),
            None => Payment::new(self.payer(id)?, Vec::new()),
        };
        let adds = by != PaidBy::Free && payment.short_of(fee).is_some_and(|rest| amount <= rest);
        payment.instalments.retain(|_| adds);
        payment.instalments.push(Instalment { by, amount });
        amount.checked()?;
        if !payment.is_possible() {
            return Err(Refusal::FreeIsNothing);
        }
        let is_own = |(name, _): &(String, Money)| payment.payer.name.matches(name);
        if self.lists.removed_payments.iter().any(is_own) {
            self.lists_mut().removed_payments.retain(|removed| !is_own(removed));
        }
        Ok(self.facts.payments.insert(id, payment).filter(|_| !adds))
    }

    /// Corrects the method of a whole payment, and keeps its amount.
    pub fn set_payment_method(&mut self, id: PersonId, by: PaidBy) -> Result<(), Refusal> {
        let name = self.payer(id)?.name.to_string();
        let earlier = self.payments.get(&id).ok_or(Refusal::NotPaid { name })?;
        let instalments = vec![Instalment { by, amount: earlier.amount() }];
        let payment = Some(Payment { instalments, ..earlier.clone() }).filter(Payment::is_possible);
        self.facts.payments.insert(id, payment.ok_or(Refusal::FreeIsNothing)?);
        Ok(())
    }

    pub fn remove_payment(&mut self, id: PersonId) -> Result<Payment, Refusal> {
        let name = self.payer(id)?.name.to_string();
        let removed = self.facts.payments.remove(&id);
        let removed = removed.ok_or_else(|| Refusal::NotPaid { name: name.clone() })?;
        self.lists_mut().removed_payments.push((name, removed.amount()));
        Ok(removed)
    }

    /// Matches the payments to the players again, after a change to the players is complete.
    ///
    /// A payment stays with a renamed player, unless the new name is that of someone else in the
    /// tournament, since renaming is how people move between teams. A payment whose player is gone
    /// passes to the same person under another entry, and is unattached until there is one.
    pub fn sync_payments(&mut self) -> Vec<Caution> {
        if self.payments.is_empty() {
            return Vec::new();
        }
        let players: HashMap<_, _> = self.players().map(|player| (player.id, player)).collect();
        let (mut payments, mut unattached, mut cautions) = (self.payments.clone(), vec![], vec![]);
        payments.retain(|id, payment| {
            let Some(now) = players.get(id).filter(|now| !self.is_another_person(payment, now))
            else {
                unattached.push(payment.clone());
                return false;
            };
            if !now.name.matches(&payment.payer.name) {
                let (was, name) = (payment.payer.name.to_string(), now.name.to_string());
                cautions.push(Caution::PaymentRenamed { was, name });
            }
            *payment = Payment::new(now, payment.instalments.clone());
            true
        });
        let (mut spare_id, mut gone) = (self.next_player_id(), Vec::new());
        for mut payment in unattached {
            let name = payment.payer.name.to_string();
            let heirs: Vec<_> = (players.values())
                .filter(|player| !payments.contains_key(&player.id))
                .filter(|player| player.may_be(&payment.payer))
                .collect();
            if let [heir] = heirs[..] {
                cautions.extend((!payment.entered).then_some(Caution::PaymentBack { name }));
                payment = Payment::new(heir, payment.instalments);
            } else if std::mem::take(&mut payment.entered) {
                gone.push(name);
                if players.contains_key(&payment.payer.id) {
                    (payment.payer.id, spare_id) = (PersonId(spare_id), spare_id + 1);
                }
            }
            payments.insert(payment.payer.id, payment);
        }
        for (earlier, now) in self.comebacks() {
            if !payments.contains_key(&now.id)
                && let Some(Payment { instalments, .. }) = payments.remove(&earlier)
            {
                payments.insert(now.id, Payment::new(now, instalments));
                cautions.push(Caution::PaymentBack { name: now.name.to_string() });
            }
        }
        cautions.extend((!gone.is_empty()).then_some(Caution::PayersGone { names: gone }));
        self.facts.payments = payments;
        cautions
    }

    /// Whether the payer's entry now holds another person: it has the name of another player or
    /// payer, or it has a new first name while the payer's own name is found elsewhere.
    fn is_another_person(&self, Payment { payer, .. }: &Payment, now: &Person) -> bool {
        let is_elsewhere = |wanted: &Person| {
            let mut all = self.players().chain(self.payments.values().map(|own| &own.payer));
            all.any(|other| other.id != now.id && other.may_be(wanted))
        };
        let first_name = |player: &Person| player.name.split(' ').next().map(str::to_lowercase);
        !payer.name.matches(&now.name)
            && (is_elsewhere(now) || (first_name(payer) != first_name(now) && is_elsewhere(payer)))
    }
}
