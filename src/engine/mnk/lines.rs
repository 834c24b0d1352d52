//! The line scanner: which lines are complete, and which still can be.

use std::iter;

use super::Setup;
use crate::engine::{Point, PointSet, Size};

/// Along a row, down a column, and down both diagonals.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// An unbroken run of one side's marks, at least as long as the win length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    /// The end that comes first in reading order.
    pub from: Point,
    /// The other end.
    pub to: Point,
}

impl Line {
    pub(crate) fn points(self, size: Size) -> impl Iterator<Item = Point> {
        let towards = |from: usize, to: usize| to.cmp(&from) as isize;
        let direction = (
            towards(self.from.column(), self.to.column()),
            towards(self.from.row(), self.to.row()),
        );
        ray(size, self.from, direction).take_while(move |&point| point <= self.to)
    }
}

/// `start` and the points beyond it, to the edge.
fn ray(size: Size, start: Point, direction: (isize, isize)) -> impl Iterator<Item = Point> {
    iter::successors(Some(start), move |&point| size.offset(point, direction))
}

/// The winning lines of `marks` that pass through `point`.
pub(super) fn through(setup: Setup, marks: &PointSet, point: Point) -> impl Iterator<Item = Line> {
    DIRECTIONS.into_iter().filter_map(move |(right, down)| {
        let run = |direction| {
            ray(setup.size(), point, direction)
                .take_while(|&next| marks.contains(next))
                .enumerate()
                .last()
        };
        let ((before, from), (after, to)) = (run((-right, -down))?, run((right, down))?);
        (before + 1 + after >= setup.win_length()).then_some(Line { from, to })
    })
}

/// Whether the owner of `marks` could complete a line in `moves` moves if `blockers` were all
/// that ever stood in the way.
pub(super) fn can_complete(
    setup: Setup,
    marks: &PointSet,
    blockers: &PointSet,
    moves: usize,
) -> bool {
    let length = setup.win_length();
    setup.size().points().any(|start| {
        DIRECTIONS.into_iter().any(|direction| {
            let window = || ray(setup.size(), start, direction).take(length);
            window().take_while(|&point| !blockers.contains(point)).count() == length
                && window().filter(|&point| !marks.contains(point)).count() <= moves
        })
    })
}
