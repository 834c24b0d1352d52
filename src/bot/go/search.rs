//! Monte Carlo tree search: priors from the network, values from playouts, shared through RAVE.

use super::board::Board;
use super::cell::{Cell, Colour, Grid};
use super::goal::{Aim, Goal, Tally, Verdict};
use super::ownership::Ownership;
use super::playout::Player;
use super::priors::{Adviser, Priors};
use super::tree::{Node, ROOT, Tree};

/// Playouts that show roughly how the game stands, before the tree is used.
const SAMPLE: u64 = 32;
/// Playouts between looks at the clock.
const BATCH: u64 = 4;
/// Asking the network costs a few playouts, so a node must first show some promise.
const VISITS_TO_OPEN: u32 = 8;
/// The most that a rival is expected to gain on the best move, as a share of the playouts left.
const LIKELY_SWING: f32 = 0.5;

/// The share of the allowance that is gone after so many playouts.
pub type Progress<'a> = &'a dyn Fn(u64) -> f32;

pub struct Search {
    pub player: Player,
    adviser: Adviser,
    tree: Tree,
    goal: Goal,
    aim: Aim,
    root: Board,
    leaf: Board,
    end: Board,
    /// The nodes and the moves of the game being played out.
    path: Vec<usize>,
    moves: Vec<Cell>,
    /// Taken off the reward of the root's moves.
    pub penalties: Grid<f32>,
    /// Of the playouts since [`Search::begin`].
    pub tally: Tally,
    pub ownership: Ownership,
}

impl Search {
    pub fn new(seed: u64) -> Self {
        Self {
            player: Player::new(seed),
            adviser: Adviser::new(),
            tree: Tree::new(),
            goal: Goal::default(),
            aim: Aim::default(),
            root: Board::default(),
            leaf: Board::default(),
            end: Board::default(),
            path: Vec::new(),
            moves: Vec::new(),
            penalties: Grid::default(),
            tally: Tally::default(),
            ownership: Ownership::default(),
        }
    }

    /// Turns to a position in which `moves` and the pass are allowed, and returns their priors.
    /// The tree is kept if it holds the position.
    pub fn begin(
        &mut self,
        board: &Board,
        goal: Goal,
        moves: Vec<Cell>,
        progress: Progress,
    ) -> Priors {
        let known = self.find(board).filter(|_| goal == self.goal);
        self.sample(board, goal, progress);
        let priors = self.adviser.study(board, goal, moves, &mut self.player);
        match known.filter(|_| self.aim.is_near(self.tally.aim())) {
            Some(node) => {
                self.tree.keep(node);
                self.tree.expand(ROOT, &priors);
            }
            None => self.restart(&priors),
        }
        priors
    }

    /// Searches a position with the komi that makes it even, so that both sides fight for every
    /// point. Returns Black's expected lead.
    pub fn assess(&mut self, board: &Board, goal: Goal, progress: Progress) -> f32 {
        self.sample(board, goal, progress);
        let shift = self.tally.lead();
        self.sample(board, goal.shifted(shift), progress);
        let priors = self.adviser.glance(board, goal, &mut self.player);
        self.restart(&priors);
        self.run_until(1.0, progress);
        shift + self.tally.lead()
    }

    /// Starts the tallies afresh with a few playouts, and at least one, from a new root.
    fn sample(&mut self, board: &Board, goal: Goal, progress: Progress) {
        self.penalties = Grid::default();
        self.root.copy_from(board);
        self.leaf.copy_from(board);
        (self.goal, self.tally, self.ownership) = (goal, Tally::default(), Ownership::default());
        while self.tally.games == 0 || self.tally.games < SAMPLE && progress(self.tally.games) < 1.0
        {
            self.moves.clear();
            self.play_out();
        }
    }

    /// Takes the pass out of the root's moves.
    pub fn forbid_pass(&mut self, priors: &Priors) {
        let stones: Priors =
            priors.iter().copied().filter(|&(cell, _)| cell != Cell::PASS).collect();
        if !stones.is_empty() {
            self.tree.expand(ROOT, &stones);
        }
    }

    /// Forgets the tree, and aims by the playouts so far.
    pub fn restart(&mut self, priors: &Priors) {
        self.aim = self.tally.aim();
        let result = 2.0 * self.tally.win_rate(Colour::Black) - 1.0;
        let reward = self.aim.reward(Verdict { lead: self.tally.lead(), result });
        self.tree.clear(if self.root.turn.mover == Colour::Black { reward } else { 1.0 - reward });
        self.tree.expand(ROOT, priors);
    }

    /// The node of a position that is at most two moves on from the root.
    fn find(&mut self, board: &Board) -> Option<usize> {
        let recent = [board.turn.before_last, board.turn.last];
        (0..=recent.len()).find_map(|skipped| {
            self.leaf.copy_from(&self.root);
            let node = recent[skipped..].iter().try_fold(ROOT, |node, &cell| {
                self.tree.child(node, cell).inspect(|_| self.leaf.play(cell))
            });
            node.filter(|_| self.leaf.is_same_position(board))
        })
    }

    /// Searches until this share of the allowance is gone.
    pub fn run_until(&mut self, share: f32, progress: Progress) {
        while progress(self.tally.games) < share {
            (0..BATCH).for_each(|_| self.simulate());
        }
    }

    /// Searches until the allowance is gone, or what is left of it would not change the choice.
    pub fn run_until_clear(&mut self, progress: Progress) {
        const STEP: f32 = 0.02;
        loop {
            let used = progress(self.tally.games);
            let remaining = self.tally.games as f32 * (1.0 - used) / used;
            let best = self.best();
            let rivals = self.tree.children(ROOT).iter().filter(|child| child.cell != best.cell);
            let gap = rivals
                .map(|rival| (best.visits - rival.visits) as f32)
                .fold(f32::INFINITY, f32::min);
            if used >= 1.0 || gap > LIKELY_SWING * remaining {
                return;
            }
            self.run_until((used + STEP).min(1.0), progress);
        }
    }

    /// The root's most visited move; among equals, the likeliest that is least penalised.
    pub fn best(&self) -> Node {
        let rank = |node: &Node| (node.visits, node.prior - self.penalties[node.cell]);
        let children = self.tree.children(ROOT).iter().copied();
        children
            .reduce(|best, node| if rank(&node) > rank(&best) { node } else { best })
            .unwrap_or_default()
    }

    fn simulate(&mut self) {
        self.leaf.copy_from(&self.root);
        self.moves.clear();
        self.path.clear();
        self.path.push(ROOT);
        let mut node = self.tree.select(ROOT, |cell| self.penalties[cell]);
        loop {
            let cell = self.tree.node(node).cell;
            self.leaf.play(cell);
            self.moves.push(cell);
            self.path.push(node);
            if self.goal.is_over(&self.leaf) || !self.open(node) {
                break;
            }
            node = self.tree.select(node, |_| 0.0);
        }
        let verdict = self.play_out();
        self.tree.record(&self.path, &self.moves, self.root.turn.mover, self.aim.reward(verdict));
    }

    /// Gives a leaf its children once it has earned them. Returns whether the node has any.
    fn open(&mut self, node: usize) -> bool {
        let Node { visits, .. } = *self.tree.node(node);
        if self.tree.node(node).is_leaf() && visits >= VISITS_TO_OPEN && self.tree.has_room() {
            let priors = self.adviser.glance(&self.leaf, self.goal, &mut self.player);
            self.tree.expand(node, &priors);
        }
        !self.tree.node(node).is_leaf()
    }

    fn play_out(&mut self) -> Verdict {
        self.end.copy_from(&self.leaf);
        if self.goal.needs_playout(&self.leaf) {
            self.player.finish(&mut self.end, self.goal.capture_target(), &mut self.moves);
        }
        let verdict = self.goal.judge(&self.leaf, &self.end);
        self.tally.add(verdict);
        // A game that stopped with its dead stones standing says nothing about them.
        if self.goal.needs_playout(&self.leaf) {
            self.ownership.add(&self.end);
        }
        verdict
    }
}
