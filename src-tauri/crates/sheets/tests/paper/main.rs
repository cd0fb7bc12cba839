//! Sheets and exports, read back with other programs' readers.
#![cfg(test)]

mod events;
mod every_sheet;
mod poppler;
