//! The perfect matchings still in the running, narrowed one criterion at a time.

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
    walls: Vec<Set>,
    example: Matching,
}

/// Why some vertices have no perfect matching.
pub(crate) struct Shortage {
    /// How many edges a matching lacks at best.
    pub edges: usize,
    /// Sets of vertices, each of which has a member left over in every matching.
    pub crowds: Vec<Set>,
}

impl Matchings {
    /// Every perfect matching of `vertices`.
    pub(crate) fn of(graph: &Graph, vertices: Set) -> Result<Self, Shortage> {
        let (graph, mut example) = (graph.among(vertices), Matching::empty(graph.size()));
        let trees = example.maximise(&graph, vertices);
        if trees.is_empty() {
            return Ok(Self { graph, vertices, walls: Vec::new(), example });
        }
        // Grown alone, a tree is not cut short by those before it.
        let roots = vertices.such_that(|vertex| example.mate(vertex).is_none());
        let alone = |root| example.clone().maximise(&graph, (vertices - roots) | Set::only(root));
        let crowds = roots.into_iter().flat_map(alone).map(|tree| tree.outer).collect();
        Err(Shortage { edges: trees.len().div_ceil(2), crowds })
    }

    /// Those not yet settled.
    pub(crate) fn vertices(&self) -> Set {
        self.vertices
    }

    /// The edges of one of the matchings.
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
        let possible = self.mend();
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
            self.example.mate(vertex).is_some_and(|mate| mates.contains(mate)) || self.mend();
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
        let mut hopeful = None;
        for mate in candidates {
            if hopeful.as_ref().unwrap_or(&self.graph[vertex]).contains(mate) {
                if self.insist(vertex, Set::only(mate)) {
                    self.take_out(vertex, mate);
                    return Some(mate);
                }
                hopeful.get_or_insert_with(|| self.mates_but_for_walls(vertex));
            }
        }
        None
    }

    /// One search rules out all the mates that would leave the rest unmatched.
    fn mates_but_for_walls(&self, vertex: usize) -> Set {
        let trees = self.example.clone().maximise(&self.graph, self.vertices - Set::only(vertex));
        trees.first().map_or(Set::EMPTY, |tree| tree.outer & self.graph[vertex])
    }

    fn take_out(&mut self, a: usize, b: usize) {
        let pair = Set::from_iter([a, b]);
        self.vertices -= pair;
        self.example.free(a);
        self.graph.set_neighbours(a, Set::EMPTY);
        self.graph.set_neighbours(b, Set::EMPTY);
        self.walls.retain_mut(|wall| {
            let crossed = wall.contains(a) != wall.contains(b);
            *wall -= pair;
            if crossed {
                self.graph.cut(*wall, self.vertices - *wall);
            }
            !crossed && wall.len() > 1
        });
    }

    /// Finds a new example after edges have gone. The plain search ignores the walls, but it is
    /// much the faster and seldom crosses one needlessly.
    fn mend(&mut self) -> bool {
        let mut example = self.example.clone();
        if !example.perfect(&self.graph, self.vertices) {
            return false;
        }
        if self.is_within_walls(&example) {
            self.example = example;
            return true;
        }
        let best = self.best(self.graph.clone(), 0, |_, _| 0);
        best.filter(|best| self.is_within_walls(&best.example)).map(|best| *self = best).is_some()
    }

    fn crossings(&self, a: usize, b: usize) -> usize {
        self.walls.iter().filter(|wall| wall.contains(a) != wall.contains(b)).count()
    }

    /// Each wall is odd, so every perfect matching crosses it at least once.
    fn is_within_walls(&self, matching: &Matching) -> bool {
        matching.edges().map(|[a, b]| self.crossings(a, b)).sum::<usize>() == self.walls.len()
    }

    /// The cheapest of the matchings that cross the walls least. `free` are the edges without a
    /// cost, and one of those matchings costs no more than `known`.
    fn best(
        &self,
        mut free: Graph,
        known: i64,
        cost: impl Fn(usize, usize) -> i64,
    ) -> Option<Self> {
        self.walls.iter().for_each(|&wall| free.cut(wall, self.vertices - wall));
        let cost = |a, b| (known + 1) * self.crossings(a, b) as i64 + cost(a, b);
        let best = cheapest(&self.graph, self.vertices, free, &self.example, cost)?;
        Some(Self {
            graph: best.tight,
            vertices: self.vertices,
            walls: best.blossoms,
            example: best.example,
        })
    }
}
