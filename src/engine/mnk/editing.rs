//! A study of a line game: one round from a set-up position, whose lines are written by hand.

use super::{Illegal, Position, Series, Setup, Step};
use crate::engine::{Flag, NodeId, PerSide, Point, PointSet, Record, Side};

impl Series {
    /// `None` unless the marks lie on the board, each in a cell of its own.
    pub(crate) fn study(setup: Setup, stones: PerSide<PointSet>, to_move: Side) -> Option<Self> {
        let setup = setup.with_early_draw(false);
        let round = Record::new(Position::with_stones(setup, stones, to_move).ok()?);
        Self::from_rounds(vec![round], 0, PerSide::default(), PerSide::default())
    }

    /// Whether it has been declared a problem, or else a record. Any other series was played here.
    pub(crate) fn is_study(&self) -> bool {
        let said = self.rounds()[0].tree().annotations(NodeId::ROOT);
        let is_declared = said.is_some_and(|it| it.has(Flag::Question) || it.has(Flag::NoQuestion));
        is_declared && self.rounds().len() == 1
    }

    /// The position before the first step.
    pub(crate) fn start(&self) -> Position {
        self.rounds()[0].cursor_at(NodeId::ROOT).position().clone()
    }

    /// That position, if it is not the empty board that a game begins with.
    pub(crate) fn set_up_start(&self) -> Option<Position> {
        Some(self.start()).filter(|start| *start != Position::new(start.setup(), start.starter()))
    }

    /// The same lines from another start. Gives back a step that would be impossible.
    pub(crate) fn set_start(&mut self, start: Position) -> Result<(), Step> {
        let tree = self.rounds()[0].tree();
        let mut positions = vec![start.clone()];
        for (parent, &step) in tree.ids().filter_map(|id| tree.parent(id).zip(tree.step(id))) {
            let mut position = positions[parent.index()].clone();
            position.take(step).map_err(|_| step)?;
            positions.push(position);
        }
        self.round_mut(0).restart(start);
        Ok(())
    }

    /// Adds a move for the side to move, or follows it if it is there. Returns its node.
    pub(crate) fn add_move(&mut self, node: NodeId, point: Point) -> Result<NodeId, Illegal> {
        let is_decided = self.stop_of(0).is_some();
        let round = self.round_mut(0);
        let mut cursor = round.cursor_at(node);
        cursor.position().check(point)?;
        round.try_step(&mut cursor, Step::Place(point));
        if !is_decided {
            round.follow_main_line();
        }
        Ok(cursor.node())
    }

    /// Deletes `node` and all below it, and returns its parent.
    pub(crate) fn cut(&mut self, node: NodeId) -> NodeId {
        let parent = self.round_mut(0).cut(node).map_or(node, |(parent, _)| parent);
        if self.stop_of(0).is_none() {
            self.round_mut(0).follow_main_line();
        }
        parent
    }
}
