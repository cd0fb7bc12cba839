//! Folders of tournament files, read as the memory of a club.
#![cfg(test)]

mod files;
mod folder;
mod missing;
mod people;
mod series;
