//! The two sides, and a value for each.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two sides.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize,
)]
pub enum Side {
    /// X, or Black.
    #[default]
    First,
    /// O, or White.
    Second,
}

impl Side {
    /// Both sides, X or Black first.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Which side this one is if `first` counts as the first.
    #[must_use]
    pub(crate) fn relative_to(self, first: Self) -> Self {
        if self == first { Self::First } else { Self::Second }
    }
}

/// A value for each side, indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct PerSide<T>([T; 2]);

impl<T> PerSide<T> {
    /// X's or Black's value, then the other's.
    pub const fn new(first: T, second: T) -> Self {
        Self([first, second])
    }

    pub(crate) fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    #[must_use]
    pub(crate) fn swapped(self) -> Self {
        let [first, second] = self.0;
        Self([second, first])
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
