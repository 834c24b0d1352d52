//! Monte Carlo tree search, with priors and values from an [`Evaluator`].

mod evaluator;
mod mirror;
mod ponder;
pub mod priors;
mod search;
mod tree;
mod utility;

use std::iter::successors;

pub use evaluator::{Evaluator, NetworkEvaluator, PlayoutEvaluator, Tuning};
pub use mirror::Mirror;
pub use ponder::{Candidate, Ponder};
use priors::Priors;
use search::Search;
use tree::{ROOT, Tree};
pub use utility::Objective;
use utility::{Tally, Utility};

use super::board::{FastBoard, Vertex, VertexMap};
use super::nn::Prediction;
use super::ownership::Ownership;
use super::scoring::{Scoring, Value};

/// The most that a rival is expected to gain on the best move, as a share of the visits left.
const LIKELY_SWING: f32 = 0.5;
/// Visits between looks at whether the choice is clear.
const CLEAR_CHECK: u64 = 16;

/// The share of the allowance that is gone after so many visits.
pub type Progress<'a> = &'a dyn Fn(u64) -> f32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// Only when the allowance is gone.
    AtTheLimit,
    /// Also when what is left of it is unlikely to change the choice.
    WhenClear,
    /// Also when it could not.
    WhenCertain,
}

/// A position to search, and on what terms.
#[derive(Clone)]
pub struct Root {
    pub board: FastBoard,
    /// The moves to choose from.
    pub priors: Priors,
    /// Taken off their rewards.
    pub penalties: VertexMap<f32>,
    pub objective: Objective,
    pub mirror: Option<Mirror>,
}

impl Root {
    /// The network's likeliest moves, with both sides playing for every point.
    pub fn for_points(board: FastBoard, scoring: Scoring, prediction: &Prediction) -> Self {
        Self {
            priors: priors::likeliest(&board, scoring, prediction),
            board,
            penalties: VertexMap::default(),
            objective: Objective::Points,
            mirror: None,
        }
    }
}

/// What a search found.
pub struct Findings {
    pub best: Vertex,
    pub visits: u64,
    pub value: Value,
    pub ownership: Ownership,
}

/// The terms under which the tree's rewards were gathered.
struct Previous {
    board: FastBoard,
    terms: (Scoring, Tuning, Option<Mirror>),
    utility: Utility,
}

/// A tree that outlasts its search, so that the next can begin from the part that still applies.
pub struct Mcts {
    tree: Tree,
    previous: Option<Previous>,
}

impl Mcts {
    pub fn new() -> Self {
        Self { tree: Tree::new(), previous: None }
    }

    /// Makes the next search begin from nothing.
    pub fn forget(&mut self) {
        self.previous = None;
    }

    /// Evaluates the root at least once, however small the allowance.
    pub fn search(
        &mut self,
        root: &Root,
        evaluator: &mut dyn Evaluator,
        progress: Progress,
        stop: Stop,
    ) -> Findings {
        let (tuning, mut tally, mut ownership) =
            (evaluator.tuning(), Tally::default(), Ownership::default());
        while tally.count() == 0 || tally.count() < tuning.samples && progress(tally.count()) < 1.0
        {
            tally.add(evaluator.evaluate(&root.board, &mut ownership, &mut Vec::new()));
        }
        let utility = self.plant(root, (evaluator.scoring(), tuning, root.mirror), tally.mean());
        let mut search = Search::new(&mut self.tree, root, evaluator, utility);
        loop {
            let (visits, used) = (tally.count(), progress(tally.count()));
            let checks = stop != Stop::AtTheLimit && visits.is_multiple_of(CLEAR_CHECK);
            let swing = if stop == Stop::WhenClear { LIKELY_SWING } else { 1.0 };
            if used >= 1.0 || checks && search.leads_by(swing * visits as f32 * (1.0 - used) / used)
            {
                let best = search.best().vertex;
                return Findings { best, visits, value: tally.mean(), ownership };
            }
            tally.add(search.visit(&mut ownership));
        }
    }

    /// The moves that the last search expects, from its `first` on.
    pub fn line(&self, first: Vertex) -> Vec<Vertex> {
        let nodes = successors(self.tree.child(ROOT, first), |&node| {
            let children = self.tree.children(node).iter().filter(|child| child.visits > 1);
            self.tree.child(node, children.max_by_key(|child| child.visits)?.vertex)
        });
        nodes.map(|node| self.tree.node(node).vertex).collect()
    }

    /// Roots the tree at a position, keeping what is known of it, and returns the utility to use.
    fn plant(
        &mut self,
        root: &Root,
        terms: (Scoring, Tuning, Option<Mirror>),
        expected: Value,
    ) -> Utility {
        let mut utility = Utility::new(root.objective, expected);
        let previous =
            self.previous.take().filter(|old| old.terms == terms && old.utility.is_near(utility));
        match previous.and_then(|old| Some((self.find(&old.board, &root.board)?, old.utility))) {
            Some((node, old_utility)) => {
                self.tree.keep(node);
                utility = old_utility;
            }
            None => self.tree.clear(utility.reward(expected, root.board.turn.mover)),
        }
        self.tree.expand(ROOT, &root.priors);
        self.previous = Some(Previous { board: root.board.clone(), terms, utility });
        utility
    }

    /// The node of a position that is at most two moves on from the old root.
    fn find(&self, old: &FastBoard, new: &FastBoard) -> Option<usize> {
        let recent = [new.turn.recent[1], new.turn.last()];
        (0..=recent.len()).find_map(|skipped| {
            let mut board = old.clone();
            let node = recent[skipped..].iter().try_fold(ROOT, |node, &vertex| {
                self.tree.child(node, vertex).inspect(|_| board.play(vertex))
            });
            node.filter(|_| board.is_same_position(new))
        })
    }
}
