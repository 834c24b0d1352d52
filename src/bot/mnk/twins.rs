//! Moves that a symmetry of the position makes equally good.

use super::bitboard::{Bitboard, Cell};
use super::board::PatternBoard;
use crate::engine::Side;

impl<const W: usize> PatternBoard<'_, W> {
    /// The cells that are as good as `cell`, itself included.
    pub fn twins(&self, cell: Cell) -> Bitboard<W> {
        self.symmetries().map(|image| image(cell)).chain([cell]).collect()
    }

    /// `cells` with one left of each set of twins.
    pub fn distinct(&self, cells: Bitboard<W>) -> Bitboard<W> {
        self.symmetries().fold(cells, |distinct, image| {
            distinct
                .into_iter()
                .filter(|&cell| image(cell) >= cell || !cells.contains(image(cell)))
                .collect()
        })
    }

    /// The symmetries that leave every stone in place.
    fn symmetries(&self) -> impl Iterator<Item = impl Fn(Cell) -> Cell> {
        self.geometry.symmetries().filter(|image| {
            let kept =
                |stones: Bitboard<W>| stones.into_iter().all(|it| stones.contains(image(it)));
            Side::BOTH.into_iter().all(|colour| kept(self.stones(colour)))
        })
    }
}
