//! Several perfect matchings with no edge in common. Finding them is NP-hard, so the search is
//! bounded by a count of steps, and may end without an answer.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::augment::Matching;
use super::{Edge, Graph, Set};

pub(crate) enum Solution {
    /// There are so many spare edges that any matchings will do, chosen one after the other.
    Plenty,
    /// One matching for each layer.
    Found(Vec<Vec<Edge>>),
    Impossible,
    Unknown,
}

/// The task of matching each of some layers of vertices, with no edge used twice.
pub(crate) struct Disjoint<'a> {
    pub graph: &'a Graph,
    pub layers: &'a [Set],
    /// Matchings for the first try to start from, layer by layer. They need not be valid.
    pub hints: &'a [Vec<Edge>],
}

/// A node of the search tree: the layer at `depth`, with the edges that are left for it.
struct Node {
    depth: usize,
    /// The edges that earlier layers have not used.
    unused: Graph,
    /// The unused edges that this layer may use.
    allowed: Graph,
}

/// The matching chosen at a node. Its alternatives are split into one branch for each `untried`
/// edge, which holds the matchings that lack that edge but have all the edges before it.
struct Choice {
    node: Node,
    edges: Vec<Edge>,
    untried: usize,
}

impl Disjoint<'_> {
    /// Searches within a budget of `steps`, one per vertex matched. One try is made even with none.
    pub(crate) fn search(&self, steps: &mut usize) -> Solution {
        if self.has_plenty() {
            return Solution::Plenty;
        }
        // Layers that are alike come last, where `Run::other_than` can tell that their order
        // makes no difference.
        let mut order: Vec<_> = (0..self.layers.len()).collect();
        order.sort_by_key(|&a| self.layers.iter().filter(|&&b| b == self.layers[a]).count());
        let mut run = Run {
            layers: order.iter().map(|&layer| self.layers[layer]).collect(),
            hints: order
                .iter()
                .map(|&layer| self.hints.get(layer).map_or(&[][..], |hint| hint))
                .collect(),
            lot: ChaCha8Rng::from_seed([0; 32]),
        };
        // Short runs with fresh random choices soon find an answer where there are many. Only a
        // long run can prove that there is none, so the runs grow.
        let mut length = 2 * self.layers.len();
        loop {
            let mut nodes = length;
            let solution = run.explore(self.graph, &mut nodes);
            *steps = steps.saturating_sub((length - nodes) * self.graph.size());
            length = (length + length / 4 + 1).min(*steps / self.graph.size());
            run.hints.clear();
            match solution {
                Solution::Found(found) => {
                    let mut found: Vec<_> = order.into_iter().zip(found).collect();
                    found.sort();
                    return Solution::Found(found.into_iter().map(|(_, edges)| edges).collect());
                }
                Solution::Unknown if length >= self.layers.len() => {}
                solution => return solution,
            }
        }
    }

    /// Whether Dirac's theorem promises a solution: if each vertex neighbours half of all, there is
    /// a Hamilton cycle and so a perfect matching. Each earlier layer takes at most one neighbour.
    fn has_plenty(&self) -> bool {
        self.layers.iter().enumerate().all(|(earlier, &layer)| {
            let needed = layer.len() / 2 + earlier;
            layer.into_iter().all(|vertex| (self.graph[vertex] & layer).len() >= needed)
        })
    }
}

struct Run<'a> {
    layers: Vec<Set>,
    hints: Vec<&'a [Edge]>,
    lot: ChaCha8Rng,
}

impl Run<'_> {
    /// Searches depth first through at most `nodes` nodes.
    fn explore(&mut self, graph: &Graph, nodes: &mut usize) -> Solution {
        let mut path: Vec<Choice> = Vec::new();
        let mut next = self.enter(0, graph.clone());
        loop {
            if let Some(node) = next.take() {
                if *nodes == 0 {
                    return Solution::Unknown;
                }
                *nodes -= 1;
                let Some(edges) = self.matching(&node) else { continue };
                let (depth, mut unused) = (node.depth + 1, node.unused.clone());
                edges.iter().for_each(|&[a, b]| unused.unlink(a, b));
                path.push(Choice { node, untried: edges.len(), edges });
                if depth == self.layers.len() {
                    let mut found = vec![Vec::new(); depth];
                    path.into_iter().for_each(|choice| found[choice.node.depth] = choice.edges);
                    return Solution::Found(found);
                }
                next = self.enter(depth, unused);
            } else if let Some(choice) = path.last_mut() {
                match choice.untried.checked_sub(1) {
                    Some(index) => {
                        choice.untried = index;
                        next = self.other_than(choice, index);
                    }
                    None => drop(path.pop()),
                }
            } else {
                return Solution::Impossible;
            }
        }
    }

    /// The node for layer `depth`, or `None` if a vertex has fewer edges than layers left to be in.
    fn enter(&self, depth: usize, unused: Graph) -> Option<Node> {
        let layers = &self.layers[depth..];
        let everyone = layers.iter().fold(Set::EMPTY, |all, &layer| all | layer);
        let has_enough = |vertex: usize| {
            let edges = (unused[vertex] & everyone).len();
            edges >= layers.len()
                || edges >= layers.iter().filter(|layer| layer.contains(vertex)).count()
        };
        let enough = everyone.into_iter().all(has_enough);
        enough.then(|| Node { depth, allowed: unused.among(layers[0]), unused })
    }

    /// Some perfect matching of the node's layer, with the most constrained edge first.
    fn matching(&mut self, node: &Node) -> Option<Vec<Edge>> {
        let (graph, layer) = (&node.allowed, self.layers[node.depth]);
        let (mut matching, mut free) = (Matching::empty(graph.size()), layer);
        if let Some(hint) = self.hints.get(node.depth).filter(|hint| !hint.is_empty()) {
            hint.iter().for_each(|&[a, b]| matching.pair(a, b));
        } else {
            while let Some(a) = free.first() {
                free.remove(a);
                let start = self.lot.next_u32() as usize % graph.size();
                let mates = graph[a] & free;
                if let Some(b) = (mates - Set::below(start)).first().or(mates.first()) {
                    free.remove(b);
                    matching.pair(a, b);
                }
            }
        }
        matching.perfect(graph, layer).then_some(())?;
        let mut edges: Vec<_> = matching.edges().collect();
        edges.sort_by_cached_key(|&[a, b]| graph[a].len().min(graph[b].len()));
        Some(edges)
    }

    /// The node for the matchings that have the edges before `index`, but not that one.
    fn other_than(&self, choice: &Choice, index: usize) -> Option<Node> {
        let (Node { depth, unused, allowed }, [a, b]) = (&choice.node, choice.edges[index]);
        if allowed[a].len() == 1 || allowed[b].len() == 1 {
            return None;
        }
        let layers = &self.layers[*depth..];
        let is_fresh = || layers[0].into_iter().all(|v| allowed[v] == unused[v] & layers[0]);
        let may_swap = index == 0 && layers.iter().all(|&layer| layer == layers[0]) && is_fresh();
        let mut unused = unused.clone();
        if may_swap {
            // Had a later layer used this edge, that layer could have come first.
            unused.unlink(a, b);
            return self.enter(*depth, unused);
        }
        let mut allowed = allowed.clone();
        allowed.unlink(a, b);
        for &[a, b] in &choice.edges[..index] {
            allowed.set_neighbours(a, Set::only(b));
            allowed.set_neighbours(b, Set::only(a));
        }
        Some(Node { depth: *depth, unused, allowed })
    }
}
