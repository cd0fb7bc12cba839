//! Whole evenings through the real `chock`, on real files.
#![cfg(test)]

mod at_once;
mod backups;
mod evening;
mod event;
mod formats;
mod import;
mod kills;
mod paper;
mod phones;
mod stages;
mod views;
