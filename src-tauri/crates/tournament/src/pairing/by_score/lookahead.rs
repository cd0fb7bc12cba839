//! Keeps the later rounds pairable, with no rematch and no second bye.

use std::collections::BTreeMap;

use super::Meeting;
use super::matching::{Disjoint, Edge, Graph, Matchings, Set, Solution};
use super::pool::Pool;
use crate::facts::{Notice, Reason};

/// The budget of steps for all the searches of one round, and for any one of them.
const STEPS: usize = 3_000_000;
const STEPS_PER_SEARCH: usize = 600_000;
/// The budget for checking one alternative to the system's pairing, small since there are many.
const STEPS_PER_ALTERNATIVE: usize = 100_000;

/// A round's pairs, with the notices and the plan for later rounds that look-ahead gave.
pub(super) struct Outlook {
    pub meetings: Vec<Meeting>,
    pub notices: Vec<Notice>,
    pub completion: Vec<Vec<Edge>>,
}

impl Outlook {
    pub(super) fn blind(meetings: Vec<Meeting>) -> Self {
        Self { meetings, notices: Vec::new(), completion: Vec::new() }
    }
}

/// Keeps the system's `own` pairing if the stage can be completed after it, or else finds the
/// closest one that allows that. If none does, finds the one that lasts the most rounds.
pub(super) fn secure(pool: &Pool, own: Vec<Meeting>) -> Outlook {
    let mut unmet = pool.unmet.clone();
    pool.fixed.iter().for_each(|&[a, b]| unmet.unlink(a, b));
    let mut search = Search::new(pool, &own);
    // First treat teams that are kept apart as having met, if the stage can be completed that way.
    if !pool.apart.is_empty()
        && let Ok(plan) = search.plan(&unmet.without(&pool.apart))
    {
        return plan.explain(pool, own, true);
    }
    let mut impossible = false;
    // This ends at the latest when no later round is left, for then any pairing will do.
    loop {
        match search.plan(&unmet) {
            Ok(plan) => {
                let mut outlook = plan.explain(pool, own, false);
                let rounds = search.layers.len() - 1;
                outlook.notices.extend(impossible.then_some(Notice::RoundsRunOut { rounds }));
                return outlook;
            }
            Err(Failure { proven }) => impossible |= proven,
        }
        search.layers.pop();
    }
}

/// No plan was found, and it may be `proven` that there is none.
struct Failure {
    proven: bool,
}

/// This round's pairs, and a way to pair the later rounds, which is empty if any way will do.
struct Plan {
    round: Vec<Edge>,
    completion: Vec<Vec<Edge>>,
}

impl Plan {
    /// Gives each pair its reasons: those from the system's `own` pairing, or else what changed.
    fn explain(self, pool: &Pool, own: Vec<Meeting>, wishes: bool) -> Outlook {
        let (mut meetings, replaced): (Vec<_>, Vec<_>) =
            own.into_iter().partition(|meeting| self.round.contains(&meeting.pair));
        let matches = replaced.iter().map(|meeting| meeting.pair).filter(|&[_, b]| b != pool.bye);
        let intended: BTreeMap<_, _> = matches.flat_map(|[a, b]| [(a, b), (b, a)]).collect();
        for pair in self.round {
            if let Some((&team, &other)) = pair.iter().find_map(|team| intended.get_key_value(team))
            {
                let reason =
                    Reason::LookAhead { team: pool.id(team), other: pool.id(other), wishes };
                meetings.push(Meeting { pair, reasons: vec![reason] });
            }
        }
        let notice = (!replaced.is_empty())
            .then_some(Notice::LookAhead { tables: intended.len() / 2, wishes });
        Outlook { meetings, notices: Vec::from_iter(notice), completion: self.completion }
    }
}

struct Search<'a> {
    pool: &'a Pool<'a>,
    /// The system's own pairing, in order.
    own: Vec<Edge>,
    /// Each vertex's score in half points. The bye has the lowest of them.
    scores: Vec<i64>,
    /// The vertices to match in this round and in each later one.
    layers: Vec<Set>,
    /// A known plan for the rounds, which the searches start from.
    hints: Vec<Vec<Edge>>,
    steps: usize,
}

/// How far a pairing is from the system's: the wishes dropped, then the sum of [`Search::price`].
type Distance = (usize, i64);

impl<'a> Search<'a> {
    fn new(pool: &'a Pool<'a>, own: &[Meeting]) -> Self {
        let mut own = Vec::from_iter(own.iter().map(|meeting| meeting.pair));
        own.sort();
        let mut scores = Vec::from_iter(pool.teams.iter().map(|team| team.score.hundredths() / 50));
        scores.push(pool.present.into_iter().map(|team| scores[team]).min().unwrap_or(0));
        let later = (pool.field.round + 1..=pool.field.rounds).map(|round| pool.attendance(round));
        let layers = [pool.open].into_iter().chain(later).collect();
        let hints = pool.field.completion.iter().map(|round| pool.pairs(round)).collect();
        Self { pool, own, scores, layers, hints, steps: STEPS }
    }

    /// A plan for every layer that uses the edges of `graph` at most once.
    fn plan(&mut self, graph: &Graph) -> Result<Plan, Failure> {
        if let Some(plan) = self.complete(graph, &self.own.clone(), STEPS_PER_SEARCH) {
            return Ok(plan);
        }
        let mut completion = match self.search(graph, 0, STEPS_PER_SEARCH) {
            Solution::Found(completion) => completion,
            solution => return Err(Failure { proven: matches!(solution, Solution::Impossible) }),
        };
        // Rounds with the same teams can be played in any order.
        let alike = (0..completion.len()).filter(|&round| self.layers[round] == self.layers[0]);
        let closest = alike.min_by_key(|&round| self.distance(&completion[round]));
        completion.swap(0, closest.unwrap_or(0));
        self.hints.clone_from(&completion);
        let known = Plan { round: completion.remove(0), completion };
        Ok(self.closer(graph, self.distance(&known.round)).unwrap_or(known))
    }

    fn complete(&mut self, graph: &Graph, round: &[Edge], steps: usize) -> Option<Plan> {
        let mut left = graph.clone();
        round.iter().for_each(|&[a, b]| left.unlink(a, b));
        let completion = match self.search(&left, 1, steps) {
            Solution::Plenty => Vec::new(),
            Solution::Found(completion) => completion,
            Solution::Impossible | Solution::Unknown => return None,
        };
        Some(Plan { round: round.to_vec(), completion })
    }

    /// Searches the layers from `first` on, with at most `steps` of those that are left.
    fn search(&mut self, graph: &Graph, first: usize, steps: usize) -> Solution {
        let mut granted = steps.min(self.steps);
        self.steps -= granted;
        let hints = self.hints.get(first..).unwrap_or_default();
        let solution =
            Disjoint { graph, layers: &self.layers[first..], hints }.search(&mut granted);
        self.steps += granted;
        solution
    }

    /// Tries this round's pairings from the closest on, as far as `limit` (Murty's ranking). When
    /// one fails, the others of its batch are split by the first of its pairs that they lack.
    fn closer(&mut self, graph: &Graph, limit: Distance) -> Option<Plan> {
        let mut queue = BTreeMap::from_iter(self.closest(graph.among(self.layers[0])));
        while let Some(((distance, round), mut batch)) = queue.pop_first()
            && distance < limit
            && self.steps > 0
        {
            if round != self.own
                && let Some(plan) = self.complete(graph, &round, STEPS_PER_ALTERNATIVE)
            {
                return Some(plan);
            }
            for &[a, b] in &round {
                let mut without = batch.clone();
                without.unlink(a, b);
                queue.extend(self.closest(without).filter(|((distance, _), _)| *distance < limit));
                batch.set_neighbours(a, Set::only(b));
                batch.set_neighbours(b, Set::only(a));
            }
        }
        None
    }

    /// The closest pairing of a batch, if there are steps left to find it and then to try it.
    fn closest(&mut self, batch: Graph) -> Option<((Distance, Vec<Edge>), Graph)> {
        let mut options = Matchings::of(&batch, self.layers[0]).ok()?;
        let steps = self.pool.size().pow(3) / 64 + 16 * self.pool.size();
        self.steps = self.steps.checked_sub(steps).filter(|&left| left >= STEPS_PER_SEARCH)?;
        options.minimise(&self.pool.apart);
        options.minimise_priced(&batch, |a, b| self.price([a.min(b), a.max(b)]));
        let round = Vec::from_iter(options.example());
        Some(((self.distance(&round), round), batch))
    }

    fn distance(&self, round: &[Edge]) -> Distance {
        let dropped = round.iter().filter(|&&[a, b]| self.pool.apart.has(a, b)).count();
        (dropped, round.iter().map(|&pair| self.price(pair)).sum())
    }

    /// A pair's cost: its squared score gap, plus less than any gap if the system did not pick it.
    fn price(&self, pair: Edge) -> i64 {
        let gap = self.scores[pair[0]] - self.scores[pair[1]];
        gap * gap * self.pool.size() as i64
            + if self.own.binary_search(&pair).is_ok() { 1 } else { 2 }
    }
}
