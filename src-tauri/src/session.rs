//! What every screen calls: the `app` crate's commands and queries, and the shell's own state.

use app::{Answer, Command, Failure, Query, Seen};

use crate::protocol::{Done, Preferences, ShellState};
use crate::shell::Shell;
use crate::{faults, launch, quitting};

pub(crate) fn execute(
    shell: &Shell,
    command: Command,
    seen: Option<Seen>,
) -> Result<Done, Failure> {
    let language = shell.language();
    shell.done(shell.shared.change(|session| session.execute(command, seen, language)))
}

pub(crate) fn ask(shell: &Shell, query: Query) -> Result<Answer, Failure> {
    let language = shell.language();
    shell.localised(shell.shared.with(|session| session.ask(query, language)))
}

/// Opens the file named at launch first, so that the Start screen does not flash by.
pub(crate) fn shell_state(shell: &Shell) -> Result<ShellState, Failure> {
    launch::open_waiting_file(shell);
    Ok(shell.state())
}

pub(crate) fn set_preferences(shell: &Shell, preferences: Preferences) -> Result<(), Failure> {
    shell.update(|status| status.memory.preferences = preferences);
    Ok(())
}

pub(crate) fn report_fault(_: &Shell, text: String) -> Result<(), Failure> {
    faults::report(&text);
    Ok(())
}

pub(crate) fn delay_quit(shell: &Shell) -> Result<(), Failure> {
    quitting::delay(&shell.app);
    Ok(())
}

pub(crate) fn quit(shell: &Shell) -> Result<(), Failure> {
    shell.app.exit(0);
    Ok(())
}
