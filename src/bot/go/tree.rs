//! The search tree: one flat list, in which a node's children lie side by side.

use std::ops::Range;

use super::cell::{Cell, Colour, Grid};

/// 28 MB. A full tree stops growing and the search goes on.
const MAX_NODES: usize = 1 << 20;
pub const ROOT: usize = 0;
/// A new node starts as if RAVE had seen it this often, doing a little worse than its parent.
const FIRST_RAVE_VISITS: f32 = 6.0;
const UNTRIED_DISCOUNT: f32 = 0.05;
/// However much RAVE has seen, it counts for fewer visits than this.
const MOST_RAVE_WEIGHT: f32 = 100.0;
/// The weight of the prior against the rewards: PUCT's constant.
const CURIOSITY: f32 = 0.7;

/// A move, and how it has done for the side that made it.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub cell: Cell,
    child_count: u16,
    first_child: u32,
    pub prior: f32,
    pub visits: u32,
    value: f32,
    /// RAVE: the playouts through the parent in which this side played the move at any time.
    rave_visits: f32,
    rave_value: f32,
}

impl Node {
    /// The mean reward, leaning on RAVE while the node's own visits are few.
    fn estimate(&self) -> f32 {
        let rave_weight = self.rave_visits / (1.0 + self.rave_visits / MOST_RAVE_WEIGHT);
        let visits = self.visits as f32;
        (visits * self.value + rave_weight * self.rave_value) / (visits + rave_weight)
    }

    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    pub fn is_leaf(&self) -> bool {
        self.child_count == 0
    }
}

pub struct Tree {
    nodes: Vec<Node>,
    spare: Vec<Node>,
}

impl Tree {
    pub fn new() -> Self {
        let [nodes, spare] = [(); 2].map(|()| Vec::with_capacity(MAX_NODES));
        let mut tree = Self { nodes, spare };
        tree.clear(0.5);
        tree
    }

    /// Leaves only a root, from which the mover expects this reward.
    pub fn clear(&mut self, expected: f32) {
        self.nodes.clear();
        self.nodes.push(Node { value: 1.0 - expected, ..Node::default() });
    }

    pub fn node(&self, index: usize) -> &Node {
        &self.nodes[index]
    }

    pub fn children(&self, parent: usize) -> &[Node] {
        &self.nodes[self.nodes[parent].children()]
    }

    pub fn child(&self, parent: usize, cell: Cell) -> Option<usize> {
        self.nodes[parent].children().find(|&child| self.nodes[child].cell == cell)
    }

    pub fn has_room(&self) -> bool {
        /// Leaves room for giving the root all its moves again.
        const RESERVE: usize = 1 << 12;
        self.nodes.len() + RESERVE < MAX_NODES
    }

    /// Gives a node these moves with their priors. What it knew of any of them is kept.
    pub fn expand(&mut self, parent: usize, moves: &[(Cell, f32)]) {
        let first_child = self.nodes.len() as u32;
        let rave_value = 1.0 - self.nodes[parent].value - UNTRIED_DISCOUNT;
        for &(cell, prior) in moves {
            let fresh =
                Node { cell, rave_visits: FIRST_RAVE_VISITS, rave_value, ..Node::default() };
            let known = self.child(parent, cell).map_or(fresh, |child| self.nodes[child]);
            self.nodes.push(Node { prior, ..known });
        }
        let parent = &mut self.nodes[parent];
        (parent.first_child, parent.child_count) = (first_child, moves.len() as u16);
    }

    /// The child to try next: the best estimate, with a bonus for a likely move little tried.
    pub fn select(&self, parent: usize, penalty: impl Fn(Cell) -> f32) -> usize {
        let curiosity = CURIOSITY * (self.nodes[parent].visits as f32 + 1.0).sqrt();
        let mut best = (0, f32::MIN);
        for (place, child) in self.children(parent).iter().enumerate() {
            let bonus = curiosity * child.prior / (child.visits as f32 + 1.0);
            let urgency = child.estimate() + bonus - penalty(child.cell);
            if urgency > best.1 {
                best = (place, urgency);
            }
        }
        self.nodes[parent].first_child as usize + best.0
    }

    /// Records a game that went down `path` from the root, where `mover` began, and whose `moves`
    /// include those of the path. The reward is Black's.
    pub fn record(&mut self, path: &[usize], moves: &[Cell], mover: Colour, reward: f32) {
        let mover_at =
            |depth: usize| if depth.is_multiple_of(2) { mover } else { mover.opponent() };
        let mut first_played_by = Grid::<Colour>::default();
        for depth in (0..=moves.len()).rev() {
            let mover = mover_at(depth);
            if let Some(&cell) = moves.get(depth).filter(|&&cell| cell != Cell::PASS) {
                first_played_by[cell] = mover;
            }
            let Some(&index) = path.get(depth) else {
                continue;
            };
            let reward = if mover == Colour::Black { reward } else { 1.0 - reward };
            let node = &mut self.nodes[index];
            node.visits = node.visits.saturating_add(1);
            node.value += (1.0 - reward - node.value) / node.visits as f32;
            let children = node.children();
            for child in &mut self.nodes[children] {
                let played = f32::from(first_played_by[child.cell] == mover);
                child.rave_visits += played;
                child.rave_value += played * (reward - child.rave_value) / child.rave_visits;
            }
        }
    }

    /// Keeps only what lies under one node. Both lists are made at full size once, since
    /// WebAssembly's memory never shrinks and growing them would leave holes.
    pub fn keep(&mut self, root: usize) {
        std::mem::swap(&mut self.nodes, &mut self.spare);
        self.nodes.clear();
        self.nodes.push(self.spare[root]);
        let mut next = 0;
        while let Some(children) = self.nodes.get(next).map(Node::children) {
            self.nodes[next].first_child = self.nodes.len() as u32;
            self.nodes.extend_from_slice(&self.spare[children]);
            next += 1;
        }
    }
}
