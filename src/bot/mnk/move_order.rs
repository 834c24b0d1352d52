//! Moves in order of promise, sorted only as far as they are asked for.

use super::bitboard::{Bitboard, Cell, PerCell};

/// Enough for any cell.
const CELL_BITS: u32 = 9;

pub struct MoveOrder<const W: usize> {
    /// A merit above a cell, so that one comparison orders both.
    entries: PerCell<i32, W>,
    len: usize,
}

impl<const W: usize> MoveOrder<W> {
    /// Merits must fit in 23 bits.
    #[inline]
    pub fn new(cells: Bitboard<W>, mut merit: impl FnMut(Cell) -> i32) -> Self {
        let mut order = Self { entries: PerCell::all(0), len: 0 };
        for (entry, cell) in order.entries.as_mut_slice().iter_mut().zip(cells) {
            *entry = merit(cell) << CELL_BITS | i32::from(cell);
            order.len += 1;
        }
        order
    }
}

impl<const W: usize> Iterator for MoveOrder<W> {
    /// A cell and its merit.
    type Item = (Cell, i32);

    fn next(&mut self) -> Option<Self::Item> {
        let entries = &mut self.entries.as_mut_slice()[..self.len];
        let best = entries.iter().copied().max()?;
        let index = entries.iter().position(|&entry| entry == best)?;
        self.len -= 1;
        entries[index] = entries[self.len];
        Some((best as Cell % (1 << CELL_BITS), best >> CELL_BITS))
    }
}
