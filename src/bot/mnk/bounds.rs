//! What a position is searched for, and what is remembered of the answer.

use super::bitboard::Cell;
use super::depth::Depth;
use super::score::{self, Plies, Score, is_loss, is_win};

/// The score is wanted if it lies between `alpha` and `beta`, else a bound on it.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub alpha: Score,
    pub beta: Score,
    pub depth: Depth,
    /// Moves since the root.
    pub ply: Plies,
}

impl Bounds {
    /// The same bounds, for the other player a move later.
    pub fn passed_on(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ply: self.ply + 1, ..self }
    }

    /// Whether they only ask on which side of one score the position lies.
    pub fn are_narrow(self) -> bool {
        self.beta - self.alpha == 1
    }
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// Counted from the entry's own position.
    score: i16,
    depth: i16,
    /// `NO_MOVE` in place of an option keeps a bucket within one line of the cache.
    best: Cell,
    may_be_higher: bool,
    may_be_lower: bool,
}

const NO_MOVE: Cell = Cell::MAX;

impl Entry {
    pub fn new(bounds: Bounds, score: Score, best: Option<Cell>) -> Self {
        Self {
            score: score::seen_later(score, bounds.ply.into()) as i16,
            depth: bounds.depth as i16,
            best: best.unwrap_or(NO_MOVE),
            may_be_higher: score >= bounds.beta,
            may_be_lower: score <= bounds.alpha,
        }
    }

    pub fn best(&self) -> Option<Cell> {
        (self.best != NO_MOVE).then_some(self.best)
    }

    /// A score that settles `bounds`. A proof does so at any depth.
    pub fn answer(&self, bounds: Bounds) -> Option<Score> {
        let score = score::seen_later(self.score.into(), -i32::from(bounds.ply));
        let deep_enough = Depth::from(self.depth) >= bounds.depth;
        let high = !self.may_be_lower && score >= bounds.beta && (deep_enough || is_win(score));
        let low = !self.may_be_higher && score <= bounds.alpha && (deep_enough || is_loss(score));
        (high || low).then_some(score)
    }
}
