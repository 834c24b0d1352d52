//! A problem before anybody has tried it: its position, its words and its solution.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::{Move, Solution};
use crate::engine::go::{Edit, Step};
use crate::engine::{Annotations, Game, GameRef, Location, NodeId, PerSide, PointSet, Side, Tree};
use crate::format::homework::PROBLEM_BITS;
use crate::format::problem::marks;
use crate::state::shared::board::Window;
use crate::state::shared::{Action, BoardView, CursorPlace, Session};

pub struct Problem {
    /// It ends in the position that is asked about.
    pub start: Game,
    pub solver: Side,
    /// Its root says what the question does.
    pub solution: Solution,
}

impl Problem {
    /// `None` unless the record is a problem.
    pub fn of(game: GameRef) -> Option<Self> {
        let (question, steps) = (game.question()?, game.steps());
        let (solver, mut start) =
            (solver(game, question), game.position_at(Location::of(question))?);
        if let Game::Go(start) = &mut start
            && start.record.position().to_move() != solver
        {
            start.record.play(Step::Edit(Edit::new(PerSide::default(), Some(solver)).into()));
        }
        let mut solution = Solution::of_record(game, question, solver);
        solution.tree.annotate(NodeId::ROOT, asked(&steps, question));
        Some(Self { start, solver, solution })
    }

    /// The same for as long as the position and the right lines are. `None` if no line is right.
    /// It is stored and sent, so no later release may compute it otherwise.
    pub fn id(&self) -> Option<u32> {
        let (board, mut hasher) = (BoardView::of(self.start.borrowed()), FnvHasher::default());
        hasher.write(&[board.kind as u8, board.size.columns() as u8, self.solver as u8]);
        board.shown().for_each(|(_, it)| hasher.write(&[it.stone.map_or(2, |side| side as u8)]));
        let hash = self.solution.hash(hasher.finish());
        let folded = hash ^ hash >> PROBLEM_BITS ^ hash >> (2 * PROBLEM_BITS);
        self.solution.has_answer().then_some(folded as u32 % (1 << PROBLEM_BITS))
    }

    /// What the record says before any move.
    pub fn words(&self) -> String {
        self.comment(NodeId::ROOT)
    }

    pub fn comment(&self, node: NodeId) -> String {
        let said = self.solution.tree.annotations(node);
        said.map(|said| marks::readable(&said.comment).trim().to_owned()).unwrap_or_default()
    }

    pub fn stones(&self) -> PointSet {
        BoardView::of(self.start.borrowed()).occupied()
    }

    /// The part of the board that it takes.
    pub fn window(&self) -> Window {
        let mut board = BoardView::of(self.start.borrowed());
        let used = self.solution.points();
        match self.solution.tree.annotations(NodeId::ROOT).and_then(|said| said.view) {
            Some(part) if !part.is_empty() => board.show_part(part | used),
            _ => board.show_around(board.occupied() | used),
        }
        board.window
    }

    /// The board after these moves from the start, with the stones that are set up among them.
    /// It stops at a move that the rules refuse, and says how many were made.
    pub fn after(&self, moves: &[Move]) -> (Session, usize) {
        let mut board = Session::new(self.start.clone(), CursorPlace::Head);
        for (made, &(play, node)) in moves.iter().enumerate() {
            self.set_up(&mut board, node, true);
            if board.act(Action::play(play)).is_err() {
                return (board, made);
            }
            self.set_up(&mut board, node, false);
        }
        (board, moves.len())
    }

    fn set_up(&self, board: &mut Session, node: Option<NodeId>, is_before: bool) {
        let all = self.solution.set_ups.iter();
        for set_up in all.filter(|it| Some(it.node) == node && it.is_before == is_before) {
            let Some(mut game) = board.go().cloned() else { return };
            // Whatever it says of the turn, the two sides go on taking theirs.
            let to_move = Some(game.record.position().to_move());
            game.record.play(Step::Edit(Edit { to_move, ..set_up.edit.clone() }.into()));
            board.replace(game.into(), CursorPlace::Head);
        }
    }
}

/// The side to move, unless only the other has any line.
pub fn solver(game: GameRef, question: NodeId) -> Side {
    let (steps, to_move) = (game.steps(), game.to_move_at(question));
    let mover =
        |&id: &NodeId| steps.main_line(id).find_map(|id| Some(steps.step(id)?.as_move()?.0));
    let movers: Vec<_> = steps.children(question).iter().filter_map(mover).collect();
    movers.first().copied().filter(|_| !movers.contains(&to_move)).unwrap_or(to_move)
}

/// The words of the root, and all that is said from the last move up to the question.
fn asked(steps: &Tree<Step>, question: NodeId) -> Annotations {
    let path = steps.path(question);
    let last_move = path.iter().rposition(|&id| steps.step(id).and_then(Step::as_move).is_some());
    let said = |&id: &NodeId| steps.annotations(id);
    let comment = said(&NodeId::ROOT).map(|root| root.comment.clone()).unwrap_or_default();
    let view = path.iter().rev().filter_map(said).find_map(|it| it.view);
    let mut all = Annotations { comment, view, ..Annotations::default() };
    path[last_move.unwrap_or(0)..].iter().filter_map(said).for_each(|it| all.merge(it.clone()));
    all
}
