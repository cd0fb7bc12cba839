//! Who has paid the entry fee, and who owes it.

use std::collections::{HashMap, HashSet};

use super::{Entrant, MatchResult, PaidBy, Payment, Person, Tournament};
use crate::values::{Coded, Colour, Money};

/// What one person has paid or owes.
#[derive(Clone, Copy, Debug)]
pub struct Account<'a> {
    pub player: &'a Person,
    /// The entrant that the person is in or has played for. `None` for one without a partner.
    pub team: Option<&'a Entrant>,
    pub payment: Option<&'a Payment>,
    /// Zero for a person who has paid or never came.
    pub owed: Money,
}

impl Account<'_> {
    pub fn owes(&self) -> bool {
        self.owed > Money::ZERO
    }

    /// Whether the person has paid, and has since been removed from the tournament.
    pub fn is_removed(&self) -> bool {
        self.team.is_none() && !self.player.is_unteamed()
    }
}

/// One account for each person who is entered or has paid, in order of entry.
#[derive(Clone, Debug)]
pub struct Accounts<'a>(Vec<Account<'a>>);

impl<'a> Accounts<'a> {
    pub fn iter(&self) -> impl Iterator<Item = &Account<'a>> {
        self.0.iter()
    }

    fn payments(&self) -> impl Iterator<Item = &Payment> {
        self.iter().filter_map(|account| account.payment)
    }

    /// How many have paid in this way, and how much.
    pub fn paid_by(&self, by: PaidBy) -> (usize, Money) {
        let people = self.payments().filter(|own| own.instalments.iter().any(|one| one.by == by));
        let instalments = self.payments().flat_map(|own| &own.instalments);
        (people.count(), instalments.filter(|one| one.by == by).map(|one| one.amount).sum())
    }

    pub fn paid(&self) -> Money {
        self.payments().map(Payment::amount).sum()
    }

    pub fn owed(&self) -> Money {
        self.iter().map(|account| account.owed).sum()
    }
}

impl Tournament {
    /// The fee is due from those who have played or checked in, and those who are still expected.
    pub fn accounts(&self) -> Accounts<'_> {
        let (homes, mut came, mut failed) = (self.homes(), HashMap::new(), HashSet::new());
        for meeting in self.rounds.iter().flat_map(|round| &round.matches) {
            for &colour in Colour::ALL {
                let side = &meeting.sides[colour];
                if matches!(meeting.result, MatchResult::Walkover { winner } if winner != Some(colour))
                {
                    failed.extend(side.entrants());
                } else {
                    // A match that has not begun counts only for somebody who has since been replaced.
                    let has_played = meeting.result != MatchResult::NotStarted;
                    let people =
                        side.people.iter().filter(|id| has_played || !homes.contains_key(id));
                    came.extend(people.map(|&person| (person, side.entrant)));
                }
            }
        }
        let accounts = self.people.iter().map(|player| {
            let (home, payment) = (homes.get(&player.id).copied(), self.payments.get(&player.id));
            let played_for = came.get(&player.id).copied();
            let is_due = played_for.is_some()
                || home.is_some_and(|team| {
                    player.checked_in || (team.is_active() && !failed.contains(&team.id))
                })
                || (player.is_unteamed() && self.rounds.is_empty());
            let fee = self.settings.fee.filter(|_| is_due && payment.is_none());
            let team = home.or_else(|| self.entrant(played_for?).ok());
            let team = team.filter(|_| !player.is_unteamed());
            Account { player, team, payment, owed: fee.unwrap_or_default() }
        });
        Accounts(accounts.filter(|own| !own.is_removed() || own.payment.is_some()).collect())
    }
}
