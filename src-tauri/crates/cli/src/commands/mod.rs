//! The subcommands, a file for each part of the evening.

mod again;
mod attendance;
mod backups;
mod club;
mod details;
mod erase;
mod fees;
mod format;
mod format_flags;
mod history;
mod import;
mod paper;
mod phones;
mod players;
mod prizes;
mod results;
mod roster;
mod rounds;
mod setting_flags;
mod settings;
mod standings;
mod time;

use clap::CommandFactory;

use crate::console::{Console, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    #[command(flatten)]
    Settings(Box<settings::Subcommand>),
    Again(again::Again),
    #[command(flatten)]
    Format(format::Subcommand),
    #[command(flatten)]
    Roster(roster::Subcommand),
    Import(import::Import),
    #[command(flatten)]
    Attendance(attendance::Subcommand),
    #[command(flatten)]
    Fees(fees::Subcommand),
    #[command(flatten)]
    Rounds(rounds::Subcommand),
    #[command(flatten)]
    Results(results::Subcommand),
    #[command(flatten)]
    Time(time::Subcommand),
    #[command(flatten)]
    Standings(standings::Subcommand),
    Award(prizes::Award),
    Reveal(prizes::Reveal),
    #[command(flatten)]
    Details(details::Subcommand),
    #[command(flatten)]
    Paper(paper::Subcommand),
    #[command(flatten)]
    Phones(phones::Subcommand),
    #[command(flatten)]
    Club(club::Subcommand),
    #[command(flatten)]
    History(history::Subcommand),
    #[command(flatten)]
    Backups(backups::Subcommand),
    #[command(flatten)]
    Erase(erase::Subcommand),
    /// Print a script that completes chock's commands in your shell
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        match self {
            Self::Settings(command) => command.run(console),
            Self::Again(command) => command.run(console),
            Self::Format(command) => command.run(console),
            Self::Roster(command) => command.run(console),
            Self::Import(command) => command.run(console),
            Self::Attendance(command) => command.run(console),
            Self::Fees(command) => command.run(console),
            Self::Rounds(command) => command.run(console),
            Self::Results(command) => command.run(console),
            Self::Time(command) => command.run(console),
            Self::Standings(command) => command.run(console),
            Self::Award(command) => command.run(console),
            Self::Erase(command) => command.run(console),
            Self::Reveal(command) => command.run(console),
            Self::Details(command) => command.run(console),
            Self::Paper(command) => command.run(console),
            Self::Phones(command) => command.run(console),
            Self::Club(command) => command.run(console),
            Self::History(command) => command.run(console),
            Self::Backups(command) => command.run(console),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut crate::Cli::command(), "chock", &mut script);
                console.print(String::from_utf8_lossy(&script))
            }
        }
    }
}
