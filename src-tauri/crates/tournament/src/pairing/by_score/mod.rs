//! The Swiss and Monrad engines.
//!
//! A round is a perfect matching of the teams present, with one more vertex for the bye if they
//! are odd. Pairing starts from every such matching without a rematch, and narrows them down rule
//! by rule until one is left.

mod colours;
mod field;
mod lookahead;
mod matching;
mod monrad;
mod pool;
mod pull_up;
mod swiss;
mod tables;

pub(crate) use field::{Contender, DeadEnd, Field};

use super::Drawn;
use crate::facts::Reason;
use crate::values::Engine;
use matching::{Graph, Matchings};
use pool::Pool;

/// Two teams that meet, or a team and the bye, before they have colours and a table.
struct Meeting {
    pair: matching::Edge,
    reasons: Vec<Reason>,
}

impl Meeting {
    fn new(a: usize, b: usize, reasons: Vec<Reason>) -> Self {
        Self { pair: [a.min(b), a.max(b)], reasons }
    }
}

pub(crate) fn pair(engine: Engine, field: &Field) -> Result<Drawn, DeadEnd> {
    let pool = Pool::new(engine, field);
    let (mut options, repeats) = match Matchings::of(&pool.unmet, pool.open) {
        Ok(options) => (options, false),
        Err(shortage) => match fewest_repeats(&pool) {
            Some(options) if field.allow_rematches => (options, true),
            _ => return Err(pool.dead_end(shortage.edges, &shortage.unmatchable)),
        },
    };
    options.minimise(&pool.apart);
    let meetings = match engine {
        Engine::Monrad => monrad::pair(&pool, options),
        Engine::Swiss => swiss::pair(&pool, options),
    };
    let outlook = if field.lookahead && !repeats {
        lookahead::secure(&pool, meetings)
    } else {
        lookahead::Outlook::blind(meetings)
    };
    Ok(tables::lay(&pool, outlook))
}

/// The rounds with the fewest rematches and second byes, preferring pairs that have met least.
fn fewest_repeats(pool: &Pool) -> Option<Matchings> {
    let all = Graph::between(pool.size(), pool.open, pool.open);
    let repeats = all.without(&pool.unmet);
    let mut options = Matchings::of(&all, pool.open).ok()?;
    options.minimise(&repeats);
    options.minimise_priced(&repeats, |a, b| pool.times_met(a, b).max(1) as i64);
    Some(options)
}

#[cfg(test)]
mod tests;
