//! Sets of points on a board of up to 11×11, one bit each.

use std::iter;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use laukums::bot::go::lab::Rng;
use laukums::engine::{Point, PointSet, Size};

/// The longest side that fits.
pub const SIDE: usize = 11;

const FIRST_COLUMN: u128 = ((1 << (SIDE * SIDE)) - 1) / ((1 << SIDE) - 1);
const LAST_COLUMN: u128 = FIRST_COLUMN << (SIDE - 1);

/// A set of points. A single point is a set of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits(u128);

impl Bits {
    pub const NONE: Self = Self(0);

    pub fn at(column: usize, row: usize) -> Self {
        Self(1 << (row * SIDE + column))
    }

    /// The column and row of the first point.
    pub fn coordinates(self) -> (usize, usize) {
        (self.index() % SIDE, self.index() / SIDE)
    }

    /// The number of the first point.
    pub fn index(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The first point, as the engine names it.
    pub fn point(self, size: Size) -> Point {
        let (column, row) = self.coordinates();
        size.point(column, row).expect("the point is on the board")
    }

    pub fn points(self, size: Size) -> PointSet {
        self.iter().map(|at| at.point(size)).collect()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The first point in reading order, or nothing.
    pub fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// One of the points, at random.
    pub fn pick(self, rng: &mut Rng) -> Option<Self> {
        self.iter().nth(rng.below(self.len().max(1)))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let first = self.first();
            self = self - first;
            (!first.is_empty()).then_some(first)
        })
    }

    /// These points and their neighbours. Like [`Bits::boxed`], it may reach off the board.
    pub fn grown(self) -> Self {
        self.widened() | self.heightened()
    }

    /// These points and the eight around each.
    pub fn boxed(self) -> Self {
        self.widened().heightened()
    }

    fn widened(self) -> Self {
        Self(self.0 | (self.0 & !LAST_COLUMN) << 1 | (self.0 & !FIRST_COLUMN) >> 1)
    }

    fn heightened(self) -> Self {
        Self(self.0 | self.0 << SIDE | self.0 >> SIDE)
    }

    /// All of `within` that is connected to these points.
    pub fn flood(self, within: Self) -> Self {
        let mut reached = self & within;
        loop {
            let next = reached.grown() & within;
            if next == reached {
                return reached;
            }
            reached = next;
        }
    }

    /// The connected parts that hold one of `seeds`.
    pub fn parts_at(mut self, seeds: Self) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let part = (self & seeds).first().flood(self);
            self = self - part;
            (!part.is_empty()).then_some(part)
        })
    }

    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.parts_at(self)
    }
}

impl From<Point> for Bits {
    fn from(point: Point) -> Self {
        Self::at(point.column(), point.row())
    }
}

impl<T: Into<Self>> FromIterator<T> for Bits {
    fn from_iter<I: IntoIterator<Item = T>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, |all, set| all | set.into())
    }
}

impl BitOr for Bits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Bits {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Bits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Bits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
