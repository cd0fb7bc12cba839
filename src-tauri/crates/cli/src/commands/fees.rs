//! Entry fees.

use app::{Change, published};
use language::say;
use tournament::{Account, PaidBy, PersonId, Refusal, Tournament};
use views::table::Table;
use views::{FeesView, words};

use crate::arguments::{File, coded};
use crate::console::{Console, Error, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Record that players have paid the entry fee
    Pay {
        #[command(flatten)]
        file: File,
        /// Players' names. A team's number or name stands for those in it who have not paid
        #[arg(value_name = "PLAYER", required = true)]
        players: Vec<String>,
        /// How they paid
        #[arg(long, value_name = "WAY", value_parser = coded::<PaidBy>(), required_unless_present = "remove")]
        by: Option<PaidBy>,
        /// What each of them paid, which settles the fee. It is added to an earlier part if the
        /// two come to at most the fee, and else replaces it [default: the fee]
        #[arg(long, value_name = "KRONOR", conflicts_with = "remove")]
        amount: Option<String>,
        /// Take their payments away
        #[arg(long)]
        remove: bool,
    },
    /// Show who has paid, how, and who owes
    Fees(File),
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        match self {
            Self::Pay { file, players: texts, by, amount, remove } => {
                let (mut session, mut players) = (file.open()?, Vec::new());
                for text in &texts {
                    players.extend(payers(session.tournament(), text, remove, console)?);
                }
                let command = match by.filter(|_| !remove) {
                    Some(by) => Change::Pay { players, by, amount },
                    None => Change::RemovePayments { players },
                };
                console.execute(&mut session, command)
            }
            Self::Fees(file) => {
                let session = file.open()?;
                let tournament = session.tournament();
                let view = FeesView::of(session.context(console.language)).ok_or(Refusal::NoFee)?;
                console.show(&published::fees(tournament, &view), || list(&view, console))
            }
        }
    }
}

/// The player of that name, or else a team's players: those who have paid, or those who have not.
fn payers(
    tournament: &Tournament,
    text: &str,
    have_paid: bool,
    console: Console,
) -> Result<Vec<PersonId>> {
    let (language, accounts) = (console.language, tournament.accounts());
    let named = |name: &str| -> Vec<&Account> {
        accounts.iter().filter(|account| account.player.name.matches(name)).collect()
    };
    let numbered = || {
        let (name, nth) = text.rsplit_once('#')?;
        named(name).get(nth.parse::<usize>().ok()?.checked_sub(1)?).copied()
    };
    match (&named(text)[..], numbered()) {
        (&[account], _) | ([], Some(account)) => Ok(vec![account.player.id]),
        ([], None) => {
            let unknown = |_| Error::Text(say!(language, "fees-no-such-payer", name = text));
            let team = tournament.find_team(text).map_err(unknown)?;
            let players: Vec<_> = (team.members().map(|player| player.id))
                .filter(|player| tournament.payments.contains_key(player) == have_paid)
                .collect();
            let name = team.name().into_owned();
            match players.is_empty() {
                true if have_paid => Err(Refusal::NotPaid { name }.into()),
                true => Err(Error::Text(say!(language, "fees-team-has-paid", name = name))),
                false => Ok(players),
            }
        }
        (namesakes, _) => {
            let choices = namesakes.iter().zip(1..).map(|(Account { player, team, .. }, nth)| {
                let about = words::joined([
                    team.map(|team| team.name().into_owned()),
                    player.club.as_deref().map(str::to_owned),
                    player.birth_year.map(|year| year.to_string()),
                ]);
                format!("\n  \"{}#{nth}\"  {about}", player.name)
            });
            let question = say!(language, "fees-namesakes", name = text);
            Err(Error::Text(question + &choices.collect::<String>()))
        }
    }
}

fn list(view: &FeesView, console: Console) -> String {
    let lines = Table::of(&view.lines)
        .names(say!(console, "word-player"), |line| &line.form.name)
        .names(say!(console, "word-team"), |line| &line.team_name)
        .names(say!(console, "fees-column-paid"), |line| &line.text)
        .names(say!(console, "column-remark"), |line| line.remark.clone());
    let sums = Table::of(view.sums.iter().chain([&view.paid, &view.owed]))
        .names(String::new(), |sum| &sum.label)
        .figures(say!(console, "fees-column-people"), |sum| sum.people.to_string())
        .figures(say!(console, "fees-column-amount"), |sum| &sum.text);
    format!("{}\n{}\n{}", console.untitled(lines), console.untitled(sums), view.summary)
}
