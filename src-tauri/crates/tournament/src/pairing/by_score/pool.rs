//! The field as a graph: a vertex for each entrant, in the field's order, and a last for the bye.

use std::collections::BTreeMap;

use super::matching::{Edge, Graph, Set};
use super::{Contender, DeadEnd, Field};
use crate::facts::{EntrantId, Reason};
use crate::values::{Engine, limits};

const _: () = assert!(limits::TEAMS < Set::CAPACITY);

/// How many teams an explanation names before it only counts the rest.
pub(super) const NAMED: usize = 3;

pub(super) struct Pool<'a> {
    pub engine: Engine,
    pub field: &'a Field,
    pub teams: &'a [Contender],
    /// The vertex of the bye.
    pub bye: usize,
    /// An edge for each two teams that have not met, and to the bye where allowed (C.04.6, C1, C2).
    pub unmet: Graph,
    pub apart: Graph,
    /// The teams at the boards this round.
    pub present: Set,
    /// The pairs that the arbiter has fixed, each with White first. A fixed bye comes last.
    pub fixed: Vec<[usize; 2]>,
    /// The vertices for the engine to match.
    pub open: Set,
    vertices: BTreeMap<EntrantId, usize>,
}

impl<'a> Pool<'a> {
    pub(super) fn new(engine: Engine, field: &'a Field) -> Self {
        let (teams, bye) = (&field.entrants[..], field.entrants.len());
        let everyone = Set::below(bye + 1);
        let mut pool = Self {
            engine,
            field,
            teams,
            bye,
            unmet: Graph::between(bye + 1, everyone, everyone),
            apart: Graph::empty(bye + 1),
            present: Set::EMPTY,
            fixed: Vec::new(),
            open: Set::EMPTY,
            vertices: teams.iter().map(|entrant| entrant.team).zip(0..).collect(),
        };
        let mut clubs: BTreeMap<usize, Set> = BTreeMap::new();
        for (team, entrant) in teams.iter().enumerate() {
            for other in entrant.met.iter().filter_map(|other| pool.vertices.get(other)) {
                pool.unmet.unlink(team, *other);
            }
            if pool.times_met(team, bye) > 0 {
                pool.unmet.unlink(team, bye);
            }
            entrant.clubs.iter().for_each(|&club| clubs.entry(club).or_default().insert(team));
        }
        clubs.into_values().for_each(|club| pool.apart.join(club, club));
        pool.pairs(&field.apart).into_iter().for_each(|[a, b]| pool.apart.link(a, b));

        pool.fixed = pool.pairs(&field.fixed);
        let fixed_bye = field.fixed_bye.and_then(|team| pool.vertices.get(&team));
        pool.fixed.extend(fixed_bye.map(|&team| [team, bye]));
        pool.present = pool.attendance(field.round) - Set::only(bye);
        pool.open = pool.attendance(field.round) - pool.fixed.iter().flatten().copied().collect();
        pool
    }

    pub(super) fn size(&self) -> usize {
        self.bye + 1
    }

    pub(super) fn id(&self, team: usize) -> EntrantId {
        self.teams[team].team
    }

    /// Converts pairs of teams to vertices, dropping any pair with a team outside the field.
    pub(super) fn pairs(&self, pairs: &[[EntrantId; 2]]) -> Vec<[usize; 2]> {
        let vertex = |team| self.vertices.get(team).copied();
        pairs.iter().filter_map(|[a, b]| Some([vertex(a)?, vertex(b)?])).collect()
    }

    /// Converts edges to pairs of teams, dropping the edge to the bye.
    pub(super) fn ids(&self, edges: &[Edge]) -> Vec<[EntrantId; 2]> {
        let matches = edges.iter().filter(|edge| !edge.contains(&self.bye));
        matches.map(|edge| edge.map(|team| self.id(team))).collect()
    }

    /// The teams expected in `round`, and the bye if they are odd.
    pub(super) fn attendance(&self, round: u32) -> Set {
        let mut here =
            Set::below(self.bye).such_that(|team| !self.teams[team].away.contains(&round));
        if here.len() % 2 == 1 {
            here.insert(self.bye);
        }
        here
    }

    /// How often two teams have met, or a team has had the bye (or in Swiss a walkover win).
    pub(super) fn times_met(&self, a: usize, b: usize) -> usize {
        let entrant = &self.teams[a.min(b)];
        match self.teams.get(a.max(b)) {
            Some(other) => entrant.met.iter().filter(|&&met| met == other.team).count(),
            None => {
                entrant.byes as usize
                    + usize::from(entrant.won_walkover && self.engine.walkover_bars_the_bye())
            }
        }
    }

    /// Why `team` was not paired with `other`, which came before its opponent in the order.
    pub(super) fn why_skipped(&self, team: usize, other: usize) -> Reason {
        let (met, apart) = (!self.unmet.has(team, other), self.apart.has(team, other));
        let (team, other) = (self.id(team), self.id(other));
        match (met, apart) {
            (true, _) => Reason::SkippedMet { team, other },
            (_, true) => Reason::SkippedApart { team, other },
            _ => Reason::SkippedForTheRest { team, other },
        }
    }

    /// Why the bye did not go to `passed`, which stood before the team that got it.
    pub(super) fn why_no_bye(&self, passed: usize) -> Reason {
        let team = self.id(passed);
        match (self.unmet.has(passed, self.bye), self.teams[passed].byes) {
            (true, _) => Reason::NoByeForTheRest { team },
            (false, 0) => Reason::NoByeAfterWalkover { team },
            (false, _) => Reason::NoByeTwice { team },
        }
    }

    /// Reports the smallest of the `unmatchable` sets without the bye, whose teams cannot all play.
    pub(super) fn dead_end(&self, repeats: usize, unmatchable: &[Set]) -> DeadEnd {
        let smallest =
            unmatchable.iter().filter(|set| !set.contains(self.bye)).min_by_key(|set| set.len());
        let stuck = smallest.copied().unwrap_or(self.open) & self.present;
        DeadEnd { stuck: stuck.into_iter().map(|team| self.id(team)).collect(), repeats }
    }
}

/// The reasons for passing these teams over: one each for the first few, then a count of the rest.
pub(super) fn passed_over(
    teams: impl IntoIterator<Item = usize>,
    why: impl FnMut(usize) -> Reason,
) -> Vec<Reason> {
    let mut teams = teams.into_iter();
    let mut reasons: Vec<_> = teams.by_ref().take(NAMED).map(why).collect();
    let count = teams.count();
    reasons.extend((count > 0).then_some(Reason::MorePassedOver { count }));
    reasons
}
