//! Reads the club's logo from a file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::PaperError;
use crate::Error;

pub(crate) fn read_logo(file: &Path) -> Result<Vec<u8>, Error> {
    let mut contents = Vec::new();
    // One byte past the limit is enough to refuse a file of any size.
    (File::open(file))
        .and_then(|file| file.take(sheets::LOGO_BYTES + 1).read_to_end(&mut contents))
        .map_err(|_| PaperError::LogoNotOpened { path: file.display().to_string() })?;
    Ok(sheets::prepare_logo(&contents)?)
}
