//! `chock`: all that the desktop app does to a tournament, from the command line.

mod arguments;
mod commands;
mod console;
mod table;

use std::process::ExitCode;

use clap::Parser;
use language::Language;

use console::Console;

const EXAMPLES: &str = "\
An evening:
  chock new lucia.chock --name \"Luciachock 2026\"
  chock import lucia.chock signups.xlsx
  chock pair lucia.chock
  chock print lucia.chock pairings -o round.pdf
  chock result lucia.chock 1=2-1 \"2=w1 b2 fw\" 3=wo:b
  chock standings lucia.chock

TEAM is a team's number, or else its name. Every change can be undone.
Exit status: 0 done, 1 refused (nothing changed), 2 wrong usage.";

/// Runs over-the-board bughouse tournaments
#[derive(Parser)]
#[command(name = "chock", version, after_help = EXAMPLES)]
struct Cli {
    /// The language of tables, messages and sheets [default: the system's]
    #[arg(long, global = true, value_name = "sv|en", value_parser = arguments::language, display_order = 900)]
    lang: Option<Language>,
    /// Print JSON for scripts instead of text for people
    #[arg(long, global = true, display_order = 901)]
    json: bool,
    #[command(subcommand)]
    command: commands::Subcommand,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let console = Console {
        language: cli.lang.unwrap_or_else(Language::of_system),
        json: cli.json,
        saved: false,
    };
    match cli.command.run(console) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console.warn(&error.message(console.language));
            ExitCode::FAILURE
        }
    }
}
