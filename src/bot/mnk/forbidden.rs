//! Black's forbidden moves in renju, read off the shapes.

use super::bitboard::{Bitboard, Cell};
use super::board::PatternBoard;
use super::shape::{DIRECTIONS, Shape, shapes};
use crate::engine::Side;

impl<const W: usize> PatternBoard<'_, W> {
    #[inline]
    pub fn is_forbidden(&self, colour: Side, cell: Cell) -> bool {
        self.geometry.restricts(colour) && self.is_foul(cell)
    }

    /// Those of `cells` on which `colour` may play.
    #[inline]
    pub fn allowed(&self, colour: Side, cells: Bitboard<W>) -> Bitboard<W> {
        match self.geometry.restricts(colour) {
            true => cells.into_iter().filter(|&cell| !self.is_foul(cell)).collect(),
            false => cells,
        }
    }

    /// Whether a move there looks like a double three, so that any stone nearby may decide if it
    /// is forbidden.
    pub fn is_in_doubt(&self, colour: Side, cell: Cell) -> bool {
        self.geometry.restricts(colour) && self.open_threes(cell).count() > 1
    }

    fn is_foul(&self, cell: Cell) -> bool {
        match shapes(self.cross(Side::First, cell)) {
            [Shape::Win, ..] => false,
            [Shape::Foul, ..] | [_, Shape::Four | Shape::OpenFour, ..] => true,
            _ => self.is_in_doubt(Side::First, cell) && self.is_double_three(cell),
        }
    }

    fn open_threes(&self, cell: Cell) -> impl Iterator<Item = usize> + use<W> {
        let cross = self.cross(Side::First, cell);
        (0..DIRECTIONS).filter(move |&direction| Shape::of(cross, direction).is_open_three())
    }

    fn is_double_three(&self, cell: Cell) -> bool {
        let next = self.with(Side::First, cell);
        self.open_threes(cell).filter(|&direction| next.is_real_three(cell, direction)).count() > 1
    }

    /// Whether Black may make a straight four of the stone on `cell`, with a move that is no five.
    fn is_real_three(&self, cell: Cell, direction: usize) -> bool {
        let line = self.geometry.crossings[cell][direction].line;
        let along = || (0..line.length.into()).map(|place| line.cell(place));
        let gaps = || along().filter(|&it| !self.stones(Side::First).contains(it));
        let gaps = [gaps().rfind(|&it| it < cell), gaps().find(|&it| it > cell)];
        gaps.into_iter().flatten().any(|gap| {
            let cross = self.cross(Side::First, gap);
            Shape::of(cross, direction) == Shape::OpenFour
                && shapes(cross)[0] != Shape::Win
                && !self.is_foul(gap)
        })
    }
}
