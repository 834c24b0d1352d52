//! Solving a problem of either game: the solver moves, and its solution answers.

mod diagram;
mod marking;
mod problem;
mod solution;
mod view;

pub use self::problem::{Problem, solver};
pub use self::solution::{Correctness, Solution};
pub use self::view::{PuzzleControls, Solving};
use super::{Action, Change, Cue, Outcome, Response, Session, SolveAction};
use crate::engine::{Flag, NodeId, Point};
use crate::text::t;

/// A point or a pass, with its node unless the solution lacks it.
pub type Move = (Option<Point>, Option<NodeId>);

pub struct Puzzle {
    pub problem: Problem,
    board: Session,
    moves: Vec<Move>,
    /// The reply is shown a moment after the move, so that both can be seen.
    awaits_reply: bool,
    shows_answer: bool,
}

impl Puzzle {
    pub fn new(problem: Problem) -> Self {
        let (board, _) = problem.after(&[]);
        Self { problem, board, moves: Vec::new(), awaits_reply: false, shows_answer: false }
    }

    pub fn act(&mut self, action: Action) -> Response {
        let play = match action {
            Action::Pick(point) | Action::Aim(point) => Some(point),
            Action::Pass => None,
            Action::Solve(SolveAction::Reply) => return Ok(self.reply()),
            Action::Undo | Action::Solve(SolveAction::Retry) => return Ok(self.retry()),
            Action::Solve(SolveAction::ShowAnswer) => {
                self.reply();
                if self.solving().verdict().is_some() {
                    self.retry();
                }
                self.shows_answer = true;
                return Ok(Outcome::default());
            }
            _ => return Ok(Outcome::default()),
        };
        let had_failed = matches!(self.solving(), Solving::Wrong | Solving::Outside);
        self.reply();
        let next = self.node().and_then(|node| self.solution().follow(node, play));
        // A wrong line may be followed to its end, but not left.
        let is_open = match self.solving() {
            Solving::Turn(_) => true,
            Solving::Wrong => next.is_some() && self.moves.len().is_multiple_of(2),
            _ => false,
        };
        if !is_open {
            return if had_failed { Err(t!(retry_first)) } else { Ok(Outcome::default()) };
        }
        let outcome = self.board.act(action)?;
        if outcome.change == Change::Nothing {
            return Ok(outcome);
        }
        self.moves.push((play, next));
        self.replay();
        self.shows_answer = false;
        self.awaits_reply = next.is_some_and(|node| {
            self.solution().standing(node) != Correctness::Solved
                && self.solution().next(node).is_some()
        });
        Ok(self.sound(outcome.cue))
    }

    pub fn solving(&self) -> Solving {
        let solver = self.problem.solver;
        match self.node().map(|node| self.solution().standing(node)) {
            _ if self.awaits_reply => Solving::Replying(solver.other()),
            _ if self.moves.is_empty() => Solving::Turn(solver),
            None => Solving::Outside,
            Some(Correctness::Wrong) => Solving::Wrong,
            Some(Correctness::OnTheWay) if self.moves.len().is_multiple_of(2) => {
                Solving::Turn(solver)
            }
            // The reply may be one that the rules refuse.
            Some(Correctness::OnTheWay | Correctness::Solved) => Solving::Right,
        }
    }

    /// The moves up to the first wrong one, if there is one.
    pub fn miss(&self) -> Option<Vec<Option<Point>>> {
        Some(self.moves[..=self.first_wrong()?].iter().map(|&(play, _)| play).collect())
    }

    /// Whether the record calls the first wrong move doubtful.
    pub fn is_miss_doubtful(&self) -> bool {
        let node = self.first_wrong().and_then(|index| self.moves[index].1);
        node.and_then(|it| self.solution().tree.annotations(it))
            .is_some_and(|it| it.has(Flag::Doubtful))
    }

    /// The right move now. `Some(None)` is a pass.
    pub fn answer(&self) -> Option<Option<Point>> {
        self.solution().next(self.node()?).map(|(_, play)| play)
    }

    pub fn can_pass(&self) -> bool {
        self.solution().has_pass()
    }

    fn solution(&self) -> &Solution {
        &self.problem.solution
    }

    fn node(&self) -> Option<NodeId> {
        self.moves.last().map_or(Some(NodeId::ROOT), |&(_, node)| node)
    }

    fn first_wrong(&self) -> Option<usize> {
        let is_wrong = |node| self.solution().standing(node) == Correctness::Wrong;
        self.moves.iter().position(|&(_, node)| node.is_none_or(is_wrong))
    }

    fn reply(&mut self) -> Outcome {
        let is_due = std::mem::take(&mut self.awaits_reply);
        let reply = self.node().filter(|_| is_due).and_then(|node| self.solution().next(node));
        let Some((node, play)) = reply else { return Outcome::default() };
        let cue = self.board.act(Action::play(play)).ok().and_then(|outcome| outcome.cue);
        self.moves.push((play, Some(node)));
        self.replay();
        self.sound(cue)
    }

    /// Takes back the wrong move, or else all of them.
    fn retry(&mut self) -> Outcome {
        self.moves.truncate(self.first_wrong().unwrap_or(0));
        self.replay();
        (self.awaits_reply, self.shows_answer) = (false, false);
        Outcome::default()
    }

    fn replay(&mut self) {
        let made;
        (self.board, made) = self.problem.after(&self.moves);
        self.moves.truncate(made);
    }

    fn sound(&self, of_move: Option<Cue>) -> Outcome {
        let cue = if self.solving() == Solving::Right { Some(Cue::Win) } else { of_move };
        Outcome { cue, ..Outcome::default() }
    }
}
