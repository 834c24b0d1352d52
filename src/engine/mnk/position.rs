//! A round of tic-tac-toe at one moment.

use super::{Line, Setup, lines};
use crate::engine::{PerSide, Point, PointSet, Replay, Side};

/// Whether a round goes on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is a move to make.
    Playing,
    /// This side completed a line.
    Won(Side),
    /// A draw: the board is full.
    Full,
    /// A draw: neither side can complete a line in the moves it has left.
    Hopeless,
}

impl Status {
    pub(crate) fn winner(self) -> Option<Side> {
        match self {
            Self::Won(side) => Some(side),
            _ => None,
        }
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// The board has no such cell.
    #[error("the cell is off the board")]
    OffBoard,
    /// The cell holds a mark.
    #[error("the cell is taken")]
    Occupied,
    /// The round has ended.
    #[error("the round is over")]
    Over,
}

/// The marks on the board, whose turn it is, and the moves that can be taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    stones: PerSide<PointSet>,
    to_move: Side,
    moves: Vec<Point>,
    status: Status,
}

impl Position {
    /// An empty board with `starter` to move.
    pub fn new(setup: Setup, starter: Side) -> Self {
        Self {
            setup,
            stones: PerSide::default(),
            to_move: starter,
            moves: Vec::new(),
            status: Status::Playing,
        }
    }

    /// A board with any marks on it, in any numbers.
    pub fn with_stones(
        setup: Setup,
        stones: PerSide<PointSet>,
        to_move: Side,
    ) -> Result<Self, Illegal> {
        let (crosses, noughts) = (stones[Side::First], stones[Side::Second]);
        if crosses.meets(noughts) {
            return Err(Illegal::Occupied);
        }
        if !((crosses | noughts) - PointSet::all(setup.size())).is_empty() {
            return Err(Illegal::OffBoard);
        }
        let mut position = Self { stones, ..Self::new(setup, to_move) };
        let winner = Side::BOTH
            .into_iter()
            .find(|&side| stones[side].iter().any(|at| position.wins_at(side, at)));
        position.status = winner.map_or_else(|| position.status_without_winner(), Status::Won);
        Ok(position)
    }

    /// The conditions of the round.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Whose turn it is, or would be.
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// The cells that hold the mark of `side`.
    pub fn stones(&self, side: Side) -> PointSet {
        self.stones[side]
    }

    pub(crate) fn all_stones(&self) -> PerSide<PointSet> {
        self.stones
    }

    /// Whose mark is at `point`.
    pub fn at(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.stones[side].contains(point))
    }

    /// The moves made, oldest first.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// Whether the round goes on, or how it ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Who moved first, or is about to.
    pub(crate) fn starter(&self) -> Side {
        if self.moves.len().is_multiple_of(2) { self.to_move } else { self.to_move.other() }
    }

    /// Every line that the last move completed.
    pub fn winning_lines(&self) -> Vec<Line> {
        let marks = &self.stones[self.to_move.other()];
        self.moves
            .last()
            .into_iter()
            .flat_map(|&last| lines::through(self.setup, marks, last))
            .collect()
    }

    /// Whether the side to move may play at `point`.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        if self.status != Status::Playing {
            Err(Illegal::Over)
        } else if !self.setup.size().contains(point) {
            Err(Illegal::OffBoard)
        } else if self.at(point).is_some() {
            Err(Illegal::Occupied)
        } else {
            Ok(())
        }
    }

    /// Plays at `point` if that is legal.
    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        self.check(point)?;
        self.execute(&point);
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn retract(&mut self) {
        if let Some(point) = self.moves.pop() {
            self.to_move = self.to_move.other();
            self.stones[self.to_move].remove(point);
            self.status = Status::Playing;
        }
    }

    fn wins_at(&self, side: Side, point: Point) -> bool {
        lines::through(self.setup, &self.stones[side], point).next().is_some()
    }

    fn status_without_winner(&self) -> Status {
        let free =
            self.setup.size().area() - (self.stones[Side::First] | self.stones[Side::Second]).len();
        let has_hope = |side: Side| {
            let moves = if side == self.to_move { free.div_ceil(2) } else { free / 2 };
            lines::can_complete(self.setup, &self.stones[side], &self.stones[side.other()], moves)
        };
        if free == 0 {
            Status::Full
        } else if self.setup.early_draw() && !Side::BOTH.into_iter().any(has_hope) {
            Status::Hopeless
        } else {
            Status::Playing
        }
    }
}

/// Tic-tac-toe has no foreign records, so every step has passed [`Position::check`] before.
impl Replay for Position {
    type Step = Point;

    fn execute(&mut self, &point: &Point) {
        let mover = self.to_move;
        self.stones[mover].insert(point);
        self.moves.push(point);
        self.to_move = mover.other();
        self.status = if self.wins_at(mover, point) {
            Status::Won(mover)
        } else {
            self.status_without_winner()
        };
    }

    fn retract(&mut self) {
        Position::retract(self);
    }

    fn turn(&self) -> Option<Side> {
        (self.status() == Status::Playing).then(|| self.to_move())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::diagram::diagram;

    fn position(text: &str, win_length: usize, to_move: Side) -> Position {
        let board = diagram(text);
        Position::with_stones(
            Setup::new(board.size, win_length, true).unwrap(),
            board.stones,
            to_move,
        )
        .unwrap()
    }

    #[test]
    fn one_move_can_complete_several_lines_longer_than_the_win_length() {
        let mut position = position("XX.XX OOXOO .OXO.", 3, Side::First);
        let size = position.setup().size();
        position.play(size.parse("C3").unwrap()).unwrap();
        let ends: Vec<_> =
            position.winning_lines().iter().map(|l| size.name(l.from) + &size.name(l.to)).collect();
        assert_eq!(ends, ["A3E3", "C3C1"]);
        assert_eq!(position.play(size.parse("A1").unwrap()), Err(Illegal::Over));
    }

    #[test]
    fn an_open_line_is_hopeless_for_a_side_with_too_few_moves_left() {
        // O needs both free cells of the bottom row, and gets only one.
        assert_eq!(position("XOO OXX ..O", 3, Side::First).status(), Status::Hopeless);
        assert_eq!(position("XO. OXX ..O", 3, Side::First).status(), Status::Playing);
    }
}
