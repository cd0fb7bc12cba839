//! An undirected graph as a set of neighbours for each vertex.

use std::ops::Index;

use super::Set;

#[derive(Clone, Debug)]
pub(crate) struct Graph(Vec<Set>);

impl Graph {
    pub(crate) fn empty(size: usize) -> Self {
        Self(vec![Set::EMPTY; size])
    }

    /// `size` vertices, with every edge from one of `these` to one of `those`.
    pub(crate) fn between(size: usize, these: Set, those: Set) -> Self {
        let mut graph = Self::empty(size);
        graph.join(these, those);
        graph
    }

    pub(crate) fn size(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn has(&self, a: usize, b: usize) -> bool {
        self.0[a].contains(b)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(Set::is_empty)
    }

    pub(crate) fn link(&mut self, a: usize, b: usize) {
        self.0[a].insert(b);
        self.0[b].insert(a);
    }

    pub(crate) fn unlink(&mut self, a: usize, b: usize) {
        self.0[a].remove(b);
        self.0[b].remove(a);
    }

    /// Adds every edge from one of `these` to one of `those`.
    pub(crate) fn join(&mut self, these: Set, those: Set) {
        for (from, to) in [(these, those), (those, these)] {
            for vertex in from {
                self.0[vertex] |= to;
                self.0[vertex].remove(vertex);
            }
        }
    }

    /// Removes every edge from one of `these` to one of `those`.
    pub(crate) fn cut(&mut self, these: Set, those: Set) {
        these.into_iter().for_each(|vertex| self.0[vertex] -= those);
        those.into_iter().for_each(|vertex| self.0[vertex] -= these);
    }

    /// Gives `vertex` these neighbours and no others.
    pub(crate) fn set_neighbours(&mut self, vertex: usize, neighbours: Set) {
        let old = std::mem::replace(&mut self.0[vertex], neighbours);
        (old - neighbours).into_iter().for_each(|other| self.0[other].remove(vertex));
        (neighbours - old).into_iter().for_each(|other| self.0[other].insert(vertex));
    }

    pub(crate) fn without(&self, edges: &Self) -> Self {
        Self(self.0.iter().zip(&edges.0).map(|(&own, &other)| own - other).collect())
    }

    /// The edges with both ends among `vertices`.
    pub(crate) fn among(&self, vertices: Set) -> Self {
        let mut graph = Self::empty(self.size());
        vertices.into_iter().for_each(|vertex| graph.0[vertex] = self.0[vertex] & vertices);
        graph
    }

    /// The vertices outside `vertices` that have a neighbour among them.
    pub(crate) fn around(&self, vertices: Set) -> Set {
        vertices.into_iter().fold(Set::EMPTY, |all, vertex| all | self.0[vertex]) - vertices
    }
}

impl Index<usize> for Graph {
    type Output = Set;

    fn index(&self, vertex: usize) -> &Set {
        &self.0[vertex]
    }
}
