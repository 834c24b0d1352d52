//! Star points, and the fixed handicap placement of GTP 2, extended to rectangles.

use super::Edit;
use crate::engine::{PerSide, Point, PointSet, Side, Size};

/// The board has no standard points for so many stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this board has standard points for {max} handicap stones")]
pub struct HandicapError {
    /// The most that it takes: 0, 4 or 9.
    pub max: usize,
}

/// The most handicap stones that have standard points on a board.
pub(crate) fn max_handicap(size: Size) -> usize {
    let along = |side: usize| match side {
        ..7 => 0,
        9.. if side % 2 == 1 => 9,
        _ => 4,
    };
    along(size.columns()).min(along(size.rows()))
}

/// The star points of a board that has room for them: corners, then sides, then the centre.
fn standard_points(size: Size) -> Vec<Point> {
    let lines = |side: usize| {
        let margin = if side >= 13 { 3 } else { 2 };
        (margin, side / 2, side.saturating_sub(margin + 1))
    };
    let ((left, centre, right), (top, middle, bottom)) =
        (lines(size.columns()), lines(size.rows()));
    let corners = [(left, bottom), (right, top), (left, top), (right, bottom)];
    let others =
        [(left, middle), (right, middle), (centre, bottom), (centre, top), (centre, middle)];
    let points =
        corners.into_iter().chain(others).filter_map(|(column, row)| size.point(column, row));
    points.take(max_handicap(size)).collect()
}

/// The dots drawn on a board. Side stars crowd a board under 15 lines.
pub(crate) fn star_points(size: Size) -> PointSet {
    let (columns, rows) = (size.columns(), size.rows());
    let shown = if columns.min(rows) >= 15 { 8 } else { 4 };
    let has_centre = columns % 2 == 1 && rows % 2 == 1 && columns.min(rows) >= 5;
    let centre = size.point(columns / 2, rows / 2).filter(|_| has_centre);
    standard_points(size).into_iter().take(shown).chain(centre).collect()
}

impl Edit {
    /// Black's handicap stones on the standard points, with White to move. No stones, no edit.
    pub fn handicap(size: Size, stones: usize) -> Result<Self, HandicapError> {
        let points = standard_points(size);
        if stones == 0 {
            return Ok(Self::default());
        }
        if !(2..=points.len()).contains(&stones) {
            return Err(HandicapError { max: points.len() });
        }
        // From five stones on, an odd one goes in the centre.
        let centre = points.last().filter(|_| stones >= 5 && stones % 2 == 1);
        let black = centre.into_iter().chain(&points).take(stones).copied().collect();
        Ok(Self::new(PerSide::new(black, PointSet::default()), Some(Side::Second)))
    }
}
