//! One mistake on a board of its own: the two moves, what follows each, and trying again.

use serde::{Deserialize, Serialize};

use super::finding::explained;
use crate::analysis::{Branch, Merit, Mistake, Place, Play, Reading};
use crate::engine::{Flag, Game, Point, go};
use crate::state::shared::board::Figure;
use crate::state::shared::{
    Action, Aids, BoardView, Change, CursorPlace, Outcome, Response, Session,
};

/// A problem that is made of a mistake shows it with one reply.
const PROBLEM_MOVES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Showing {
    /// The position before the mistake, with that marked, and what it is about.
    Mistake,
    /// The line after it, or after the better move.
    Played,
    Better,
    /// The position with no answer on it.
    Retry,
}

/// How far a second try has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    Open,
    Judging,
    Judged(Merit),
}

pub struct Focus {
    /// Among the analysis's mistakes.
    pub index: usize,
    pub mistake: Mistake,
    pub showing: Showing,
    pub trial: Trial,
    /// The game up to the mistake.
    before: Game,
    board: Session,
    /// The moves on the board since `before`.
    moves: Vec<Option<Point>>,
}

impl Focus {
    pub fn new(index: usize, mistake: Mistake, before: Game) -> Self {
        let board = Session::new(before.clone(), CursorPlace::Head);
        let (showing, trial) = (Showing::Mistake, Trial::Open);
        Self { index, mistake, showing, trial, before, board, moves: Vec::new() }
    }

    pub fn show(&mut self, showing: Showing) {
        self.show_up_to(showing, usize::MAX);
    }

    /// Goes along the line on the board, of which the first move always stays.
    pub fn step(&mut self, by: isize) {
        self.show_up_to(self.showing, self.moves.len().saturating_add_signed(by).max(1));
    }

    /// The position of Go on the board, if that is in a line and not at the question.
    pub fn open_position(&self) -> Option<&go::Position> {
        self.board.position().filter(|_| self.branch().is_some())
    }

    fn show_up_to(&mut self, showing: Showing, moves: usize) {
        *self =
            Self { showing, ..Self::new(self.index, self.mistake.clone(), self.before.clone()) };
        let line: Vec<Play> =
            self.branch().into_iter().flat_map(Branch::moves).take(moves).collect();
        for play in line {
            let point = play.and_then(|place| place.on(self.before.size()));
            if self.board.act(Action::play(point)).is_err() {
                break;
            }
            self.moves.push(point);
        }
    }

    /// The move whose line is on the board.
    pub fn branch(&self) -> Option<&Branch> {
        match self.showing {
            Showing::Played => Some(&self.mistake.played),
            Showing::Better => Some(&self.mistake.better),
            Showing::Mistake | Showing::Retry => None,
        }
    }

    /// A move at the position of the mistake is another try, in place of any earlier one.
    pub fn try_move(&mut self, action: Action) -> Response {
        let point = match action {
            _ if self.branch().is_some() || self.is_judging() => return Ok(Outcome::default()),
            Action::Pick(point) | Action::Aim(point) => Some(point),
            Action::Pass => None,
            _ => return Ok(Outcome::default()),
        };
        if self.moves == [point] {
            return Ok(Outcome::default());
        }
        if self.showing != Showing::Retry || !self.moves.is_empty() {
            // A point that is refused leaves on the board whatever is being read.
            Session::new(self.before.clone(), CursorPlace::Head).act(action)?;
            self.show(Showing::Retry);
        }
        let outcome = self.board.act(action)?;
        if outcome.change == Change::Nothing {
            return Ok(outcome);
        }
        self.moves.push(point);
        self.trial = Trial::Judging;
        Ok(match self.mistake.reading_after(point.map(Place::from)) {
            Some(reading) => self.judge(reading),
            None => Outcome { change: Change::Nothing, ..outcome },
        })
    }

    pub fn is_judging(&self) -> bool {
        self.trial == Trial::Judging
    }

    pub fn judge(&mut self, reading: Reading) -> Outcome {
        let attempt = self.mistake.judge(reading);
        self.trial = Trial::Judged(attempt);
        Outcome::default().sounding(attempt.into())
    }

    pub fn game(&self) -> Game {
        self.board.game().cloned()
    }

    /// The game to go on with: after a good try, or else before any. `None` if that try ended it.
    pub fn sequel(&self) -> Option<Game> {
        let is_good = self.trial == Trial::Judged(Merit::Good);
        let game = if is_good { self.game() } else { self.before.clone() };
        (!game.is_over()).then_some(game)
    }

    /// The better move as the answer, and the played one with what followed as a wrong line.
    pub fn problem(&self, question: &str) -> Option<Game> {
        let mut problem = self.before.position_at(self.before.head())?;
        let (asked, size) = (problem.ask(question), problem.size());
        let line = |branch: &Branch| -> Vec<_> {
            branch.moves().take(PROBLEM_MOVES).map(|play| play.and_then(|it| it.on(size))).collect()
        };
        let answer = problem.add_line(asked, line(&self.mistake.better).get(..1)?)?;
        problem.rewrite(answer, |said| said.set(Flag::Good, true));
        problem.add_line(asked, &line(&self.mistake.played));
        Some(problem)
    }

    pub fn moves(&self) -> &[Option<Point>] {
        &self.moves
    }

    /// The position before the mistake, with only its stones.
    pub fn stones(&self) -> BoardView {
        BoardView::of(self.before.borrowed())
    }

    pub fn board(&self) -> BoardView {
        let mut board = self.board.board(Aids::NONE, self.branch().is_none());
        match self.showing {
            Showing::Mistake => {
                let played = Place::set(self.mistake.played.first.as_slice(), board.size);
                let marked = explained(&self.mistake, &board).map(|(_, marked)| marked);
                board.point_out(marked.unwrap_or_default() - played);
                board.paint(played, |point| point.mistake = true);
            }
            Showing::Played | Showing::Better => {
                // On stones it would run through the numbers.
                board.strikes.retain(|_| !board.kind.has_stones());
                for (point, number) in self.moves.iter().zip(1..) {
                    board.paint(point.iter().copied().collect(), |point| {
                        point.figure = point.stone.map(|_| Figure::MoveNumber(number));
                    });
                }
            }
            Showing::Retry => board.ghost = Some(self.mistake.side),
        }
        board.picks_stones = false;
        board
    }
}
