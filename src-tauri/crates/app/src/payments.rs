//! Entry fees, taken at the desk.

use language::{Language, say};
use tournament::{Money, PaidBy, Payment, PlayerId, Tournament};
use views::payment_text;

use crate::history_entry::HistoryEntry;
use crate::{Error, Outcome, Session};

impl Session {
    pub(crate) fn pay(
        &mut self,
        players: &[PlayerId],
        by: PaidBy,
        amount: Option<&str>,
        language: Language,
    ) -> Result<Outcome, Error> {
        let amount = amount.map(str::parse::<Money>).transpose()?;
        let (players, mut notices) = (each_once(players), Vec::new());
        let mut outcome = self.commit(language, |tournament| {
            let mut amounts = Vec::new();
            for &player in &players {
                let replaced = tournament.pay(player, by, amount)?;
                let Some(now) = tournament.payments.get(&player) else { continue };
                let name = &*now.payer.name;
                amounts.extend(now.instalments.last().map(|part| part.amount));
                if let Some(old) = replaced.filter(|old| old != now) {
                    let was = payment_text(language, &old);
                    notices.push(say!(language, "fees-payment-replaced", name = name, was = was));
                } else if now.instalments.len() > 1 {
                    let all = payment_text(language, now);
                    notices.push(say!(language, "fees-payment-added", name = name, all = all));
                }
            }
            let (names, sum) = (names(tournament, &players)?, amounts.into_iter().sum());
            Ok(HistoryEntry::Paid { names, by, sum })
        })?;
        outcome.notices.extend(notices);
        Ok(outcome)
    }

    pub(crate) fn correct_payment(
        &mut self,
        player: PlayerId,
        by: PaidBy,
        language: Language,
    ) -> Result<Outcome, Error> {
        self.commit(language, |tournament| {
            tournament.correct_way(player, by)?;
            let (names, sum) = (names(tournament, &[player])?, sum(tournament, &[player]));
            Ok(HistoryEntry::Paid { names, by, sum })
        })
    }

    pub(crate) fn remove_payments(
        &mut self,
        players: &[PlayerId],
        language: Language,
    ) -> Result<Outcome, Error> {
        let players = each_once(players);
        self.commit(language, |tournament| {
            let (names, sum) = (names(tournament, &players)?, sum(tournament, &players));
            players.iter().try_for_each(|&player| tournament.remove_payment(player).map(drop))?;
            Ok(HistoryEntry::PaymentRemoved { names, sum })
        })
    }
}

fn each_once(players: &[PlayerId]) -> Vec<PlayerId> {
    let mut seen = std::collections::HashSet::new();
    players.iter().copied().filter(|&player| seen.insert(player)).collect()
}

fn names(tournament: &Tournament, players: &[PlayerId]) -> Result<Vec<String>, Error> {
    players.iter().map(|&player| Ok(tournament.payer(player)?.name.to_string())).collect()
}

fn sum(tournament: &Tournament, players: &[PlayerId]) -> Money {
    players.iter().filter_map(|player| tournament.payments.get(player)).map(Payment::amount).sum()
}
