//! The opponent's insides, for its trainer and benchmarks. Not a stable interface.

use super::board::Board;
use super::cell::{Cell, Colour, Layout};
use super::dice::Dice;
use super::features;
use super::network::Network;
pub use super::network::{CHANNELS, LAYERS, UNIT};
use super::ownership::Ownership;
use super::playout::{Player, replies};
use super::shapes::{Contact, Shape, tabulate};

/// The feature that marks a legal move.
pub const LEGAL: u32 = 1 << features::LEGAL;

/// A game on a square board, whose points are numbered in reading order.
pub struct Lab {
    board: Board,
    scratch: Board,
    player: Player,
    network: Network,
    classes: Vec<usize>,
}

/// A quiet move, as the playouts see it.
#[non_exhaustive]
pub struct Sighting {
    /// Where it is played.
    pub point: usize,
    /// Its place in `shapes.bin`.
    pub class: usize,
    /// Whether it touches the last stone, at a side or a corner.
    pub is_reply: bool,
}

impl Lab {
    /// An empty board of 2 to 25 lines.
    pub fn new(side: u8, seed: u64) -> Self {
        let mut lab = Self {
            board: Board::default(),
            scratch: Board::default(),
            player: Player::new(seed),
            network: Network::new(),
            classes: tabulate(0..),
        };
        lab.clear(side);
        lab
    }

    /// Starts again on an empty board of 2 to 25 lines.
    pub fn clear(&mut self, side: u8) {
        let side = side.clamp(2, 25).into();
        self.board = Board::new(Layout { columns: side, rows: side });
    }

    /// Plays on a point; anything but a legal point is a pass.
    pub fn play(&mut self, point: usize) {
        let board = &self.board;
        let cell = board.cells().nth(point);
        let legal =
            cell.filter(|&cell| board.colour(cell) == Colour::Empty && board.is_legal(cell));
        self.board.play(legal.unwrap_or(Cell::PASS));
    }

    /// The network's input for each point.
    pub fn features(&mut self) -> Vec<u32> {
        let features = features::describe(&self.board, &mut self.player.ladders);
        self.board.cells().map(|cell| features[cell]).collect()
    }

    /// The built-in network's output for each point.
    pub fn logits(&mut self) -> Vec<f32> {
        let features = features::describe(&self.board, &mut self.player.ladders);
        let logits = self.network.logits(&features, self.board.layout(), 0);
        self.board.cells().map(|cell| logits[cell]).collect()
    }

    /// The length of `shapes.bin`.
    pub fn shape_classes(&self) -> usize {
        self.classes.iter().max().map_or(0, |last| last + 1)
    }

    /// The moves that a playout would weigh by shape: none while an atari awaits its answer.
    pub fn sightings(&self) -> Vec<Sighting> {
        let board = &self.board;
        let (mover, last) = (board.turn.mover, board.turn.last);
        if last == Cell::PASS || board.in_atari(last) || board.touches_atari(last, mover) {
            return Vec::new();
        }
        let replies = replies(board, last);
        let is_quiet = |cell| {
            board.colour(cell) == Colour::Empty && board.is_safe(cell) && !board.is_capture(cell)
        };
        let quiet = board.cells().enumerate().filter(|&(_, cell)| is_quiet(cell));
        quiet
            .map(|(point, cell)| {
                let reply = replies.iter().find(|(reply, _)| *reply == cell);
                let shape = reply
                    .map_or(Shape(Contact::None, board.ring(cell).seen_by(mover)), |reply| reply.1);
                Sighting { point, class: self.classes[shape.index()], is_reply: reply.is_some() }
            })
            .collect()
    }

    /// Who owns each point after the search's playouts, from 1 for Black to -1 for White.
    pub fn ownership(&mut self, playouts: u32) -> Vec<f32> {
        let mut ownership = Ownership::default();
        for _ in 0..playouts {
            self.scratch.copy_from(&self.board);
            self.player.finish(&mut self.scratch, None, &mut Vec::new());
            ownership.add(&self.scratch);
        }
        self.board.cells().map(|cell| ownership.at(cell)).collect()
    }

    /// Plays uniformly among the legal moves that fill no eye until both sides pass.
    /// Returns the number of moves and Black's lead in area.
    pub fn uniform_playout(&mut self) -> (usize, i32) {
        let board = &mut self.scratch;
        board.copy_from(&self.board);
        let (mut moves, limit) = (0, super::playout::move_limit(board));
        while board.turn.passes < 2 && moves < limit {
            let cell = board.draw(&mut self.player.dice, |board, cell, _: &mut Dice| {
                (!board.ring(cell).is_eye_of(board.turn.mover) && board.is_legal(cell))
                    .then_some(cell)
            });
            board.play(cell.unwrap_or(Cell::PASS));
            moves += 1;
        }
        (moves, board.area_lead())
    }
}
