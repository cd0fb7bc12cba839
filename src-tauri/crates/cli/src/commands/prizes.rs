//! The jury's prizes, and the prize-giving.

use app::{Change, Session};
use language::say;
use views::PrizeDesk;

use crate::arguments::File;
use crate::console::{Console, Result};

/// Give a prize that a jury has decided, such as for the best costume
#[derive(clap::Args)]
pub(crate) struct Award {
    #[command(flatten)]
    file: File,
    /// The prize's name. If it has a winner already, the two share it
    name: String,
    /// The winner: a team's number or name, or one player's name
    #[arg(long, value_name = "TEAM|PLAYER", required_unless_present = "remove")]
    to: Option<String>,
    /// Remove the prize, or with --to, take it from that winner
    #[arg(long)]
    remove: bool,
}

impl Award {
    pub(crate) fn run(self, console: Console) -> Result {
        let (mut session, name) = (self.file.open()?, self.name);
        let winner = self.to.map(|text| session.tournament().find_recipient(&text)).transpose()?;
        let change = match winner {
            Some(winner) if !self.remove => Change::GivePrize { name, winner },
            winner => Change::RemovePrize { name, winner },
        };
        console.execute(&mut session, change)
    }
}

/// Reveal the next prize on the projector and the phones
#[derive(clap::Args)]
pub(crate) struct Reveal {
    #[command(flatten)]
    file: File,
    /// Hide the latest prize again
    #[arg(long, conflicts_with = "all")]
    back: bool,
    /// Reveal every prize that waits
    #[arg(long)]
    all: bool,
}

impl Reveal {
    pub(crate) fn run(self, console: Console) -> Result {
        let (mut session, language) = (self.file.open()?, console.language);
        let command =
            if self.back { Change::HidePrize } else { Change::RevealPrize { all: self.all } };
        let next = |session: &Session| PrizeDesk::of(session.context(language))?.next;
        let due = next(&session).filter(|_| !self.back && !self.all);
        let mut outcome = console.change(&mut session, command)?;
        let teams = due.map(|prize| language.list(prize.teams.iter().map(|team| &team.name)));
        let then =
            next(&session).map(|prize| say!(language, "prize-giving-next", prize = prize.title));
        let lines: Vec<_> = [outcome.summary].into_iter().chain(teams).chain(then).collect();
        outcome.summary = lines.join("\n");
        console.report(&outcome)
    }
}
