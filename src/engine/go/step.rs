//! What can happen between two positions of Go.

use super::Board;
use crate::engine::{PerSide, Point, PointSet, Side};

/// What a player does on a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a stone on the board.
    Place(Point),
    /// Leaves the board as it is.
    Pass,
}

impl Move {
    pub(crate) fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

/// Stones put on or taken off outside play. Nothing is captured by it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edit {
    pub(crate) add: PerSide<PointSet>,
    /// Emptied before any stone is added.
    pub(crate) clear: PointSet,
    pub(crate) to_move: Option<Side>,
}

impl Edit {
    /// Adds stones and, if given, sets whose turn it is. White takes a point that both claim.
    pub fn new(add: PerSide<PointSet>, to_move: Option<Side>) -> Self {
        Self { add, clear: PointSet::default(), to_move }
    }

    /// What makes `board` of an empty one.
    pub(super) fn of(board: &Board, to_move: Side) -> Self {
        Self::new(PerSide::from_fn(|side| board.stones(side)), Some(to_move))
    }

    /// What makes `after` of `before`.
    pub(super) fn between(before: &Board, after: &Board, to_move: Side) -> Self {
        let add = PerSide::from_fn(|side| after.stones(side) - before.stones(side));
        Self { add, clear: before.occupied() & after.empty(), to_move: Some(to_move) }
    }
}

/// One edge of a record. A file's steps need not be legal, nor alternate colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Move(Side, Move),
    Edit(Box<Edit>),
    /// Changes nothing: the node only carries notes.
    Note,
    Resign(Side),
    /// The players agree that these stones are dead, and the game ends.
    Count(Box<PointSet>),
    /// Play goes on after two passes.
    Resume,
}

impl Step {
    pub fn as_move(&self) -> Option<(Side, Move)> {
        match *self {
            Self::Move(side, play) => Some((side, play)),
            _ => None,
        }
    }
}
