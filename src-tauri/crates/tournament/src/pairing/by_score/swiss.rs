//! FIDE's Swiss Team Pairing System: the bye and the brackets. Articles are those of C.04.6.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::colours::preference;
use super::matching::{Graph, Matchings, Set};
use super::pool::{Pool, passed_over};
use super::{Meeting, pull_up};
use crate::facts::Reason;
use crate::values::{Colour, Points};

/// Pairs a Swiss round. The pool's vertices are in order of number.
pub(super) fn pair(pool: &Pool, mut options: Matchings) -> Vec<Meeting> {
    let mut groups: BTreeMap<Reverse<Points>, Set> = BTreeMap::new();
    for team in pool.present {
        groups.entry(Reverse(pool.teams[team].score)).or_default().insert(team);
    }
    let groups = Vec::from_iter(groups.into_values());
    // C7 and C10 do not apply in the last two rounds.
    let floats_count = pool.field.round + 2 <= pool.field.rounds;
    let floaters = pool.present.such_that(|team| floats_count && pool.teams[team].floated);

    let mut meetings = Vec::from_iter(bye(pool, &mut options));
    for index in 0..groups.len() {
        let residents = groups[index] & options.vertices();
        if !residents.is_empty() {
            let lower =
                Vec::from_iter(groups[index + 1..].iter().map(|&group| group & options.vertices()));
            let pulled = pull_up::choose(pool, &mut options, residents, &lower, floaters);
            meetings.extend(Bracket { pool, residents, floaters, pulled }.pair(&mut options));
        }
    }
    meetings
}

/// Chooses the team that gets the bye (Article 3.4).
fn bye(pool: &Pool, options: &mut Matchings) -> Option<Meeting> {
    let (score, matches) =
        (|team: usize| pool.teams[team].score, |team: usize| pool.teams[team].colours.len());
    let mut queue = Vec::from_iter(options.vertices() & pool.present);
    queue.sort_by_key(|&team| (score(team), Reverse(matches(team)), Reverse(team)));
    let team = options.settle(pool.bye, queue.iter().copied())?;

    let (passed, rest) = queue.split_at(queue.iter().position(|&other| other == team)?);
    let rivals = rest[1..].iter().filter(|&&rival| pool.unmet.has(rival, pool.bye));
    let rivals = Vec::from_iter(rivals.filter(|&&rival| score(rival) == score(team)));
    let level = rivals.iter().filter(|&&&rival| matches(rival) == matches(team)).count();
    let mut reasons = vec![Reason::ByeLowestScore { score: score(team) }];
    if level < rivals.len() {
        reasons.push(Reason::ByeMostMatches { matches: matches(team) });
    }
    if level > 0 {
        reasons.push(Reason::ByeHighestNumber { number: pool.teams[team].number });
    }
    reasons.extend(passed_over(passed.iter().copied(), |other| pool.why_no_bye(other)));
    Some(Meeting::new(team, pool.bye, reasons))
}

/// The top score group and the teams pulled up to it.
struct Bracket<'a> {
    pool: &'a Pool<'a>,
    residents: Set,
    floaters: Set,
    /// The teams that were pulled up, each with the reasons why it was chosen.
    pulled: BTreeMap<usize, Vec<Reason>>,
}

impl Bracket<'_> {
    /// Pairs the bracket's teams with each other (Article 3.6).
    fn pair(mut self, options: &mut Matchings) -> Vec<Meeting> {
        let Self { pool, residents, floaters, .. } = self;
        let pulled = Set::from_iter(self.pulled.keys().copied());
        let teams = residents | pulled;

        // C8: of two teams that prefer the same colour, one goes without.
        let mut clashes = Graph::empty(pool.size());
        for colour in [Colour::White, Colour::Black] {
            let preferring = teams.such_that(|team| preference(&pool.teams[team]) == Some(colour));
            clashes.join(preferring, preferring);
        }
        options.minimise(&clashes);
        // C10: the fewest teams that floated in the last round meet a team that was pulled up.
        let floats_again = Graph::between(pool.size(), pulled, residents & floaters);
        options.minimise(&floats_again);

        // Then by the pairing identifier: the lowest top members, then their lowest opponents.
        let can_be_top = |&team: &usize| options.insist(team, teams - Set::below(team));
        let tops: Set = teams.into_iter().filter(can_be_top).take(teams.len() / 2).collect();
        let mut meetings = Vec::new();
        for top in tops {
            let candidates = (teams & options.vertices()) - tops - Set::below(top);
            let Some(bottom) = options.settle(top, candidates) else { break };
            let mut reasons = self.why_together(top, bottom);
            if teams.len() > 2 {
                reasons.push(Reason::ByNumber { team: pool.id(top), other: pool.id(bottom) });
            }
            reasons.extend(passed_over(candidates & Set::below(bottom), |skipped| {
                let (team, other) = (pool.id(top), pool.id(skipped));
                match pool.why_skipped(top, skipped) {
                    Reason::SkippedForTheRest { .. } if clashes.has(top, skipped) => {
                        Reason::SkippedSameColour { team, other }
                    }
                    Reason::SkippedForTheRest { .. } if floats_again.has(top, skipped) => {
                        Reason::SkippedFloater { team, other }
                    }
                    Reason::SkippedForTheRest { .. } => Reason::SkippedForTheGroup { team, other },
                    reason => reason,
                }
            }));
            meetings.push(Meeting::new(top, bottom, reasons));
        }
        meetings
    }

    fn why_together(&mut self, a: usize, b: usize) -> Vec<Reason> {
        let (high, low) = if self.residents.contains(a) { (a, b) } else { (b, a) };
        let (other, other_score) = (self.pool.id(high), self.pool.teams[high].score);
        let Some(why) = self.pulled.remove(&low) else {
            return vec![Reason::SameScore { score: other_score, size: self.residents.len() }];
        };
        let (team, score) = (self.pool.id(low), self.pool.teams[low].score);
        [Reason::PulledUp { team, score, other, other_score }].into_iter().chain(why).collect()
    }
}
