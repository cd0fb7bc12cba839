//! Perfect matchings in graphs. Nothing here knows of teams, scores or colours.

mod augment;
mod cheapest;
mod disjoint;
mod graph;
mod matchings;
mod set;

pub(crate) use disjoint::{Disjoint, Solution};
pub(crate) use graph::Graph;
pub(crate) use matchings::Matchings;
pub(crate) use set::Set;

/// Two vertices, the lower first.
pub(crate) type Edge = [usize; 2];

#[cfg(test)]
pub(crate) mod tests;
