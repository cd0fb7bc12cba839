//! Recording entry fees, and keeping each with its player.

use std::collections::HashMap;

use crate::{Caution, Instalment, Money, PaidBy, Payment, Player, PlayerId, Refusal, Tournament};

impl Tournament {
    /// Settles a player's fee, with the whole of it unless there is an `amount`. An amount that
    /// brings a short payment up to at most the fee is added to it. Any other takes its place, and
    /// this then gives the payment that was replaced.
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
        id: PlayerId,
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

    /// Corrects how all of a payment was made, and keeps its amount.
    pub fn correct_way(&mut self, id: PlayerId, by: PaidBy) -> Result<(), Refusal> {
        let name = self.payer(id)?.name.to_string();
        let earlier = self.payments.get(&id).ok_or(Refusal::NotPaid { name })?;
        let instalments = vec![Instalment { by, amount: earlier.amount() }];
        let payment = Some(Payment { instalments, ..earlier.clone() }).filter(Payment::is_possible);
        self.facts.payments.insert(id, payment.ok_or(Refusal::FreeIsNothing)?);
        Ok(())
    }

    pub fn remove_payment(&mut self, id: PlayerId) -> Result<Payment, Refusal> {
        let name = self.payer(id)?.name.to_string();
        let removed = self.facts.payments.remove(&id);
        let removed = removed.ok_or_else(|| Refusal::NotPaid { name: name.clone() })?;
        self.lists_mut().removed_payments.push((name, removed.amount()));
        Ok(removed)
    }

    /// A player, or someone who has paid and has since been removed.
    pub fn payer(&self, id: PlayerId) -> Result<&Player, Refusal> {
        let paid = || self.payments.get(&id).map(|payment| &payment.payer);
        self.players().find(|player| player.id == id).or_else(paid).ok_or(Refusal::PlayerGone)
    }

    /// Brings the payments into line with the players, once a change to those is whole.
    ///
    /// A payment stays with a player who is renamed, unless the new name is that of someone else in
    /// the tournament: that is how people are moved between teams. One whose player is gone passes
    /// to the same person under another entry, and until there is one it stands by itself.
    pub fn follow_payers(&mut self) -> Vec<Caution> {
        if self.payments.is_empty() {
            return Vec::new();
        }
        let players: HashMap<_, _> = self.players().map(|player| (player.id, player)).collect();
        let (mut payments, mut loose, mut cautions) = (self.payments.clone(), vec![], vec![]);
        payments.retain(|id, payment| {
            let Some(now) = players.get(id).filter(|now| !self.is_another(payment, now)) else {
                loose.push(payment.clone());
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
        for mut payment in loose {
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
                    (payment.payer.id, spare_id) = (PlayerId(spare_id), spare_id + 1);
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

    /// Whether the payer's place has gone to someone else: it has the name of another player or
    /// payer, or it has a new first name while the payer's own is found elsewhere.
    fn is_another(&self, Payment { payer, .. }: &Payment, now: &Player) -> bool {
        let is_elsewhere = |wanted: &Player| {
            let mut all = self.players().chain(self.payments.values().map(|own| &own.payer));
            all.any(|other| other.id != now.id && other.may_be(wanted))
        };
        let first_name = |player: &Player| player.name.split(' ').next().map(str::to_lowercase);
        !payer.name.matches(&now.name)
            && (is_elsewhere(now) || (first_name(payer) != first_name(now) && is_elsewhere(payer)))
    }

    /// What a new fee, or none, means for those who have paid.
    pub(crate) fn of_fee(&self, before: &Self) -> Option<Caution> {
        let count = self.payments.len();
        let caution = match (before.settings.fee, self.settings.fee) {
            (Some(_), None) => Caution::PaymentsHidden { count },
            (Some(old), Some(new)) if old != new => Caution::PaidOtherFee { count },
            _ => return None,
        };
        (count > 0).then_some(caution)
    }
}
