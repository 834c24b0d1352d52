//! A point as it is sent or stored.

use serde::{Deserialize, Serialize};

use crate::engine::{Point, PointSet, Size};

/// Nothing is deserialised straight into the engine: a reader checks this against its own board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place(usize, usize);

/// A move; `None` is a pass.
pub type Play = Option<Place>;

impl Place {
    pub fn on(self, size: Size) -> Option<Point> {
        size.point(self.0, self.1)
    }

    /// In steps along the lines.
    pub fn distance(self, other: Self) -> usize {
        self.0.abs_diff(other.0) + self.1.abs_diff(other.1)
    }

    pub fn list(points: PointSet) -> Vec<Self> {
        points.iter().map(Self::from).collect()
    }

    /// Those of `places` that the board has.
    pub fn set(places: &[Self], size: Size) -> PointSet {
        places.iter().filter_map(|place| place.on(size)).collect()
    }
}

impl From<Point> for Place {
    fn from(point: Point) -> Self {
        Self(point.column(), point.row())
    }
}
