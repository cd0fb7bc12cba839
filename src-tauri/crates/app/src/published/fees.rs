//! Entry fees. Only `chock` gives these, and never the hall.

use serde::Serialize;
use tournament::{Instalment, Money, PaidBy, Tournament};
use views::FeesView;

/// `chock fees`.
#[derive(Serialize)]
struct Fees<'a> {
    fee: Money,
    paid: Paid,
    /// All that has been paid.
    total: Money,
    owed: Money,
    /// The names of those who owe.
    unpaid: Vec<&'a str>,
    players: Vec<Payer<'a>>,
}

#[derive(Serialize)]
struct Paid {
    swish: Money,
    cash: Money,
    /// Left out unless there is any.
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<Money>,
}

#[derive(Serialize)]
struct Payer<'a> {
    name: &'a str,
    /// The team's name.
    team: Option<String>,
    by: Option<PaidBy>,
    amount: Option<Money>,
    parts: &'a [Instalment],
    owed: Money,
}

pub fn fees<'a>(tournament: &'a Tournament, view: &'a FeesView) -> impl Serialize + use<'a> {
    let accounts = tournament.accounts();
    let [swish, cash, other] =
        [PaidBy::Swish, PaidBy::Cash, PaidBy::Other].map(|by| accounts.paid_by(by).1);
    let unpaid = view.lines.iter().filter(|line| line.owed > Money::ZERO);
    let players = view.lines.iter().map(|line| Payer {
        name: &line.form.name,
        team: line.team.filter(|_| !tournament.rotates_partners()).map(|id| tournament.name_of(id)),
        by: line.by,
        amount: line.amount,
        parts: tournament.payments.get(&line.player).map_or(&[], |paid| &paid.instalments),
        owed: line.owed,
    });
    Fees {
        fee: view.fee,
        paid: Paid { swish, cash, other: Some(other).filter(|&sum| sum > Money::ZERO) },
        total: view.paid.amount,
        owed: view.owed.amount,
        unpaid: unpaid.map(|line| &*line.form.name).collect(),
        players: players.collect(),
    }
}
