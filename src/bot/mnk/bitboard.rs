//! Cells as the search numbers them, sets of them, and a value for each.
//!
//! Throughout the opponent, `W` is the number of 64-bit words that it takes to hold the board. The
//! code is compiled for three such sizes, so that a small board does not pay for a large one.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

/// The longest line on any board.
pub const MAX_SIDE: usize = 20;

/// A cell's place in reading order.
pub type Cell = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bitboard<const W: usize>(pub(super) [u64; W]);

impl<const W: usize> Bitboard<W> {
    pub const NONE: Self = Self([0; W]);

    pub fn only(cell: Cell) -> Self {
        Self(array::from_fn(|word| u64::from(word == usize::from(cell / 64)) << (cell % 64)))
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.0[usize::from(cell / 64)] ^= 1 << (cell % 64);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn first(self) -> Option<Cell> {
        self.into_iter().next()
    }

    /// The cell of a set that holds exactly one.
    pub fn single(self) -> Option<Cell> {
        self.first().filter(|_| self.len() == 1)
    }

    /// This set or, if it is empty, the other.
    pub fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        if self.is_empty() { other() } else { self }
    }

    pub fn pick(self, rng: &mut fastrand::Rng) -> Option<Cell> {
        let skipped = rng.u32(..self.len().max(1));
        self.into_iter().nth(skipped as usize)
    }
}

impl<const W: usize> Default for Bitboard<W> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<const W: usize> BitAnd for Bitboard<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Bitboard<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitOrAssign for Bitboard<W> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> Sub for Bitboard<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl<const W: usize> FromIterator<Cell> for Bitboard<W> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::only).fold(Self::NONE, Self::bitor)
    }
}

impl<const W: usize> IntoIterator for Bitboard<W> {
    type Item = Cell;
    type IntoIter = Ascending<W>;

    fn into_iter(self) -> Ascending<W> {
        Ascending { words: self.0, index: 0, left: self.0[0] }
    }
}

/// The cells of a set, lowest first.
pub struct Ascending<const W: usize> {
    words: [u64; W],
    index: usize,
    /// What remains of the word with that index.
    left: u64,
}

impl<const W: usize> Iterator for Ascending<W> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.left == 0 {
            self.left = *self.words.get(self.index + 1)?;
            self.index += 1;
        }
        let cell = self.index as Cell * 64 + self.left.trailing_zeros() as Cell;
        self.left &= self.left - 1;
        Some(cell)
    }
}

#[derive(Clone)]
pub struct PerCell<T, const W: usize>(pub(super) [[T; 64]; W]);

impl<T: Copy, const W: usize> PerCell<T, W> {
    pub fn all(value: T) -> Self {
        Self([[value; 64]; W])
    }

    pub fn as_mut_slice(&mut self) -> &mut [T] {
        self.0.as_flattened_mut()
    }
}

impl<T, const W: usize> Index<Cell> for PerCell<T, W> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0.as_flattened()[usize::from(cell)]
    }
}

impl<T, const W: usize> IndexMut<Cell> for PerCell<T, W> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0.as_flattened_mut()[usize::from(cell)]
    }
}

/// The places of the set bits of a mask along one line, lowest first.
pub fn places(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}
