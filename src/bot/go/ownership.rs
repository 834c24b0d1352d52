//! Who is expected to get each point, and what follows for the stones now on the board.

use super::board::{Colour, FastBoard, Layout, Vertex, VertexMap};
use super::nn::Prediction;
use crate::engine::go::Position;
use crate::engine::{PerSide, PointSet, Side};

/// Below zero, because stones in doubt, as in a seki, are better left standing.
const DEAD_HOLD: f32 = -0.2;

/// The mean of several opinions.
#[derive(Clone, Default)]
pub struct Ownership {
    sums: VertexMap<f32>,
    count: f32,
}

impl Ownership {
    pub fn predicted(board: &FastBoard, prediction: &Prediction) -> Self {
        let mut ownership = Self::default();
        ownership.add_prediction(board, prediction);
        ownership
    }

    pub fn add_prediction(&mut self, board: &FastBoard, prediction: &Prediction) {
        self.count += 1.0;
        for (vertex, owner) in board.vertices().zip(&prediction.ownership) {
            self.sums[vertex] += board.turn.mover.sign() as f32 * owner;
        }
    }

    pub fn add_playout(&mut self, end: &FastBoard) {
        self.count += 1.0;
        end.vertices().for_each(|vertex| self.sums[vertex] += end.owner(vertex) as f32);
    }

    /// Adds the other's mean as one opinion.
    pub fn add_mean(&mut self, other: &Self, layout: Layout) {
        self.count += 1.0;
        layout.vertices().for_each(|vertex| self.sums[vertex] += other.at(vertex));
    }

    /// From 1, always Black's, to -1, always White's.
    pub fn at(&self, vertex: Vertex) -> f32 {
        self.sums[vertex] / self.count.max(1.0)
    }

    /// The mean over some points, from 1 if they are always this side's to -1 if never.
    pub fn hold(&self, position: &Position, points: PointSet, side: Side) -> f32 {
        let layout = Layout::from(position.setup().size());
        let sum: f32 = points.iter().map(|point| self.at(layout.vertex_of(point))).sum();
        Colour::from(side).sign() as f32 * sum / points.len().max(1) as f32
    }

    /// The points that each side holds more firmly than this.
    pub fn owned(&self, position: &Position, firmness: f32) -> PerSide<PointSet> {
        PerSide::from_fn(|side| {
            let points = position.setup().size().points();
            points.filter(|&point| self.hold(position, point.into(), side) > firmness).collect()
        })
    }

    /// The chains whose points mostly end as the opponent's.
    pub fn dead(&self, position: &Position) -> PointSet {
        self.held_below(position, DEAD_HOLD)
    }

    /// The chains that their owners hold less than `limit`.
    pub fn held_below(&self, position: &Position, limit: f32) -> PointSet {
        let mut weak = PointSet::default();
        for side in Side::BOTH {
            for chain in position.board().stones(side).parts() {
                if self.hold(position, chain, side) < limit {
                    weak |= chain;
                }
            }
        }
        weak
    }
}
