//! The ladder of grades. A weaker grade considers fewer of the moves, and reads less.

use fastrand::Rng;

use super::board::{Colour, FastBoard, Vertex};
use crate::analysis::Network;
use crate::engine::Grade;

/// Points this near to the last move get so many chances to be noticed, not one.
const NEARBY: u16 = 2;
const CHANCES_NEARBY: i32 = 3;

#[derive(Clone, Copy)]
pub struct Strength {
    /// The chance to notice a move.
    sight: f32,
    /// The chance to notice a capture, or the escape from one.
    alertness: f32,
    /// The most visits of its search. With none, it plays the likeliest move that it noticed.
    pub visits: u64,
}

impl Strength {
    pub const FULL: Self = Self { sight: 1.0, alertness: 1.0, visits: u64::MAX };

    /// A grade that lacks its strong `network` searches as much as it can with the small one.
    pub fn of(grade: Grade, network: Network) -> Self {
        if grade >= Grade::FIRST_STRONG && network == Network::Small {
            return Self::FULL;
        }
        let (sight, alertness, visits) = match grade.number() {
            1 => (0.012, 0.08, 0),
            2 => (0.025, 0.6, 0),
            3 => (0.04, 1.0, 0),
            4 => (0.1, 1.0, 0),
            5 => (0.25, 1.0, 0),
            6 => (0.7, 1.0, 0),
            7 => (1.0, 1.0, 3),
            8 => (1.0, 1.0, 9),
            9 => (1.0, 1.0, 32),
            10 => (1.0, 1.0, 100),
            11 => (1.0, 1.0, 8),
            12 => (1.0, 1.0, 30),
            13 => (1.0, 1.0, 80),
            _ => return Self::FULL,
        };
        Self { sight, alertness, visits }
    }

    /// Whether, this once, it thinks only of leaning on enemy stones, and overlooks that the move
    /// may be pointless or put it in atari.
    pub fn is_careless(self, rng: &mut Rng) -> bool {
        rng.f32() > self.alertness
    }

    /// The moves that it thinks of: one at least, if there are any.
    pub fn notice(self, board: &FastBoard, moves: &[Vertex], rng: &mut Rng) -> Vec<Vertex> {
        let draws: Vec<_> =
            moves.iter().map(|&vertex| (vertex, rng.f32() / self.chance(board, vertex))).collect();
        let luckiest = draws.iter().fold(f32::INFINITY, |least, &(_, draw)| least.min(draw));
        let noticed = draws.into_iter().filter(|&(_, draw)| draw <= luckiest.max(1.0));
        noticed.map(|(vertex, _)| vertex).collect()
    }

    fn chance(self, board: &FastBoard, vertex: Vertex) -> f32 {
        let (layout, last) = (board.layout(), board.turn.last());
        let is_nearby = last != Vertex::PASS && layout.distance(vertex, last) <= NEARBY;
        if board.is_capture(vertex) || board.touches_atari(vertex, board.turn.mover) {
            // An atari that was overlooked once tends to stay so.
            return self.alertness.powi(if is_nearby { 1 } else { 3 });
        }
        if is_aimless(board, vertex) {
            return self.sight.powi(4);
        }
        1.0 - (1.0 - self.sight).powi(if is_nearby { CHANCES_NEARBY } else { 1 })
    }
}

/// Whether a move is one that not even a beginner thinks of: low on the side, with no stone near.
fn is_aimless(board: &FastBoard, vertex: Vertex) -> bool {
    let pattern = board.pattern(vertex);
    board.layout().line(vertex) < 2
        && !pattern.contains(Colour::Black)
        && !pattern.contains(Colour::White)
}
