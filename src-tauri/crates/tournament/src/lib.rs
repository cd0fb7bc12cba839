//! The rules of a bughouse tournament: scoring, pairing and standings.
//!
//! This crate has no I/O, no clock and no text for people. A [`Tournament`] holds what happened;
//! scores and standings are derived from it, and a change that cannot be made is a [`Refusal`].
//!
//! ```
//! use tournament::*;
//!
//! let swiss = vec![StagePlan::new(System::Swiss)];
//! let mut evening = Tournament::new(Settings::new("Luciachock"), swiss, 13)?;
//! for [team, a, b] in [["Tornen", "Åsa", "Erik"], ["Lussekatterna", "Märta", "Noor"]] {
//!     evening.add_team(&TeamForm::new(team, [a, b].map(PlayerForm::named)))?;
//! }
//! let round = evening.pair(&PairRequest::default())?;
//! let key = evening.match_at(round, 1)?;
//! evening.set_results(vec![(key, "w1 fw2".parse()?)])?;
//!
//! let standings = evening.standings(AsOf::Latest)?;
//! assert_eq!(standings.rows().next().map(|row| row.team), Some(key.black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The layers, from the bottom up. Each uses only those below it, which `tests/source` checks.
mod values;

mod facts;

mod scoring;

mod pairing;

mod standings;

mod timetable;

mod public;

pub mod season;

mod changes;

pub use {
    changes::*, facts::*, pairing::*, public::*, scoring::*, standings::*, timetable::*, values::*,
};
