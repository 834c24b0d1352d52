//! Pseudo-liberties: a chain's empty neighbours, each counted once for every stone that it touches.

use std::ops::{AddAssign, SubAssign};

use super::vertex::Vertex;

const COUNT_BITS: u32 = 12;
const SUM_BITS: u32 = 21;

/// The count, the sum and the sum of squares of the vertex numbers, in one word.
#[derive(Clone, Copy, Default)]
pub struct Liberties(u64);

impl Liberties {
    pub fn at(vertex: Vertex) -> Self {
        let number = u64::from(vertex.0);
        Self(1 | number << COUNT_BITS | (number * number) << (COUNT_BITS + SUM_BITS))
    }

    pub fn only_if(self, condition: bool) -> Self {
        Self(self.0 * u64::from(condition))
    }

    pub fn is_none(self) -> bool {
        self.0 == 0
    }

    pub fn count(self) -> u64 {
        self.0 & ((1 << COUNT_BITS) - 1)
    }

    fn sum(self) -> u64 {
        self.0 >> COUNT_BITS & ((1 << SUM_BITS) - 1)
    }

    /// The numbers are all the same exactly when their variance is zero.
    pub fn is_single(self) -> bool {
        self.count() * (self.0 >> (COUNT_BITS + SUM_BITS)) == self.sum() * self.sum()
    }

    /// The liberty of a chain in atari.
    pub fn single(self) -> Option<Vertex> {
        self.is_single().then(|| Vertex((self.sum() as u32 / (self.count() as u32).max(1)) as u16))
    }
}

impl AddAssign for Liberties {
    fn add_assign(&mut self, other: Self) {
        self.0 = self.0.wrapping_add(other.0);
    }
}

impl SubAssign for Liberties {
    fn sub_assign(&mut self, other: Self) {
        self.0 = self.0.wrapping_sub(other.0);
    }
}
