//! A search in progress: its visits, and the move that they point to.

use super::tree::{Node, ROOT, Tree};
use super::utility::Utility;
use super::{Evaluator, Root, Tuning};
use crate::bot::go::board::{FastBoard, Vertex};
use crate::bot::go::ownership::Ownership;
use crate::bot::go::scoring::Value;

/// A move's mean reward is trusted to this much over the root of its visits.
const CONFIDENCE: f32 = 0.3;

pub struct Search<'a> {
    tree: &'a mut Tree,
    root: &'a Root,
    evaluator: &'a mut dyn Evaluator,
    utility: Utility,
    /// The board, the nodes and the moves of the present visit.
    leaf: Box<FastBoard>,
    path: Vec<usize>,
    moves: Vec<Vertex>,
}

impl<'a> Search<'a> {
    pub fn new(
        tree: &'a mut Tree,
        root: &'a Root,
        evaluator: &'a mut dyn Evaluator,
        utility: Utility,
    ) -> Self {
        Self {
            tree,
            root,
            evaluator,
            utility,
            leaf: Box::default(),
            path: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// Goes down the tree to a leaf, and records its value.
    pub fn visit(&mut self, ownership: &mut Ownership) -> Value {
        self.visit_through(self.most_urgent(), ownership)
    }

    /// The child of the root that is to be tried next.
    pub fn most_urgent(&self) -> usize {
        self.tree.select(ROOT, self.evaluator.tuning(), |vertex| self.root.penalties[vertex])
    }

    /// A visit that begins with this child of the root.
    pub fn visit_through(&mut self, mut node: usize, ownership: &mut Ownership) -> Value {
        let (scoring, tuning) = (self.evaluator.scoring(), self.evaluator.tuning());
        self.leaf.copy_from(&self.root.board);
        self.moves.clear();
        self.path.clear();
        self.path.push(ROOT);
        loop {
            let Node { vertex, visits, .. } = *self.tree.node(node);
            self.leaf.play(vertex);
            self.moves.push(vertex);
            self.path.push(node);
            if scoring.is_over(&self.leaf) || !self.expand(node, tuning) {
                break;
            }
            let copy = self.root.mirror.and_then(|mirror| mirror.expected(&self.leaf, visits));
            let copy = copy.and_then(|copy| self.tree.child(node, copy));
            node = copy.unwrap_or_else(|| self.tree.select(node, tuning, |_| 0.0));
        }
        let value = scoring
            .exact(&self.leaf)
            .unwrap_or_else(|| self.evaluator.evaluate(&self.leaf, ownership, &mut self.moves));
        let reward = self.utility.reward(value, self.root.board.turn.mover);
        self.tree.back_up(&self.path, reward);
        if tuning.rave {
            self.tree.back_up_rave(&self.path, &self.moves, reward);
        }
        value
    }

    /// Gives a leaf its children once it has earned them. Returns whether the node has any.
    fn expand(&mut self, index: usize, tuning: Tuning) -> bool {
        let node = self.tree.node(index);
        if node.is_leaf() && node.visits >= tuning.visits_to_expand && self.tree.has_room() {
            let mut priors = self.evaluator.priors(&self.leaf);
            if let Some(mirror) = self.root.mirror {
                mirror.adjust(&self.leaf, &mut priors);
            }
            self.tree.expand(index, &priors);
        }
        !self.tree.node(index).is_leaf()
    }

    /// Whether the best move has over so many visits more than any other.
    pub fn leads_by(&self, visits: f32) -> bool {
        let best = self.best();
        let mut rivals =
            self.tree.children(ROOT).iter().filter(|child| child.vertex != best.vertex);
        rivals.all(|rival| best.visits as f32 - rival.visits as f32 > visits)
    }

    /// Of the root's most visited moves, the one with the best lower confidence bound. Before any
    /// visit, the likeliest that is least penalised.
    pub fn best(&self) -> Node {
        let children = self.tree.children(ROOT).iter().copied();
        let most = children.clone().map(|child| child.visits).max().unwrap_or(0);
        let least = most as f32 * self.evaluator.tuning().contender_share;
        let bound = |node: &Node| match node.visits {
            0 => node.prior - self.root.penalties[node.vertex],
            visits => {
                node.value - self.root.penalties[node.vertex] - CONFIDENCE / (visits as f32).sqrt()
            }
        };
        let contenders = children.filter(|child| child.visits as f32 >= least);
        contenders.max_by(|one, other| bound(one).total_cmp(&bound(other))).unwrap_or_default()
    }
}
