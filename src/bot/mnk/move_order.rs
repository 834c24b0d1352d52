//! Moves in order of promise, sorted only as far as they are asked for.

use super::bitboard::{Bitboard, Cell, MAX_CELLS};

pub struct MoveOrder {
    /// A merit above a cell, so that one comparison orders both.
    entries: [i32; MAX_CELLS],
    len: usize,
}

impl MoveOrder {
    /// Merits must fit in 24 bits.
    #[inline]
    pub fn new(cells: Bitboard, mut merit: impl FnMut(Cell) -> i32) -> Self {
        let mut order = Self { entries: [0; MAX_CELLS], len: 0 };
        for (entry, cell) in order.entries.iter_mut().zip(cells) {
            *entry = merit(cell) << Cell::BITS | i32::from(cell);
            order.len += 1;
        }
        order
    }
}

impl Iterator for MoveOrder {
    /// A cell and its merit.
    type Item = (Cell, i32);

    fn next(&mut self) -> Option<Self::Item> {
        let entries = &mut self.entries[..self.len];
        let best = entries.iter().copied().max()?;
        let index = entries.iter().position(|&entry| entry == best)?;
        self.len -= 1;
        entries[index] = entries[self.len];
        Some((best as Cell, best >> Cell::BITS))
    }
}
