//! Plain minimax over the rules, sharing no code with the opponent.

use std::collections::HashMap;

use laukums::engine::mnk::{Position, Status};
use laukums::engine::{Point, PointSet, Side};

use crate::trials::{after, legal_moves};

/// The score of a win on the spot; each ply before it takes one off.
pub const WIN: i32 = 100;

/// Scores positions of one setup.
#[derive(Default)]
pub struct Minimax(HashMap<(PointSet, PointSet), i32>);

impl Minimax {
    /// For the side to move.
    pub fn score(&mut self, position: &Position) -> i32 {
        match position.status() {
            Status::Playing => {}
            Status::Won(_) => return -WIN,
            Status::Full | Status::Hopeless => return 0,
        }
        let mover: Side = position.to_move();
        let key = (position.stones(mover), position.stones(mover.other()));
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let mut best = -WIN;
        for point in legal_moves(position) {
            best = best.max(self.score_of(position, point));
        }
        self.0.insert(key, best);
        best
    }

    /// For the side that plays at `point`.
    pub fn score_of(&mut self, position: &Position, point: Point) -> i32 {
        let score = -self.score(&after(position, point));
        score - score.signum()
    }
}
