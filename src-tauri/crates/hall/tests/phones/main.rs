//! A real hall on loopback, with a real file behind it.
#![cfg(test)]

mod events;
mod guards;
mod pages;
mod privacy;
mod public;
mod reports;
mod room;
mod tables;
