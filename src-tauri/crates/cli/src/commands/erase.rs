//! What cannot be undone: erasing a name, and deleting a tournament.

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use app::club::ClubError;
use app::erase::{Desk, ErasureView, Whom, erase};
use app::{Shared, backups, published};
use language::say;

use crate::arguments::File;
use crate::console::{Console, Error, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Erase a person's name from tournaments, their histories and their backups, for good
    Erase {
        /// The person's whole name
        name: String,
        /// Tournament files, or folders of them
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Of several with the name, the one born in this year
        #[arg(long, value_name = "YEAR")]
        born: Option<u32>,
        /// Of several with the name, the one in this club
        #[arg(long)]
        club: Option<String>,
        /// Do not ask first. Without it, a script only gets the list of what would be changed
        #[arg(long)]
        yes: bool,
    },
    /// Delete a tournament's file together with its backups, for good
    Delete {
        #[command(flatten)]
        file: File,
        /// Do not ask first. Without it, a script deletes nothing
        #[arg(long)]
        yes: bool,
    },
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        let language = console.language;
        match self {
            Self::Erase { name, paths, born, club, yes } => {
                if !paths.iter().any(|path| path.exists()) {
                    return Err(ClubError::NoEvents.into());
                }
                let (whom, open) = (Whom { name, born, club, seen_in: None }, Shared::default());
                let run = |for_good| -> Result<ErasureView> {
                    let view =
                        erase(&whom, &paths, for_good, &Desk::new(&open, &progress), language)?;
                    if view.namesakes.is_empty() {
                        return Ok(view);
                    }
                    let people: String =
                        view.namesakes.iter().map(|own| format!("\n- {}", own.0)).collect();
                    Err(Error::Text(
                        say!(console, "cli-erase-namesakes", name = &whom.name) + &people,
                    ))
                };
                if !yes
                    && let list = run(false)?
                    && list.label.is_some()
                {
                    let person = list.person.iter().map(|own| format!("{}: {own}\n", whom.name));
                    let what = person.chain([
                        listed(&list, console),
                        unreached(&list),
                        say!(console, "erase-final"),
                    ]);
                    ask(console, &what.collect::<String>())?;
                }
                let done = run(true)?;
                console
                    .after_saving()
                    .show(&published::erased(&done), || listed(&done, console))?;
                console.warn(&(unreached(&done) + &say!(console, "erase-exports")));
                Ok(())
            }
            Self::Delete { file, yes } => {
                if !yes {
                    let list = backups::delete(&file.path, false, language)?;
                    ask(
                        console,
                        &Vec::from_iter([list.summary].into_iter().chain(list.warning)).join("\n"),
                    )?;
                }
                let done = backups::delete(&file.path, true, language)?;
                done.warning.iter().for_each(|warning| console.warn(warning));
                console.after_saving().show(&published::deleted(&done), || done.summary.clone())
            }
        }
    }
}

fn ask(console: Console, what: &str) -> Result {
    match console.can_ask() {
        true if console.confirm(&format!("{what}\n{}", say!(console, "cli-for-good"))) => Ok(()),
        true => Err(Error::Text(say!(console, "cli-nothing-done"))),
        false => Err(Error::Text(format!("{what}\n{}", say!(console, "cli-needs-yes")))),
    }
}

fn progress(done: usize, total: usize) {
    let mut terminal = std::io::stderr().lock();
    let line = if done < total { format!("{} %", 100 * done / total) } else { String::new() };
    // The figure is no part of the answer, so a failure to show it is no fault.
    let _ = terminal.is_terminal().then(|| write!(terminal, "{line:5}\r"));
}

fn listed(view: &ErasureView, console: Console) -> String {
    let files = view.files.iter().map(|file| file.display().to_string());
    let deleted = view
        .deleted
        .iter()
        .map(|file| say!(console, "erase-deleted", file = file.display().to_string()));
    files
        .chain(deleted)
        .fold(format!("{}\n", view.summary), |text, line| format!("{text}- {line}\n"))
}

fn unreached(view: &ErasureView) -> String {
    view.unreached.iter().map(|own| format!("{}: {}\n", own.file.display(), own.reason)).collect()
}
