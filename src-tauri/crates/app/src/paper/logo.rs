//! Reads the club's logo from a file.

use std::path::Path;

use super::PaperError;
use crate::Error;

pub(crate) fn read_logo(file: &Path) -> Result<Vec<u8>, Error> {
    // One byte past the limit is enough to refuse a file of any size.
    let contents = store::read_start(file, sheets::LOGO_BYTES + 1)
        .map_err(|_| PaperError::LogoNotOpened { path: file.display().to_string() })?;
    Ok(sheets::prepare_logo(&contents)?)
}
