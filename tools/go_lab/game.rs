//! A training game, as `tools/network/games.py` defines it.

use laukums::bot::go::lab::{Colour, FastBoard, Layout, Terms, Vertex};
use serde::{Deserialize, Serialize};

/// Points count in reading order, and one past the last is a pass.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Game {
    pub cols: u16,
    pub rows: u16,
    pub japanese: bool,
    pub black: Vec<u16>,
    pub white: Vec<u16>,
    pub white_first: bool,
    pub moves: Vec<u16>,
    /// The positions to label, each as the number of moves before it.
    pub turns: Vec<usize>,
}

impl Game {
    pub fn layout(&self) -> Layout {
        Layout { columns: self.cols, rows: self.rows }
    }

    /// With no komi, which our network is not told.
    pub fn terms(&self) -> Terms {
        Terms { counts_territory: self.japanese, komi: 0.0 }
    }

    pub fn vertex(&self, point: u16) -> Vertex {
        if point < self.cols * self.rows {
            self.layout().vertex(point % self.cols, point / self.cols)
        } else {
            Vertex::PASS
        }
    }

    pub fn push(&mut self, vertex: Vertex) {
        let layout = self.layout();
        let point = if vertex == Vertex::PASS { layout.area() } else { layout.point(vertex) };
        self.moves.push(point as u16);
    }

    /// The board after so many moves.
    pub fn board(&self, turn: usize) -> FastBoard {
        let black = self.black.iter().map(|&point| (self.vertex(point), Colour::Black));
        let white = self.white.iter().map(|&point| (self.vertex(point), Colour::White));
        let mut board = FastBoard::with_stones(self.layout(), black.chain(white));
        board.turn.mover = if self.white_first { Colour::White } else { Colour::Black };
        self.moves[..turn].iter().for_each(|&point| board.play(self.vertex(point)));
        board
    }
}
