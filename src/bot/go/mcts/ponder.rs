//! A search with no end, which can say at any time how each move has done.

use std::cmp::Reverse;

use super::search::Search;
use super::tree::ROOT;
use super::utility::{Tally, Utility};
use super::{Evaluator, Mcts, Root};
use crate::bot::go::board::{Vertex, VertexMap};
use crate::bot::go::ownership::Ownership;
use crate::bot::go::scoring::Value;

/// A move that the search has tried.
pub struct Candidate {
    pub vertex: Vertex,
    pub visits: u32,
    /// The mean of what was found after it.
    pub value: Value,
}

/// It has a tree of its own, so that watching a game does not change how it is played.
pub struct Ponder {
    mcts: Mcts,
    pub root: Root,
    utility: Utility,
    /// The values found, in all and after each first move. The tree has only rewards.
    total: Tally,
    tallies: VertexMap<Tally>,
    pub ownership: Ownership,
}

impl Ponder {
    /// Every visit must be given an evaluator like this one.
    pub fn new(root: Root, evaluator: &mut dyn Evaluator) -> Self {
        let (tuning, mut total, mut ownership) =
            (evaluator.tuning(), Tally::default(), Ownership::default());
        while total.count() < tuning.samples {
            total.add(evaluator.evaluate(&root.board, &mut ownership, &mut Vec::new()));
        }
        let mut mcts = Mcts::new();
        let utility = mcts.plant(&root, (evaluator.scoring(), tuning, root.mirror), total.mean());
        Self { mcts, root, utility, total, tallies: VertexMap::default(), ownership }
    }

    /// Tries the `forced` move, or else the most promising.
    pub fn visit(&mut self, evaluator: &mut dyn Evaluator, forced: Option<Vertex>) {
        let forced = forced.and_then(|vertex| self.mcts.tree.child(ROOT, vertex));
        let mut search = Search::new(&mut self.mcts.tree, &self.root, evaluator, self.utility);
        let node = forced.unwrap_or_else(|| search.most_urgent());
        // What comes of a move that the search would not choose says nothing of this position.
        let ownership =
            if forced.is_some() { &mut Ownership::default() } else { &mut self.ownership };
        let value = search.visit_through(node, ownership);
        if forced.is_none() {
            self.total.add(value);
        }
        self.tallies[self.mcts.tree.node(node).vertex].add(value);
    }

    /// Those that were not forced.
    pub fn visits(&self) -> u64 {
        self.total.count()
    }

    pub fn visits_of(&self, vertex: Vertex) -> u64 {
        self.tallies[vertex].count()
    }

    /// How likely the network thought a move.
    pub fn prior(&self, vertex: Vertex) -> f32 {
        self.root.priors.iter().find(|it| it.0 == vertex).map_or(0.0, |&(_, prior)| prior)
    }

    pub fn value(&self) -> Value {
        self.total.mean()
    }

    /// The move that would be played now.
    pub fn best(&mut self, evaluator: &mut dyn Evaluator) -> Vertex {
        Search::new(&mut self.mcts.tree, &self.root, evaluator, self.utility).best().vertex
    }

    /// The most visited first.
    pub fn candidates(&self) -> Vec<Candidate> {
        let tried = self.mcts.tree.children(ROOT).iter().filter(|node| node.visits > 0);
        let mut candidates: Vec<_> = tried
            .map(|node| Candidate {
                vertex: node.vertex,
                visits: node.visits,
                value: self.tallies[node.vertex].mean(),
            })
            .collect();
        candidates.sort_by_key(|candidate| Reverse(candidate.visits));
        candidates
    }

    /// The moves expected, from `first` on.
    pub fn line(&self, first: Vertex) -> Vec<Vertex> {
        self.mcts.line(first)
    }
}
