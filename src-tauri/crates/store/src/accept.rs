//! Accepts a file whose rows are valid but differ from its digest, as after an outside edit.

use std::path::Path;

use rusqlite::TransactionBehavior;

use crate::contents::{Contents, Covered};
use crate::disk::{Stamp, absolute, committed};
use crate::error::{Error, Fault, shown};
use crate::history::{self, Kind, Note};
use crate::open_file::{LOCK_TIMEOUT, connect};

/// Takes a file that is refused as [`Error::Altered`] to be right as it is, and ends its history
/// with `note`. It tells whether there was anything to accept.
pub fn accept(path: impl AsRef<Path>, note: &Note) -> Result<bool, Error> {
    let path = absolute(path.as_ref())?;
    match crate::read(&path) {
        Err(Error::Altered { .. }) => {}
        other => return other.map(|_| false),
    }
    if Stamp::of(&path)?.read_only {
        return Err(Error::ReadOnly { path: shown(&path) });
    }
    let seal = || -> Result<bool, Fault> {
        let mut file = connect(&path, LOCK_TIMEOUT)?;
        let transaction = file.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // A search and replace through the whole file has changed the undo patches too.
        transaction
            .execute_batch("UPDATE undo SET checksum = NULL; UPDATE redo SET checksum = NULL")?;
        history::append(&transaction, Kind::Did, note)?;
        Contents::seal(&transaction)?;
        committed(transaction.commit()).map(|_| true)
    };
    seal().map_err(|fault| fault.at(&path))
}

/// Reads an altered file without checking its digest.
pub(crate) fn as_it_is(path: &Path) -> Result<Covered, Fault> {
    Covered::unchecked(&*connect(path, LOCK_TIMEOUT)?.transaction()?)
}
