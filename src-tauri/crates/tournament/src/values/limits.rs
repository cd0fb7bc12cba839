//! How large a tournament may be.

use std::ops::RangeInclusive;

pub const TEAMS: usize = 1000;
/// Players in an event with rotating partners.
pub const INDIVIDUALS: usize = 200;
pub const ROUNDS: u32 = 100;
/// Characters in the name of a team, a player, a club or an event.
pub const NAME: usize = 100;
pub const STAGES: usize = 8;
/// Groups in a stage: one for each letter from A to Z.
pub const GROUPS: u32 = 26;
/// Deciders after one drawn match.
pub const DECIDERS: usize = 20;
/// Winners of the jury's prizes in a tournament.
pub const JURY_PRIZES: usize = 200;
/// A series' table, as its people times its events.
pub const SERIES_SQUARES: usize = 250_000;
pub const TARGET: RangeInclusive<u32> = 1..=20;
pub const GAMES: RangeInclusive<u32> = 1..=20;
/// Seconds added for each move.
pub const INCREMENT: RangeInclusive<u32> = 0..=60;
pub const MINUTES: RangeInclusive<u32> = 1..=180;
pub const RATING: RangeInclusive<u32> = 1..=3999;
pub const BIRTH_YEAR: RangeInclusive<u32> = 1900..=2200;
/// The year of a win from before the club's files.
pub const EVENT_YEAR: RangeInclusive<u32> = 1800..=2200;
/// A fee, or what one player has paid.
pub const KRONOR: u32 = 100_000;
/// Characters in the invitation's own text, and in the house rule.
pub const TEXT: usize = 10_000;
pub const BREAK_MINUTES: RangeInclusive<u32> = 1..=240;
/// Hours from an evening's start to an end that is past midnight.
pub const HOURS_OVERNIGHT: u32 = 12;
