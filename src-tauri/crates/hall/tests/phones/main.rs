//! A real hall on loopback, with a real file behind it.
#![cfg(test)]

mod guards;
mod pages;
mod reports;
mod room;
