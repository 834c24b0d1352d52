//! Solving a problem of either game: the solver moves, and its solution answers.

mod solution;
mod view;

use self::solution::Standing;
pub use self::solution::{Solution, is_marked_right, mark_right};
pub use self::view::{PuzzleControls, Solving};
use super::{Action, Change, Cue, CursorPlace, Outcome, Response, Session, SolveAction};
use crate::engine::go::{self, Edit};
use crate::engine::{Game, NodeId, PerSide, Point, Side};
use crate::text::t;

pub struct Puzzle {
    start: Game,
    solver: Side,
    solution: Solution,
    board: Session,
    /// Each move made, with its node unless the solution lacks it.
    moves: Vec<(Option<Point>, Option<NodeId>)>,
    /// The reply is shown a moment after the move, so that both can be seen.
    awaits_reply: bool,
    shows_answer: bool,
    has_shown_answer: bool,
}

impl Puzzle {
    pub fn new(start: Game, solver: Side, solution: Solution) -> Self {
        let board = Session::new(start.clone(), CursorPlace::Head);
        Self {
            start,
            solver,
            solution,
            board,
            moves: Vec::new(),
            awaits_reply: false,
            shows_answer: false,
            has_shown_answer: false,
        }
    }

    /// `None` unless the record is a problem.
    pub fn of_record(game: &go::Game) -> Option<Self> {
        let (tree, question) = (game.record.tree(), game.question().filter(|_| game.is_problem())?);
        let position = game.record.cursor_at(question).position().clone();
        let mover = |id| tree.main_line(id).find_map(|id| Some(tree.step(id)?.as_move()?.0));
        let movers: Vec<_> = tree.children(question).iter().filter_map(|&id| mover(id)).collect();
        let solver = if movers.contains(&position.to_move()) {
            position.to_move()
        } else {
            *movers.first()?
        };
        let stones =
            Edit::new(PerSide::from_fn(|side| position.board().stones(side)), Some(solver));
        let start = go::Game::new(game.setup(), &stones, PerSide::default());
        Some(Self::new(start.into(), solver, Solution::of_record(game, solver)))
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
                (self.shows_answer, self.has_shown_answer) = (true, true);
                return Ok(Outcome::default());
            }
            _ => return Ok(Outcome::default()),
        };
        let had_failed = matches!(self.solving(), Solving::Wrong | Solving::Outside);
        self.reply();
        let next = self.node().and_then(|node| self.solution.follow(node, play));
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
        self.shows_answer = false;
        self.awaits_reply = next.is_some_and(|node| {
            self.solution.standing(node) != Standing::Solved && self.solution.next(node).is_some()
        });
        Ok(self.sound(outcome.cue))
    }

    pub fn solving(&self) -> Solving {
        match self.node().map(|node| self.solution.standing(node)) {
            _ if self.awaits_reply => Solving::Replying(self.solver.other()),
            None => Solving::Outside,
            Some(Standing::Wrong) => Solving::Wrong,
            Some(Standing::OnTheWay) if self.moves.len().is_multiple_of(2) => {
                Solving::Turn(self.solver)
            }
            // The reply may be one that the rules refuse.
            Some(Standing::OnTheWay | Standing::Solved) => Solving::Right,
        }
    }

    /// Whether the answer was found without being shown.
    pub fn is_solved(&self) -> bool {
        self.solving() == Solving::Right && !self.has_shown_answer
    }

    /// What the record says before any move.
    pub fn question(&self) -> &str {
        self.solution.tree.annotations(NodeId::ROOT).map_or("", |said| said.comment.trim())
    }

    pub fn can_pass(&self) -> bool {
        self.solution.has_pass()
    }

    fn node(&self) -> Option<NodeId> {
        self.moves.last().map_or(Some(NodeId::ROOT), |&(_, node)| node)
    }

    fn reply(&mut self) -> Outcome {
        let is_due = std::mem::take(&mut self.awaits_reply);
        let reply = self.node().filter(|_| is_due).and_then(|node| self.solution.next(node));
        let Some((node, play)) = reply else { return Outcome::default() };
        let outcome = self.board.act(Action::play(play));
        if outcome.is_ok() {
            self.moves.push((play, Some(node)));
        }
        self.sound(outcome.ok().and_then(|outcome| outcome.cue))
    }

    /// Takes back the wrong move, or else all of them.
    fn retry(&mut self) -> Outcome {
        let is_wrong = |&(_, node): &(_, Option<NodeId>)| {
            node.is_none_or(|node| self.solution.standing(node) == Standing::Wrong)
        };
        self.moves.truncate(self.moves.iter().position(is_wrong).unwrap_or(0));
        self.board = Session::new(self.start.clone(), CursorPlace::Head);
        self.moves.iter().for_each(|&(play, _)| drop(self.board.act(Action::play(play))));
        (self.awaits_reply, self.shows_answer) = (false, false);
        Outcome::default()
    }

    fn sound(&self, of_move: Option<Cue>) -> Outcome {
        let cue = if self.solving() == Solving::Right { Some(Cue::Win) } else { of_move };
        Outcome { cue, ..Outcome::default() }
    }
}
