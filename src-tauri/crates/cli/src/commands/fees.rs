//! Entry fees.

use app::{Change, published};
use language::say;
use tournament::{PaidBy, PersonId, Refusal, Tournament};
use views::FeesView;
use views::table::Table;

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
        #[arg(long, conflicts_with = "by")]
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
                let command = match by {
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
    let accounts = tournament.accounts();
    match tournament
        .find_person(text, |person| accounts.iter().any(|own| own.player.id == person.id))
    {
        Err(Refusal::NoSuchPlayer { .. }) => {}
        person => return Ok(vec![person?.id]),
    }
    let unknown = |_| Error::Text(say!(console, "fees-no-such-payer", name = text));
    let team = tournament.find_team(text).map_err(unknown)?;
    let players =
        team.members.iter().filter(|id| tournament.payments.contains_key(id) == have_paid);
    let (players, name) = (Vec::from_iter(players.copied()), tournament.name_of(team.id));
    match players.is_empty() {
        true if have_paid => Err(Refusal::NotPaid { name }.into()),
        true => Err(Error::Text(say!(console, "fees-team-has-paid", name = name))),
        false => Ok(players),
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
