//! Tests that read the workspace's own source, for mistakes that the compiler lets through.
#![cfg(test)]

mod catalogue;
mod circles;
mod codes;
mod families;
mod floors;
mod messages;
mod standings;
mod workspace;
