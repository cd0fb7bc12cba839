//! Edmonds' blossom search, which repairs a matching along augmenting paths instead of restarting.

use std::collections::{BTreeMap, VecDeque};

use super::{Edge, Graph, Set};

/// Edges with no vertex in common.
#[derive(Clone, Debug)]
pub(super) struct Matching(Vec<Option<usize>>);

/// The vertices that alternating paths reach from a root that cannot be matched.
pub(super) struct Tree {
    /// The vertices that could be left unmatched instead of the root. One of them always is.
    pub outer: Set,
    /// The other neighbours of the outer vertices, which are too few to match them all.
    pub inner: Set,
    /// The odd cycles among the outer vertices, each under the vertex that is its base.
    pub blossoms: BTreeMap<usize, Set>,
}

impl Matching {
    pub(super) fn empty(size: usize) -> Self {
        Self(vec![None; size])
    }

    pub(super) fn mate(&self, vertex: usize) -> Option<usize> {
        self.0[vertex]
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = Edge> {
        self.0.iter().enumerate().filter_map(|(a, mate)| mate.filter(|&b| a < b).map(|b| [a, b]))
    }

    /// Matches two vertices, whose old mates are left free.
    pub(super) fn pair(&mut self, a: usize, b: usize) {
        self.free(a);
        self.free(b);
        (self.0[a], self.0[b]) = (Some(b), Some(a));
    }

    pub(super) fn free(&mut self, vertex: usize) {
        if let Some(mate) = self.0[vertex].take() {
            self.0[mate] = None;
        }
    }

    /// Makes this a perfect matching of `vertices`, if the graph has one.
    pub(super) fn perfect(&mut self, graph: &Graph, vertices: Set) -> bool {
        let mut free = self.keep_valid(graph, vertices);
        while let Some(root) = free.first() {
            if self.augment(graph, vertices, &mut free, root).is_some() {
                return false;
            }
        }
        true
    }

    /// Matches as many of `vertices` as can be, and gives a tree for each one left over. The
    /// trees do not overlap: together they are the Gallai-Edmonds decomposition.
    pub(super) fn maximise(&mut self, graph: &Graph, mut vertices: Set) -> Vec<Tree> {
        let mut free = self.keep_valid(graph, vertices);
        let mut trees = Vec::new();
        while let Some(root) = free.first() {
            if let Some(tree) = self.augment(graph, vertices, &mut free, root) {
                vertices -= tree.outer | tree.inner;
                trees.push(tree);
            }
        }
        trees
    }

    /// Drops the edges that are not among `vertices` in the graph, and gives the free vertices.
    fn keep_valid(&mut self, graph: &Graph, vertices: Set) -> Set {
        let mut free = Set::EMPTY;
        for a in 0..self.0.len() {
            let valid = |b| vertices.contains(a) && vertices.contains(b) && graph.has(a, b);
            if !self.0[a].is_some_and(valid) {
                self.0[a] = None;
                free.insert(a);
            }
        }
        free & vertices
    }

    /// Matches `root` and another `free` vertex, or else returns the tree that shows why it cannot.
    fn augment(&mut self, graph: &Graph, within: Set, free: &mut Set, root: usize) -> Option<Tree> {
        free.remove(root);
        if let Some(end) = (graph[root] & *free).first() {
            free.remove(end);
            self.pair(root, end);
            return None;
        }
        let mut search = Search::new(self, root);
        let Some([last, end]) = search.run(graph, within, *free) else { return Some(search.tree) };
        let before = search.before;
        free.remove(end);
        let mut next = Some([last, end]);
        while let Some([outer, inner]) = next {
            next = self.0[outer].map(|mate| [before[mate], mate]);
            (self.0[outer], self.0[inner]) = (Some(inner), Some(outer));
        }
        None
    }
}

struct Search<'a> {
    matching: &'a Matching,
    tree: Tree,
    queue: VecDeque<usize>,
    /// The vertex from which an unmatched edge leads to this one, on a path from the root.
    before: Vec<usize>,
    /// Union-find: following these leads to the base of the blossom that holds a vertex.
    towards_base: Vec<usize>,
}

impl<'a> Search<'a> {
    fn new(matching: &'a Matching, root: usize) -> Self {
        let size = matching.0.len();
        Self {
            matching,
            tree: Tree { outer: Set::only(root), inner: Set::EMPTY, blossoms: BTreeMap::new() },
            queue: VecDeque::from([root]),
            before: vec![root; size],
            towards_base: (0..size).collect(),
        }
    }

    /// Grows the tree until an outer vertex has a `free` neighbour, and gives those two.
    fn run(&mut self, graph: &Graph, within: Set, free: Set) -> Option<[usize; 2]> {
        let way_out = |vertex: usize| (graph[vertex] & free).first().map(|end| [vertex, end]);
        while let Some(vertex) = self.queue.pop_front() {
            if let Some(found) = way_out(vertex) {
                return Some(found);
            }
            for next in (graph[vertex] & within) - self.tree.outer - self.tree.inner {
                let Some(mate) = self.matching.mate(next) else { continue };
                if !self.tree.outer.contains(next) {
                    self.before[next] = vertex;
                    self.tree.inner.insert(next);
                    self.tree.outer.insert(mate);
                    self.queue.push_back(mate);
                    // In a dense graph this ends most searches before any blossom is made.
                    if let Some(found) = way_out(mate) {
                        return Some(found);
                    }
                }
            }
            while let Some(other) =
                ((graph[vertex] & self.tree.outer) - self.blossom(vertex)).first()
            {
                self.shrink(vertex, other);
            }
        }
        None
    }

    fn base(&mut self, mut vertex: usize) -> usize {
        while self.towards_base[vertex] != vertex {
            self.towards_base[vertex] = self.towards_base[self.towards_base[vertex]];
            vertex = self.towards_base[vertex];
        }
        vertex
    }

    fn blossom(&mut self, vertex: usize) -> Set {
        let base = self.base(vertex);
        self.tree.blossoms.get(&base).copied().unwrap_or_else(|| Set::only(base))
    }

    /// The base at which the paths from two outer vertices to the root join.
    fn fork(&mut self, a: usize, b: usize) -> usize {
        let mut seen = Set::EMPTY;
        let mut ways = [Some(a), Some(b)];
        loop {
            if let Some(vertex) = ways[0] {
                let base = self.base(vertex);
                if seen.contains(base) {
                    return base;
                }
                seen.insert(base);
                ways[0] = self.matching.mate(base).map(|inner| self.before[inner]);
            }
            ways.reverse();
        }
    }

    /// Shrinks the odd cycle that an edge between two outer vertices closes into an outer blossom.
    fn shrink(&mut self, a: usize, b: usize) {
        let base = self.fork(a, b);
        let mut absorbed = Set::EMPTY;
        for (mut vertex, mut from) in [(a, b), (b, a)] {
            while self.base(vertex) != base
                && let Some(mate) = self.matching.mate(vertex)
            {
                absorbed.insert(self.base(vertex));
                absorbed.insert(self.base(mate));
                self.before[vertex] = from;
                (vertex, from) = (self.before[mate], mate);
            }
        }
        let mut members = self.blossom(base) | absorbed;
        for part in absorbed {
            self.towards_base[part] = base;
            members |= self.tree.blossoms.remove(&part).unwrap_or_default();
        }
        self.queue.extend(absorbed & self.tree.inner);
        self.tree.inner -= absorbed;
        self.tree.outer |= absorbed;
        self.tree.blossoms.insert(base, members);
    }
}
