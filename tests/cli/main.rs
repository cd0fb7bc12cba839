//! Whole evenings through the real `chock`, on real files.
#![cfg(test)]

mod event;
