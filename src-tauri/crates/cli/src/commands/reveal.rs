//! The prize-giving.

use app::{Change, Session};
use language::say;
use views::PrizeDesk;

use crate::arguments::File;
use crate::console::{Console, Result};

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
