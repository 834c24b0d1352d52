//! Who gets each point when playouts end, and what follows for the stones now on the board.

use super::board::Board;
use super::cell::{Cell, Colour, Grid, Layout};
use crate::engine::go::Position;
use crate::engine::{PerSide, PointSet, Side};

/// Below zero, because stones in doubt, as in a seki, are better left standing.
const DEAD_HOLD: f32 = -0.2;

impl Board {
    /// Whose point this is at the end of a playout: 1 for Black, -1 for White, 0 in a seki.
    pub fn owner(&self, cell: Cell) -> i32 {
        let ring = self.ring(cell);
        let enclosed =
            i32::from(ring.touches(Colour::Black)) - i32::from(ring.touches(Colour::White));
        let colour = self.colour(cell);
        colour.sign() + enclosed * i32::from(colour == Colour::Empty)
    }

    pub fn area_lead(&self) -> i32 {
        self.cells().map(|cell| self.owner(cell)).sum()
    }
}

#[derive(Clone, Default)]
pub struct Ownership {
    sums: Grid<i64>,
    games: u64,
}

impl Ownership {
    pub fn add(&mut self, end: &Board) {
        self.games += 1;
        end.cells().for_each(|cell| self.sums[cell] += i64::from(end.owner(cell)));
    }

    pub fn merge(&mut self, other: &Self, layout: Layout) {
        self.games += other.games;
        layout.cells().for_each(|cell| self.sums[cell] += other.sums[cell]);
    }

    /// From 1, always Black's, to -1, always White's.
    pub fn at(&self, cell: Cell) -> f32 {
        self.sums[cell] as f32 / self.games.max(1) as f32
    }

    /// The mean over some points, from 1 if they are always this side's to -1 if never.
    pub fn hold(&self, position: &Position, points: PointSet, side: Side) -> f32 {
        let layout = Layout::from(position.setup().size());
        let sum: f32 = points.iter().map(|point| self.at(layout.cell_of(point))).sum();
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
        let mut dead = PointSet::default();
        for side in Side::BOTH {
            for chain in position.board().stones(side).parts() {
                if self.hold(position, chain, side) < DEAD_HOLD {
                    dead |= chain;
                }
            }
        }
        dead
    }
}
