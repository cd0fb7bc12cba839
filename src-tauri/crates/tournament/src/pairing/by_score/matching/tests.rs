//! Checks the searches against a list of every perfect matching, on small graphs.

use super::*;
use crate::values::{Lot, Purpose};

pub(crate) struct Dice(Lot);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Lot::new(seed, Purpose::Numbers, 0))
    }

    pub(crate) fn below(&mut self, end: usize) -> usize {
        (self.0.ticket() % end as u64) as usize
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    fn graph(&mut self, size: usize, chance: usize) -> Graph {
        let mut graph = Graph::empty(size);
        let pairs = (0..size).flat_map(|b| (0..b).map(move |a| (a, b)));
        pairs.filter(|_| self.percent(chance)).for_each(|(a, b)| graph.link(a, b));
        graph
    }
}

/// Every way to pair all of `vertices`, which are in ascending order.
pub(crate) fn all_matchings(
    vertices: &[usize],
    may: &impl Fn(usize, usize) -> bool,
) -> Vec<Vec<Edge>> {
    let Some((&first, rest)) = vertices.split_first() else { return vec![vec![]] };
    let mut all = Vec::new();
    for &mate in rest.iter().filter(|&&mate| may(first, mate)) {
        let others = Vec::from_iter(rest.iter().copied().filter(|&other| other != mate));
        all.extend(
            all_matchings(&others, may).iter().map(|tail| [&[[first, mate]], &tail[..]].concat()),
        );
    }
    all
}

fn matchings_of(graph: &Graph, vertices: Set) -> Vec<Vec<Edge>> {
    all_matchings(&Vec::from_iter(vertices), &|a, b| graph.has(a, b))
}

/// Keeps the entries that pass, if any do.
fn narrow(list: &mut Vec<Vec<Edge>>, passes: impl Fn(&Vec<Edge>) -> bool) -> bool {
    let possible = list.iter().any(&passes);
    list.retain(|matching| !possible || passes(matching));
    possible
}

#[test]
fn narrowing_keeps_exactly_the_matchings_that_a_list_would() {
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let size = 2 + 2 * dice.below(6);
        let chance = if size > 10 { 45 } else { 30 + dice.below(70) };
        let graph = dice.graph(size, chance);
        let mut list = matchings_of(&graph, Set::below(size));
        let Ok(mut options) = Matchings::of(&graph, Set::below(size)) else {
            assert!(list.is_empty(), "seed {seed}");
            continue;
        };
        while let Some(vertex) = options.vertices().first() {
            let side = Set::from_iter((0..size).filter(|_| dice.percent(50)));
            let edges = match dice.below(3) {
                0 => Graph::between(size, side, Set::below(size) - side),
                1 => dice.graph(size, 80),
                _ => dice.graph(size, 15),
            };
            let used = |matching: &Vec<Edge>| {
                Vec::from_iter(matching.iter().copied().filter(|&[a, b]| edges.has(a, b)))
            };
            match dice.below(5) {
                0 | 1 => {
                    let spread = 1 + dice.below(2) * 6;
                    let price = |a: usize, b: usize| (1 + (a * b + a + b) % spread) as i64;
                    let cost = |matching: &Vec<Edge>| {
                        used(matching).iter().map(|&[a, b]| price(a, b)).sum::<i64>()
                    };
                    let least = list.iter().map(cost).min().unwrap();
                    assert_eq!(options.minimise_priced(&edges, price), least, "seed {seed}");
                    list.retain(|matching| cost(matching) == least);
                }
                2 => {
                    let possible = narrow(&mut list, |matching| used(matching).is_empty());
                    assert_eq!(options.avoid(&edges), possible, "seed {seed}");
                }
                3 => {
                    let possible = narrow(&mut list, |matching| side.contains(matching[0][1]));
                    assert_eq!(options.insist(vertex, side), possible, "seed {seed}");
                }
                _ => {
                    let mate = list.iter().map(|matching| matching[0][1]).min();
                    assert_eq!(options.settle(vertex, 0..size), mate, "seed {seed}");
                    list.retain_mut(|matching| Some(matching.remove(0)[1]) == mate);
                }
            }
            assert!(list.contains(&options.example().collect()), "seed {seed}");
        }
    }
}

fn can_match_all(graph: &Graph, layers: &[Set]) -> bool {
    let Some((&layer, later)) = layers.split_first() else { return true };
    matchings_of(graph, layer).iter().any(|matching| {
        let mut left = graph.clone();
        matching.iter().for_each(|&[a, b]| left.unlink(a, b));
        can_match_all(&left, later)
    })
}

#[test]
fn disjoint_matchings_are_found_exactly_when_they_exist() {
    let mut answers = [0; 2];
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let size = 4 + 2 * dice.below(3);
        let mut graph = dice.graph(size, 65);
        let mut layer = |_| {
            let away = dice.below(4 * size);
            Set::below(size).such_that(|vertex| vertex / 2 != away)
        };
        let layers = Vec::from_iter((0..2 + seed % 3).map(&mut layer));
        let possible = can_match_all(&graph, &layers);
        answers[usize::from(possible)] += 1;
        match (Disjoint { graph: &graph, layers: &layers, hints: &[] }).search(&mut 1_000_000) {
            Solution::Found(found) => {
                assert_eq!(found.len(), layers.len());
                for (matching, &layer) in found.iter().zip(&layers) {
                    let mut matching = matching.clone();
                    matching.sort();
                    assert!(matchings_of(&graph, layer).contains(&matching), "seed {seed}");
                    matching.iter().for_each(|&[a, b]| graph.unlink(a, b));
                }
            }
            Solution::Plenty => assert!(possible, "seed {seed}"),
            Solution::Impossible => assert!(!possible, "seed {seed}"),
            Solution::Unknown => panic!("seed {seed}"),
        }
    }
    assert!(answers.iter().all(|&count| count > 100), "{answers:?}");
}

#[test]
fn the_petersen_graph_has_no_two_disjoint_matchings_but_it_takes_steps_to_know() {
    let mut graph = Graph::empty(10);
    for spoke in 0..5 {
        graph.link(spoke, (spoke + 1) % 5);
        graph.link(spoke, spoke + 5);
        graph.link(spoke + 5, (spoke + 2) % 5 + 5);
    }
    let task = Disjoint { graph: &graph, layers: &[Set::below(10); 2], hints: &[] };
    assert!(matches!(task.search(&mut 0), Solution::Unknown));
    assert!(matches!(task.search(&mut 100_000), Solution::Impossible));
}
