//! Edmonds' primal-dual method for the cheapest perfect matchings.
//!
//! Each vertex and blossom has a dual, and an edge is *tight* when its cost equals the duals of
//! all that it leaves. The duals grow until the tight edges hold a perfect matching. The cheapest
//! matchings are then exactly those that use tight edges alone and leave each blossom once, so
//! the result describes all of them, not just one.

use super::augment::{Matching, Tree};
use super::{Graph, Set};

/// Every cheapest perfect matching of a graph.
pub(super) struct Optimum {
    pub tight: Graph,
    pub blossoms: Vec<Set>,
    pub example: Matching,
}

/// `free` holds the edges of `graph` that cost nothing, and `start` is any matching to begin
/// from. `None` if `vertices` have no perfect matching.
pub(super) fn cheapest(
    graph: &Graph,
    vertices: Set,
    free: Graph,
    start: &Matching,
    cost: impl Fn(usize, usize) -> i64,
) -> Option<Optimum> {
    let size = graph.size();
    let mut duals =
        Duals { tight: free, tops: vertices, nests: vec![vec![]; size], sums: vec![0; size] };
    let mut coarse = start.clone();
    loop {
        let trees = coarse.maximise(&duals.contracted(duals.tops), duals.tops);
        if trees.is_empty() {
            return duals.expand(coarse);
        }
        duals.step(graph, &trees, &cost)?;
    }
}

#[derive(Clone)]
struct Blossom {
    members: Set,
    /// The representatives of the blossoms and lone vertices that this blossom was made from.
    parts: Set,
    dual: i64,
}

/// The dual variables. They are stored doubled, which keeps them integers.
struct Duals {
    tight: Graph,
    /// The vertices that stand for the outermost blossoms, and those in no blossom.
    tops: Set,
    /// The blossoms that each vertex stands for, innermost first.
    nests: Vec<Vec<Blossom>>,
    /// Each vertex's own dual plus those of the blossoms around it.
    sums: Vec<i64>,
}

impl Duals {
    fn members(&self, part: usize) -> Set {
        self.nests[part].last().map_or_else(|| Set::only(part), |blossom| blossom.members)
    }

    fn all_members(&self, parts: Set) -> Set {
        let blossoms = parts.into_iter().filter_map(|part| self.nests[part].last());
        blossoms.fold(parts, |all, blossom| all | blossom.members)
    }

    /// The graph of tight edges, in which each of `parts` has the edges of all its members.
    fn contracted(&self, parts: Set) -> Graph {
        let mut graph = self.tight.clone();
        for part in parts {
            if let Some(blossom) = self.nests[part].last() {
                graph.set_neighbours(part, graph.around(blossom.members));
            }
        }
        graph
    }

    /// Raises the outer duals and lowers the inner ones, until an edge becomes tight or a
    /// blossom's dual runs out.
    fn step(
        &mut self,
        graph: &Graph,
        trees: &[Tree],
        cost: impl Fn(usize, usize) -> i64,
    ) -> Option<()> {
        for (&base, &parts) in trees.iter().flat_map(|tree| &tree.blossoms) {
            let members = self.all_members(parts);
            self.nests[base].push(Blossom { members, parts, dual: 0 });
            self.tops -= parts - Set::only(base);
        }
        let outer = trees.iter().fold(Set::EMPTY, |all, tree| all | tree.outer) & self.tops;
        let inner = trees.iter().fold(Set::EMPTY, |all, tree| all | tree.inner);
        let (rising, falling) = (self.all_members(outer), self.all_members(inner));

        let blossoms = inner.into_iter().filter_map(|part| self.nests[part].last());
        let mut room = blossoms.map(|blossom| blossom.dual).min();
        let mut closing = Vec::new();
        let mut unseen = self.all_members(self.tops) - falling;
        for part in outer {
            unseen -= self.members(part);
            for a in self.members(part) {
                for b in graph[a] & unseen {
                    let slack = 2 * cost(a, b) - self.sums[a] - self.sums[b];
                    let slack = if rising.contains(b) { slack / 2 } else { slack };
                    if room.is_none_or(|room| slack < room) {
                        room = Some(slack);
                        closing.clear();
                    }
                    if room == Some(slack) {
                        closing.push([a, b]);
                    }
                }
            }
        }
        let room = room?;

        closing.into_iter().for_each(|[a, b]| self.tight.link(a, b));
        let unraised = self.all_members(self.tops) - rising;
        for part in inner {
            let members = self.members(part);
            for vertex in members {
                self.tight.set_neighbours(vertex, self.tight[vertex] - (unraised - members));
            }
        }
        for (parts, vertices, change) in [(outer, rising, room), (inner, falling, -room)] {
            vertices.into_iter().for_each(|vertex| self.sums[vertex] += change);
            for part in parts {
                if let Some(blossom) = self.nests[part].last_mut() {
                    blossom.dual += change;
                }
                if let Some(spent) = self.nests[part].pop_if(|blossom| blossom.dual == 0) {
                    self.tops |= spent.parts;
                }
            }
        }
        Some(())
    }

    /// Turns a perfect matching of the outermost blossoms into one of the vertices.
    fn expand(mut self, mut coarse: Matching) -> Option<Optimum> {
        let (mut example, mut blossoms) = (Matching::empty(self.sums.len()), Vec::new());
        let mut pending = vec![self.tops];
        while let Some(parts) = pending.pop() {
            coarse.perfect(&self.contracted(parts), parts).then_some(())?;
            for [from, to] in coarse.edges() {
                let ends = self.members(to);
                let a = self.members(from).into_iter().find(|&a| self.tight[a].meets(ends))?;
                let b = (self.tight[a] & ends).first()?;
                example.pair(a, b);
                for (mut part, entry) in [(from, a), (to, b)] {
                    while let Some(Blossom { members, parts, .. }) = self.nests[part].pop() {
                        part =
                            parts.into_iter().find(|&part| self.members(part).contains(entry))?;
                        pending.push(parts - Set::only(part));
                        blossoms.push(members);
                    }
                }
            }
        }
        Some(Optimum { tight: self.tight, blossoms, example })
    }
}
