//! Cells as the search numbers them, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// The longest line on any board.
pub const MAX_SIDE: usize = 10;
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// A cell's place in reading order.
pub type Cell = u8;

/// Two words and not a `u128`, whose shifts are library calls in WebAssembly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard([u64; 2]);

impl Bitboard {
    pub const NONE: Self = Self([0; 2]);

    pub fn only(cell: Cell) -> Self {
        let bit = 1 << (cell % 64);
        Self(if cell < 64 { [bit, 0] } else { [0, bit] })
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.0[usize::from(cell >= 64)] ^= 1 << (cell % 64);
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.meets(Self::only(cell))
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    pub fn len(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones()
    }

    pub fn first(self) -> Option<Cell> {
        self.into_iter().next()
    }

    /// The cell of a set that holds exactly one.
    pub fn single(self) -> Option<Cell> {
        self.first().filter(|_| self.len() == 1)
    }

    pub fn pick(self, rng: &mut fastrand::Rng) -> Option<Cell> {
        let skipped = rng.u32(..self.len().max(1));
        self.into_iter().nth(skipped as usize)
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl BitOrAssign for Bitboard {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Bitboard {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}

impl FromIterator<Cell> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::only).fold(Self::NONE, Self::bitor)
    }
}

impl IntoIterator for Bitboard {
    type Item = Cell;
    type IntoIter = Ascending;

    fn into_iter(self) -> Ascending {
        Ascending(self.0)
    }
}

/// The cells of a set, lowest first.
pub struct Ascending([u64; 2]);

impl Iterator for Ascending {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let [low, high] = self.0;
        if low != 0 {
            self.0[0] &= low - 1;
            Some(low.trailing_zeros() as Cell)
        } else if high != 0 {
            self.0[1] &= high - 1;
            Some(64 + high.trailing_zeros() as Cell)
        } else {
            None
        }
    }
}

/// The places of the set bits of a mask along one line, lowest first.
pub fn places(mut mask: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as u8);
        mask &= mask.wrapping_sub(1);
        place
    })
}
