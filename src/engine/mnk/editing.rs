//! A study of tic-tac-toe: one round from a set-up position, whose lines are written by hand.

use super::{Illegal, Position, Series, Setup};
use crate::engine::{NodeId, PerSide, Point, PointSet, Record, Side};

impl Series {
    /// `None` unless the marks lie on the board, each in a cell of its own.
    pub(crate) fn study(setup: Setup, stones: PerSide<PointSet>, to_move: Side) -> Option<Self> {
        let setup = Setup::new(setup.size(), setup.win_length(), false).ok()?;
        let round = Record::new(Position::with_stones(setup, stones, to_move).ok()?);
        Self::from_rounds(vec![round], 0, PerSide::default(), PerSide::default())
    }

    /// The marks that stand before the first move.
    pub(crate) fn start(&self) -> PerSide<PointSet> {
        let position = self.rounds()[0].position();
        let moves: PointSet = position.moves().iter().copied().collect();
        PerSide::from_fn(|side| position.stones(side) - moves)
    }

    /// The same lines from another start. Gives back the cell of a move that would be impossible.
    pub(crate) fn set_start(&mut self, start: Position) -> Result<(), Point> {
        let tree = self.rounds()[0].tree();
        let mut positions = vec![start.clone()];
        for (parent, &point) in tree.ids().filter_map(|id| tree.parent(id).zip(tree.step(id))) {
            let mut position = positions[parent.index()].clone();
            position.play(point).map_err(|_| point)?;
            positions.push(position);
        }
        self.round_mut(0).restart(start);
        Ok(())
    }

    /// Adds a move for the side to move, or follows it if it is there. Returns its node.
    pub(crate) fn add_move(&mut self, node: NodeId, point: Point) -> Result<NodeId, Illegal> {
        let round = self.round_mut(0);
        let mut cursor = round.cursor_at(node);
        cursor.position().check(point)?;
        round.try_step(&mut cursor, point);
        round.follow_main_line();
        Ok(cursor.node())
    }
}
