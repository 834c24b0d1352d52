//! A recommended move, and what can be said for it.

use crate::engine::Point;

/// A move for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Where to play.
    pub point: Point,
    /// Why, where there is a plain reason.
    pub reason: Option<Reason>,
    /// The outcome under best play, where search has proved it.
    pub proof: Option<Proof>,
}

/// A reason that a child can check on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It completes a line.
    Wins,
    /// The opponent would complete a line there.
    Blocks,
    /// It threatens to complete a line in two places.
    DoubleThreat,
    /// The opponent would make a double threat.
    StopsDoubleThreat,
    /// It threatens to complete a line.
    Threat,
    /// It threatens a double threat, as an open three does.
    PreparesDoubleThreat,
}

/// A proved outcome for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The side to move wins.
    Win {
        /// In at most this many of its own moves.
        moves: u32,
    },
    /// The opponent wins.
    Loss {
        /// In at most this many of the opponent's moves.
        moves: u32,
    },
    /// Neither side can force a win.
    Draw,
}
