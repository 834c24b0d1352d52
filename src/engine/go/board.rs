//! Stones on a grid: chains, liberties and capture.

use super::Edit;
use crate::engine::{PerSide, Point, PointSet, Side, Size};

/// The stones, with no memory of how they came there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    stones: PerSide<PointSet>,
}

impl Board {
    pub(super) fn new(size: Size) -> Self {
        Self { size, stones: PerSide::default() }
    }

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stones of `side`.
    pub fn stones(&self, side: Side) -> PointSet {
        self.stones[side]
    }

    pub(crate) fn all_stones(&self) -> PerSide<PointSet> {
        self.stones
    }

    /// Whose stone is at `point`.
    pub fn at(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.stones[side].contains(point))
    }

    pub(crate) fn occupied(&self) -> PointSet {
        self.stones[Side::First] | self.stones[Side::Second]
    }

    pub(crate) fn empty(&self) -> PointSet {
        PointSet::all(self.size) - self.occupied()
    }

    /// The stone at `point` with all that are joined to it; nothing on an empty point.
    pub(crate) fn chain(&self, point: Point) -> PointSet {
        self.at(point)
            .map(|side| PointSet::from(point).flood(self.stones[side]))
            .unwrap_or_default()
    }

    pub(crate) fn chains(&self) -> impl Iterator<Item = PointSet> {
        Side::BOTH.into_iter().flat_map(|side| self.stones[side].parts())
    }

    pub(crate) fn liberties(&self, chain: PointSet) -> PointSet {
        chain.grown() & self.empty()
    }

    /// The empty regions that `side` all but surrounds: a stray enemy stone does not spoil one.
    pub(crate) fn enclosed_by(&self, side: Side) -> PointSet {
        let (own, enemy) = (self.stones[side], self.stones[side.other()]);
        let regions = self.empty().parts().filter(|region| {
            let border = region.grown();
            !enemy.is_empty() && (border & own).len() > 3 * (border & enemy).len()
        });
        regions.fold(PointSet::default(), |all, region| all | region)
    }

    /// Executes a move as SGF defines it: the stone replaces whatever is there, enemy chains left
    /// without liberties come off, and then its own chain if that has none. Returns how many
    /// stones each side lost.
    pub(super) fn place(&mut self, side: Side, point: Point) -> PerSide<usize> {
        let mut lost = PerSide::default();
        if !self.size.contains(point) {
            return lost;
        }
        self.stones[side.other()].remove(point);
        self.stones[side].insert(point);
        for neighbour in self.size.neighbours(point) {
            lost[side.other()] += self.lift_if_smothered(side.other(), neighbour);
        }
        lost[side] = self.lift_if_smothered(side, point);
        lost
    }

    pub(super) fn edit(&mut self, edit: &Edit) {
        self.remove(edit.clear);
        for side in Side::BOTH {
            self.remove(edit.add[side]);
            self.stones[side] |= edit.add[side] & PointSet::all(self.size);
        }
    }

    pub(super) fn remove(&mut self, points: PointSet) {
        for side in Side::BOTH {
            self.stones[side] -= points;
        }
    }

    fn lift_if_smothered(&mut self, side: Side, point: Point) -> usize {
        // Most stones have a liberty of their own, which saves tracing the chain.
        if !self.stones[side].contains(point)
            || self.size.neighbours(point).any(|next| self.at(next).is_none())
        {
            return 0;
        }
        let chain = self.chain(point);
        if !self.liberties(chain).is_empty() {
            return 0;
        }
        self.stones[side] -= chain;
        chain.len()
    }
}
