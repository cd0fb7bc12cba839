//! The perfect matchings that are still candidates, narrowed one criterion at a time.

use super::augment::Matching;
use super::cheapest::cheapest;
use super::{Edge, Graph, Set};

/// A set of perfect matchings that is never empty. Each way of narrowing it keeps what earlier
/// ones achieved, so criteria applied in order of priority give the lexicographic best.
#[derive(Clone, Debug)]
pub(crate) struct Matchings {
    /// The edges not yet ruled out.
    graph: Graph,
    vertices: Set,
    /// Odd sets of vertices that exactly one edge may leave.
    odd_sets: Vec<Set>,
    example: Matching,
}

/// Why some vertices have no perfect matching.
pub(crate) struct Shortage {
    /// How many edges the largest matching is short of a perfect one.
    pub edges: usize,
    /// Sets of vertices, each of which has a member left over in every matching.
    pub unmatchable: Vec<Set>,
}

impl Matchings {
    /// Every perfect matching of `vertices`.
    pub(crate) fn of(graph: &Graph, vertices: Set) -> Result<Self, Shortage> {
        let (graph, mut example) = (graph.among(vertices), Matching::empty(graph.size()));
        let trees = example.maximise(&graph, vertices);
        if trees.is_empty() {
            return Ok(Self { graph, vertices, odd_sets: Vec::new(), example });
        }
        // Each tree is grown on its own, so that the earlier trees do not cut it short.
        let roots = vertices.such_that(|vertex| example.mate(vertex).is_none());
        let alone = |root| example.clone().maximise(&graph, (vertices - roots) | Set::only(root));
        let unmatchable = roots.into_iter().flat_map(alone).map(|tree| tree.outer).collect();
        Err(Shortage { edges: trees.len().div_ceil(2), unmatchable })
    }

    /// The vertices whose mates are not yet settled.
    pub(crate) fn vertices(&self) -> Set {
        self.vertices
    }

    pub(crate) fn example(&self) -> impl Iterator<Item = Edge> {
        self.example.edges()
    }

    /// Keeps the matchings with the fewest of these edges, and says how many that is.
    pub(crate) fn minimise(&mut self, edges: &Graph) -> usize {
        self.minimise_priced(edges, |_, _| 1) as usize
    }

    /// Keeps the matchings where these edges cost the least, and says how much that is. Each
    /// has a price above 0.
    pub(crate) fn minimise_priced(
        &mut self,
        edges: &Graph,
        price: impl Fn(usize, usize) -> i64,
    ) -> i64 {
        let cost = |a, b| if edges.has(a, b) { price(a, b) } else { 0 };
        let total = |matchings: &Self| matchings.example().map(|[a, b]| cost(a, b)).sum();
        let (free, known) = (self.graph.without(edges), total(self));
        if known == 0 {
            self.graph = free;
        } else if let Some(best) = self.best(free, known, cost) {
            *self = best;
        }
        total(self)
    }

    /// Keeps the matchings with none of these edges, if there are any.
    pub(crate) fn avoid(&mut self, edges: &Graph) -> bool {
        let narrower = self.graph.without(edges);
        let wider = std::mem::replace(&mut self.graph, narrower);
        let possible = self.repair();
        if !possible {
            self.graph = wider;
        }
        possible
    }

    /// Keeps the matchings where `vertex` has one of `mates`, if there are any.
    pub(crate) fn insist(&mut self, vertex: usize, mates: Set) -> bool {
        let neighbours = self.graph[vertex];
        if !neighbours.meets(mates) {
            return false;
        }
        self.graph.set_neighbours(vertex, neighbours & mates);
        let possible =
            self.example.mate(vertex).is_some_and(|mate| mates.contains(mate)) || self.repair();
        if !possible {
            self.graph.set_neighbours(vertex, neighbours);
        }
        possible
    }

    /// Matches `vertex` with the first of `candidates` that it can have, and takes both out.
    pub(crate) fn settle(
        &mut self,
        vertex: usize,
        candidates: impl IntoIterator<Item = usize>,
    ) -> Option<usize> {
        let mut possible = None;
        for mate in candidates {
            if possible.as_ref().unwrap_or(&self.graph[vertex]).contains(mate) {
                if self.insist(vertex, Set::only(mate)) {
                    self.take_out(vertex, mate);
                    return Some(mate);
                }
                possible.get_or_insert_with(|| self.possible_mates(vertex));
            }
        }
        None
    }

    /// The possible mates of `vertex` if the odd sets are ignored, all found in a single search.
    fn possible_mates(&self, vertex: usize) -> Set {
        let trees = self.example.clone().maximise(&self.graph, self.vertices - Set::only(vertex));
        trees.first().map_or(Set::EMPTY, |tree| tree.outer & self.graph[vertex])
    }

    fn take_out(&mut self, a: usize, b: usize) {
        let pair = Set::from_iter([a, b]);
        self.vertices -= pair;
        self.example.free(a);
        self.graph.set_neighbours(a, Set::EMPTY);
        self.graph.set_neighbours(b, Set::EMPTY);
        self.odd_sets.retain_mut(|odd| {
            let crossed = odd.contains(a) != odd.contains(b);
            *odd -= pair;
            if crossed {
                self.graph.cut(*odd, self.vertices - *odd);
            }
            !crossed && odd.len() > 1
        });
    }

    /// Finds a new example after edges were removed. The plain search is tried first: it ignores
    /// the odd sets, but is much faster and seldom leaves one by more than one edge.
    fn repair(&mut self) -> bool {
        let mut example = self.example.clone();
        if !example.perfect(&self.graph, self.vertices) {
            return false;
        }
        if self.respects_odd_sets(&example) {
            self.example = example;
            return true;
        }
        let best = self.best(self.graph.clone(), 0, |_, _| 0);
        best.filter(|best| self.respects_odd_sets(&best.example)).map(|best| *self = best).is_some()
    }

    fn crossings(&self, a: usize, b: usize) -> usize {
        self.odd_sets.iter().filter(|odd| odd.contains(a) != odd.contains(b)).count()
    }

    /// Whether exactly one edge leaves each odd set. At least one always does, so the sum tells.
    fn respects_odd_sets(&self, matching: &Matching) -> bool {
        matching.edges().map(|[a, b]| self.crossings(a, b)).sum::<usize>() == self.odd_sets.len()
    }

    /// The cheapest of the matchings with the fewest edges out of the odd sets. `free` are the
    /// edges without a cost, and one of those matchings costs no more than `known`.
    fn best(
        &self,
        mut free: Graph,
        known: i64,
        cost: impl Fn(usize, usize) -> i64,
    ) -> Option<Self> {
        self.odd_sets.iter().for_each(|&odd| free.cut(odd, self.vertices - odd));
        let cost = |a, b| (known + 1) * self.crossings(a, b) as i64 + cost(a, b);
        let best = cheapest(&self.graph, self.vertices, free, &self.example, cost)?;
        Some(Self {
            graph: best.tight,
            vertices: self.vertices,
            odd_sets: best.blossoms,
            example: best.example,
        })
    }
}
