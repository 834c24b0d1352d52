//! Carries positions and moves between the rules engine and the search's board.

use super::board::{Board, Turn};
use super::cell::{Cell, Colour, Layout};
use crate::engine::go::{Illegal, Move, Position};
use crate::engine::{Point, Side, Size};

impl From<Side> for Colour {
    fn from(side: Side) -> Self {
        match side {
            Side::First => Self::Black,
            Side::Second => Self::White,
        }
    }
}

impl From<Size> for Layout {
    fn from(size: Size) -> Self {
        Self { columns: size.columns() as u16, rows: size.rows() as u16 }
    }
}

impl Layout {
    pub fn cell_of(self, point: Point) -> Cell {
        self.cell(point.column() as u16, point.row() as u16)
    }

    pub fn move_at(self, cell: Cell, size: Size) -> Move {
        let point = size.points().find(|&point| self.cell_of(point) == cell);
        point.map_or(Move::Pass, Move::Place)
    }
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Self {
        let size = position.setup().size();
        let layout = Layout::from(size);
        let stones = size
            .points()
            .filter_map(|point| Some((layout.cell_of(point), position.board().at(point)?.into())));
        let mut board = Self::with_stones(layout, stones);
        let mut recent = position.moves().rev().map(|(_, play)| match play {
            Move::Place(point) if position.last_move().is_some() => layout.cell_of(point),
            _ => Cell::PASS,
        });
        let ko =
            position.ko_points().iter().find(|&point| position.check(point) == Err(Illegal::Ko));
        board.turn = Turn {
            mover: position.to_move().into(),
            ko: ko.map(|point| layout.cell_of(point)),
            last: recent.next().unwrap_or(Cell::PASS),
            before_last: recent.next().unwrap_or(Cell::PASS),
            passes: position.passes().into(),
            captures: Side::BOTH.map(|side| position.captures(side) as u32),
        };
        board
    }
}
