//! A problem's board as a still picture: its question, or one line with the moves numbered.

use super::{Move, Problem};
use crate::engine::{Annotations, NodeId, Point, PointSet};
use crate::state::shared::board::Figure;
use crate::state::shared::{Aids, BoardView};

impl Problem {
    /// Pairs each move of a line with its node, as far as the solution has it.
    pub fn trace(&self, line: &[Option<Point>]) -> Vec<Move> {
        let follow = |node: &mut Option<NodeId>, &play| {
            *node = node.and_then(|node| self.solution.follow(node, play));
            Some((play, *node))
        };
        line.iter().scan(Some(NodeId::ROOT), follow).collect()
    }

    /// Every stone of the line stays in sight. A point that is played twice has its first number.
    pub fn diagram(&self, line: &[Option<Point>]) -> BoardView {
        let mut board = self.after(&[]).0.board(Aids::NONE, false);
        self.annotate(&mut board, &[]);
        let (mut side, mut numbered) = (self.solver, board.occupied());
        for (&play, number) in line.iter().zip(1..) {
            let point = PointSet::from_iter(play) - numbered;
            board.paint(point, |it| {
                (it.stone, it.figure) = (Some(side), Some(Figure::MoveNumber(number)))
            });
            (side, numbered) = (side.other(), numbered | point);
        }
        if line.iter().flatten().any(|&point| !board.window.contains(point)) {
            board.show_part(PointSet::default());
        }
        board
    }

    /// Crops a board, and draws the question's marks on the points that are as they were then,
    /// and those of the last of `moves`.
    pub fn annotate(&self, board: &mut BoardView, moves: &[Move]) {
        let changed = (self.stones() - board.occupied()) | (board.occupied() - self.stones());
        if let Some(asked) = self.solution.tree.annotations(NodeId::ROOT) {
            let mut kept: Annotations = asked.clone();
            changed.iter().for_each(|point| kept.unmark(point));
            board.annotate(&kept);
        }
        let last = moves.last().and_then(|&(_, node)| self.solution.tree.annotations(node?));
        last.into_iter().for_each(|said| board.annotate(said));
        board.window = self.window();
    }
}
