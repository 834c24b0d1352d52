//! Sets of points, one bit each, with the flood fills that Go is made of.

use std::iter;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Point, Size};

const ROW_MASK: u32 = (1 << Size::MAX) - 1;

/// A set of points on a board of any size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PointSet([u32; Size::MAX]);

impl PointSet {
    /// Every point of a board.
    pub(crate) fn all(size: Size) -> Self {
        let mut rows = [0; Size::MAX];
        rows[..size.rows()].fill((1 << size.columns()) - 1);
        Self(rows)
    }

    /// Whether `point` is in the set.
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.row()] >> point.column() & 1 == 1
    }

    /// Adds `point`.
    pub fn insert(&mut self, point: Point) {
        self.0[point.row()] |= 1 << point.column();
    }

    pub(crate) fn remove(&mut self, point: Point) {
        self.0[point.row()] &= !(1 << point.column());
    }

    /// The number of points.
    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether there are no points.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The points in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Point> + use<> {
        self.0.into_iter().zip(0..).flat_map(|(mut bits, row)| {
            iter::from_fn(move || {
                let column = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
                bits &= bits - 1;
                Some(Point { row, column })
            })
        })
    }

    pub(crate) fn meets(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    /// The set with every point next to it, which may lie just off a smaller board.
    pub(crate) fn grown(&self) -> Self {
        let mut rows = self.0.map(|row| (row | row << 1 | row >> 1) & ROW_MASK);
        for upper in 0..Size::MAX - 1 {
            rows[upper] |= self.0[upper + 1];
            rows[upper + 1] |= self.0[upper];
        }
        Self(rows)
    }

    /// The points of `within` that can be reached from this set without leaving `within`.
    pub(crate) fn flood(&self, within: Self) -> Self {
        let mut reached = *self & within;
        loop {
            let further = reached.grown() & within;
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }

    /// The connected parts of the set.
    pub fn parts(&self) -> impl Iterator<Item = Self> + use<> {
        let mut rest = *self;
        iter::from_fn(move || {
            let part = Self::from(rest.iter().next()?).flood(rest);
            rest -= part;
            Some(part)
        })
    }

    fn combine(mut self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        for (mine, theirs) in self.0.iter_mut().zip(other.0) {
            *mine = operation(*mine, theirs);
        }
        self
    }
}

impl From<Point> for PointSet {
    fn from(point: Point) -> Self {
        Self::from_iter([point])
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}

impl BitOr for PointSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |mine, theirs| mine | theirs)
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |mine, theirs| mine & theirs)
    }
}

impl Sub for PointSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |mine, theirs| mine & !theirs)
    }
}

impl BitOrAssign for PointSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for PointSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
