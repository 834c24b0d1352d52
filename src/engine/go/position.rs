//! A game of Go at one moment, with the line that led to it.

use std::collections::HashMap;

use super::{Board, Edit, Move, Outcome, Rules, Score, Setup, Step, Victory};
use crate::engine::{PerSide, Point, PointSet, Replay, Side};

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A move.
    Playing,
    /// Agreement on the dead stones, after two passes.
    Counting,
    /// Nothing.
    Over(Outcome),
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// The board has no such point.
    #[error("the point is off the board")]
    OffBoard,
    /// The point holds a stone.
    #[error("the point is occupied")]
    Occupied,
    /// The stone would capture nothing and have no liberty.
    #[error("the move is suicide")]
    Suicide,
    /// The move would restore the board as it stood before the previous move.
    #[error("the move retakes a ko at once")]
    Ko,
    /// The move would repeat an earlier board, under rules that forbid it.
    #[error("the move repeats an earlier position")]
    Superko,
    /// The game is being counted, or over.
    #[error("play has stopped")]
    NotPlaying,
}

/// All that a step can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct State {
    board: Board,
    to_move: Side,
    captures: PerSide<usize>,
    moves: usize,
    /// Passes in a row: 0, 1 or 2.
    passes: u8,
    /// Where the last move lies in the history, unless the board was edited since.
    last_move: Option<usize>,
    /// Set by resigning or counting.
    agreed: Option<Outcome>,
}

/// The board, the turn, the captures, and the history that ko and undo need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    now: State,
    /// Each step taken, with the state before it.
    history: Vec<(State, Step)>,
    /// How often each board occurs in `history`; kept only under superko.
    seen: HashMap<Board, u32>,
}

impl Position {
    /// An empty board with Black to move.
    pub fn new(setup: Setup) -> Self {
        Self::with_stones(setup, &Edit::default())
    }

    /// A game that begins with stones on the board.
    pub fn with_stones(setup: Setup, start: &Edit) -> Self {
        let mut board = Board::new(setup.size());
        board.edit(start);
        let to_move = start.to_move.unwrap_or_default();
        let now = State {
            board,
            to_move,
            captures: PerSide::default(),
            moves: 0,
            passes: 0,
            last_move: None,
            agreed: None,
        };
        Self { setup, now, history: Vec::new(), seen: HashMap::new() }
    }

    /// The conditions of the game.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// Whose turn it is, or would be.
    pub fn to_move(&self) -> Side {
        self.now.to_move
    }

    /// How many stones `side` has captured.
    pub fn captures(&self, side: Side) -> usize {
        self.now.captures[side]
    }

    /// The stones and the turn before the first step.
    pub(crate) fn start(&self) -> Edit {
        let start = self.history.first().map_or(&self.now, |(before, _)| before);
        Edit::of(&start.board, start.to_move)
    }

    /// The steps from the start, oldest first.
    pub(crate) fn steps(&self) -> impl DoubleEndedIterator<Item = &Step> + ExactSizeIterator {
        self.history.iter().map(|(_, step)| step)
    }

    /// The moves among the steps, passes included.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Side, Move)> {
        self.steps().filter_map(Step::as_move)
    }

    pub(crate) fn move_count(&self) -> usize {
        self.now.moves
    }

    /// Passes in a row since play last began or resumed: 0, 1 or 2.
    pub(crate) fn passes(&self) -> u8 {
        self.now.passes
    }

    /// The last move, unless the board was edited since.
    pub(crate) fn last_move(&self) -> Option<(Side, Move)> {
        self.history[self.now.last_move?].1.as_move()
    }

    /// The board as it stood before [`Position::last_move`].
    pub(crate) fn previous_board(&self) -> Option<&Board> {
        Some(&self.history[self.now.last_move?].0.board)
    }

    /// The moves since the board was last edited, the latest first, each with the board before it.
    pub(crate) fn recent_moves(&self) -> impl Iterator<Item = (Move, &Board)> {
        let places = std::iter::successors(self.now.last_move, |&at| self.history[at].0.last_move);
        let steps = places.map(|at| &self.history[at]);
        steps.filter_map(|(before, step)| Some((step.as_move()?.1, &before.board)))
    }

    /// What the game waits for.
    pub fn phase(&self) -> Phase {
        if let Some(outcome) = self.now.agreed {
            return Phase::Over(outcome);
        }
        let stopped = self.now.passes == 2;
        match self.setup.rules() {
            Rules::Capture(goal) => {
                match Side::BOTH.into_iter().find(|&side| self.captures(side) >= goal.into()) {
                    Some(winner) => Phase::Over(Outcome::Win(winner, Victory::Captures)),
                    None if stopped => Phase::Over(Outcome::Draw),
                    None => Phase::Playing,
                }
            }
            _ if !stopped => Phase::Playing,
            Rules::Simple => Phase::Over(Score::new(self, PointSet::default()).outcome()),
            Rules::Japanese | Rules::Chinese => Phase::Counting,
        }
    }

    /// Whether the side to move may place a stone at `point`.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        self.check_playing()?;
        self.check_for(self.to_move(), point)
    }

    pub(crate) fn check_playing(&self) -> Result<(), Illegal> {
        if self.phase() == Phase::Playing { Ok(()) } else { Err(Illegal::NotPlaying) }
    }

    /// Whether `side` may place a stone at `point`, whatever the turn and the phase.
    pub(crate) fn check_for(&self, side: Side, point: Point) -> Result<(), Illegal> {
        let mut board = self.now.board;
        if !board.size().contains(point) {
            Err(Illegal::OffBoard)
        } else if board.at(point).is_some() {
            Err(Illegal::Occupied)
        } else if board.place(side, point)[side] > 0 {
            Err(Illegal::Suicide)
        } else if self.previous_board() == Some(&board) {
            Err(Illegal::Ko)
        } else if self.seen.contains_key(&board) {
            Err(Illegal::Superko)
        } else {
            Ok(())
        }
    }

    /// The points that only repetition forbids to the side to move.
    pub(crate) fn ko_points(&self) -> PointSet {
        let candidates = match self.previous_board() {
            _ if self.setup.rules().has_superko() => self.board().empty(),
            Some(before) => before.occupied() & self.board().empty(),
            None => PointSet::default(),
        };
        candidates
            .iter()
            .filter(|&point| matches!(self.check(point), Err(Illegal::Ko | Illegal::Superko)))
            .collect()
    }

    /// Makes a move for the side to move, if it is legal.
    pub fn play(&mut self, play: Move) -> Result<(), Illegal> {
        match play {
            Move::Place(point) => self.check(point)?,
            Move::Pass => self.check_playing()?,
        }
        self.execute(&Step::Move(self.to_move(), play));
        Ok(())
    }

    /// Takes back the last step, if there is one.
    pub fn retract(&mut self) {
        let Some((before, _)) = self.history.pop() else {
            return;
        };
        self.now = before;
        match self.seen.get_mut(&before.board) {
            Some(times @ 2..) => *times -= 1,
            _ => drop(self.seen.remove(&before.board)),
        }
    }

    fn after(&self, step: &Step) -> State {
        let mut next = self.now;
        match *step {
            Step::Move(side, play) => {
                next = State {
                    to_move: side.other(),
                    last_move: Some(self.history.len()),
                    passes: 0,
                    agreed: None,
                    ..next
                };
                next.moves += 1;
                match play {
                    // A record that goes on after two passes has resumed play without saying so.
                    Move::Pass => next.passes = self.now.passes % 2 + 1,
                    Move::Place(point) => {
                        let lost = next.board.place(side, point);
                        next.captures =
                            PerSide::from_fn(|taker| next.captures[taker] + lost[taker.other()]);
                    }
                }
            }
            Step::Edit(ref edit) => {
                let to_move = edit.to_move.unwrap_or(next.to_move);
                next = State { to_move, last_move: None, passes: 0, agreed: None, ..next };
                next.board.edit(edit);
            }
            Step::Note => {}
            Step::Resign(side) => {
                next.agreed = Some(Outcome::Win(side.other(), Victory::Resignation))
            }
            Step::Count(ref dead) => next.agreed = Some(Score::new(self, **dead).outcome()),
            Step::Resume => next = State { passes: 0, agreed: None, ..next },
        }
        next
    }
}

impl Replay for Position {
    type Step = Step;

    fn execute(&mut self, step: &Step) {
        let next = self.after(step);
        if self.setup.rules().has_superko() {
            *self.seen.entry(self.now.board).or_default() += 1;
        }
        self.history.push((self.now, step.clone()));
        self.now = next;
    }

    fn retract(&mut self) {
        Position::retract(self);
    }

    fn turn(&self) -> Option<Side> {
        (self.phase() == Phase::Playing).then(|| self.to_move())
    }
}
