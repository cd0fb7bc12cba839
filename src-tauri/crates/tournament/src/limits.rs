//! How large a tournament may be.

use std::ops::RangeInclusive;

pub const TEAMS: usize = 1000;
pub const ROUNDS: u32 = 100;
/// Characters in the name of a team, a player, a club or an event.
pub const NAME: usize = 100;
pub const STAGES: usize = 8;
/// One for each letter from A to Z.
pub const GROUPS: u32 = 26;
pub const TARGET: RangeInclusive<u32> = 1..=20;
pub const MINUTES: RangeInclusive<u32> = 1..=180;
pub const RATING: RangeInclusive<u32> = 1..=3999;
pub const BIRTH_YEAR: RangeInclusive<u32> = 1900..=2200;
