//! Who has paid the entry fee, and who owes it.

use std::collections::{BTreeMap, HashSet};

use super::{Entrant, EntrantId, MatchResult, PaidBy, Payment, Person, PersonId, Tournament};
use crate::values::{Colour, Money, Refusal};

/// What one player has paid or owes.
#[derive(Clone, Copy, Debug)]
pub struct Account<'a> {
    pub player: &'a Person,
    /// `None` for a player without a partner, or one who has been removed.
    pub team: Option<&'a Entrant>,
    pub payment: Option<&'a Payment>,
    /// Zero for a player who has paid or never came.
    pub owed: Money,
}

impl Account<'_> {
    pub fn owes(&self) -> bool {
        self.owed > Money::ZERO
    }

    /// Whether the player has paid and has since been removed from the tournament.
    pub fn is_removed(&self) -> bool {
        self.payment.is_some_and(|payment| !payment.entered)
    }
}

/// The accounts of all players, followed by those of payers who have been removed.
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
    pub fn accounts<'a>(&'a self) -> Accounts<'a> {
        let (fee, came) = (self.settings.fee.unwrap_or_default(), self.teams_that_owe());
        let account = |player: &'a Person, team, takes_part: bool| {
            let payment = self.payments.get(&player.id);
            let owed = if takes_part && payment.is_none() { fee } else { Money::ZERO };
            Account { player, team, payment, owed }
        };
        let comebacks = self.comebacks();
        let is_listed = |player: &&Person| {
            !comebacks.contains_key(&player.id) || self.payments.contains_key(&player.id)
        };
        let mut accounts = Vec::new();
        for team in &self.entrants {
            let takes_part = |player: &Person| {
                let is = |own: &Person| own.id == player.id;
                came.contains(&team.id)
                    && (team.members().any(is) || self.people_of(team).into_iter().any(is))
            };
            let people = team.everyone().filter(is_listed);
            accounts.extend(people.map(|own| account(own, Some(team), takes_part(own))));
        }
        // Once play has begun, a player without a partner may never have come, so owes nothing.
        accounts.extend(self.unteamed.iter().map(|own| account(own, None, self.rounds.is_empty())));
        let entered: HashSet<PersonId> = self.players().map(|player| player.id).collect();
        let removed = self.payments.values().filter(|own| !entered.contains(&own.payer.id));
        accounts.extend(removed.map(|payment| account(&payment.payer, None, false)));
        Accounts(accounts)
    }

    /// Maps the earlier entry of each player who stopped and then joined again, as a substitute or
    /// in a late entry, to that player's latest entry, so that one person pays one fee.
    pub(crate) fn comebacks(&self) -> BTreeMap<PersonId, &Person> {
        let (mut stopped, mut joined) = (Vec::new(), Vec::new());
        for team in &self.entrants {
            let playing = if team.out_from().is_some() { 0 } else { team.members().count() };
            stopped.extend(team.everyone().skip(playing));
            let from_the_start = if team.first_round > 1 { Vec::new() } else { team.lineup(1) };
            joined.extend(team.everyone().filter(|player| !from_the_start.contains(player)));
        }
        // If a team left before round 1, its players may have started round 1 in another team.
        let out = self.entrants.iter().filter(|team| team.has_left_by(1) && !team.awaited);
        let never_in: HashSet<_> = out.flat_map(Entrant::members).map(|player| player.id).collect();
        let others = self.entrants.iter().flat_map(Entrant::everyone);
        let playing: Vec<_> = others.filter(|player| !never_in.contains(&player.id)).collect();
        let latest = |earlier: &Person| {
            let others = if never_in.contains(&earlier.id) { &playing } else { &joined };
            let later = others.iter().filter(|own| own.id != earlier.id && own.may_be(earlier));
            let is_playing = |own: &Person| !stopped.contains(&own);
            let rank = |own: &Person| (is_playing(own), own.id);
            let latest = later.copied().max_by_key(|own| rank(own))?;
            (rank(latest) > rank(earlier)).then_some((earlier.id, latest))
        };
        stopped.iter().copied().filter_map(latest).collect()
    }

    /// The teams that owe the fee: those that have come, and those that are still expected.
    fn teams_that_owe(&self) -> HashSet<EntrantId> {
        let (mut played, mut failed) = (HashSet::new(), HashSet::new());
        for meeting in self.rounds.iter().flat_map(|round| &round.matches) {
            for colour in [Colour::White, Colour::Black] {
                match meeting.result {
                    MatchResult::NotStarted => {}
                    MatchResult::Walkover { winner } if winner != Some(colour) => {
                        failed.extend(meeting.side(colour))
                    }
                    MatchResult::Walkover { .. } | MatchResult::Played { .. } => {
                        played.extend(meeting.side(colour))
                    }
                }
            }
        }
        let counts = |team: &&Entrant| {
            let is_expected = team.out_from().is_none() && !failed.contains(&team.id);
            team.checked_in || played.contains(&team.id) || is_expected
        };
        self.entrants.iter().filter(counts).map(|team| team.id).collect()
    }

    /// A player, or someone who has paid and has since been removed.
    pub fn payer(&self, id: PersonId) -> Result<&Person, Refusal> {
        let paid = || self.payments.get(&id).map(|payment| &payment.payer);
        self.players().find(|player| player.id == id).or_else(paid).ok_or(Refusal::PlayerGone)
    }
}
