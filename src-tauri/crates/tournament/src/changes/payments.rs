//! Recording entry fees.

use crate::facts::{Instalment, PaidBy, Payment, PersonId, Tournament};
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
        let name = self.person(id)?.name.clone();
        let mut payment = self.payments.get(&id).cloned().unwrap_or_default();
        let adds = by != PaidBy::Free && payment.short_of(fee).is_some_and(|rest| amount <= rest);
        payment.instalments.retain(|_| adds);
        payment.instalments.push(Instalment { by, amount });
        amount.checked()?;
        if !payment.is_possible() {
            return Err(Refusal::FreeIsNothing);
        }
        let is_own = |(payer, _): &(String, Money)| name.matches(payer);
        if self.lists.removed_payments.iter().any(is_own) {
            self.lists_mut().removed_payments.retain(|removed| !is_own(removed));
        }
        Ok(self.facts.payments.insert(id, payment).filter(|_| !adds))
    }

    /// Corrects the method of a whole payment, and keeps its amount.
    pub fn set_payment_method(&mut self, id: PersonId, by: PaidBy) -> Result<(), Refusal> {
        let name = self.person(id)?.name.to_string();
        let earlier = self.payments.get(&id).ok_or(Refusal::NotPaid { name })?;
        let instalments = vec![Instalment { by, amount: earlier.amount() }];
        let payment = Some(Payment { instalments }).filter(Payment::is_possible);
        self.facts.payments.insert(id, payment.ok_or(Refusal::FreeIsNothing)?);
        Ok(())
    }

    pub fn remove_payment(&mut self, id: PersonId) -> Result<Payment, Refusal> {
        let name = self.person(id)?.name.to_string();
        let removed = self.facts.payments.remove(&id);
        let removed = removed.ok_or_else(|| Refusal::NotPaid { name: name.clone() })?;
        self.lists_mut().removed_payments.push((name, removed.amount()));
        Ok(removed)
    }
}
