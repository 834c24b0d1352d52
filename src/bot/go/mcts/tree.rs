//! The search tree: one flat list, in which a node's children lie side by side.

use std::ops::Range;

use super::Tuning;
use crate::bot::go::board::{Colour, Vertex, VertexMap};

/// 28 MB. A full tree stops growing and the search goes on.
const MAX_NODES: usize = 1 << 20;
pub const ROOT: usize = 0;
/// A new node starts as if RAVE had seen it this often, doing a little worse than its parent.
const FIRST_RAVE_VISITS: f32 = 6.0;
const FIRST_RAVE_REDUCTION: f32 = 0.05;
/// However much RAVE has seen, it counts for fewer visits than this.
const MOST_RAVE_WEIGHT: f32 = 100.0;
/// Without RAVE, an untried move is expected to do up to this much worse than its parent.
const FPU_REDUCTION: f32 = 0.1;

/// A move, and how it has done for the side that made it.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub vertex: Vertex,
    child_count: u16,
    first_child: u32,
    pub prior: f32,
    pub visits: u32,
    /// The mean reward.
    pub value: f32,
    /// RAVE: the playouts through the parent in which this side played the move at any time.
    rave_visits: f32,
    rave_value: f32,
}

impl Node {
    /// The mean reward, leaning on RAVE while the node's own visits are few.
    fn rave_estimate(&self) -> f32 {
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
        let mut tree = Self { nodes: Vec::with_capacity(MAX_NODES), spare: Vec::new() };
        tree.clear(0.5);
        tree
    }

    /// Leaves only a root, from which the mover expects this reward.
    pub fn clear(&mut self, expected: f32) {
        self.nodes.clear();
        self.nodes.push(Node { value: 1.0 - expected, visits: 1, ..Node::default() });
    }

    pub fn node(&self, index: usize) -> &Node {
        &self.nodes[index]
    }

    pub fn children(&self, parent: usize) -> &[Node] {
        &self.nodes[self.nodes[parent].children()]
    }

    pub fn child(&self, parent: usize, vertex: Vertex) -> Option<usize> {
        self.nodes[parent].children().find(|&child| self.nodes[child].vertex == vertex)
    }

    pub fn has_room(&self) -> bool {
        /// Leaves room for giving the root all its moves again.
        const RESERVE: usize = 1 << 12;
        self.nodes.len() + RESERVE < MAX_NODES
    }

    /// Gives a node these moves with their priors. What it knew of any of them is kept.
    pub fn expand(&mut self, parent: usize, moves: &[(Vertex, f32)]) {
        let first_child = self.nodes.len() as u32;
        let rave_value = 1.0 - self.nodes[parent].value - FIRST_RAVE_REDUCTION;
        for &(vertex, prior) in moves {
            let fresh =
                Node { vertex, rave_visits: FIRST_RAVE_VISITS, rave_value, ..Node::default() };
            let known = self.child(parent, vertex).map_or(fresh, |child| self.nodes[child]);
            self.nodes.push(Node { prior, ..known });
        }
        let parent = &mut self.nodes[parent];
        (parent.first_child, parent.child_count) = (first_child, moves.len() as u16);
    }

    /// The child to try next, by PUCT: the best estimate, with a bonus for a likely move little
    /// tried.
    pub fn select(&self, parent: usize, tuning: Tuning, penalty: impl Fn(Vertex) -> f32) -> usize {
        let (Node { visits, value, first_child, .. }, children) =
            (self.nodes[parent], self.children(parent));
        let tried: f32 =
            children.iter().filter(|child| child.visits > 0).map(|child| child.prior).sum();
        let first_play = 1.0 - value - FPU_REDUCTION * tried.sqrt();
        let exploration = tuning.c_puct * (visits as f32 + 1.0).sqrt();
        let mut best = (0, f32::MIN);
        for (place, child) in children.iter().enumerate() {
            let estimate = match child.visits {
                _ if tuning.rave => child.rave_estimate(),
                0 => first_play,
                _ => child.value,
            };
            let bonus = exploration * child.prior / (child.visits as f32 + 1.0);
            let urgency = estimate + bonus - penalty(child.vertex);
            if urgency > best.1 {
                best = (place, urgency);
            }
        }
        first_child as usize + best.0
    }

    /// Records a visit that went down `path` from the root, whose mover got this reward.
    pub fn back_up(&mut self, path: &[usize], mut reward: f32) {
        for &index in path {
            reward = 1.0 - reward;
            let node = &mut self.nodes[index];
            node.visits = node.visits.saturating_add(1);
            node.value += (reward - node.value) / node.visits as f32;
        }
    }

    /// Credits the children along `path` with a playout whose `moves` begin at the root.
    pub fn back_up_rave(&mut self, path: &[usize], moves: &[Vertex], reward: f32) {
        // The two sides, in the order of their moves.
        let sides = [(Colour::Black, reward), (Colour::White, 1.0 - reward)];
        let mut first_played_by = VertexMap::<Colour>::default();
        for depth in (0..=moves.len()).rev() {
            let (side, reward) = sides[depth % 2];
            if let Some(&vertex) = moves.get(depth).filter(|&&vertex| vertex != Vertex::PASS) {
                first_played_by[vertex] = side;
            }
            let Some(&index) = path.get(depth) else {
                continue;
            };
            let children = self.nodes[index].children();
            for child in &mut self.nodes[children] {
                let played = f32::from(first_played_by[child.vertex] == side);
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
        self.nodes.reserve_exact(MAX_NODES);
        self.nodes.push(self.spare[root]);
        let mut next = 0;
        while let Some(children) = self.nodes.get(next).map(Node::children) {
            self.nodes[next].first_child = self.nodes.len() as u32;
            self.nodes.extend_from_slice(&self.spare[children]);
            next += 1;
        }
    }
}
