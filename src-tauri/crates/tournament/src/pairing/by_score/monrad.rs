//! Monrad: down the list, each team meets the nearest one that it can.

use super::Meeting;
use super::matching::{Matchings, Set};
use super::pool::{Pool, passed_over};
use crate::facts::Reason;

/// Pairs a Monrad round. The pool's vertices are in the order of the list.
pub(super) fn pair(pool: &Pool, mut options: Matchings) -> Vec<Meeting> {
    let mut meetings = Vec::from_iter(bye(pool, &mut options));
    while let Some(top) = options.vertices().first() {
        let below = options.vertices() - Set::only(top);
        let Some(opponent) = options.settle(top, below) else { break };
        let mut reasons = vec![Reason::NearestInList {
            team: pool.id(top),
            position: position(pool, top),
            other: pool.id(opponent),
            other_position: position(pool, opponent),
        }];
        reasons.extend(passed_over(below & Set::below(opponent), |other| {
            pool.why_skipped(top, other)
        }));
        meetings.push(Meeting::new(top, opponent, reasons));
    }
    meetings
}

/// Gives the bye to the lowest team that can have it, and to a late entry only if no other can.
fn bye(pool: &Pool, options: &mut Matchings) -> Option<Meeting> {
    let mut upwards = Vec::from_iter(options.vertices() & pool.present);
    upwards.reverse();
    let mut queue = upwards.clone();
    queue.sort_by_key(|&team| pool.teams[team].just_entered);
    let team = options.settle(pool.bye, queue)?;

    let is_new = |team: usize| pool.teams[team].just_entered;
    let mut reasons = vec![Reason::ByeLowestInList { position: position(pool, team) }];
    reasons.extend(passed_over(upwards.into_iter().take_while(|&lower| lower != team), |lower| {
        if is_new(lower) && !is_new(team) {
            Reason::NoByeJustEntered { team: pool.id(lower) }
        } else {
            pool.why_no_bye(lower)
        }
    }));
    Some(Meeting::new(team, pool.bye, reasons))
}

/// The team's position in the list, from 1, among the teams present.
fn position(pool: &Pool, team: usize) -> usize {
    (pool.present & Set::below(team)).len() + 1
}
