//! A search with no end, which can say at any time how each move has done.

use std::cmp::Reverse;

use super::search::Search;
use super::tree::ROOT;
use super::utility::{Tally, Utility};
use super::{Evaluator, Mcts, Root};
use crate::bot::go::board::VertexMap;
use crate::bot::go::ownership::Ownership;
use crate::engine::Size;
use crate::engine::go::Move;

/// A move that the search has tried.
pub struct Candidate {
    pub play: Move,
    pub visits: u32,
    /// The mover's, from 0 to 1.
    pub win_rate: f32,
    pub prior: f32,
    /// The moves expected, this one first.
    pub line: Vec<Move>,
}

/// It has a tree of its own, so that watching a game does not change how it is played.
pub struct Ponder<'a> {
    mcts: Mcts,
    root: Root,
    size: Size,
    evaluator: Box<dyn Evaluator + 'a>,
    utility: Utility,
    /// The values found after each first move. The tree's rewards mix the margin into them.
    tallies: VertexMap<Tally>,
}

impl<'a> Ponder<'a> {
    pub fn new(root: Root, size: Size, mut evaluator: Box<dyn Evaluator + 'a>) -> Self {
        let (tuning, mut expected) = (evaluator.tuning(), Tally::default());
        while expected.count() < tuning.samples {
            expected.add(evaluator.evaluate(
                &root.board,
                &mut Ownership::default(),
                &mut Vec::new(),
            ));
        }
        let mut mcts = Mcts::new();
        let utility =
            mcts.plant(&root, (evaluator.scoring(), tuning, root.mirror), expected.mean());
        Self { mcts, root, size, evaluator, utility, tallies: VertexMap::default() }
    }

    pub fn visit(&mut self) {
        let mut search =
            Search::new(&mut self.mcts.tree, &self.root, &mut *self.evaluator, self.utility);
        let value = search.visit(&mut Ownership::default());
        self.tallies[search.first_move()].add(value);
    }

    /// The most visited first.
    pub fn candidates(&self) -> Vec<Candidate> {
        let move_at = |vertex| self.root.board.layout().move_at(vertex, self.size);
        let sign = self.root.board.turn.mover.sign() as f32;
        let tried = self.mcts.tree.children(ROOT).iter().filter(|node| node.visits > 0);
        let mut candidates: Vec<_> = tried
            .map(|node| Candidate {
                play: move_at(node.vertex),
                visits: node.visits,
                win_rate: (1.0 + sign * self.tallies[node.vertex].mean().result) / 2.0,
                prior: node.prior,
                line: self.mcts.line(node.vertex).into_iter().map(move_at).collect(),
            })
            .collect();
        candidates.sort_by_key(|candidate| Reverse(candidate.visits));
        candidates
    }
}
