//! Undo, redo and the history.

use app::{Command, published};

use crate::arguments::File;
use crate::console::{Console, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Take back the latest change
    Undo(File),
    /// Put back the change that was last undone
    Redo(File),
    /// List every change with its time, oldest first
    History(File),
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        match self {
            Self::Undo(file) => console.execute(&mut file.open()?, Command::Undo),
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
