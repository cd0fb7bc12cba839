//! Undo, redo and the history.

use app::{Command, published};

use crate::arguments::File;
use crate::console::{Console, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Take back the latest change
    Undo {
        #[command(flatten)]
        file: File,
        /// Also if a helper has made it
        #[arg(long)]
        force: bool,
    },
    /// Put back the change that was last undone
    Redo(File),
    /// List every change with its time, oldest first
    History(File),
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        match self {
            Self::Undo { file, force } => {
                let mut session = file.open()?;
                let line = session.undo_line().filter(|_| force);
                console.execute(
                    &mut session,
                    line.map_or(Command::Undo, |line| Command::Revert { line }),
                )
            }
            Self::Redo(file) => console.execute(&mut file.open()?, Command::Redo),
            Self::History(file) => {
                let lines = file.open()?.history(console.language)?;
                console.show(&published::history(&lines), || {
                    let days = lines.chunk_by(|a, b| a.date == b.date).map(|day| {
                        let changes: String = day
                            .iter()
                            .map(|line| format!("  {}  {}\n", line.time, line.text))
                            .collect();
                        format!("{}\n{changes}", day[0].date)
                    });
                    days.collect()
                })
            }
        }
    }
}
