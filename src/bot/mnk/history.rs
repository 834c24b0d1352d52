//! Which cells have lately proved best in the search, whatever their shapes promise.

use super::bitboard::{Bitboard, Cell, PerCell};
use super::depth::Depth;
use crate::engine::{PerSide, Side};

/// No record strays further from zero.
const LIMIT: i32 = 1024;
/// The most that one result moves a record.
const LARGEST_STEP: i32 = LIMIT / 8;
const RECORD_PER_MERIT: i32 = 7;

pub struct History<const W: usize>(PerSide<PerCell<i32, W>>);

impl<const W: usize> History<W> {
    pub fn new() -> Self {
        Self(PerSide::from_fn(|_| PerCell::all(0)))
    }

    /// To be added to the network's merit.
    pub fn merit(&self, side: Side, cell: Cell) -> i32 {
        self.0[side][cell] / RECORD_PER_MERIT
    }

    /// Raises `best` and lowers the other moves that were `tried`, the more the deeper the search.
    pub fn reward(&mut self, side: Side, best: Cell, tried: Bitboard<W>, depth: Depth) {
        let step = depth.clamp(0, LARGEST_STEP);
        for cell in tried {
            let record = &mut self.0[side][cell];
            *record += if cell == best { step } else { -step } - *record * step / LIMIT;
        }
    }
}
