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
        let mut after = position.board();
        for (age, (play, before)) in
            position.recent_moves().take(board.turn.recent.len()).enumerate()
        {
            let Move::Place(point) = play else { continue };
            let vertex = layout.vertex_of(point);
            board.turn.recent[age] = vertex;
            if let Some(directions) = board.captured.get_mut(age) {
                let taken = layout.vertices_of(before.occupied() - after.occupied());
                let bits = layout.neighbours(vertex).into_iter().zip(0..);
                *directions =
                    bits.map(|(beside, bit)| u8::from(taken.contains(&beside)) << bit).sum();
            }
            after = before;
        }
        let ko =
            position.ko_points().iter().find(|&point| position.check(point) == Err(Illegal::Ko));
        board.turn = Turn {
            mover: position.to_move().into(),
            ko: ko.map(|point| layout.vertex_of(point)),
            recent: board.turn.recent,
            passes: position.passes().into(),
            captures: Side::BOTH.map(|side| position.captures(side) as u32),
        };
        board
    }
}
