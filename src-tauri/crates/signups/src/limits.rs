//! How large a list may be.

const MEGABYTE: usize = 1024 * 1024;

pub const MEGABYTES: usize = 10;
pub const BYTES: usize = MEGABYTES * MEGABYTE;
pub(crate) const TOO_LARGE: crate::ListError = crate::ListError::TooLarge { megabytes: MEGABYTES };
pub(crate) const UNPACKED_MEGABYTES: usize = 50;
pub(crate) const UNPACKED_BYTES: u64 = (UNPACKED_MEGABYTES * MEGABYTE) as u64;
/// The text of all cells, counted each time that it is shown.
pub(crate) const TEXT_MEGABYTES: usize = 20;
pub(crate) const TEXT_BYTES: usize = TEXT_MEGABYTES * MEGABYTE;
/// Rows with something in them, in one sheet.
pub(crate) const ROWS: usize = 5000;
pub(crate) const COLUMNS: usize = 200;
/// Cells in all the sheets together.
pub(crate) const CELLS: usize = 500_000;
/// A longer cell is cut. It holds more than a team's three names, so no valid name is ever cut.
pub(crate) const CELL_CHARACTERS: usize = 4 * tournament::limits::NAME;
