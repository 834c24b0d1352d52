//! The line scanner: which lines are complete, and which still can be.

use std::iter;

use super::Setup;
use crate::engine::{Point, PointSet, Side, Size};

/// A step to the right and down.
pub(super) type Direction = (isize, isize);

/// Along a row, down a column, and down both diagonals.
pub(super) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// A straight stretch of points.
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
fn ray(size: Size, start: Point, direction: Direction) -> impl Iterator<Item = Point> {
    iter::successors(Some(start), move |&point| size.offset(point, direction))
}

/// An unbroken run of one colour.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub line: Line,
    pub length: usize,
}

impl Run {
    /// `marks` has `point`.
    pub fn through(size: Size, marks: &PointSet, point: Point, (right, down): Direction) -> Self {
        let end = |direction| {
            let marked = ray(size, point, direction).take_while(|&next| marks.contains(next));
            marked.enumerate().last().unwrap_or((0, point))
        };
        let ((before, from), (after, to)) = (end((-right, -down)), end((right, down)));
        Self { line: Line { from, to }, length: before + 1 + after }
    }
}

/// The winning lines through `point` of `marks`, which are those of `colour`.
pub(super) fn through(
    setup: Setup,
    colour: Side,
    marks: &PointSet,
    point: Point,
) -> impl Iterator<Item = Line> {
    let longest = if setup.rules().is_exact_for(colour) { setup.win_length() } else { usize::MAX };
    let runs = DIRECTIONS.map(|direction| Run::through(setup.size(), marks, point, direction));
    let wins = move |run: &Run| (setup.win_length()..=longest).contains(&run.length);
    runs.into_iter().filter(wins).map(|run| run.line)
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
