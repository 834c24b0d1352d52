//! Which cells have lately proved best in the search, whatever their shapes promise.

use super::bitboard::{Bitboard, Cell, MAX_CELLS};
use super::depth::Depth;
use crate::engine::Side;

/// No record strays further from zero.
const LIMIT: i32 = 1024;
/// The most that one result moves a record.
const LARGEST_STEP: i32 = LIMIT / 8;
const RECORD_PER_MERIT: i32 = 8;

pub struct History([[i32; MAX_CELLS]; 2]);

impl History {
    pub const BLANK: Self = Self([[0; MAX_CELLS]; 2]);

    /// To be added to the cell's urgency.
    pub fn merit(&self, side: Side, cell: Cell) -> i32 {
        self.0[side as usize][usize::from(cell)] / RECORD_PER_MERIT
    }

    /// Raises `best` and lowers the other moves that were `tried`, the more the deeper the search.
    pub fn reward(&mut self, side: Side, best: Cell, tried: Bitboard, depth: Depth) {
        let step = depth.clamp(0, LARGEST_STEP);
        for cell in tried {
            let record = &mut self.0[side as usize][usize::from(cell)];
            *record += if cell == best { step } else { -step } - *record * step / LIMIT;
        }
    }
}
