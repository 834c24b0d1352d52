//! The game as the protocol sees it: either colour may move at any time, and komi may change.

use std::path::Path;

use super::command::Error;
use crate::engine::go::{Edit, Halves, Illegal, Move, Phase, Position, Setup, Step};
use crate::engine::{PerSide, Point, PointSet, Replay, Side, Size};
use crate::protocol::record;

pub(super) struct Game {
    position: Position,
    /// Whether the first stones came from `set_free_handicap`, and so may be no handicap at all.
    may_be_set_up: bool,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self { position: Position::new(setup), may_be_set_up: false }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    fn setup(&self, size: Size, komi: Halves, handicap: usize) -> Result<Setup, Error> {
        Setup::new(size, self.position.setup().rules(), komi, handicap).map_err(|_| Error::Syntax)
    }

    pub fn clear(&mut self, size: Size) -> Result<(), Error> {
        *self = Self::new(self.setup(size, self.position.setup().komi(), 0)?);
        Ok(())
    }

    /// Any number is a komi, says the protocol: it becomes the nearest one that the rules hold.
    pub fn set_komi(&mut self, points: f64) -> Result<(), Error> {
        let halves = ((2.0 * points).round() as i32).clamp(-Setup::MAX_KOMI.0, Setup::MAX_KOMI.0);
        let setup = self.position.setup();
        self.position = replayed(
            &self.position,
            self.setup(setup.size(), Halves(halves), setup.handicap())?,
            usize::MAX,
        );
        Ok(())
    }

    pub fn set_handicap(&mut self, stones: PointSet) -> Result<(), Error> {
        let (size, komi) = (self.position.setup().size(), self.position.setup().komi());
        if !self.position.board().occupied().is_empty() {
            return Err(Error::BoardNotEmpty);
        }
        if !(2..size.area()).contains(&stones.len()) {
            return Err(Error::StoneCount);
        }
        let start = Edit::new(PerSide::new(stones, PointSet::default()), Some(Side::Second));
        self.position = Position::with_stones(self.setup(size, komi, stones.len())?, &start);
        self.may_be_set_up = false;
        Ok(())
    }

    pub fn set_free_handicap(&mut self, stones: PointSet) -> Result<(), Error> {
        self.set_handicap(stones)?;
        self.may_be_set_up = true;
        Ok(())
    }

    /// Takes the board, the komi and the first `moves` of the main line; the rules stay.
    pub fn load(&mut self, path: &str, moves: usize) -> Result<(), Error> {
        let game = record::read(Path::new(path)).map_err(|_| Error::CannotLoad)?;
        let (line, setup) = (game.position(), game.setup());
        self.position =
            replayed(line, self.setup(setup.size(), setup.komi(), setup.handicap())?, moves);
        self.may_be_set_up = false;
        Ok(())
    }

    /// The controller may know only simple ko, so superko binds our own moves alone.
    pub fn play(&mut self, side: Side, play: Move) -> Result<(), Error> {
        if let Move::Place(point) = play
            && self.position.check_for(side, point).is_err_and(|why| why != Illegal::Superko)
        {
            return Err(Error::Illegal);
        }
        self.position.execute(&Step::Move(side, play));
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), Error> {
        let moves = self.position.move_count().checked_sub(1).ok_or(Error::CannotUndo)?;
        while self.position.move_count() > moves {
            self.position.retract();
        }
        Ok(())
    }

    /// The position with play going on and this side to move.
    pub fn turn_of(&self, side: Side) -> Position {
        let mut position = self.counted();
        if position.to_move() != side {
            position.execute(&Step::Edit(Box::new(Edit::new(PerSide::default(), Some(side)))));
        } else if position.phase() != Phase::Playing {
            position.execute(&Step::Resume);
        }
        position
    }

    /// The position after as many passes as it takes to stop play.
    pub fn stopped(&self) -> Position {
        let mut position = self.counted();
        while position.play(Move::Pass).is_ok() {}
        position
    }

    /// Sabaki sends a set-up position as a handicap, and then White's stones as moves. It is no
    /// handicap if White does not begin, or begins with two stones in a row, or if most of the
    /// stones stand where nobody puts a handicap: on the edge, or side by side.
    fn is_set_up(&self) -> bool {
        let (stones, size) = (self.position.start().add[Side::First], self.position.setup().size());
        let is_apart = |&point: &Point| {
            let around = PointSet::from(point).grown() & PointSet::all(size);
            around.len() == 5 && (around & stones).len() == 1
        };
        let first_two: Vec<_> = self.position.moves().take(2).collect();
        let is_out_of_turn = matches!(
            first_two[..],
            [(Side::First, _), ..] | [(_, Move::Place(_)), (Side::Second, Move::Place(_))]
        );
        let is_shaped = 2 * stones.iter().filter(is_apart).count() < stones.len();
        self.may_be_set_up && (is_out_of_turn || is_shaped)
    }

    /// The position as it is to be counted.
    fn counted(&self) -> Position {
        if !self.is_set_up() {
            return self.position.clone();
        }
        let setup = self.position.setup();
        replayed(
            &self.position,
            self.setup(setup.size(), setup.komi(), 0).unwrap_or(setup),
            usize::MAX,
        )
    }
}

/// The edits and the first `moves` of a line, under another setup.
fn replayed(line: &Position, setup: Setup, moves: usize) -> Position {
    let mut position = Position::with_stones(setup, &line.start());
    for step in line.steps() {
        match step {
            Step::Move(..) if position.move_count() == moves => break,
            Step::Move(..) | Step::Edit(_) => position.execute(step),
            _ => {}
        }
    }
    position
}
