//! Sheets and exports, read back with other programs' readers.
#![cfg(test)]

mod contents;
mod events;
mod every_sheet;
mod exports;
mod mishaps;
mod pictures;
mod poppler;
