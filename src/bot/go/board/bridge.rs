//! Carries positions and moves between the rules engine and the search's board.

use super::vertex::{Colour, Layout, Vertex};
use super::{FastBoard, Turn};
use crate::engine::go::{Illegal, Move, Position};
use crate::engine::{Point, PointSet, Side, Size};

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
    pub fn vertex_of(self, point: Point) -> Vertex {
        self.vertex(point.column() as u16, point.row() as u16)
    }

    pub fn vertices_of(self, points: PointSet) -> Vec<Vertex> {
        points.iter().map(|point| self.vertex_of(point)).collect()
    }

    pub fn move_at(self, vertex: Vertex, size: Size) -> Move {
        let point = size.points().find(|&point| self.vertex_of(point) == vertex);
        point.map_or(Move::Pass, Move::Place)
    }
}

impl From<&Position> for FastBoard {
    fn from(position: &Position) -> Self {
        let size = position.setup().size();
        let layout = Layout::from(size);
        let stones = size.points().filter_map(|point| {
            Some((layout.vertex_of(point), position.board().at(point)?.into()))
        });
        let mut board = Self::with_stones(layout, stones);
        let mut recent = position.moves().rev().map(|(_, play)| match play {
            Move::Place(point) if position.last_move().is_some() => layout.vertex_of(point),
            _ => Vertex::PASS,
        });
        let ko =
            position.ko_points().iter().find(|&point| position.check(point) == Err(Illegal::Ko));
        board.turn = Turn {
            mover: position.to_move().into(),
            ko: ko.map(|point| layout.vertex_of(point)),
            last: recent.next().unwrap_or(Vertex::PASS),
            before_last: recent.next().unwrap_or(Vertex::PASS),
            passes: position.passes().into(),
            captures: Side::BOTH.map(|side| position.captures(side) as u32),
        };
        board
    }
}
