//! Choosing a sign-up list to import.

use std::path::PathBuf;

use app::Failure;
use language::say;

use crate::dialogs::FileKind;
use crate::shell::Shell;

pub(crate) fn choose_list(shell: &Shell) -> Result<Option<PathBuf>, Failure> {
    Ok(shell.pick_file(&say!(shell.language(), "import-dialog-title"), FileKind::List))
}
