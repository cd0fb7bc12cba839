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

mod accounts;
mod caution;
mod changes;
mod check;
mod codes;
mod colour;
mod format;
mod ledger;
mod lexicon;
pub mod limits;
mod lost;
mod lot;
mod model;
mod money;
mod name;
mod pairing;
mod points;
mod presence;
mod prize_giving;
mod progress;
mod public;
mod reason;
mod refusal;
mod result;
mod rotation;
mod rules;
mod ruling;
mod schedule;
pub mod season;
mod standings;
mod system;
mod tiebreak;
mod timetable;
mod tournament;

pub use accounts::{Account, Accounts};
pub use caution::{Caution, Worded};
pub use changes::{PairRequest, Partnering};
pub use check::Flaw;
pub use codes::Coded;
pub use colour::{Board, Colour, Score};
pub use format::{Estimate, Format};
pub use ledger::{Attendance, Outcome, TeamRound};
pub use lexicon::{ends_like_surname, is_given_name};
pub use lost::Lost;
pub use model::*;
pub use money::Money;
pub use name::Name;
pub use points::Points;
pub use presence::{Presence, Prospect};
pub use prize_giving::PrizeGiving;
pub use progress::Step;
pub use public::ShortNames;
pub use reason::*;
pub use refusal::Refusal;
pub use result::*;
pub use rules::{IllegalMove, Preset, RuleSet, TwoFlags};
pub use ruling::{Chooser, Clause, Incident, Prescription, Remedy, Ruling};
pub use schedule::{Bracket, Column, Fixture, KnockoutRound, Misplaced, ScheduledRound, Slot};
pub use standings::{AsOf, Basis, Cut, Figure, Prize, Separator, Standing, Standings, Table, Term};
pub use system::{Aim, System};
pub use tiebreak::TieBreak;
pub use timetable::{Advice, Forecast, Pause, PlannedRound, Timed, Timetable};
pub use tournament::Tournament;
